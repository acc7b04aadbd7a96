"""`plain`: never swaps, bids or bets, always calls, asks the lowest price, leads at random."""

import random

from familytable.engine.requests import Move, Request


def choose(request: Request, chance: random.Random) -> Move:
    if request.amounts and not request.spends:
        return Move(request.kind, request.amounts[0])
    if (call := Move("call")) in request.moves:
        return call
    return chance.choice(request.moves) if request.moves and request.first.card else request.first
