"""The wooden board with its nine dished trays."""

import math
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import (
    QBrush,
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QRadialGradient,
)

from familytable.games.presenter import Label
from familytable.ui.drawing import paint, theme
from familytable.ui.scene.pieces import Area

# The family's board, clockwise from the top left, and then its middle.
_RING = ("jack", "queen", "king", "ace", "queen-king", "8-9-10", "kitty", "ten", "pot")


def dishes(board: Area, trays: Sequence[str]) -> dict[str, Area]:
    return _ring(board) if set(trays) == set(_RING) else _rows(board, trays)


def _rows(board: Area, trays: Sequence[str]) -> dict[str, Area]:
    rows = round(math.sqrt(len(trays) * 0.75))
    across = math.ceil(len(trays) / rows)
    step = min(board.width / across, board.height / rows) * 0.86
    found = {}
    for number, tray in enumerate(trays):
        row, place = divmod(number, across)
        in_row = min(across, len(trays) - row * across)
        at = QPointF(place - (in_row - 1) / 2, row - (rows - 1) / 2) * step
        found[tray] = Area.of(paint.around(board.center + at, step * 0.95))
    return found


def _ring(board: Area) -> dict[str, Area]:
    """The largest ring of dishes that leaves wood between them, clockwise from the top left."""
    rim = board.height * 0.036
    for size in range(round(board.height / 3), 0, -1):
        step = size * 1.05
        high, wide = (board.height - size) / 2 - rim, (board.width - size) / 2 - rim * 1.6
        near = max(step / 2, wide * 0.35)
        if min(math.hypot(near, high), math.hypot(wide - near, high - step / 2)) >= step:
            break
    half = [(near, -high), (wide, -step / 2), (wide, step / 2), (near, high)]
    centers = [(-near, -high), *half, *((-x, y) for x, y in half[:0:-1]), (0, 0)]
    pot = min(size * 1.15, 2 * (math.hypot(near, high) - step) + size)
    return {
        tray: Area.of(paint.around(board.center + QPointF(*at), pot if tray == _RING[-1] else size))
        for tray, at in zip(_RING, centers, strict=True)
    }


def draw_board(painter: QPainter, board: Area, trays: Mapping[Area, Label]) -> None:
    thick = board.height * 0.014
    for step in range(1, 6):
        spread = paint.grown(board.rect, step * 1.6 - 3).translated(0, thick + 2)
        painter.fillPath(_outline(spread), paint.shade(20))
    painter.fillPath(_outline(board.rect.translated(0, thick)), QColor("#4a2810"))
    top = _outline(board.rect)
    painter.fillPath(top, paint.wood())
    sheen = QLinearGradient(board.rect.topLeft(), board.rect.bottomRight())
    sheen.setStops([(0, paint.tint("#fff0cf", 60)), (1, paint.tint("#3d1c05", 95))])
    painter.fillPath(top, sheen)
    painter.strokePath(top, QPen(paint.tint("#ffe3ad", 130), 1.4))
    inlay = _outline(paint.grown(board.rect, -board.height * 0.018))
    painter.strokePath(inlay, QPen(paint.tint("#4a2810", 150), 1.4))
    for dish, label in trays.items():
        draw_dish(painter, dish, label)


def draw_dish(painter: QPainter, dish: Area, label: Label) -> None:
    rect, wide = dish.rect, dish.width
    lip = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    lip.setStops([(0, QColor("#3a1d0a")), (1, QColor("#f3d39a"))])
    paint.pill(painter, rect, paint.wood(), QBrush(lip), 2.5)
    hollow = QRadialGradient(rect.center() + QPointF(0, wide * 0.1), wide * 0.62)
    hollow.setStops([(0.2, paint.tint("#3a1c09", 178)), (1, paint.tint("#150902", 240))])
    paint.pill(painter, paint.grown(rect, -1), QBrush(hollow))
    tall = max(21, wide * 0.19)
    words, heart = label.words, bool(label.suit)
    size, pip = tall * 0.84, tall * 0.66 if heart else 0
    long = min(paint.text_width(words, size, serif=True), wide * 0.62 - pip)
    tag = paint.around(QPointF(dish.center.x(), dish.y + tall * 0.66), long + pip + 16, tall)
    paint.pill(painter, tag, theme.CREAM, radius=tall * 0.36)
    letters = QRectF(tag.left() + 6, tag.top(), long + 3, tall)
    paint.text(painter, letters, words, size, theme.RED if heart else theme.INK, serif=True)
    if heart:
        center = QPointF(letters.right() + pip / 2 + 1, tag.center().y())
        paint.svg(painter, f"suits/{label.suit}", paint.around(center, pip))


def _outline(rect: QRectF) -> QPainterPath:
    """Between an oval and a rectangle, as a board is when its corners are worn round."""
    points = []
    for step in range(180):
        x, y = math.cos(step * math.pi / 90), math.sin(step * math.pi / 90)
        x, y = (math.copysign(abs(part) ** 0.72, part) for part in (x, y))
        points.append(rect.center() + QPointF(x * rect.width() / 2, y * rect.height() / 2))
    path = QPainterPath()
    path.addPolygon(QPolygonF(points))
    path.closeSubpath()
    return path
