"""Who plays with whom. Partners sit opposite, so choosing them moves the chairs."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from familytable.ui.widgets.controls import Picker
from familytable.ui.widgets.forms import beside
from familytable.words.bidi import isolate, left_to_right

OPPOSITE = 2
_OTHERS = (1, OPPOSITE, 3)


class PartnersChoice(QWidget):
    def __init__(self, seat_opposite: Callable[[int], object]) -> None:
        """`seat_opposite` is given the chair that is to face the first."""
        super().__init__()
        self.picker = Picker("Partners", dict.fromkeys(_OTHERS, ""), OPPOSITE)
        self.picker.currentIndexChanged.connect(lambda: seat_opposite(self.picker.value))
        self.setLayout(beside("Partners", self.picker))

    def follow(self, names: Sequence[str]) -> None:
        self.setHidden(len(names) != 4)
        if len(names) != 4:
            return
        shown = [isolate(name.strip() or f"Seat {seat + 1}") for seat, name in enumerate(names)]
        with QSignalBlocker(self.picker):
            self.picker.value = OPPOSITE
            for row, partner in enumerate(_OTHERS):
                self.picker.setItemText(row, left_to_right(f"{shown[0]} with {shown[partner]}"))
