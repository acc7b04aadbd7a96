"""Grandma's Game on the felt: rows round the edge; the deck, calls and saucer in the middle."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QBrush, QColor, QPainter, QRadialGradient

from familytable.controller.views import Beat, TableView
from familytable.engine.cards import COVERED, Card
from familytable.engine.events import Call, Place, Seat
from familytable.games.grandmas import words
from familytable.games.grandmas.presenter import Round
from familytable.games.grandmas.rules import Why
from familytable.ui.drawing import paint, sprites, theme
from familytable.ui.drawing.sprites import TALL, Spot
from familytable.ui.scene.geometry import A_FEW, cells, in_row, is_upright, seat_room
from familytable.ui.scene.layout import Layout
from familytable.ui.scene.pieces import Area, Caption, Heap, Piece, Progress, Slot
from familytable.words.aloud import sentences
from familytable.words.bidi import joined

_BAND, _MIDDLE = 135, 160  # The heights of a seat and of the middle, on an upright felt.


class GrandmasLayout(Layout):
    packs = 2

    @property
    def _round(self) -> Round:
        assert isinstance(self.view.center, Round)
        return self.view.center

    def upright_height(self) -> int:
        return max(2, (len(self.view.seats) + 1) // 2) * _BAND + _MIDDLE + 24

    def lay_out(self, felt: Area) -> None:
        count = len(self.view.seats)
        if is_upright(felt) and count > A_FEW:
            self._lay_out_upright(felt)
            return
        sides = max(0, count - 7) // 2 * 2 if count > 8 else 0
        top = (count - sides + 1) // 2
        band = felt.height * (0.25 if sides else 0.315)
        north, rest = felt.stack(band)
        middle, south = rest.stack(rest.height - band)
        west, middle = middle.split(felt.width / 4 if sides else 0)
        middle, east = middle.split(middle.width - west.width)
        ring = [
            *cells(north, top, across=True),
            *cells(east, sides // 2, across=False),
            *cells(south, count - sides - top, across=True)[::-1],
            *cells(west, sides // 2, across=False)[::-1],
        ]
        self._width = min(100, felt.width / max(2, top, 4 * bool(sides)) / 6)
        self._seat_them(ring, band)
        self.crowded = bool(sides)
        self._lay_out_middle(middle.inset(14, 7))

    def _lay_out_upright(self, felt: Area) -> None:
        """Two to a line, with the middle halfway down."""
        lines = (len(self.view.seats) + 1) // 2
        above, band = (lines + 1) // 2, (felt.height - _MIDDLE) / lines
        north, rest = felt.stack(band * above)
        middle, south = rest.stack(_MIDDLE)
        rows = [*cells(north, above, across=False), *cells(south, lines - above, across=False)]
        self._width, self.crowded = min(100, felt.width / 12), False
        self._seat_them([cell for row in rows for cell in cells(row, 2, across=True)], band)
        self._lay_out_middle(middle.inset(14, 7))

    def _seat_them(self, ring: Sequence[Area], band: float) -> None:
        self.rooms = {
            seat.seat: seat_room(
                cell.fitted(cell.width, band).inset(6, 2), self._width * TALL + 8, False
            )
            for seat, cell in zip(self.view.seats, ring, strict=False)
        }

    def _lay_out_middle(self, middle: Area) -> None:
        self.middle = middle
        if self.crowded:
            line, self._banner = middle.stack(middle.height * 0.72, 4)
        else:
            line, self._banner = middle.split(middle.width * 0.71, 16)
        dish = min(line.height, 196, line.width * 0.25)
        cards, saucer = line.split(line.width - dish - 18, 18)
        self._saucer = saucer.fitted(dish, dish)
        self.dishes = {tray.key: self._saucer for tray in self.view.trays}
        width = min(94, cards.width / 6.7, (cards.height - 62) / TALL)
        self._title, cards = cards.fitted(cards.width, width * TALL + 62).stack(26, 11)
        deck, self._turned = cards.stack(width * TALL)[0].split(width * 1.1, width * 0.25)
        self.deck = deck.fitted(width, width * TALL)

    def draw_furniture(self, painter: QPainter, ratio: float) -> None:
        for depth in (3, 2, 1, 0):
            x, y = self.deck.center.x() + depth * 1.4, self.deck.center.y() + depth * 1.4
            back = Spot(COVERED, x, y, self.deck.width, blue=depth % 2 == 1)
            sprites.draw_card(painter, back, sprites.Faces(), ratio)
        draw_saucer(painter, self._saucer)

    def spots(self, place: Place, cards: Sequence[Card]) -> list[Spot]:
        if isinstance(place, int):
            spots, lift = self._row(place, cards), min(8, self.rooms[place].cards.height * 0.06)
            lit = [card in self.seat(place).lit for card in cards]
            rests = place == self._round.resting
            return [
                spot._replace(lit=on, dim=rests, y=spot.y - lift * on)
                for spot, on in zip(spots, lit, strict=True)
            ]
        if place != self._round.pile:
            return []
        return [
            spot._replace(lit=number == len(cards), dim=number < len(cards))
            for number, spot in enumerate(self._slots(cards), start=1)
        ]

    def _row(self, seat: Seat, cards: Sequence[Card]) -> list[Spot]:
        room = self.rooms[seat].cards  # With space above, for a card that matches to rise into.
        return in_row(room.stack(min(8, room.height * 0.06))[1], cards, self._width, 5)

    def _slots(self, cards: Sequence[Card]) -> list[Spot]:
        return in_row(self._turned, cards, self.deck.width, len(self._round.numbers))

    def pieces(self) -> Iterator[Piece]:
        yield from super().pieces()
        [kitty], round_ = self.trays(), self._round
        yield Heap(self._saucer, self.view.stakes.coin, kitty.coins, title=kitty.label.words)
        yield Progress(self._title, round_.stages, round_.stage)
        for seat in self.view.seats:
            if not (seat.away or seat.cards):
                yield from (Slot(Area.of(s.rect)) for s in self._row(seat.seat, [COVERED] * 5))
        numbers, turned = round_.numbers, len(self.view.piles.get(round_.pile, ()))
        slots = self._slots([COVERED] * len(numbers))
        step = slots[1].x - slots[0].x
        for place, (number, slot) in enumerate(zip(numbers, slots, strict=True), start=1):
            area = Area.of(slot.rect)
            if step >= area.width and place > turned:
                yield Slot(area)
            under = Area(area.x, area.bottom + 4, min(step, area.width), 20)
            now, size = place == turned, min(18, step * 0.66)
            yield Caption(under, str(number), size, theme.GOLD if now else theme.MUTED, serif=now)
        banner = self._banner.fitted(self._banner.width, 130)
        head, sub = banner.stack(banner.height * 0.6)
        yield Caption(head, round_.banner[0], 38, theme.CREAM, serif=True)
        yield Caption(sub.stack(min(sub.height, 50))[0], round_.banner[1], 20)

    def notes(self) -> list[tuple[Area, str]]:
        round_ = self._round
        notes = [(self._banner, sentences(round_.banner))]
        if round_.stage is not None:
            notes.insert(0, (self._title, round_.stages[round_.stage]))
        if turned := self.view.piles.get(round_.pile):
            notes.append((self._turned, words.TURNED.format(cards=joined(c.name for c in turned))))
        return [note for note in notes if note[1]]

    def caption(self, view: TableView, beat: Beat) -> str:
        assert isinstance(view.center, Round)
        match beat.events:
            case [Call(why=Why.PUTS_IN | Why.TAKES_OUT)]:
                return view.center.banner[1]
        return ""


def draw_saucer(painter: QPainter, area: Area) -> None:
    rect, wide = paint.grown(area.rect, -3), area.width
    paint.shadow(painter, rect, wide / 2, 7)
    paint.pill(painter, rect, "#f7f1e1", "#c9a24a", 1.5)
    paint.pill(painter, paint.grown(rect, -wide * 0.035), None, "#2f5596", wide * 0.022)
    painter.save()
    painter.translate(rect.center())
    for petal in range(36):
        painter.rotate(10)
        dot = paint.around(QPointF(0, -wide * 0.405), wide * (0.028 if petal % 2 else 0.014))
        paint.pill(painter, dot, "#5c7fb8")
    painter.restore()
    well = paint.grown(rect, -wide * 0.115)
    glaze = QRadialGradient(well.center() + QPointF(0, wide * 0.04), wide * 0.42)
    glaze.setStops([(0.6, QColor("#f1e9d4")), (1, QColor("#c4b795"))])
    paint.pill(painter, well, QBrush(glaze), "#ffffff", 1.2)
