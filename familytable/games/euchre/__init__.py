"""Euchre."""

from familytable.engine.info import GameInfo

INFO = GameInfo(
    title="Euchre",
    blurb="Make trumps, and take three tricks.",
    seats=range(3, 5),
    cards="AH JD JH",
    minutes=25,
    for_points=True,
    has_real_deck=True,
    alone="sharp",
    one_laptop="Four at Euchre pass one laptop 20 times a hand. Phones or computer players help.",
)
