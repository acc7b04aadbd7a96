"""Old Maid."""

from familytable.engine.info import GameInfo

INFO = GameInfo(
    title="Old Maid",
    blurb="Pair off your cards, but not the Queen.",
    seats=range(2, 9),
    cards="5H QS 5C",
    emblem="teacup",
    minutes=5,
    for_points=True,
    has_real_deck=True,
    alone="plain",
)
