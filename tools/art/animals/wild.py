"""Wild animals."""

from .. import svg
from ..palette import GOLD, GREEN, LINE, NAVY, PINE, RED, WHITE, WINE
from ..svg import mirrored
from .parts import (
    PINK,
    TONGUE,
    ball,
    cheeks,
    even,
    eyes,
    oval,
    robe,
    scalloped,
    shape,
    snout,
    stroke,
)

_SOOT = "#38323f"
_ROUND_HEAD = even(-28, (19, -28, 31, -15, 33, 4), (35, 22, 18, 31, 0, 31))


def bear() -> str:
    fur, pale = "#a06a3e", "#ecc9a0"
    return (
        robe(RED)
        + mirrored(ball(23, -23, 11, fur) + svg.circle(23, -23, 5.8, pale))
        + shape(_ROUND_HEAD, fur)
        + svg.ellipse(0, 13, 15, 13, pale)
        + eyes(14, -4)
        + cheeks(23, 9)
        + snout(8, 1.15)
    )


def elephant() -> str:
    hide = "#a3b4cc"
    ear = shape("M16-20C28-34 44-22 45-4C46 12 38 24 28 22Q20 20 17 10Z", hide)
    ear += svg.path("M22-15C30-25 40-16 40-4C41 8 36 17 29 16L22 8Z", PINK)
    trunk = "M-8 4C-9 20-8 37 7 39C18 40 25 33 24 24L16 23C16 28 13 31 10 30C6 28 8 16 8 4"
    return (
        robe(WINE)
        + mirrored(ear)
        + shape(even(-30, (16, -30, 25, -19, 24, -4), (26, 16, 20, 30, 0, 30)), hide)
        + mirrored(shape("M9 12Q10 22 18 23Q15 17 16 11Z", WHITE))
        + shape(trunk, hide)
        + stroke("M-4 11q4 2 8 0M-3.5 17q3.5 2 7 0M-3 23q3 2 6 0", 1.1)
        + stroke("M0-30l-3-6M1-30l3-6", 1.3)
        + eyes(12, -7, 3.6)
        + cheeks(17, 3, 4)
    )


def fox() -> str:
    fur = "#e5722a"
    ear = shape("M6-21Q15-34 27-37Q33-24 29-7Z", fur) + svg.path("M15-21L25-30Q28-22 26-13Z", _SOOT)
    head = even(-24, (18, -24, 28, -16, 31, -3), (33, 3, 37, 7, 41, 9), (30, 23, 14, 30, 0, 31))
    mask = "M40 9C30 23 14 30 0 31V16C5 14 6 4 17 3C26 2 32 8 40 9Z"
    return (
        robe(PINE)
        + mirrored(ear)
        + svg.path(head, fur)
        + mirrored(svg.path(mask, WHITE))
        + shape(head, "none")
        + eyes(14, 0)
        + cheeks(21, 12, 4.4)
        + snout(15.5, 0.95)
    )


def frog() -> str:
    skin = "#72bb4c"
    head = even(-17, (2, -17, 3, -17, 5, -18), (6, -38, 35, -35, 31, -12), (48, 6, 36, 30, 0, 30))
    return (
        robe(RED)
        + shape(head, skin)
        + mirrored(ball(18, -18, 8.6, WHITE) + svg.circle(4, -3, 1.2, LINE))
        + eyes(17, -17.5, 4.6)
        + cheeks(29, 8)
        + shape("M-22 5Q0 12 22 5C17 27-17 27-22 5Z", WINE)
        + svg.path("M-10 18.5Q0 11 10 18.5Q0 22.5-10 18.5Z", TONGUE)
    )


