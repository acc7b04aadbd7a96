"""Drawing a keepsake: a band of felt over a sheet of paper, in one piece or in pages."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QBrush, QColor, QPainter, QPen, QPixmap, QRadialGradient

from familytable.engine.cards import read_cards
from familytable.games import CATALOG
from familytable.ui.assets import asset
from familytable.ui.drawing import paint, portraits, sprites, theme
from familytable.ui.keepsake import graph, inks
from familytable.ui.keepsake.contents import Contents, Face, Moment, Standing

WIDTH = 1200
_MARGIN, _BAND, _HEADING, _BETWEEN, _NOTE, _FOOT = 70, 270, 58, 30, 32, 80
_TOP, _TALLEST = 50, 1050  # Of a later page's margin, and of a section.
_SHARP = 3  # Pixels to a unit, in the cards and coins.


class _Section(NamedTuple):
    """It is never broken across pages."""

    title: str  # With none, it carries on from the last.
    height: float
    draw: Callable[[QPainter, QRectF], None]

    @property
    def top(self) -> float:
        return _BETWEEN + _HEADING if self.title else 0


class Sheet:
    def __init__(self, contents: Contents) -> None:
        self._contents = contents
        self._sections = self._lay_out()
        self._notes = contents.notes
        self._foot = _BETWEEN + _NOTE * len(self._notes) + _FOOT
        body = sum(section.top + section.height for section in self._sections)
        self.size = QSizeF(WIDTH, math.ceil(_BAND + body + self._foot))

    def _lay_out(self) -> list[_Section]:
        contents, sections = self._contents, []
        for title, standings in contents.rankings.items():
            across, tall = (
                (1, 96) if len(standings) <= 4 and len(contents.rankings) < 2 else (2, 84)
            )
            sections += _grid(
                title, len(standings), across, tall, partial(self._draw_standing, standings)
            )
        sections += self._cards("Who won what", contents.games)
        if chart := contents.graph:
            tall = 380 if len(chart.lines) <= 6 else 480
            sections.append(_Section(chart.title, tall, partial(graph.draw, graph=chart)))
        sections += self._cards("The big moments", contents.moments)
        count = len(contents.payments)
        return sections + _grid(
            contents.money_title, count, 1 + (count > 2), 64, self._draw_payment
        )

    def _cards(self, title: str, cards: Sequence[Moment]) -> list[_Section]:
        across = len(cards) if len(cards) in (1, 3) else 2
        return _grid(title, len(cards), across, 132, partial(self._draw_moment, cards), gutter=12)

    def draw(self, painter: QPainter) -> None:
        self._draw_page([self._sections], 0, self.size.height(), painter)

    def pages(self, height: float) -> list[Callable[[QPainter], None]]:
        """The same, on as many pages of this height as it needs."""
        pages, used = [list[_Section]()], float(_BAND)
        for section in self._sections:
            foot = self._foot if section is self._sections[-1] else _FOOT
            if used + section.top + section.height + foot > height:
                pages.append([])
                used = _TOP
            pages[-1].append(section)
            used += section.top + section.height
        return [partial(self._draw_page, pages, number, height) for number in range(len(pages))]

    def _draw_page(
        self, pages: list[list[_Section]], number: int, height: float, painter: QPainter
    ) -> None:
        paint.smooth(painter).fillRect(QRectF(0, 0, WIDTH + 1, height + 1), QColor(inks.PAPER))
        if not number:
            self._draw_band(painter)
        top, wide = float(_TOP if number else _BAND), WIDTH - 2 * _MARGIN
        for section in pages[number]:
            if section.title:
                heading = QRectF(_MARGIN, top + _BETWEEN, wide, _HEADING - 10)
                _draw_heading(painter, heading, section.title)
            section.draw(painter, QRectF(_MARGIN, top + section.top, wide, section.height))
            top += section.top + section.height
        for line, note in enumerate(self._notes if number == len(pages) - 1 else ()):
            box = QRectF(_MARGIN, top + _BETWEEN - 8 + line * _NOTE, wide, _NOTE)
            paint.text(painter, box, note, 21, inks.FAINT)
        middle = QPointF(WIDTH / 2, height - 54)
        paint.text(
            painter, paint.around(middle, 170, 30), "Family Table", 22, inks.BRASS, serif=True
        )
        for suit, x in zip("CDHS", (-132, -100, 100, 132), strict=True):
            paint.svg(painter, f"suits/{suit}", paint.around(middle + QPointF(x, 0), 18))
        if len(pages) > 1:
            words = f"{number + 1} of {len(pages)}"
            paint.text(painter, paint.around(middle, wide, 30), words, 18, inks.FAINT, paint.RIGHT)

    def _draw_band(self, painter: QPainter) -> None:
        contents = self._contents
        # As one picture, since PDF readers show seams between a pattern's tiles.
        painter.drawPixmap(0, 0, paint.picture(QSizeF(WIDTH, _BAND), 1, _draw_felt))
        title, about = QRectF(_MARGIN, 46, 710, 92), QRectF(_MARGIN, 140, 710, 70)
        paint.text(painter, title, contents.title, 66, align=paint.LEFT, serif=True, least=0.45)
        paint.text(painter, about, contents.about, 25, theme.GOLD, paint.LEFT, wrap=True)
        for turn, card in enumerate(read_cards(CATALOG[contents.game].cards), start=-1):
            spot = sprites.Spot(card, 975 + turn * 62, 120 + 8 * abs(turn), 116, turn * 12)
            sprites.draw_card(painter, spot, sprites.Faces("regular"), _SHARP)
        sprites.draw_heap(painter, QRectF(1030, 172, 136, 66), contents.coin, 11, 40, _SHARP)

    def _draw_standing(
        self, standings: Sequence[Standing], painter: QPainter, rect: QRectF, number: int
    ) -> None:
        who, unit = standings[number], rect.height() / 84
        best = max(each.gain or 0 for each in standings)
        rect = rect.adjusted(0, 3, 0, -3)
        leads = who.gain == best > 0
        paint.pill(
            painter, rect, "#fbe9b4" if leads else inks.CARD, inks.BRASS if leads else None, 1.2, 14
        )
        face = paint.around(QPointF(rect.left() + 44 * unit, rect.center().y()), 62 * unit)
        self._draw_face(painter, face, who)
        words = rect.adjusted(88 * unit, 0, -20, 0)
        color = inks.INK if not who.gain else inks.UP if who.gain > 0 else inks.DOWN
        size = 33 if rect.width() > WIDTH / 2 else 25
        paint.text(painter, words, who.figure, size, color, paint.RIGHT, bold=True)
        words.setRight(words.right() - paint.text_width(who.figure, size, bold=True) - 14)
        name = words.adjusted(0, 5 * unit, 0, -27 * unit if who.note else -5 * unit)
        paint.text(
            painter,
            name,
            who.name,
            size + 2,
            inks.INK,
            paint.LEFT,
            serif=True,
            wrap=True,
            least=0.55,
        )
        note = words.adjusted(0, 46 * unit, 0, -6 * unit)
        paint.text(painter, note, who.note, 17 * unit, inks.FAINT, paint.LEFT)

    def _draw_moment(
        self, cards: Sequence[Moment], painter: QPainter, rect: QRectF, number: int
    ) -> None:
        title, words, face, note = cards[number]
        rect = rect.adjusted(0, 6, 0, -6)
        paint.pill(painter, rect, "#fffdf6", inks.RULE, 1.2, 14)
        if not face:
            paint.text(painter, rect.adjusted(20, 12, -20, -76), title, 21, inks.BRASS, serif=True)
            paint.text(painter, rect.adjusted(20, 42, -20, -12), words, 23, inks.INK, wrap=True)
            return
        self._draw_face(
            painter, paint.around(QPointF(rect.left() + 54, rect.center().y()), 68), face
        )
        rect.adjust(104, 0, -16, 0)
        left = partial(paint.text, painter, align=paint.LEFT)
        left(rect.adjusted(0, 10, 0, -82), title, 21, inks.BRASS, serif=True)
        left(rect.adjusted(0, 38, 0, -40), words, 32, inks.INK, bold=True, least=0.5)
        left(rect.adjusted(0, 80, 0, -12), note, 20, inks.FAINT)

    def _draw_payment(self, painter: QPainter, rect: QRectF, number: int) -> None:
        words, face = self._contents.payments[number]
        rect = rect.adjusted(0, 3, 0, -3)
        paint.pill(painter, rect, inks.CARD, radius=14)
        self._draw_face(
            painter, paint.around(QPointF(rect.left() + 32, rect.center().y()), 42), face
        )
        box = rect.adjusted(66, 0, -12, 0)
        paint.text(painter, box, words, 24, inks.INK, paint.LEFT, wrap=True, least=0.55)

    def _draw_face(self, painter: QPainter, rect: QRectF, who: Face | Standing) -> None:
        portraits.draw(painter, rect, who.picture, who.color)


def _grid(
    title: str,
    count: int,
    across: int,
    tall: float,
    draw_one: Callable[[QPainter, QRectF, int], None],
    gutter: float = 22,
) -> list[_Section]:
    """Filled down each column in turn, in parts that each fit a page."""

    def draw(cells: range, down: int, painter: QPainter, rect: QRectF) -> None:
        wide = (rect.width() - gutter * (across - 1)) / across
        for place, number in enumerate(cells):
            x, y = divmod(place, down)
            cell = QRectF(rect.left() + x * (wide + gutter), rect.top() + y * tall, wide, tall)
            draw_one(painter, cell, number)

    most, parts = int(_TALLEST // tall) * across, []
    for first in range(0, count, most):
        down = math.ceil(len(cells := range(count)[first:][:most]) / across)
        parts.append(_Section("" if first else title, down * tall, partial(draw, cells, down)))
    return parts


def _draw_heading(painter: QPainter, rect: QRectF, title: str) -> None:
    paint.text(painter, rect, title, 31, theme.VELVET, paint.LEFT, serif=True)
    start, y = rect.left() + paint.text_width(title, 31, serif=True) + 20, rect.center().y() + 3
    painter.setPen(QPen(QColor(inks.RULE), 1.5))
    painter.drawLine(QPointF(start, y), QPointF(rect.right(), y))


def _draw_felt(painter: QPainter) -> None:
    band = QRectF(0, 0, WIDTH, _BAND - 16)
    light = QRadialGradient(WIDTH * 0.45, 60, WIDTH * 0.7)
    light.setStops([(0, QColor(theme.FELT)), (1, QColor(theme.FELT_EDGE))])
    painter.fillRect(band, light)
    painter.fillRect(band, QBrush(QPixmap(asset("table/felt.png"))))
    painter.fillRect(QRectF(0, band.bottom(), WIDTH, 16), paint.wood())
    painter.fillRect(QRectF(0, band.bottom() - 1, WIDTH, 2), QColor("#d9b46a"))
