"""Animals of the house and the farm."""

from .. import svg
from ..palette import BLUE, GOLD, GREEN, LINE, NAVY, PALE_GOLD, RED, TEAL, WHITE, WINE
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
    whiskers,
)


def cat() -> str:
    fur, dark = "#9aa0b0", "#596075"
    ear = shape("M7-22Q17-34 27-36Q33-24 30-7Z", fur) + svg.path("M15-22L25-30Q28-23 27-14Z", PINK)
    eye = oval(14, -1, 6.4, 6, "#b9d85a", -12)
    return (
        robe(RED)
        + mirrored(ear)
        + shape(even(-25, (20, -25, 34, -13, 34, 6), (34, 22, 18, 30, 0, 30)), fur)
        + svg.path(even(2, (4, 8, 16, 9, 16, 19), (16, 26, 8, 29, 0, 29)), WHITE)
        + svg.line("M0-22V-12", dark, 3.2)
        + mirrored(svg.line("M8-21L7-15M31-2L26-1", dark, 3.2) + eye)
        + eyes(13.5, -1, 4.4)
        + snout(11, 0.85, TONGUE)
        + whiskers(19, 13, 22)
    )


def cow() -> str:
    horn = shape("M13-25Q22-27 21-39Q32-32 24-18Z", PALE_GOLD)
    ear = oval(32, -11, 12, 7, "#3d3440", -12) + svg.ellipse(33, -11, 6.5, 3, PINK)
    head = even(-29, (16, -29, 25, -22, 25, -6), (25, 10, 22, 22, 0, 22))
    return (
        robe(GREEN)
        + mirrored(horn + ear)
        + svg.path(head, WHITE)
        + svg.path("M8-28C19-26 25-20 25-6V2C16 7 4 2 4-8C4-16 11-19 8-28Z", "#3d3440")
        + svg.path("M-11-28Q-22-24-24-14C-16-13-9-20-11-28Z", "#3d3440")
        + shape(head, "none")
        + svg.circle(12, -6, 5.6, WHITE)
        + eyes(12, -6)
        + oval(0, 18, 26, 15, PINK)
        + mirrored(svg.ellipse(10, 14, 2.8, 3.6, WINE))
        + stroke("M-9 23Q0 29 9 23")
    )


def dog() -> str:
    fur, dark = "#e2ac68", "#7d4a2a"
    ear = shape("M16-29C30-33 43-16 42 4C41 17 30 19 27 8C24-4 24-18 16-29Z", dark)
    return (
        robe(BLUE)
        + shape(even(-31, (18, -31, 28, -20, 29, 0), (30, 20, 18, 29, 0, 29)), fur)
        + svg.path(even(-30, (7, -30, 2, -8, 9, 0), (25, 12, 20, 28, 0, 28)), WHITE)
        + mirrored(ear + stroke("M10-15Q14-18 18-15", 1.3))
        + eyes(13, -6)
        + shape("M-6 17V25C-6 34 6 34 6 25V17L0 14Z", TONGUE)
        + stroke("M0 18V25", 1.1)
        + snout(5, 1.4)
        + svg.ellipse(-2, 3, 2.4, 1.1, WHITE, 0.7)
    )


def duck() -> str:
    down, bill = "#fbd84e", "#f08426"
    return (
        robe(NAVY)
        + shape("M-5-27Q-14-32-12-39Q-5-38-2-32Q-2-41 5-43Q8-37 5-32Q10-37 15-35Q13-28 6-26Z", down)
        + shape(even(-30, (18, -30, 27, -18, 28, -4), (38, 16, 22, 31, 0, 31)), down)
        + eyes(13, -7, 4.2)
        + cheeks(23, 5, 4.5)
        + shape("M-14 14C-12 29 12 29 14 14Z", bill)
        + svg.path("M-9 17Q0 27 9 17Z", WINE)
        + shape(
            even(-1, (7, -1, 7, 7, 17, 8), (24, 9, 22, 16, 14, 17), (8, 18, 6, 19, 0, 19)), bill
        )
        + mirrored(stroke("M3 5l.6 2", 1.4))
    )


