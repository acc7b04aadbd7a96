"""The lines on which each person's night is typed: what they brought, and what they took home."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from familytable.engine.refusal import Refusal
from familytable.games import CATALOG
from familytable.night.entries import MOST_COINS
from familytable.night.stakes import PLURALS, Stakes, money
from familytable.night.written import Purse
from familytable.ui.drawing import paint, theme
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import column, frame, row
from familytable.ui.widgets.controls import Field
from familytable.ui.widgets.labels import Line
from familytable.ui.widgets.name_field import NameField
from familytable.ui.widgets.scrolling import Scroll
from familytable.words.amounts import in_coins, read_coins, read_dollars
from familytable.words.bidi import isolate

_MOST = max(info.seats[-1] for info in CATALOG.values())
_VAST = 10**11  # Winnings have no limit of their own.
_SHARES = (5, 4, 4, 3)


class _Typed(NamedTuple):
    name: Field
    brought: Field
    took_home: Field
    result: Line


class Purses(QWidget):
    changed = Signal()

    def __init__(self, known: list[str], stakes: Stakes, played: bool = False) -> None:
        """At a night that was `played`, the seats and what each brought are not in doubt."""
        super().__init__()
        self._known, self.stakes, self._played = known, stakes, played
        self._lines: list[_Typed] = []
        self._list = column(gap=4)
        self._add = Button("Add a person", self._add_one)
        self._headings = [Line(words, 15, theme.MUTED) for words in ("Who", "", "", "")]
        more = frame(
            row(self._add, Line("Somebody with no amounts did not play.", 15, theme.MUTED))
        )
        inside = column(_shared(*self._headings), self._list, more, None, gap=4)
        self.setLayout(column(Scroll(inside)))
        more.setVisible(not played)

    def seat(self, names: Sequence[str]) -> None:
        for name in names:
            self._add_line(name)

    def fill(self, purses: Sequence[Purse]) -> None:
        for name, *counts in purses:
            self._add_line(name, *map(self._written, counts))

    def play_for(self, stakes: Stakes) -> None:
        """Real money is typed in dollars, and coins for fun are counted. The headings say which."""
        self.stakes = stakes
        unit = "dollars" if stakes.cents else PLURALS[stakes.coin]
        for heading, what in zip(self._headings[1:3], ("Brought", "Took home"), strict=True):
            heading.setText(f"{what}, in {unit}")
        self._show_results()

    def read(self) -> dict[int, Purse]:
        """By line. Raises a refusal that names the line at fault."""
        return {
            place: self._purse(line)
            for place, line in enumerate(self._lines)
            if (line.brought.text() + line.took_home.text()).strip()
        }

    def _written(self, coins: int) -> str:
        return money(coins * self.stakes.cents) if self.stakes.cents else str(coins)

    def _purse(self, line: _Typed) -> Purse:
        if not (name := line.name.text().strip()):
            raise Refusal(f"line {self._lines.index(line) + 1} needs a name")
        counts = []
        for what, field in (("brought", line.brought), ("took home", line.took_home)):
            try:
                counts.append(self._coins(field.text().strip()))
            except Refusal as refusal:
                raise Refusal(f"for what {isolate(name)} {what}, {refusal}") from None
        return Purse(name, *counts)

    def _coins(self, typed: str) -> int:
        # At the table a stack can go below nothing.
        if owes := self._played and self.stakes.terms != "treat" and typed.startswith(("-", "−")):
            typed = typed[1:]
        if cents := self.stakes.cents:
            typed = str(in_coins(read_dollars(typed), cents))
        count = read_coins(typed, 0, _VAST if self._played else MOST_COINS)
        return -count if owes else count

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
        line.brought.setEnabled(not self._played)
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
                line.result.setText(money(took_home * self.stakes.cents) if treat else said)
        self.changed.emit()


def _shared(*parts: QWidget) -> QLayout:
    line = row(*parts, gap=6)
    for place, share in enumerate(_SHARES):
        parts[place].setMinimumWidth(theme.px(theme.TARGET))
        line.setStretch(place, share)
    return line
