"""Grandma's Game."""

from familytable.engine.info import GameInfo

INFO = GameInfo(
    title="Grandma's Game",
    blurb="Turn a card, pay a penny. Anyone can play.",
    seats=range(2, 13),
    cards="5C 9D QH",
    in_front=True,
)
