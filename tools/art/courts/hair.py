"""Hair and beards. A style gives the layers behind and in front of the face."""

import math

from .. import svg
from ..palette import GOLD, LINE, WHITE
from .curves import along, between, controls, flatten, outline, segments

Layers = tuple[str, str]


def _tones(color: str) -> tuple[str, str]:
    """The shadow and the shine. Black hair shows only its shine, and white only its shadow."""
    return svg.mix(color, LINE, 0.42), svg.mix(color, WHITE, 0.3)


def tress(color: str, one: str, other: str, strands: int = 4) -> str:
    """The hair between two curves, combed to follow them."""
    a, b = controls(one), controls(other)
    shape = f"{outline(a)}L{svg.num(b[-1][0])} {svg.num(b[-1][1])}{segments(b[::-1])}Z"
    combed = [
        outline([between(p, q, i / (2 * strands)) for p, q in zip(a, b, strict=True)])
        for i in range(1, 2 * strands)
    ]
    dark, light = _tones(color)
    return (
        svg.path(shape, color)
        + svg.line("".join(combed[::2]), light, 0.8)
        + svg.line("".join(combed[1::2]), dark, 0.75)
        + svg.line(shape, LINE, 1.25)
    )


def curl(color: str, x: float, y: float, size: float, sense: int = 1) -> str:
    dark, light = _tones(color)
    coil = (svg.polar(size * (0.1 + i / 23), sense * (30 * i + 40)) for i in range(19))
    ink = light if sum(bytes.fromhex(color[1:])) < 260 else dark
    body = svg.circle(0, 0, size, color, LINE, 1) + svg.line(svg.polyline(coil), ink, 0.9)
    return svg.place(body, x, y)


def _curls(color: str, curve: str, size: float) -> str:
    places = along(flatten(curve), size * 1.45)
    return "".join(
        curl(color, x, y, size * (1 + 0.1 * math.sin(2.4 * i)), 1 if x > 0 else -1)
        for i, ((x, y), _) in enumerate(places)
    )


def _ear_drop(x: float, y: float) -> str:
    drop = svg.path("M0 2C4 7 3 10 0 10C-3 10-4 7 0 2Z", WHITE, LINE, 0.7)
    return svg.place(drop + svg.circle(0, 0, 2, GOLD, LINE, 0.7), x, y)


def _parting(c: str) -> str:
    far = tress(c, "-6 -20 -10 -13 -20 -11 -23 2", "-6 -27 -22 -31 -31 -16 -23 2", 3)
    return far + tress(c, "-6 -20 0 -10 17 -12 24 10", "-6 -27 18 -35 37 -20 24 10", 5)


def scrolls(c: str) -> Layers:
    far = tress(c, "-14 -22 -14 0 -14 10 -16 30", "-22 -22 -30 -6 -24 10 -33 25")
    near = tress(c, "13 -22 20 -8 14 8 18 30", "25 -22 34 -8 28 10 39 25", 5)
    ends = curl(c, 34, 28, 6.5) + curl(c, 24, 32, 6.5)
    return far + curl(c, -28, 29, 6.5, -1), near + ends


def mane(c: str) -> Layers:
    def lock(x: float, y: float, side: int) -> str:
        wave = tress(c, "-6 0 -1 12 -9 30 13 33", "5 0 13 12 2 22 13 33", 3)
        return svg.place(svg.stretch(wave, side), x, y)

    far = lock(-21, 4, -1) + lock(-22, -9, -1) + lock(-19, -22, -1)
    near = lock(23, 5, 1) + lock(24, -9, 1) + lock(20, -22, 1)
    return svg.ellipse(1, 6, 25, 30, c) + far, near


def ringlets(c: str) -> Layers:
    back = _curls(c, "-22 -20 -28 -6 -28 8 -24 28", 5.6) + _curls(c, "26 -21 35 -6 36 12 30 32", 6)
    return back, _curls(c, "18 -20 24 -8 25 8 22 30", 5.4)


def crop(c: str) -> Layers:
    back = _curls(c, "-21 -22 -25 -14 -25 -8 -22 2", 4.6) + _curls(c, "26 -22 32 -8 31 6 21 24", 5)
    return back, _curls(c, "22 14 26 -2 20 -16 6 -18 -4 -19 -12 -19 -21 -17", 4.5)


def nape(c: str) -> Layers:
    near = tress(c, "0 -22 10 -10 2 8 10 28", "24 -22 34 -8 27 10 35 24", 7)
    return "", near + curl(c, 32, 27, 6) + curl(c, 23, 30, 6) + curl(c, 13, 30, 6)


def bob(c: str) -> Layers:
    near = tress(
        c, "2 -22 7 -8 1 8 7 22 9 28 10 29 14 30", "24 -22 32 -10 31 2 35 14 38 24 32 30 24 31", 7
    )
    return "", tress(c, "-17 -24 -22 -20 -23 -15 -21 -11", "10 -24 8 -18 7 -14 4 -10", 7) + near


