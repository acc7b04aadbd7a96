"""Tripoley, and the games that other families play on other boards."""

from familytable.engine.info import GameInfo

INFO = GameInfo(
    title="Tripoley",
    blurb="Nine trays, and an extra hand for sale.",
    seats=range(2, 10),
    cards="JH KH AH",
    coin="nickel",
    stack=200,
    in_front=True,
    alone="plain",
    has_boards=True,
    has_real_deck=True,
    has_layout=True,
)
