"""A dialog that changes the night."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QLayout

from familytable.controller.commands import Change, Enter
from familytable.controller.tonight import Tonight
from familytable.night.entries import Act
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.dialog import NEVER_MIND, Dialog
from familytable.ui.widgets.screen import ButtonSpec


class Desk(NamedTuple):
    """What the table's dialogs are handed."""

    shell: Shell
    tonight: Callable[[], Tonight]
    send: Callable[[Change], object]  # Raises a refusal if the change cannot be made.
    known_names: Callable[[], list[str]]


class TableDialog(Dialog):
    """Its gold button sends `change` and closes it, or shows why it cannot."""

    def __init__(
        self,
        desk: Desk,
        title: str,
        body: QLayout,
        words: str,
        others: Sequence[ButtonSpec] = (),
        width: int = 620,
    ) -> None:
        self.desk = desk
        others = [NEVER_MIND, *others]
        first = ButtonSpec(words, lambda: self.send(self.change))
        super().__init__(desk.shell, title, body, first, others, width)

    def change(self) -> Change:
        raise NotImplementedError

    def enter(self, entry: Act) -> None:
        self.send(lambda: Enter((entry,)))

    def send(self, change: Callable[[], Change]) -> None:
        with self.trying():
            self.desk.send(change())
            self.dismiss()
