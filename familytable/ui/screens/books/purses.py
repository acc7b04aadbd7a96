"""The lines on which each person's night is typed: what they brought, and what they took home."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from familytable.catalog import CATALOG
from familytable.engine.refusal import Refusal
from familytable.night.coins import CENTS
from familytable.night.entries import MOST_COINS
from familytable.night.stakes import Stakes, money
from familytable.night.written import Purse
from familytable.ui.drawing import paint, theme
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import column, row
from familytable.ui.widgets.controls import Field
from familytable.ui.widgets.labels import Line
from familytable.ui.widgets.name_field import NameField
from familytable.ui.widgets.scrolling import Scroll
from familytable.words.amounts import read_coins
from familytable.words.bidi import isolate

_MOST = max(info.seats[-1] for info in CATALOG.values())
_SHARES = (5, 3, 3, 3)


class _Typed(NamedTuple):
    name: Field
    brought: Field
    took_home: Field
    result: Line


class Purses(QWidget):
    changed = Signal()

    def __init__(self, known: list[str], cents: int) -> None:
        super().__init__()
        self._known, self._cents, self.stakes = known, cents, Stakes()
        self._lines: list[_Typed] = []
        self._list = column(gap=4)
        self._add = Button("Add a person", self._add_one)
        headings = (Line(words, 15, theme.MUTED) for words in ("Who", "Brought", "Took home", ""))
        hint = Line("Somebody with no amounts did not play.", 15, theme.MUTED)
        inside = column(_shared(*headings), self._list, row(self._add, hint), None, gap=4)
        self.setLayout(column(Scroll(inside)))

    def seat(self, names: Sequence[str]) -> None:
        for name in names:
            self._add_line(name)

    def fill(self, purses: Sequence[Purse]) -> None:
        for name, *counts in purses:
            self._add_line(
                name, *(money(n * self._cents) if self._cents else str(n) for n in counts)
            )

    def play_for(self, stakes: Stakes) -> None:
        self.stakes, self._cents = stakes, CENTS[stakes.coin]
        self._show_results()

    def read(self) -> list[Purse]:
        """Raises a refusal that names the line at fault."""
        played = (
            each for each in self._lines if (each.brought.text() + each.took_home.text()).strip()
        )
        return list(map(self._purse, played))

    def _purse(self, line: _Typed) -> Purse:
        if not (name := line.name.text().strip()):
            raise Refusal(f"line {self._lines.index(line) + 1} needs a name")
        counts = []
        for what, field in (("brought", line.brought), ("took home", line.took_home)):
            try:
                counts.append(read_coins(field.text(), 0, MOST_COINS, self._cents))
            except Refusal as refusal:
                raise Refusal(f"for what {isolate(name)} {what}, {refusal}") from None
        return Purse(name, *counts)

    def _add_one(self) -> None:
        self._add_line("")
        self._lines[-1].name.show()
        self._lines[-1].name.setFocus()

    def _add_line(self, name: str, brought: str = "", took_home: str = "") -> None:
        who = f"Person {len(self._lines) + 1}"
        line = _Typed(
            NameField(f"{who}: name", name, self._known),
            Field(f"{who}: brought", brought),
            Field(f"{who}: took home", took_home),
            Line(size=16, color=theme.GOLD),
        )
        line.result.setAlignment(paint.RIGHT)
        for field in line[:3]:
            field.textChanged.connect(self._show_results)
        self._lines.append(line)
        self._list.addLayout(_shared(*line))
        self._add.setEnabled(len(self._lines) < _MOST)

    def _show_results(self) -> None:
        for line in self._lines:
            line.result.clear()
            with suppress(Refusal):
                _, brought, took_home = self._purse(line)
                treat = self.stakes.terms == "treat"
                said = self.stakes.up_or_down(took_home - brought)
                line.result.setText(money(took_home * self._cents) if treat else said)
        self.changed.emit()


def _shared(*parts: QWidget) -> QLayout:
    line = row(*parts, gap=6)
    for place, share in enumerate(_SHARES):
        parts[place].setMinimumWidth(theme.px(theme.TARGET))
        line.setStretch(place, share)
    return line
