"""Bid Euchre."""

from familytable.engine.info import GameInfo

INFO = GameInfo(
    title="Bid Euchre",
    blurb="Bid your tricks, and name trumps.",
    seats=range(4, 5),
    cards="AS JC JS",
    minutes=30,
    for_points=True,
    has_real_deck=True,
    alone="sharp",
    one_laptop="Bid Euchre passes one laptop 25 times a hand. Phones or computer players help.",
)
