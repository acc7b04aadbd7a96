"""The poker on the felt: one's own best five, the names of those shown, and how hands rank."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from familytable.controller.views import SeatView
from familytable.games.presenter import Five
from familytable.games.tripoley.showdown import Showdown
from familytable.ui.drawing import paint, portraits, sprites, theme
from familytable.ui.drawing.sprites import Faces, Spot
from familytable.ui.scene.geometry import cells, in_line
from familytable.ui.scene.pieces import Area, Piece

_COLUMNS = 3


def five_spots(room: Area, five: Five, wins: bool = False) -> list[Spot]:
    """The cards that give the hand its name stand out."""
    spots = in_line(room.inset(4, 3), five.cards, 94)
    return [
        spot._replace(lit=wins) if spot.card in five.telling else spot._replace(dim=True)
        for spot in spots
    ]


@dataclass(frozen=True)
class BestFive(Piece):
    five: Five
    faces: Faces

    def draw(self, painter: QPainter, ratio: float) -> None:
        room = self.area.fitted(300, 170)
        paint.pill(painter, room.rect, paint.shade(90), paint.tint(theme.CREAM, 60), radius=12)
        title, rest = room.inset(6, 3).stack(22)
        cards, name = rest.stack(rest.height - min(42, rest.height * 0.4))
        paint.text(painter, title.rect, self.five.title, 16, theme.MUTED)
        for spot in five_spots(cards, self.five):
            sprites.draw_card(painter, spot, self.faces, ratio)
        paint.text(painter, name.rect, self.five.name, 18, bold=True, wrap=True)


@dataclass(frozen=True)
class HandName(Piece):
    name: str
    wins: bool

    def draw(self, painter: QPainter, ratio: float) -> None:
        paint.pill(painter, self.area.rect, theme.GOLD if self.wins else theme.CREAM, radius=5)
        room, bold = self.area.inset(5).rect, self.wins
        paint.text(painter, room, self.name, 19, theme.INK, bold=bold, wrap=True, least=0.65)


@dataclass(frozen=True)
class Rung(Piece):
    """One kind of hand, with the picture and color of each who has shown it."""

    words: str
    holders: tuple[tuple[str, str], ...]
    wins: bool

    def draw(self, painter: QPainter, ratio: float) -> None:
        area, lit = self.area, theme.GOLD if self.wins else theme.CREAM
        fill, ink = (lit, theme.INK) if self.holders else (paint.shade(80), theme.MUTED)
        paint.pill(painter, area.rect, fill, radius=5)
        size, more = area.height - 2, len(self.holders) - 1
        spare = area.width - paint.text_width(self.words, 13) - size - 10
        step = max(2, min(size, spare / max(1, more)))
        text = area.inset(5).split(area.width - 8 - (size + step * more if self.holders else 0))[0]
        paint.text(painter, text.rect, self.words, 17, ink, paint.LEFT, least=0.6)
        for number, (picture, color) in enumerate(self.holders):
            at = QPointF(area.right - 1 - size / 2 - step * number, area.center.y())
            portraits.draw(painter, paint.around(at, size), picture, color)


def ladder(room: Area, poker: Showdown, seats: dict[int, SeatView]) -> Iterator[Piece]:
    """Numbered from the best, down each column."""
    columns = cells(room.fitted(620, 105), _COLUMNS, across=True)
    rows = len(poker.ladder) // _COLUMNS
    places = [cell for column in columns for cell in cells(column, rows, across=False)]
    for number, ((kind, holders), place) in enumerate(zip(poker.ladder, places, strict=True), 1):
        faces = tuple((seats[seat].picture, seats[seat].color) for seat in holders)
        wins = any(seat in poker.winners for seat in holders)
        yield Rung(place.inset(2, 1), f"{number}. {kind}", faces, wins)