def lion() -> str:
    fur = "#f5c45e"
    return (
        robe(NAVY)
        + svg.place(shape(scalloped(38, 35, 14), "#b9531f"), 0, -4)
        + mirrored(ball(19, -22, 7, fur) + svg.circle(19, -22, 3.3, "#b9531f"))
        + shape(even(-26, (16, -26, 25, -16, 25, -2), (25, 14, 14, 25, 0, 25)), fur)
        + svg.ellipse(0, 17, 7, 6, WHITE)
        + mirrored(svg.ellipse(6.5, 10, 8.5, 6.8, WHITE))
        + eyes(11, -7, 3.6)
        + cheeks(18, 2, 4)
        + snout(4, 1.15, "#6b3320")
    )


def owl() -> str:
    feathers, pale = "#8b5f45", "#f1dcb8"
    head = even(
        -25, (10, -25, 20, -27, 30, -34), (33, -27, 32, -22, 30, -18), (42, 8, 32, 32, 0, 32)
    )
    disc = even(-9, (8, -26, 32, -18, 31, 0), (30, 18, 8, 19, 0, 12))
    return (
        robe(GREEN)
        + shape(head, feathers)
        + svg.path(disc, pale, LINE, 1.2)
        + mirrored(ball(15, -1, 9.5, GOLD) + svg.line("M6 22q4 5 8 0", pale, 1.6))
        + svg.line("M-4 24q4 5 8 0", pale, 1.6)
        + eyes(15, -1, 5.6)
        + shape("M0 3Q5 4 5 8Q4 14 0 18Q-4 14-5 8Q-5 4 0 3Z", "#f08426")
    )


def panda() -> str:
    patch = svg.place(svg.ellipse(0, 0, 8.4, 11, _SOOT), 14.5, 0, turn=-28)
    return (
        robe(GREEN)
        + mirrored(ball(23, -23, 11, _SOOT))
        + shape(_ROUND_HEAD, WHITE)
        + mirrored(patch + svg.circle(13.5, -1.5, 4.6, WHITE))
        + eyes(13.2, -1.3, 3)
        + cheeks(24, 14, 4.5)
        + snout(12)
    )


def penguin() -> str:
    face = even(-6, (4, -25, 25, -21, 25, 2), (25, 20, 14, 30, 0, 30))
    head = even(-35, (21, -35, 32, -19, 32, 2), (33, 22, 20, 31, 0, 31))
    return (
        robe(RED)
        + svg.path(head, "#2c3550")
        + svg.path(face, WHITE)
        + shape(head, "none")
        + eyes(12, -2)
        + cheeks(17, 10, 4.6)
        + shape("M-8 7Q0 1 8 7Q4 14 0 17Q-4 14-8 7Z", "#f59a26")
    )


def turtle() -> str:
    """Whole, since it is known by its shell."""
    skin, shell = "#a9d06c", "#2f8050"
    dome = "M-19 16C-20-8-8-23 9-23C27-23 39-6 38 16Z"
    plates = "M3-12H16L22-2L16 8H3L-3-2Z"
    plates += "M3-12L-1-21M16-12L21-20M22-2L34-4M16 8L20 16M3 8L-1 16M-3-2L-17-2"
    return (
        svg.path("M-40 28.3Q0 22 40 28.3A49 49 0 0 1-40 28.3Z", "#e3c07c", LINE, 1.7)
        + svg.line("M-14 42l-2-5M-14 42l2-5M12 42l-2-5M12 42l2-5", GREEN, 1.5)
        + shape("M36 11L45 14L37 19Z", skin)
        + shape("M-13 18L-15 29Q-8 34 0 30V18ZM19 18V30Q27 33 33 28L31 18Z", skin)
        + svg.path(dome, shell)
        + svg.line(plates, GOLD, 1.8)
        + shape(dome, "none")
        + shape("M-19 13Q10 18 38 13Q42 17 38 20Q10 26-19 20Z", GOLD)
        + shape("M-32 6Q-28 19-16 20Q-11 12-17 2Z", skin)
        + oval(-27, -5, 17, 15.5, skin)
        + svg.place(eyes(7, 0, 3.2) + cheeks(11, 6, 3) + stroke("M-5 6.5Q0 11.5 5 6.5"), -28, -7)
    )
