"""Pieces of Tripoley's own: who played a card, the map of the suits, and the end of a hand."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPolygonF

from familytable.engine.cards import PACK, SUITS, Card, by_suit
from familytable.games.presenter import Receipt
from familytable.games.tripoley import words
from familytable.night.stakes import signed
from familytable.ui.drawing import paint, sprites, theme
from familytable.ui.drawing.sprites import PAPER, Faces
from familytable.ui.scene.geometry import cells
from familytable.ui.scene.pieces import Area, Piece
from familytable.words.bidi import isolate

_BURIED, _GAINED = "#b3202e", "#0a5c28"
RECEIPT_LINE = 22


@dataclass(frozen=True)
class Player(Piece):
    """A name in its own color, or its initial where the name is too long."""

    name: str
    mark: str
    color: str

    def draw(self, painter: QPainter, ratio: float) -> None:
        fits = paint.text_width(self.name, 14, bold=True) + 10 <= self.area.width
        name = self.name if fits else self.mark
        chip = self.area.fitted(paint.text_width(name, 17, bold=True) + 20, self.area.height)
        paint.pill(painter, chip.rect, self.color or theme.RAISED, paint.tint("#ffffff", 110))
        paint.text(painter, chip.inset(4).rect, name, 17, "#ffffff", bold=True)


def suit_map(
    area: Area, gone: Sequence[Card], buried: Sequence[Card], faces: Faces
) -> Iterator[Piece]:
    """A piece for each suit, so that one card played draws one row again."""
    rows, key = area.stack(area.height * 0.83, 2)
    suits = dict.fromkeys(card.suit for card in by_suit(PACK))
    for suit, row in zip(suits, cells(rows, len(SUITS), across=False), strict=True):
        lists = (frozenset(card for card in cards if card.suit == suit) for cards in (gone, buried))
        yield SuitRow(row, suit, next(lists), next(lists), faces)
    yield MapKey(key)


@dataclass(frozen=True)
class SuitRow(Piece):
    suit: str
    gone: frozenset[Card]
    buried: frozenset[Card]
    faces: Faces

    def draw(self, painter: QPainter, ratio: float) -> None:
        cards = [card for card in by_suit(PACK) if card.suit == self.suit]
        head, rest = self.area.split(min(self.area.height, self.area.width / 12), 2)
        sign = paint.around(head.center, head.width - 1)
        paint.pill(painter, sign, PAPER)
        sprites.draw_suit(painter, paint.grown(sign, -head.width * 0.16), self.suit, self.faces)
        for card, cell in zip(cards, cells(rest, len(cards), across=True), strict=True):
            fill, ink = _mapped(card in self.gone, card in self.buried)
            edge = theme.ROSE if card in self.buried else None
            paint.pill(painter, cell.inset(0.8, 1).rect, fill, edge, radius=3)
            size, ink = cell.height * 0.68, ink or self.faces.ink(self.suit)
            paint.text(painter, cell.inset(1).rect, card.letter, size, ink, bold=True, least=0.4)


@dataclass(frozen=True)
class MapKey(Piece):
    def draw(self, painter: QPainter, ratio: float) -> None:
        kinds = {
            words.MAP_TO_COME: _mapped(gone=False, buried=False),
            words.MAP_PLAYED: _mapped(gone=True, buried=False),
            words.MAP_BURIED: _mapped(gone=False, buried=True),
        }
        places = cells(self.area.fitted(320, self.area.height), len(kinds), across=True)
        for (name, (fill, _)), place in zip(kinds.items(), places, strict=True):
            swatch, label = place.split(11, 5)
            paint.pill(painter, swatch.fitted(11, 13).rect, fill, paint.tint(PAPER, 110), radius=2)
            paint.text(painter, label.rect, name, 15, theme.MUTED, paint.LEFT)


def _mapped(gone: bool, buried: bool) -> tuple[paint.Fill, str]:
    """A card's fill on the map, and its ink unless that is its suit's."""
    if buried:
        return _BURIED, theme.CREAM
    return (paint.shade(90), "#6f8f82") if gone else (PAPER, "")


def told(receipt: Receipt, name: str) -> str:
    """For somebody who is listening."""
    lines, net = _in_a_line(receipt.lines), signed(receipt.net)
    return words.RECEIPT.format(name=isolate(name), lines=lines, net=net)


def _in_a_line(lines: Sequence[tuple[str, int]]) -> str:
    """Such as "ante −9, nine cards left −9". It breaks only at a comma."""
    return ", ".join(f"{what} {signed(count)}".replace(" ", "\u00a0") for what, count in lines)


@dataclass(frozen=True)
class Slip(Piece):
    """A receipt: a line for each thing, or all in a run where the paper is short."""

    lines: tuple[tuple[str, int], ...]

    def draw(self, painter: QPainter, ratio: float) -> None:
        area = self.area
        paint.pill(painter, area.rect, theme.CREAM, radius=5)
        widest = max((paint.text_width(what, 14) for what, _ in self.lines), default=0)
        if area.height < 15 * len(self.lines) + 4 or widest > area.width - 48:
            whole = _in_a_line(self.lines)
            paint.text(painter, area.inset(5).rect, whole, 17, theme.INK, wrap=True, least=0.65)
            return
        rows = cells(area.inset(min(12, area.width / 36), 2), len(self.lines), across=False)
        for (what, count), row in zip(self.lines, rows, strict=True):
            left, right = row.split(row.width - 38)
            ink = _GAINED if count > 0 else theme.RED
            paint.text(painter, left.rect, what, 18, theme.INK, paint.LEFT)
            paint.text(painter, right.rect, signed(count), 18, ink, paint.RIGHT, bold=True)


@dataclass(frozen=True)
class Ribbon(Piece):
    """The winner's, where their cards were."""

    words: str

    def draw(self, painter: QPainter, ratio: float) -> None:
        area, tall = self.area, self.area.height
        notch, middle = min(area.width / 18, tall * 0.3), area.center.y()
        corners = [
            (area.x, area.y),
            (area.right, area.y),
            (area.right - notch, middle),
            (area.right, area.bottom),
            (area.x, area.bottom),
            (area.x + notch, middle),
        ]
        gold = QLinearGradient(0, area.y, 0, area.bottom)
        gold.setStops([(0, QColor("#ffe9a6")), (1, QColor("#eab236"))])
        painter.setPen(QColor("#a87716"))
        painter.setBrush(QBrush(gold))
        painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
        spare = area.width - 2 * notch - paint.text_width(self.words, 19, serif=True)
        reach = min(11, tall * 0.3) if spare > 62 else 0  # The stars give way to the words.
        painter.setBrush(QColor(theme.VELVET))
        for x in (area.x + notch + reach + 3, area.right - notch - reach - 3):
            painter.drawPolygon(_star(QPointF(x, middle), reach))
        inside = area.inset(notch + (2 * reach + 9 if reach else 3))
        wrap = spare < 6
        paint.text(
            painter, inside.rect, self.words, 26, theme.INK, serif=True, wrap=wrap, least=0.5
        )


def _star(center: QPointF, reach: float) -> QPolygonF:
    points = []
    for step in range(10):
        far, turn = reach * (0.42 if step % 2 else 1), step * math.pi / 5
        points.append(center + QPointF(math.sin(turn), -math.cos(turn)) * far)
    return QPolygonF(points)
