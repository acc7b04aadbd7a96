"""Whoever the night goes to, behind their winnings."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from familytable.books.ledger import Player
from familytable.night.coins import Coin
from familytable.night.people import Person
from familytable.ui.drawing import paint, portraits, sprites, theme
from familytable.ui.widgets.large_print import take_any_room


class Winners(QWidget):
    def __init__(self, people: Sequence[Person | Player], title: str, coin: Coin | None) -> None:
        super().__init__()
        self._people, self._title, self._coin = people, title, coin
        take_any_room(self, 300, 170, down=QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.px(130))

    def paintEvent(self, event: QPaintEvent) -> None:
        people, wide = self._people, self.width()
        tall = min(self.height(), theme.px(300))
        top, picture = (self.height() - tall) / 2, tall * 0.78
        face = picture * 0.72
        step = min(face * 0.8, (wide - face) / max(1, len(people)))
        with QPainter(self) as painter:
            paint.smooth(painter)
            for place, person in enumerate(people):
                x = wide / 2 + (place - (len(people) - 1) / 2) * step
                rect = paint.around(QPointF(x, top + face * 0.56), face)
                paint.shadow(painter, rect, face / 2, 8)
                paint.pill(painter, paint.grown(rect, face * 0.04), theme.GOLD)
                portraits.draw(painter, rect, person.picture, person.color)
            if self._coin:
                for side in (-1, 1):
                    foot = QPointF(wide / 2 + side * face * 0.42, top + picture - face * 0.24)
                    bed, ratio = paint.around(foot, face, face * 0.44), self.devicePixelRatio()
                    sprites.draw_heap(painter, bed, self._coin, 19 + side, face // 4.4, ratio)
            words = paint.around(QPointF(wide / 2, top + tall * 0.89), wide, tall * 0.22)
            paint.text(painter, words, self._title, words.height() * 0.6, serif=True, least=0.5)
