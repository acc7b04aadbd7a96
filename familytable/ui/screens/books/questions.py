"""Where two laptops disagree, or may have entered one thing twice, the family decides."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QLayout

from familytable.books.report import Question
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import column, frame, row
from familytable.ui.widgets.controls import one_of
from familytable.ui.widgets.dialog import NEVER_MIND, Dialog
from familytable.ui.widgets.labels import label
from familytable.ui.widgets.screen import ButtonSpec

_AT_ONCE = 30


class QuestionsDialog(Dialog):
    def __init__(
        self,
        shell: Shell,
        questions: Sequence[Question],
        answered: Callable[[dict[str, str]], object],
    ) -> None:
        self._answered = answered
        self.picks: dict[str, dict[str, Button]] = {}
        body = column(*map(self._asked, questions[:_AT_ONCE]), gap=18)
        body.addWidget(label("Nothing changes yet. Next you will see what it comes to.", "quiet"))
        super().__init__(
            shell, "Which is right?", body, ButtonSpec("Go on", self._go_on), [NEVER_MIND], 860
        )

    def _asked(self, question: Question) -> QLayout:
        whole = column(asked := label(question.words, "strong"), gap=4)
        picks = self.picks.setdefault(question.key, {})
        for key, words in question.answers.items():
            suggested = key == question.suggested
            picks[key] = pick = Button("Suggested" if suggested else "This one", look="wide")
            pick.setAccessibleName(f"{words}{' (suggested)' * suggested}")
            line = row(pick, label(words), gap=12, margin=6, shares=[0, 1])
            whole.addWidget(frame(line, "row"))
        one_of(picks.values(), asked)
        picks[question.suggested].setChecked(True)
        return whole

    def _go_on(self) -> None:
        chosen = {
            question: next(key for key, pick in picks.items() if pick.isChecked())
            for question, picks in self.picks.items()
        }
        self.dismiss()
        self._answered(chosen)
