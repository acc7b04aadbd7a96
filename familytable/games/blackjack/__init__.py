"""Blackjack."""

from familytable.engine.info import GameInfo

INFO = GameInfo(
    title="Blackjack",
    blurb="Get nearer to 21 than the dealer.",
    seats=range(2, 9),
    cards="7D 4C JS",
    minutes=2,
    alone="steady",
)
