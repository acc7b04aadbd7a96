"""A game's house rules, as a form and in words."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from familytable.engine.game import Game
from familytable.engine.table import Rules
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import column, frame, row
from familytable.ui.widgets.controls import Choice
from familytable.ui.widgets.dialog import Dialog
from familytable.ui.widgets.labels import label

RULES_WIDTH = 780


class HouseRules(QWidget):
    """Those that mean something on this board, as the others stand."""

    changed = Signal()

    def __init__(self, game: Game, rules: Rules) -> None:
        super().__init__()
        self._game = game
        self.choices = {
            key: Choice(rule.title, rule.values, rules[key]) for key, rule in game.rules.items()
        }
        self._titles = {key: label(look="question") for key in self.choices}
        self._rows = {key: frame(row(self._titles[key], self.choices[key])) for key in self.choices}
        # On the family's own board, the other families' rules wait until they are asked for.
        self._wanted = set(game.rules if game.board else game.worth_naming(rules))
        self._more = Button("More house rules", self._show_all)
        self.setLayout(column(*self._rows.values(), row(self._more, None), gap=7))
        for choice in self.choices.values():
            choice.changed.connect(self._follow)
            choice.changed.connect(self.changed)
        self._follow()

    @property
    def rules(self) -> dict[str, int | str]:
        return {key: choice.value for key, choice in self.choices.items()}

    def changed_from(self, rules: Rules) -> dict[str, int | str]:
        return {key: value for key, value in self.rules.items() if value != rules[key]}

    def _show_all(self) -> None:
        self._wanted = set(self._game.rules)
        self._follow()

    def _follow(self) -> None:
        meaningful = self._game.meaningful(self.rules)
        for key, line in self._rows.items():
            line.setVisible(key in meaningful and key in self._wanted)
        for key, rule in meaningful.items():
            self._titles[key].setText(rule.title)
            self.choices[key].narrow(rule.title, rule.values)
        self._more.setVisible(not self._wanted.issuperset(meaningful))


def ask_house_rules(
    shell: Shell, game: Game, rules: Rules, keep: Callable[[Rules], object]
) -> None:
    """Before a night, when each change is kept as it is made."""
    form = HouseRules(game, rules)
    form.changed.connect(lambda: keep(form.rules))
    shell.open(Dialog(shell, "House rules", column(form), width=RULES_WIDTH))


def differences(game: Game, rules: Rules, usual: Rules) -> str:
    """A sentence for each house rule that is not as usual."""
    return " ".join(
        f"{rule.title}: {rule.values[rules[key]].lower()}."
        for key, rule in game.meaningful(rules).items()
        if rules[key] != usual[key]
    )
