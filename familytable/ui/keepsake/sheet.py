"""Drawing a keepsake: a band of felt over a sheet of paper, as long as its contents need."""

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
from familytable.ui.keepsake.contents import Contents, Face, Standing

WIDTH = 1200
_MARGIN, _BAND, _HEADING, _BETWEEN, _NOTE, _FOOT = 70, 270, 58, 30, 32, 80
_SHARP = 3  # Pixels to a unit, in the cards and coins.


class _Section(NamedTuple):
    title: str
    height: float
    draw: Callable[[QPainter, QRectF], None]


class Sheet:
    def __init__(self, contents: Contents) -> None:
        self._contents = contents
        self._sections = self._lay_out()
        body = sum(_HEADING + section.height + _BETWEEN for section in self._sections)
        self._notes = list(filter(None, (contents.footnote, contents.box)))
        foot = _NOTE * len(self._notes) + _FOOT
        self.size = QSizeF(WIDTH, math.ceil(_BAND + _BETWEEN + body + foot))

    def _lay_out(self) -> list[_Section]:
        contents, people = self._contents, len(self._contents.standings)
        across, tall = (1, 96) if people <= 4 else (2, 84)
        sections = [_grid(contents.standings_title, people, across, tall, self._draw_standing)]
        if chart := contents.graph:
            sections.append(
                _Section(
                    chart.title,
                    380 if len(chart.lines) <= 6 else 480,
                    lambda painter, rect: graph.draw(painter, rect, chart),
                )
            )
        if moments := contents.moments:
            across = 3 if len(moments) == 3 else min(2, len(moments))
            sections.append(
                _grid("The big moments", len(moments), across, 132, self._draw_moment, gutter=12)
            )
        if payments := contents.payments:
            across = 1 if len(payments) < 3 else 2
            sections.append(
                _grid(contents.money_title, len(payments), across, 64, self._draw_payment)
            )
        return sections

    def draw(self, painter: QPainter) -> None:
        paint.smooth(painter).fillRect(QRectF(QPointF(), self.size), QColor(inks.PAPER))
        self._draw_band(painter)
        top, wide = float(_BAND + _BETWEEN), WIDTH - 2 * _MARGIN
        for section in self._sections:
            _draw_heading(painter, QRectF(_MARGIN, top, wide, _HEADING - 10), section.title)
            section.draw(painter, QRectF(_MARGIN, top + _HEADING, wide, section.height))
            top += _HEADING + section.height + _BETWEEN
        for number, note in enumerate(self._notes):
            line = QRectF(_MARGIN, top - 8 + number * _NOTE, wide, _NOTE)
            paint.text(painter, line, note, 21, inks.FAINT)
        middle = QPointF(WIDTH / 2, self.size.height() - 44)
        paint.text(
            painter, paint.around(middle, 170, 30), "Family Table", 22, inks.BRASS, serif=True
        )
        for suit, x in zip("CDHS", (-132, -100, 100, 132), strict=True):
            paint.svg(painter, f"suits/{suit}", paint.around(middle + QPointF(x, 0), 18))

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

    def _draw_standing(self, painter: QPainter, rect: QRectF, number: int) -> None:
        standings: Sequence[Standing] = self._contents.standings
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

    def _draw_moment(self, painter: QPainter, rect: QRectF, number: int) -> None:
        title, words, face, note = self._contents.moments[number]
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
) -> _Section:
    """Filled down each column in turn."""
    down = math.ceil(count / across)

    def draw(painter: QPainter, rect: QRectF) -> None:
        wide = (rect.width() - gutter * (across - 1)) / across
        for number in range(count):
            x, y = divmod(number, down)
            cell = QRectF(rect.left() + x * (wide + gutter), rect.top() + y * tall, wide, tall)
            draw_one(painter, cell, number)

    return _Section(title, down * tall, draw)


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
