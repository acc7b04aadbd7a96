"""Crazy Eights."""

from familytable.engine.info import GameInfo

INFO = GameInfo(
    title="Crazy Eights",
    blurb="Match the suit or rank. Eights are wild.",
    seats=range(2, 8),
    cards="8C 8H 8S",
    emblem="pinwheel",
    minutes=15,
    for_points=True,
    has_real_deck=True,
    alone="plain",
    one_laptop="With secret hands one laptop goes round for every card. Try face up, or phones.",
)
