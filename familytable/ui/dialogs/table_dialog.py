"""A dialog that changes the night."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QLayout

from familytable.night.entries import Entry
from familytable.night.night import Night
from familytable.ui.widgets.dialog import Dialog
from familytable.ui.widgets.screen import Offer

if TYPE_CHECKING:
    from familytable.ui.screens.table.screen import TableScreen


class TableDialog(Dialog):
    """Its gold button saves `apply` as one step and closes it, or shows why it cannot."""

    def __init__(
        self,
        table: "TableScreen",
        title: str,
        body: QLayout,
        words: str,
        others: Sequence[Offer] = (),
        width: int = 620,
    ) -> None:
        self.table = table
        others = [Offer("Never mind", self.dismiss), *others]
        first = Offer(words, lambda: self.save(self.apply))
        super().__init__(table.shell, title, body, first, others, width)

    def apply(self, night: Night) -> None:
        raise NotImplementedError

    def save(self, change: Callable[[Night], object]) -> None:
        with self.trying():
            self.table.change(change)
            self.dismiss()

    def enter(self, entry: Entry) -> None:
        self.save(lambda night: night.enter(entry))
