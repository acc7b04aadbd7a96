"""What a game's computer players provide. They are given one seat's view, and never the table."""

import random
from collections.abc import Callable, Mapping
from typing import NamedTuple

from familytable.engine.info import Level
from familytable.engine.requests import Move, Request
from familytable.engine.table import View

InWords = Callable[[int], str]  # Such as "3 nickels".


class Slip(NamedTuple):
    cost: float  # In points, on average over the deals that the seat could have been facing.
    advice: str


class Bots(NamedTuple):
    # A level that is left out plays as the one below it, and `plain` as in any game.
    levels: Mapping[Level, Callable[[View, Request], Move]]
    advise: Callable[[View, Request, InWords], str]  # What the best level would do, and why.
    review: Callable[[View, Request, Move], Slip | None] | None = None  # Of a move that was made.


def whims(view: View, request: Request) -> random.Random:
    """Chance that is the same for the same view, so that advice and its move agree."""
    return random.Random(f"{view.cards[request.seat]} {len(view.events)}")
