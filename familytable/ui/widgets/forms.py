"""The questions that are asked both before a night and during one."""

from collections.abc import Mapping

from PySide6.QtWidgets import QHBoxLayout, QLayout, QVBoxLayout, QWidget

from familytable.engine.game import Game
from familytable.engine.table import Rules
from familytable.night.entries import Level
from familytable.ui.widgets.containers import column, label, row
from familytable.ui.widgets.controls import Choice, Picker

LEVELS: Mapping[Level, str] = {"plain": "Plain", "steady": "Steady", "sharp": "Sharp"}
PLAYED_BY: Mapping[Level | None, str] = {
    None: "In person",
    **{level: f"{words} computer" for level, words in LEVELS.items()},
}


def asked(question: str, answer: QWidget | QLayout) -> QVBoxLayout:
    return column(label(question, "quiet"), answer, gap=2)


def beside(question: str, answer: QWidget | QLayout) -> QHBoxLayout:
    line = row(label(question, "question"), answer)
    line.setStretch(1, 1)
    return line


def level_picker(name: str, level: Level) -> Picker[Level]:
    return Picker(name, LEVELS, level, letters=6)


class HouseRules(QWidget):
    def __init__(self, game: Game, rules: Rules) -> None:
        super().__init__()
        self.choices = {
            key: Choice(game.rules[key].title, game.rules[key].values, value)
            for key, value in game.worth_naming(rules).items()
        }
        questions = (beside(game.rules[key].title, choice) for key, choice in self.choices.items())
        self.setLayout(column(*questions, gap=7))

    def changed_from(self, rules: Rules) -> dict[str, int | str]:
        chosen = {key: choice.value for key, choice in self.choices.items()}
        return {key: value for key, value in chosen.items() if value != rules[key]}
