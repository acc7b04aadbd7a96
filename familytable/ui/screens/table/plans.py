"""In a look: which suit of each color to lead first."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from familytable.controller.commands import Command
from familytable.controller.views import PlanView
from familytable.controller.words import PLANS_ARE_FOR
from familytable.ui.drawing import sprites, theme
from familytable.ui.widgets.containers import column, frame, row
from familytable.ui.widgets.controls import Choice
from familytable.ui.widgets.labels import Line, label
from familytable.ui.widgets.scaling import keep_scaled

_WITH_WORDS = 3  # In a longer row a suit has room for its sign alone.


class Plans(QWidget):
    def __init__(self, parent: QWidget, send: Callable[[Command], object]) -> None:
        super().__init__(parent)
        self._send = send
        self._questions: list[object] = []
        self._rows: list[QWidget] = []
        self._about = Line(PLANS_ARE_FOR, 17)
        self._column = column(self._about, gap=2)
        self._column.setStretch(0, 0)
        self.setLayout(column(None, self._column, None, gap=0))

    def draw(self, plans: Sequence[PlanView], faces: sprites.Faces) -> None:
        """The rows are made anew for each look, so that no plan outlasts its own."""
        self._about.setVisible(bool(plans))
        questions: list[object] = [plan.offers for plan in plans]
        if questions == self._questions:
            return
        self._questions = questions
        for old in self._rows:
            old.hide()  # Or it could come up as a window of its own.
            old.setParent(None)
            old.deleteLater()
        self._rows = [self._row(plan, faces) for plan in plans]
        for each in self._rows:
            self._column.addWidget(each)
            each.show()

    def _row(self, plan: PlanView, faces: sprites.Faces) -> QWidget:
        choice = Choice(plan.title, dict(enumerate(o.words for o in plan.offers)), plan.chosen)
        for button, offer in zip(choice.buttons.values(), plan.offers, strict=True):
            if offer.suit:
                button.setIcon(sprites.suit_sign(offer.suit, faces))
                button.setIconSize(QSize(theme.px(26), theme.px(22)))
                if len(plan.offers) > _WITH_WORDS:
                    button.setText("")
        choice.changed.connect(partial(self._choose, plan, choice))
        title = label(plan.title, wrap=False)
        keep_scaled(title, QWidget.setFixedWidth, 102)
        line = row(title, choice, gap=6)
        line.setStretch(1, 1)
        return frame(line)

    def _choose(self, plan: PlanView, choice: Choice[int]) -> None:
        self._send(plan.offers[choice.value].command)
