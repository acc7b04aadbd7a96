"""The questions that are asked both before a night and during one."""

from collections.abc import Mapping

from PySide6.QtWidgets import QHBoxLayout, QLayout, QVBoxLayout, QWidget

from familytable.night.entries import Level
from familytable.ui.widgets.containers import column, row
from familytable.ui.widgets.labels import label

LEVELS: Mapping[Level, str] = {"plain": "Plain", "steady": "Steady", "sharp": "Sharp"}
PLAYED_BY: Mapping[Level | None, str] = {
    None: "In person",
    **{level: f"{words} computer" for level, words in LEVELS.items()},
}


def asked(question: str, answer: QWidget | QLayout) -> QVBoxLayout:
    return column(label(question, "quiet"), answer, gap=2)


def beside(question: str, answer: QWidget | QLayout) -> QHBoxLayout:
    return row(label(question, "question"), answer, shares=[0, 1])
