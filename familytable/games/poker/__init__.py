"""Five-card draw poker."""

from familytable.engine.info import GameInfo

INFO = GameInfo(
    title="Poker",
    blurb="Five-card draw, for pennies.",
    seats=range(2, 7),
    cards="AC AD AS",
    minutes=3,
    alone="steady",
    one_laptop="One laptop goes round three times a hand: to bet, to draw and to bet again.",
)
