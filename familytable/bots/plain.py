"""`plain`: never swaps, bids or bets, calls and sells, asks the least, leads at random."""

import random

from familytable.engine.requests import Move, Request


def choose(request: Request, chance: random.Random) -> Move:
    for agreeable in (Move("call"), Move("sell")):
        if agreeable in request.moves:
            return agreeable
    if request.amounts and not request.spends:
        return Move(request.kind, request.amounts[0])
    return chance.choice(request.moves) if request.moves and request.first.card else request.first
