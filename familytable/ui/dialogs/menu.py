"""What is kept behind *More*: a button for each thing, and a few words beside it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QLayout

from familytable.ui.shell_api import Shell
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import column, row
from familytable.ui.widgets.dialog import Dialog
from familytable.ui.widgets.labels import label
from familytable.ui.widgets.screen import ButtonSpec


class Item(NamedTuple):
    words: str
    action: Callable[[], object]
    about: str = ""
    hindrance: str = ""  # Why it cannot be done just now.


class Menu(Dialog):
    def __init__(self, shell: Shell, items: Sequence[Item], others: Sequence[ButtonSpec]) -> None:
        down = (len(items) + 1) // 2
        halves = row(
            *(column(*map(self._line, half), None) for half in (items[:down], items[down:]))
        )
        halves.setSpacing(halves.spacing() * 2)
        for half in range(2):
            halves.setStretch(half, 1)
        super().__init__(shell, "At the table", halves, others=others, width=860)

    def _line(self, item: Item) -> QLayout:
        button = Button(item.words, partial(self._go_on, item.action), "wide")
        button.setEnabled(not item.hindrance)
        return row(button, label(item.hindrance or item.about, "quiet"), gap=12, shares=[0, 1])

    def _go_on(self, action: Callable[[], object]) -> None:
        action()
        self.dismiss()
