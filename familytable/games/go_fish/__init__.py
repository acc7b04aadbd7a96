"""Go Fish."""

from familytable.engine.info import GameInfo

INFO = GameInfo(
    title="Go Fish",
    blurb="Do you have any Sevens?",
    seats=range(2, 7),
    cards="7C 7H 7S",
    emblem="fish",
    minutes=10,
    for_points=True,
    has_real_deck=True,
    alone="plain",
    one_laptop="One laptop goes round for every ask. Phones or computer players help.",
)
