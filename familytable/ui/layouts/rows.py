"""Hands that lie face up, in rows round the edge. The deck and the rest are in the middle."""

from collections.abc import Iterator, Sequence

from PySide6.QtGui import QPainter

from familytable.engine.cards import COVERED
from familytable.engine.zones import Shape
from familytable.kit.display import ZoneView
from familytable.ui.drawing import sprites
from familytable.ui.drawing.sprites import TALL, Spot
from familytable.ui.layouts.zones import ZoneLayout
from familytable.ui.scene.geometry import A_FEW, cells, in_row, is_upright, seat_room
from familytable.ui.scene.pieces import Area, Piece, Progress

_BAND, _MIDDLE = 135, 160  # The heights of a seat and of the middle, on an upright felt.
_TWO_ABREAST = 440  # The width that a seat needs for two rows side by side.


class RowsLayout(ZoneLayout):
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
        self._sheet = cards = line
        self.dishes = {}
        for tray in reversed(self.view.trays):
            dish = min(line.height, 196, line.width * 0.25)
            cards, saucer = cards.split(cards.width - dish - 18, 18)
            self.dishes[tray.key] = saucer.fitted(dish, dish)
        if self._middle.stages:  # Over the cards, whose numbers are under them.
            width = min(94, cards.width / 6.7, (cards.height - 62) / TALL)
            self._title, cards = cards.fitted(cards.width, width * TALL + 62).stack(26, 11)
        else:
            width = min(128, cards.width / 5, (cards.height - 14) / TALL)
            cards = cards.fitted(cards.width, width * TALL)
        deck, self._shared = cards.stack(width * TALL)[0].split(width * 1.1, width * 0.25)
        self.deck = deck.fitted(width, width * TALL)
        self.dialog = self._shared._replace(y=line.y, height=line.height).fitted(620, 140)

    def room_of(self, zone: ZoneView) -> tuple[Area, float]:
        beside = [each for each in self._zones() if each.seat == zone.seat]
        if zone.seat is None:
            room, width = self._shared, self.deck.width
            if zone.shape == Shape.ROW:  # Level with the deck, under the space for lit cards.
                room = room._replace(y=room.y - 8, height=room.height + 8)
        else:
            room, width = self.rooms[zone.seat].cards, self._width
        across = zone.seat is None or room.width >= _TWO_ABREAST
        return cells(room, len(beside), across)[beside.index(zone)], width

    def draw_furniture(self, painter: QPainter, ratio: float) -> None:
        for depth in (3, 2, 1, 0):
            x, y = self.deck.center.x() + depth * 1.4, self.deck.center.y() + depth * 1.4
            back = Spot(COVERED, x, y, self.deck.width, blue=self.view.packs > 1 and depth % 2 == 1)
            sprites.draw_card(painter, back, sprites.Faces(), ratio)
        super().draw_furniture(painter, ratio)

    def flourish(self) -> list[Spot]:
        return in_row(self._shared, self._middle.held_up, self.deck.width, z=60)

    def pieces(self) -> Iterator[Piece]:
        yield from super().pieces()
        middle = self._middle
        if middle.stages:
            yield Progress(self._title, middle.stages, middle.stage)
        banner = self._banner.fitted(self._banner.width, 130)
        yield from self._the_banner(banner, self.view.advice or middle.banner[1])

    def notes(self) -> list[tuple[Area, str]]:
        middle = self._middle
        stage = [] if middle.stage is None else [(self._title, middle.stages[middle.stage])]
        return [*stage, *super().notes()]
