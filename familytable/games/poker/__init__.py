"""Five-card draw poker."""

from familytable.engine.info import GameInfo

INFO = GameInfo(
    title="Poker",
    blurb="Five-card draw, for pennies.",
    seats=range(2, 7),
    cards="AC AD AS",
    minutes=3,
    alone="steady",
    one_laptop="One laptop goes round twice a hand: for the first bets, and for the draw.",
)