def horse() -> str:
    """From the side, as nothing but the long nose and the mane tells a horse from a cow."""
    coat, mane = "#b5683a", "#45291f"
    head = (
        "M8-30C-4-31-12-22-18-13C-24-5-33 0-38 6C-44 15-36 27-25 25C-18 24-14 19-6 17"
        "C-4 22-8 28-11 34H30C33 8 30-26 8-30Z"
    )
    muzzle = "M-31-1Q-36 3-38 6C-44 15-36 27-25 25Q-20 24-16 21C-16 10-22 2-31-1Z"
    locks = "M8-33C22-38 32-30 34-22L31-22C40-16 43-8 42 0"
    locks += "L38-3C44 6 44 14 41 22L38 18Q38 28 32 34L20 20L8-26Z"
    return (
        shape(locks, mane)
        + shape("M-4-27Q-7-37-2-43Q6-38 6-28Z", coat)
        + svg.path(head, coat)
        + svg.path("M-8-25C-16-17-20-8-31-1L-27 2C-18-5-12-14-8-25Z", WHITE)
        + svg.path(muzzle, "#ecc9a4")
        + shape(head, "none")
        + stroke("M-6 17Q8 16 11 5M-33 19Q-26 21-22 15")
        + shape("M13-30C28-26 33-6 31 20C24 14 26 8 22 2L21 6C16-2 20-8 15-14Z", mane)
        + shape("M9-24Q7-37 15-42Q22-34 18-22", coat)
        + svg.path("M12.5-26Q12-33 15-37Q18-32 16-25Z", PINK)
        + shape("M9-30C0-36-13-30-17-18Q-11-19-8-23L-7-18Q4-20 9-30Z", mane)
        + svg.place(eyes(0, 0, 4.2), -3, -8)
        + svg.ellipse(2, 4, 5, 3.5, PINK, 0.5)
        + svg.ellipse(-33, 9, 2, 2.8, LINE)
        + shape("M-22 43.8Q-17 34-10 29Q10 36 31 26L35 34.3A49 49 0 0 1-22 43.8Z", TEAL)
        + svg.path("M-10 28Q10 35 31 25L33 30Q10 42-14 33Z", GOLD, LINE, 1.3)
    )


def mouse() -> str:
    fur = "#c2ab98"
    return (
        robe(TEAL)
        + mirrored(ball(23, -18, 17, fur) + svg.circle(23.5, -18.5, 11.5, PINK))
        + shape(even(-17, (16, -17, 26, -6, 25, 7), (25, 21, 12, 31, 0, 31)), fur)
        + eyes(10.5, 3)
        + cheeks(16.5, 11, 4)
        + whiskers(14, 16, 22)
        + svg.path("M-3 21v5.5h6V21", WHITE, LINE, 1)
        + mirrored(stroke("M0 16V19Q3 24 8 19.5", 1.3))
        + ball(0, 13, 3.8, TONGUE)
    )


def pig() -> str:
    skin, deep = "#f7b9b4", "#ee8f93"
    ear = shape("M9-26Q22-38 33-31Q37-20 29-9", skin) + shape(
        "M21-31Q28-34 33-31Q38-24 35-15Q25-20 21-31Z", deep
    )
    return (
        robe(NAVY)
        + oval(0, 2, 33, 29, skin)
        + mirrored(ear)
        + eyes(14, -5)
        + cheeks(23, 9)
        + oval(0, 9, 13, 9.5, deep)
        + mirrored(svg.ellipse(4.8, 9, 2.2, 3.5, WINE))
        + stroke("M-6 22.5Q0 28 6 22.5")
    )


def rabbit() -> str:
    ear = shape("M-6 0C-12-16-7-35 0-35C7-35 12-16 6 0Z", WHITE) + svg.path(
        "M-2.5-3C-6-14-4-29 0-29C4-29 6-14 2.5-3Z", PINK
    )
    return (
        robe(WINE)
        + mirrored(svg.place(ear, 9, -8, turn=11))
        + shape(even(-14, (15, -14, 22, -5, 24, 5), (32, 24, 16, 33, 0, 33)), WHITE)
        + eyes(11.5, 6, 3.7)
        + cheeks(18, 17, 4.5)
        + svg.path("M-3 22v4.5h6V22M0 21v5.5", WHITE, LINE, 0.8)
        + snout(14, 0.8, TONGUE)
        + whiskers(22, 16, 15)
    )


def sheep() -> str:
    face = "#e3c3a2"
    ear = oval(29, 0, 12, 6, face, 22) + svg.place(
        svg.ellipse(0, 0, 7, 2.5, PINK), 30, 0.5, turn=22
    )
    return (
        robe(BLUE)
        + svg.place(shape(scalloped(34, 32, 13), WHITE), 0, -4)
        + mirrored(ear)
        + shape(even(-18, (14, -18, 21, -12, 20, 2), (19, 18, 13, 29, 0, 29)), face)
        + svg.place(shape(scalloped(18, 8, 8), WHITE), 0, -19)
        + eyes(9.5, 2, 3.5)
        + cheeks(13, 12, 3.6)
        + snout(15, 0.75, TONGUE)
    )
