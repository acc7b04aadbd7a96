"""The sums and strokes of a line chart: its scale, its lines and the signs that mark them."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from familytable.night.people import COLORS
from familytable.ui.drawing import theme

_MOST_POINTS = 240  # On one line; more would be slow to draw, and no clearer.
# Each sign is a polygon: its corners, its turn in degrees, and how far in every other corner is.
_SIGNS = ((20, 0, 1), (4, 45, 1), (3, 0, 1), (4, 0, 1), (3, 180, 1), (10, 0, 0.5))
MOST_LINES = 2 * len(_SIGNS)  # Each sign is filled or hollow.


class Series(NamedTuple):
    name: str
    color: str
    values: Sequence[int]
    picture: str = ""


class Plot(NamedTuple):
    """Where a value falls on the screen."""

    rect: QRectF
    last: int
    low: int
    high: int

    def at(self, step: int, value: int) -> QPointF:
        rect, part = self.rect, (value - self.low) / (self.high - self.low)
        return QPointF(
            rect.left() + rect.width() * step / self.last, rect.bottom() - rect.height() * part
        )

    def step_at(self, x: float) -> int:
        step = round((x - self.rect.left()) / self.rect.width() * self.last)
        return min(max(step, 0), self.last)


def span(lines: Sequence[Series]) -> tuple[int, int]:
    """From a little below the lowest value to a little above the highest."""
    low, high = min(min(line.values) for line in lines), max(max(line.values) for line in lines)
    air = (high - low) // 25 + 1
    return low - air, high + air


def levels(low: int, high: int) -> range:
    """A few round values between these."""
    power = 10 ** (len(str((high - low) // 10)) - 1)
    gap = next(power * each for each in (1, 2, 5, 10, 20) if power * each * 10 >= high - low)
    return range(-(-low // gap) * gap, high + 1, gap)


def signs(lines: Sequence[Series]) -> list[int]:
    """A different sign for each line. Where it can, a color has the same one on every chart."""
    own = {color: sign for sign, color in enumerate(COLORS)}
    wanted = [own.pop(line.color, None) for line in lines]
    spare = (sign for sign in range(MOST_LINES) if sign not in wanted)
    return [next(spare) if sign is None else sign for sign in wanted]


def thinned(values: Sequence[int]) -> list[int]:
    """The steps worth drawing: the ends, and the highest and lowest of each short stretch."""
    stretch = math.ceil(2 * len(values) / _MOST_POINTS)
    kept = {0, len(values) - 1}
    for start in range(0, len(values), stretch):
        part = values[start : start + stretch]
        kept |= {start + part.index(min(part)), start + part.index(max(part))}
    return sorted(kept)


def bright(color: str) -> QColor:
    """A player's color, made light enough to stand out on the dark panel."""
    own = QColor(color)
    return QColor.fromHslF(max(0, own.hslHueF()), min(0.62, own.hslSaturationF() * 1.2), 0.68)


def draw_line(painter: QPainter, plot: Plot, series: Series, sign: int, width: float) -> None:
    steps = thinned(series.values)
    points = [plot.at(step, series.values[step]) for step in steps]
    painter.setPen(QPen(bright(series.color), width, c=Qt.PenCapStyle.RoundCap))
    painter.drawLines([QLineF(*pair) for pair in pairwise(points)])  # Far faster than a path.
    # Signs are staggered from line to line, so that they do not pile up.
    every = max(1, round(len(points) * theme.px(110) / plot.rect.width()))
    for point in [*points[1 + sign * 5 % every :: every], points[-1]]:
        draw_sign(painter, point, series.color, sign)


def draw_sign(painter: QPainter, at: QPointF, color: str, sign: int, size: float = 1) -> None:
    hollow, shape = divmod(sign, len(_SIGNS))
    corners, turn, waist = _SIGNS[shape]
    reach = theme.px(5 if corners == 20 else 6.5) * size * (1.2 if waist < 1 else 1)
    rays = (
        QLineF.fromPolar(reach * (waist if n % 2 else 1), 90 + turn + 360 * n / corners)
        for n in range(corners)
    )
    painter.setPen(QPen(bright(color), 1.8) if hollow else QPen(QColor(theme.WELL), 1))
    painter.setBrush(QColor(theme.WELL) if hollow else bright(color))
    painter.drawPolygon(QPolygonF([at + ray.p2() for ray in rays]))
