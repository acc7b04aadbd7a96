"""Another game: the pad and the bank for anything that the laptop cannot deal."""

from familytable.engine.info import GameInfo

INFO = GameInfo(
    title="Another game",
    blurb="A score pad and a bank, for any game.",
    seats=range(2, 10),
    cards="5C JS 5H",
    emblem="pencil",
    for_points=True,
    has_real_deck=True,
    dealt=False,
)
