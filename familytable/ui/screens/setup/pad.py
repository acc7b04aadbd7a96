"""A game that the laptop does not know: its name, and how it is scored."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from familytable.engine.game import Game, Variant
from familytable.engine.refusal import Refusal, at
from familytable.engine.table import Rules
from familytable.night.people import read_title, spelling
from familytable.store import night_index
from familytable.store.database import Database
from familytable.ui.widgets.containers import column, frame, row
from familytable.ui.widgets.controls import Choice, Field, Picker, PointsStepper
from familytable.ui.widgets.forms import beside
from familytable.ui.widgets.labels import label

_NEW = -1


class OwnGamePanel(QWidget):
    """The family's own games come first, each as it was last played."""

    changed = Signal()

    def __init__(self, db: Database, game: Game) -> None:
        super().__init__()
        self._game = game
        played = (Variant(title, "", (), rules) for title, rules in night_index.named(db, game.key))
        known: dict[str, Variant] = {}
        for each in (*played, *game.starters):
            known.setdefault(spelling(each.title), each)
        self._known = list(known.values())
        titles = {number: each.title for number, each in enumerate(self._known)}
        self.picker = Picker("Game", titles | {_NEW: "A new game…"})
        self.name = Field("The game's name", "", "Such as Canasta")
        self.choices: dict[str, Choice[int | str]] = {}
        self.numbers: dict[str, PointsStepper] = {}
        asks = {key: self._ask(key) for key in game.rules}
        which = beside("Game", row(self.picker, asks.pop("for"), shares=[1, 1]))
        self._named = frame(beside("Its name", self.name))
        self._rows = {key: frame(beside(game.rules[key].title, ask)) for key, ask in asks.items()}
        self.setLayout(column(which, self._named, *self._rows.values(), gap=4))
        self.picker.currentIndexChanged.connect(self._pick)
        self._pick()

    @property
    def value(self) -> Rules:
        """A rule that means nothing, as the others stand, is at its default."""
        rules = self._asked()
        meant = self._meant(rules)
        return {
            key: rules[key] if key in meant else usual for key, usual in self._game.defaults.items()
        }

    @property
    def game(self) -> Game:
        return self._game.under(self.value)

    def named(self) -> Game:
        """Raises a refusal unless all is in order."""
        for key, stepper in self.numbers.items():
            if key in self._meant(self._asked()):
                with at(self._game.rules[key].title):
                    self._game.read_rule(key, stepper.value)
        if self.picker.value != _NEW:
            return self.game.called(self._known[self.picker.value].title)
        if not self.name.text().strip():
            raise Refusal("the game needs a name")
        title = read_title(self.name.text())
        same = (each.title for each in self._known if spelling(each.title) == spelling(title))
        return self.game.called(next(same, title))

    def _ask(self, key: str) -> QWidget:
        rule = self._game.rules[key]
        if rule.most:
            self.numbers[key] = stepper = PointsStepper(rule.title, 0, least=0, step=25)
            stepper.changed.connect(self._follow)
            return frame(row(stepper, label(f"0 is {rule.words(0).lower()}.", "quiet"), None))
        self.choices[key] = choice = Choice(rule.title, rule.values, rule.first)
        choice.changed.connect(self._follow)
        return choice

    def _asked(self) -> Rules:
        numbers = {key: max(0, stepper.typed or 0) for key, stepper in self.numbers.items()}
        return {**{key: choice.value for key, choice in self.choices.items()}, **numbers}

    def _meant(self, rules: Rules) -> set[str]:
        fixed = (key for key, rule in self._game.rules.items() if rule.fixed)
        return {*self._game.meaningful(rules), *fixed}

    def _pick(self) -> None:
        new = self.picker.value == _NEW
        rules = self._game.defaults if new else self._game.rules_of(self._known[self.picker.value])
        for key, choice in self.choices.items():
            choice.value = rules[key]
        for key, stepper in self.numbers.items():
            stepper.set_value(int(rules[key]))
        self._named.setVisible(new)
        if new:
            self.name.setFocus()
        self._follow()

    def _follow(self) -> None:
        meant = self._meant(self._asked())
        for key, line in self._rows.items():
            line.setVisible(key in meant)
        self.changed.emit()