def tousled(c: str) -> Layers:
    flick = tress(c, "-6 0 -2 10 -6 22 10 23", "4 0 10 8 3 16 10 23", 3)
    far = "".join(svg.place(svg.stretch(flick, -1), -20, y) for y in (-9, -21))
    near = svg.place(flick, 22, -2) + svg.place(flick, 23, -12) + svg.place(flick, 21, -22)
    wisp = tress(c, "0 -24 -5 -20 -4 -15 -7 -11", "11 -24 10 -16 0 -12 -7 -11", 3)
    return far, near + "".join(svg.place(wisp, x, 0) for x in (14, 4, -6, -16))


def flowing(c: str) -> Layers:
    far = "-22 -20 -36 -8 -25 4 -33 16 -44 32 -22 40 -31 58"
    near = "24 -22 39 -8 28 4 37 16 48 32 26 42 34 62"
    back = svg.ellipse(2, 16, 24, 23, svg.mix(c, LINE, 0.4))
    back += tress(c, "-14 -20 -20 -6 -12 6 -18 18 -26 32 -8 48 -31 58", far, 5)
    front = tress(c, "14 -18 24 -6 16 6 21 18 28 32 10 52 34 62", near, 5)
    return back, front + _parting(c)


def braid(c: str) -> Layers:
    link = tress(c, "-5 -6 -8 0 -4 6 3 8", "-5 -6 2 -6 6 0 3 8", 2)
    pair = svg.place(link, -2, 0) + svg.place(svg.stretch(link, -1), 2, 4.4)

    def plait(curve: str) -> str:
        places = list(along(flatten(curve), 8.8))[::-1]
        return "".join(svg.place(pair, x, y, turn=turn - 90) for (x, y), turn in places)

    return plait("-21 -6 -26 14 -24 34 -27 56"), plait("24 -4 27 16 24 36 27 58") + _parting(c)


def cloud(c: str) -> Layers:
    back = svg.ellipse(2, 4, 29, 27, c) + _curls(c, "-24 -20 -35 -4 -35 16 -16 32", 6)
    back += _curls(c, "28 -20 41 -4 41 20 18 34", 6.2) + _curls(c, "24 -16 30 -4 31 12 22 26", 5)
    front = _curls(c, "23 8 23 -10 12 -19 -2 -20 -12 -20 -20 -18 -24 -6", 4.4)
    return back, front + _ear_drop(21, 14)


def coiled(c: str) -> Layers:
    back = curl(c, -24, 0, 8, -1) + curl(c, 31, -10, 9)
    crown = tress(c, "-22 -18 -20 -26 22 -26 26 -18", "-26 -16 -30 -42 32 -44 30 -16", 4)
    return back + crown, _parting(c) + curl(c, 26, 5, 8.5) + _ear_drop(21, 16)


def _moustache(c: str, tip: str) -> str:
    half = tress(c, f"0 15.4 6 13 9 19 {tip}", f"0 18.6 3 22 11 25 {tip}", 2)
    return svg.place(half + svg.stretch(half, -0.8, 1), -6.4, 0)


def _whiskers(c: str) -> str:
    """The beard along the jaw, thinning to nothing at the temples."""
    far = tress(c, "-21 7 -19 20 -14 27 -6 27", "-21 7 -26 22 -20 40 -6 42", 3)
    return far + tress(c, "19 -2 16 16 8 27 -6 27", "19 -2 28 22 14 42 -6 42", 4)


def long_beard(c: str) -> Layers:
    fall = tress(c, "-14 22 -26 36 -12 48 -5 60", "4 22 24 34 6 50 -5 60", 7)
    return _whiskers(c) + fall, _moustache(c, "16 27")


def forked_beard(c: str) -> Layers:
    far = tress(c, "-14 23 -24 32 -14 42 -18 53", "-6 26 -2 36 -4 48 -18 53", 4)
    near = tress(c, "-6 26 -8 38 -6 50 8 54", "4 23 17 32 4 42 8 54", 4)
    return _whiskers(c) + far + near, _moustache(c, "18 16")


def curly_beard(c: str) -> Layers:
    outer = _curls(c, "-21 16 -24 56 16 56 20 10", 5.2)
    return outer + _curls(c, "-19 18 -14 40 12 40 18 6", 4.6), _moustache(c, "15 22")


def pointed_beard(c: str) -> Layers:
    """For a face in profile."""
    beard = tress(
        c,
        "9 -2 4 16 -6 24 -19 26 -24 34 -21 44 -27 53",
        "9 -2 16 10 16 22 10 32 2 44 -12 50 -27 53",
        6,
    )
    return beard, tress(c, "-21 15.6 -14 13 -11 20 -2 17", "-23 19.6 -16 20 -8 26 -2 17", 2)
