"""The centerpieces of the aces, drawn about the origin."""

from . import svg
from .palette import GOLD, OLD_GOLD, PALE_GOLD, STOCK
from .pips import SHAPES

_LEAF = "M0 0C-5-5-4-12 0-18C4-12 5-5 0 0Z"


def _wreath(radius: float, first: int, last: int) -> str:
    arc = svg.polyline(svg.polar(radius, a) for a in range(first, last + 1, 4))
    parts = [svg.line(arc, OLD_GOLD, 1.4)]
    leaf = svg.path(_LEAF, GOLD, OLD_GOLD, 1)
    for angle in range(first + 10, last, 12):
        at = svg.polar(radius, angle)
        parts += [svg.place(leaf, *at, 0.9, angle - 90 + side) for side in (-38, 30)]
    parts.append(svg.place(leaf, *svg.polar(radius, first), 0.9, first - 90))
    return svg.mirrored("".join(parts))


def inlaid_spade(ink: str) -> str:
    """166 units tall."""
    scrolls = svg.line(
        "M0 26C4 4 18-6 34-4C52-1 56 22 44 32C34 40 20 33 22 22C24 13 36 13 37 20C38 25 32 27 30 23"
        "M0 4C2-14 10-26 20-26C29-25 30-14 23-12C19-11 16-15 19-18",
        PALE_GOLD,
        2.4,
    )
    leaves = [(36, -4, 0.7, 20), (46, 3, 0.65, 55), (7, -17, 0.9, 8), (14, 3, 0.7, 110)]
    scrolls += "".join(svg.place(svg.path(_LEAF, GOLD), *leaf) for leaf in leaves)
    inlay = "M0-69C18-43 64-18 64 16C64 37 53 46 40 46C22 46 12 36 0 22"
    return (
        svg.place(svg.path(SHAPES["S"], ink), 0, 0, 1.66)
        + svg.mirrored(svg.line(inlay, GOLD, 1.6) + svg.place(scrolls, 0, 2))
        + svg.place(svg.path(_LEAF, STOCK), 0, -30, 1.35)
        + svg.line("M0 26V-30", PALE_GOLD, 2.4)
        + svg.place(svg.path(svg.star(4, 7, 2.6), GOLD), 0, 70)
    )


def ace(suit: str, ink: str) -> str:
    if suit != "S":
        knot = svg.place(svg.path(svg.star(4, 7, 2.6), OLD_GOLD), 0, 78)
        return _wreath(78, 58, 172) + knot + svg.place(svg.use("pip"), 0, 0, 1.08)
    crown = svg.path("M-15 0L-21-20L-9-11L0-26L9-11L21-20L15 0Z", GOLD, OLD_GOLD, 1.4)
    crown += svg.mirrored(svg.circle(21, -22, 2.8, ink)) + svg.circle(0, -28, 3, ink)
    crown += svg.line("M-15 4H15", ink, 3)
    knot = svg.place(svg.path(svg.star(4, 9, 3.4), ink), 0, 104)
    return _wreath(98, 66, 174) + knot + inlaid_spade(ink) + svg.place(crown, 0, -94)
