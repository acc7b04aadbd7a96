"""The end of a treat: everyone behind the heap of coins that they take home."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from familytable.books.ledger import Player
from familytable.night.night import Night
from familytable.night.people import Person
from familytable.night.stakes import Stakes
from familytable.ui.drawing import paint, portraits, sprites, theme
from familytable.ui.widgets.containers import column, row
from familytable.ui.widgets.large_print import take_any_room
from familytable.words.bidi import isolate

_IN_A_ROW = 4


def heaps(night: Night) -> QVBoxLayout:
    taken = (account.takes_home for account in night.accounts)
    return heaps_of(night.stakes, list(zip(night.people, taken, strict=True)))


def heaps_of(stakes: Stakes, taken: Sequence[tuple[Person | Player, int]]) -> QVBoxLayout:
    """In the order of the seats, since nobody has won or lost."""
    seats, rows = range(len(taken)), column()
    most = max(1, *(count for _, count in taken))
    across = len(seats) if len(seats) <= _IN_A_ROW else math.ceil(len(seats) / 2)
    for some in filter(None, (seats[:across], seats[across:])):
        line, edge = row(), across - len(some)
        line.addStretch(edge)
        for seat in some:
            line.addWidget(Heap(stakes, *taken[seat], most), 2)
        line.addStretch(edge)
        rows.addLayout(line)
    return rows


class Heap(QWidget):
    def __init__(self, stakes: Stakes, person: Person | Player, count: int, most: int) -> None:
        super().__init__()
        self._coin, self._person, self._count, self._most = stakes.coin, person, count, most
        self._amount = stakes.amount(count)
        self.setAccessibleName(f"{isolate(self._person.name)} takes home {self._amount}")
        take_any_room(self, 150, 200, down=QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.px(150))

    def paintEvent(self, event: QPaintEvent) -> None:
        person = self._person
        unit, wide = min(self.height() / 100, self.width() / 80), self.width()

        def at(y: float) -> QPointF:
            return QPointF(wide / 2, self.height() / 2 + (y - 50) * unit)

        with QPainter(self) as painter:
            paint.smooth(painter)
            face = paint.around(at(18), 32 * unit)
            paint.shadow(painter, face, 16 * unit, 6)
            portraits.draw(painter, face, person.picture, person.color)
            paint.pill(painter, paint.around(at(56), 76 * unit, 34 * unit), paint.shade(60))
            # A heap's ground is in proportion to its coins: a count alone would only deepen it.
            across, ratio = math.sqrt(max(0, self._count) / self._most), self.devicePixelRatio()
            bed = paint.around(at(56), max(14, 72 * across) * unit, max(12, 32 * across) * unit)
            coins = math.ceil(self._count * min(1, sprites.MOST_HEAPED / self._most))
            sprites.draw_heap(painter, bed, self._coin, coins, round(12 * unit), ratio)
            name, amount = (paint.around(at(y), wide - 8, 13 * unit) for y in (81, 93))
            paint.text(painter, name, person.name, 10.5 * unit, serif=True, least=0.7)
            paint.text(painter, amount, self._amount, 8.5 * unit, theme.GOLD, least=0.6)
