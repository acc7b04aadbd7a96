"""The panel that shows one view of the books at a time."""

from collections.abc import Mapping
from typing import TypeVar

from PySide6.QtWidgets import QFrame, QLayout, QWidget

from familytable.ui.drawing import theme
from familytable.ui.widgets.containers import column
from familytable.ui.widgets.controls import Choice
from familytable.ui.widgets.large_print import take_any_room

T = TypeVar("T")


class TabPanel(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("look", "panel")
        take_any_room(self)
        self.view = QWidget()
        self._inside = column(self.view, margin=12)
        self.setLayout(self._inside)

    def turn_to(self, view: QWidget) -> None:
        self.view.hide()
        self.view.deleteLater()
        self.view = view
        self._inside.addWidget(view, 1)


def tabs(titles: Mapping[T, str], chosen: T) -> Choice[T]:
    made = Choice("Show", titles, chosen)
    for button in made.buttons.values():
        button.setStyleSheet(f"padding: 0 {theme.space(12)}px;")
    return made


def spread(bar: QLayout, tab_panel: TabPanel) -> QLayout:
    """The tabs above their panel, on the felt."""
    layout = column(bar, tab_panel, shares=[0, 1])
    layout.setContentsMargins(*map(theme.space, (26, 16, 26, 18)))
    return layout
