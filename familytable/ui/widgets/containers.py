"""Rows, columns and frames."""

from collections.abc import Sequence
from typing import TypeVar

from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from familytable.ui.drawing import theme
from familytable.ui.widgets.labels import Line
from familytable.ui.widgets.large_print import limit_height, take_any_room
from familytable.ui.widgets.scaling import keep_scaled
from familytable.ui.widgets.wrapping import WrappingRow

Part = QWidget | QLayout | None  # None is empty space that stretches.


def row(*parts: Part, gap: int = 8, margin: int = 0, shares: Sequence[int] = ()) -> QHBoxLayout:
    """The first parts stretch by their `shares`."""
    return _filled(WrappingRow(), parts, gap, margin, shares)


def column(*parts: Part, gap: int = 8, margin: int = 0, shares: Sequence[int] = ()) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, gap, margin, shares)


Box = TypeVar("Box", bound=QBoxLayout)


def _filled(box: Box, parts: tuple[Part, ...], gap: int, margin: int, shares: Sequence[int]) -> Box:
    box.setSpacing(theme.space(gap))
    box.setContentsMargins(*[theme.space(margin)] * 4)
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part, 1 if isinstance(part, Line | QScrollArea) else 0)
    for place, share in enumerate(shares):
        box.setStretch(place, share)
    return box


def frame(layout: QLayout, look: str = "") -> QFrame:
    made = QFrame()
    made.setProperty("look", look)
    made.setLayout(layout)
    return made


def centered(layout: QLayout, widest: int, tallest: int) -> QLayout:
    """Fills the felt of a small window, and lies in the middle of a large one."""
    layout.setContentsMargins(0, 0, 0, 0)
    inside = frame(layout)
    keep_scaled(inside, QWidget.setMaximumWidth, widest)
    keep_scaled(inside, limit_height, tallest)
    take_any_room(inside)
    around = row(inside)
    around.setContentsMargins(*map(theme.space, (22, 16, 22, 16)))
    return around
