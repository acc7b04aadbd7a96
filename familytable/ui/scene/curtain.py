"""The private look. It holds a hand only while that hand is uncovered."""

import time
from collections.abc import Collection, Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF, QTimer, Signal
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from familytable.engine.cards import Card, by_suit
from familytable.night.people import Person
from familytable.ui.drawing import paint, sprites, theme
from familytable.ui.drawing.sprites import TALL, Spot
from familytable.ui.scene.felt import Felt
from familytable.ui.scene.pieces import Area
from familytable.ui.widgets.screen import BOTTOM, TOP

_ASLEEP = 3  # Seconds between two ticks that mean the laptop has slept.


class Curtain(QWidget):
    picked = Signal(object)
    slept = Signal()

    def __init__(self, felt: Felt) -> None:
        super().__init__(felt)
        self._felt = felt
        self.person, self.mark = Person(""), ""
        self.cards: list[Card] = []
        self._marks: Mapping[Card, str] = {}
        self._leads: Collection[Card] = ()
        self.advice = ""
        # Qt has no signal for sleep, but the clock jumps. This ticks only during a look.
        self._watch = QTimer(self, interval=250)
        self._watch.timeout.connect(self._tick)
        self._ticked = 0.0
        self.hide()

    def draw_for(self, person: Person, mark: str) -> None:
        self.person, self.mark = person, mark
        self.setAccessibleName(f"A private look for {person.name}")
        self.show()
        self.raise_()

    def uncover(
        self, cards: Sequence[Card], marks: Mapping[Card, str], leads: Collection[Card], advice: str
    ) -> None:
        self.cards, self._marks, self._leads, self.advice = by_suit(cards), marks, leads, advice
        self._ticked = time.time()
        self._watch.start()
        self.update()

    def put_away(self) -> None:
        self._watch.stop()
        self.cards, self._marks, self._leads, self.advice = [], {}, (), ""
        self.hide()

    def _tick(self) -> None:
        last, self._ticked = self._ticked, time.time()
        if self._ticked - last > _ASLEEP:
            self.slept.emit()

    @property
    def _zoom(self) -> float:
        return theme.zoom_for(self.width(), self.height(), TOP + BOTTOM)

    def _bands(self) -> tuple[Area, Area, Area, Area]:
        """The title, the cards, the advice and the trays."""
        whole = Area(0, 0, self.width() / self._zoom, self.height() / self._zoom).inset(44, 24)
        title, rest = whole.stack(whole.height * 0.11)
        cards, rest = rest.stack(whole.height * (0.58 if self.advice else 0.65))
        return title, cards, *rest.stack(rest.height - whole.height * 0.2)

    def spots(self) -> list[Spot]:
        if not self.cards:
            return []
        room, count = self._bands()[1].inset(0, 42), len(self.cards)
        suits = len({card.suit for card in self.cards})
        # Each suit is a little fan of its own, with velvet between.
        width = min(150, room.height / TALL, room.width / (suits * 1.14 + 0.4 * (count - suits)))
        gap = width * 0.14
        spare = room.width - suits * width - (suits - 1) * gap
        step = min(width * 0.6, spare / max(1, count - suits))
        x = room.x + (spare - step * (count - suits) + width) / 2
        spots = []
        for number, card in enumerate(self.cards):
            if number:
                x += step if card.suit == self.cards[number - 1].suit else width + gap
            lead = card in self._leads
            y = room.center.y() + (-10 if lead else 8)
            spots.append(Spot(card, x, y, width, z=number, lit=lead))
        return spots

    def paintEvent(self, event: QPaintEvent) -> None:
        zoom = self._zoom
        size, ratio = QSizeF(self.size()) / zoom, zoom * self.devicePixelRatio()
        with QPainter(self) as painter:
            paint.smooth(painter).scale(zoom, zoom)
            _draw_velvet(painter, QRectF(11, 5, size.width() - 22, size.height() - 10))
            if self.cards:
                self._draw_hand(painter, ratio)
            else:
                self._draw_name(painter, Area(0, 0, size.width(), size.height()).fitted(860, 290))

    def _draw_name(self, painter: QPainter, room: Area) -> None:
        face, rest = room.stack(120, 14)
        name, words = rest.stack(84)
        paint.avatar(painter, face.fitted(120, 120).rect, self.mark, self.person.color)
        paint.text(painter, name.rect, f"For {self.person.name} only", 54, serif=True, least=0.5)
        paint.text(painter, words.rect, "Turn the laptop. Everyone else, look away!", 24)

    def _draw_hand(self, painter: QPainter, ratio: float) -> None:
        title, _, advice, trays = self._bands()
        paint.text(painter, title.rect, f"{self.person.name}'s hand", 34, serif=True)
        spots = self.spots()
        for spot, after in zip(spots, [*spots[1:], None], strict=True):
            sprites.draw_card(painter, spot, self._felt.faces, ratio)
            card = spot.rect
            showing = min(card.width(), after.x - spot.x) if after else card.width()
            for words, fill, y in (
                ("Lead" if spot.lit else "", theme.GOLD, card.top() - 21),
                (self._marks.get(spot.card, ""), theme.MINT, card.bottom() + 19),
            ):
                if words:
                    long = min(showing - 2, paint.text_width(words, 17, bold=True) + 18)
                    tag = paint.around(QPointF(card.left() + showing / 2, y), long, 26)
                    paint.pill(painter, tag, fill)
                    inside = tag.adjusted(3, 0, -3, 0)
                    paint.text(painter, inside, words, 17, theme.INK, bold=True, least=0.6)
        paint.text(painter, advice.rect, self.advice, 21, theme.GOLD, wrap=True)
        self._felt.stage.draw_piles(painter, trays, ratio)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position() / self._zoom
        under = [spot.card for spot in self.spots() if spot.rect.contains(point)]
        if under:
            self.picked.emit(under[-1])


def _draw_velvet(painter: QPainter, rect: QRectF) -> None:
    folds = QLinearGradient(0, 0, 47, 0)
    folds.setSpread(QLinearGradient.Spread.ReflectSpread)
    folds.setStops([(0, QColor("#480c18")), (0.55, QColor("#5f1221")), (1, QColor(theme.VELVET))])
    paint.pill(painter, rect, QBrush(folds), radius=28)
    fall = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    fall.setStops([(0, paint.shade(120)), (0.35, paint.shade(0)), (1, paint.shade(110))])
    paint.pill(painter, rect, QBrush(fall), radius=28)
    paint.pill(painter, paint.grown(rect, -9), None, paint.tint(theme.GOLD, 150), 1.5, 20)
