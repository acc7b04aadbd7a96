"""Hearts."""

from familytable.engine.info import GameInfo

INFO = GameInfo(
    title="Hearts",
    blurb="Duck the hearts, and beware the Queen.",
    seats=range(3, 6),
    cards="9H AH QS",
    minutes=45,
    for_points=True,
    has_real_deck=True,
    alone="sharp",
    one_laptop="Four at Hearts pass one laptop 55 times a hand. Phones or computer players help.",
)
