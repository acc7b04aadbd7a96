"""Where the dishes lie on a board of any number of trays."""

import math
from bisect import bisect
from collections.abc import Mapping
from functools import lru_cache
from itertools import accumulate, combinations
from operator import sub

from PySide6.QtCore import QPointF

from familytable.kit.display import Label
from familytable.ui.drawing import paint
from familytable.ui.scene.pieces import Area

ASPECT = 1.3  # A board is at least this much wider than it is high.
_RIM, _APART, _LARGEST = 0.036, 1.05, 0.62  # Of the board's height, of a dish, and of the height.
# For each number of trays: how many lie in the middle, and where the ring begins, in steps
# clockwise from the left, so that its two sides mirror each other.
_IN_THE_MIDDLE = (0, 1, 0, 0, 0, 1, 0, 1, 1, 1, 1, 2, 2)
_FIRST = (0, 0, 0, -0.25, 0.5, 0.5, 0, 0, -0.25, -0.5, 0.25, 0.25, 0)
_OUTLINE = [
    [math.copysign(abs(part) ** 0.72, -part) / 2 for part in (math.cos(angle), math.sin(angle))]
    for angle in map(math.radians, range(0, 361, 2))
]
Dish = tuple[complex, float]  # Its center and its width, on a board that is 1 high.


def dishes(board: Area, trays: Mapping[str, Label]) -> dict[str, Area]:
    """The first tray with no cards lies in the middle, and the rest go round from the left."""
    middle = sorted(trays, key=lambda key: bool(trays[key].cards))[: _IN_THE_MIDDLE[len(trays)]]
    order = [*middle, *(key for key in trays if key not in middle)]
    places = _places(len(trays), math.floor(board.width / board.height * 100) / 100)
    high = board.height
    return {
        key: Area.of(paint.around(board.center + QPointF(at.real, at.imag) * high, size * high))
        for key, (at, size) in zip(order, places, strict=True)
    }


def outline(width: float, height: float) -> list[complex]:
    """Between an oval and a rectangle, as a board is when its corners are worn round.

    It goes clockwise from the left and back to it.
    """
    return [complex(x * width, y * height) for x, y in _OUTLINE]


@lru_cache(maxsize=32)
def _places(count: int, aspect: float) -> list[Dish]:
    """The largest dishes that leave wood between them. One in the middle is a little larger."""
    small, large = 0.0, _LARGEST
    for _ in range(10):
        size = (small + large) / 2
        gaps = (abs(one - other) for one, other in combinations(_centers(count, aspect, size), 2))
        small, large = (size, large) if min(gaps, default=1) >= size * _APART else (small, size)
    found = [(center, small) for center in _centers(count, aspect, small)]
    if count > 1 and _IN_THE_MIDDLE[count] == 1:
        nearest = min(abs(center) for center, _ in found[1:])
        found[0] = (0, min(small * 1.15, 2 * (nearest - small * _APART) + small))
    return found


def _centers(count: int, aspect: float, size: float) -> list[complex]:
    inner = _IN_THE_MIDDLE[count]
    centers = [complex((n - (inner - 1) / 2) * size * _APART * 1.01) for n in range(inner)]
    track = outline(aspect - size - _RIM * 3.2, 1 - size - _RIM * 2)
    along = [0, *accumulate(map(abs, map(sub, track[1:], track)))]
    outer = count - inner
    for number in range(outer):
        far = (_FIRST[count] + number) / outer % 1 * along[-1]
        step = bisect(along, far) - 1
        part = (far - along[step]) / (along[step + 1] - along[step])
        centers.append(track[step] + (track[step + 1] - track[step]) * part)
    return centers
