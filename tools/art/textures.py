"""Felt and wood. All noise wraps at the edges, so both tile without a seam."""

import math
import random
from collections.abc import Callable

from PySide6.QtGui import QImage, qRgb, qRgba

Noise = Callable[[float, float], float]


def _noise(rng: random.Random, across: int, down: int) -> Noise:
    """Smooth values in -1..1 that repeat every 1 in both directions."""
    grid = [[rng.uniform(-1, 1) for _ in range(across)] for _ in range(down)]

    def at(u: float, v: float) -> float:
        i, s = divmod(u * across, 1)
        j, t = divmod(v * down, 1)
        s, t = s * s * (3 - 2 * s), t * t * (3 - 2 * t)
        left, right = int(i) % across, int(i + 1) % across
        above, below = grid[int(j) % down], grid[int(j + 1) % down]
        top = above[left] + (above[right] - above[left]) * s
        return top + (below[left] + (below[right] - below[left]) * s - top) * t

    return at


def _indexed(levels: list[float], colors: list[int]) -> QImage:
    """A square picture from levels in -1..1. A color table keeps the file small."""
    side, top = math.isqrt(len(levels)), len(colors) - 1
    data = bytes(max(0, min(top, round((level + 1) * top / 2))) for level in levels)
    image = QImage(data, side, side, side, QImage.Format.Format_Indexed8).copy()
    image.setColorTable(colors)
    return image


def felt() -> QImage:
    side, rng = 256, random.Random(1)
    nap = _noise(rng, 48, 48)
    levels = [
        rng.uniform(-0.22, 0.22) + 0.07 * nap(x / side, y / side)
        for y in range(side)
        for x in range(side)
    ]
    for _ in range(7000):
        x, y, heading = rng.uniform(0, side), rng.uniform(0, side), rng.uniform(0, math.tau)
        bend, tone = rng.uniform(-0.25, 0.25), rng.uniform(-0.24, 0.24)
        for _ in range(rng.randint(4, 13)):
            levels[math.floor(y) % side * side + math.floor(x) % side] += tone
            x, y, heading = x + math.cos(heading), y + math.sin(heading), heading + bend
    dark = [qRgba(0, 12, 4, round(1.6 * step)) for step in range(32, 0, -1)]
    light = [qRgba(225, 255, 230, round(0.9 * step)) for step in range(33)]
    return _indexed(levels, dark + light)


def wood() -> QImage:
    side, rng = 512, random.Random(5)
    sweep, ripple, spacing = _noise(rng, 2, 4), _noise(rng, 7, 14), _noise(rng, 1, 11)
    tone, streak = _noise(rng, 2, 9), _noise(rng, 4, 110)
    fibre, pore = _noise(rng, 14, 300), _noise(rng, 44, 256)
    levels = []
    for y in range(side):
        for x in range(side):
            u, v = x / side, y / side
            w = v + 0.026 * sweep(u, v) + 0.0035 * ripple(u, v)
            # A year's growth darkens slowly and ends sharply.
            year = (34 * w + 1.1 * spacing(0, w)) % 1
            ring = (year / 0.82) ** 2.5 if year < 0.82 else (1 - year) / 0.18
            level = 0.16 - ring * (0.36 + 0.16 * tone(u + 0.3, w + 0.4))
            level += 0.17 * tone(u, w) + 0.16 * streak(u, w) + 0.13 * fibre(u, w)
            levels.append(level - max(0, pore(u, w) - 0.55) * (0.3 + ring))
    ramp = (i / 95 for i in range(96))
    return _indexed(
        levels, [qRgb(int(150 + 74 * t), int(90 + 84 * t), int(42 + 68 * t)) for t in ramp]
    )
