"""The keepsake's chart. Each line ends at its player's picture, so that it needs no key."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from familytable.night.stakes import money, signed
from familytable.ui.drawing import paint, portraits
from familytable.ui.keepsake import inks
from familytable.ui.keepsake.contents import Graph
from familytable.ui.widgets import plot as scale
from familytable.ui.widgets.plot import Plot

_TYPE = 18


def draw(painter: QPainter, rect: QRectF, graph: Graph) -> None:
    low, high = scale.span(graph.lines)
    if not graph.gains and min(min(line.values) for line in graph.lines) >= 0:
        low = 0
    levels = {n: _level(graph, n) for n in scale.levels(low, high)}
    margin = max(paint.text_width(words, _TYPE) for words in levels.values()) + 16
    plot = Plot(rect.adjusted(margin, 10, -84, -40), len(graph.ticks) - 1, low, high)
    for level, words in levels.items():
        start = plot.at(0, level)
        painter.setPen(QPen(QColor(inks.RULE if level else inks.FAINT), 1 if level else 1.5))
        painter.drawLine(start, plot.at(plot.last, level))
        box = QRectF(rect.left(), start.y() - _TYPE, margin - 12, 2 * _TYPE)
        paint.text(painter, box, words, _TYPE, inks.FAINT, paint.RIGHT)
    _draw_ticks(painter, plot, graph.ticks)
    lines = sorted(graph.lines, key=lambda line: -line.values[-1])
    face = min(44, plot.rect.height() / len(lines) - 1)
    ends = [plot.at(plot.last, line.values[-1]) for line in lines]
    heights = _apart([end.y() for end in ends], face + 2, plot.rect.bottom() + 10)
    width = 4.5 if len(lines) < 6 and plot.last < 60 else 2.8
    for line, end, y in reversed(list(zip(lines, ends, heights, strict=True))):
        color, mark = QColor(line.color or inks.INK), QPointF(rect.right() - 24, y)
        painter.setPen(QPen(color, width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        steps = scale.thinned(line.values)
        painter.drawPolyline(QPolygonF([plot.at(step, line.values[step]) for step in steps]))
        painter.setPen(QPen(color, 1.2, Qt.PenStyle.DotLine))
        painter.drawLine(end, mark)
        paint.pill(painter, paint.around(end, width * 2.6), color)
        portraits.draw(painter, paint.around(mark, face), line.picture, line.color)


def _level(graph: Graph, level: int) -> str:
    if graph.gains:
        return signed(level, graph.in_cents) if level else "even"
    return money(level) if graph.in_cents else f"{level:,}"


def _apart(wanted: Sequence[float], gap: float, bottom: float) -> list[float]:
    """From the top down, as near to where each is wanted as leaves a gap."""
    heights: list[float] = []
    for y in wanted:
        heights.append(max(y, heights[-1] + gap) if heights else y)
    return [min(y, bottom - gap * (len(heights) - 1 - n)) for n, y in enumerate(heights)]


def _draw_ticks(painter: QPainter, plot: Plot, ticks: Sequence[str]) -> None:
    free, before = 0.0, ""
    for step, words in enumerate(ticks):
        foot = plot.at(step, plot.low) + QPointF(0, 26)
        box = paint.around(foot, paint.text_width(words, _TYPE) + 4, 28)
        if words != before and box.left() >= free:
            free = box.right() + 22
            paint.text(painter, box, words, _TYPE, inks.FAINT)
        before = words
