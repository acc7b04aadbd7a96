"""Computer players and advice. Both are given one seat's view, and never the table."""

import random
from collections.abc import Callable, Mapping
from typing import NamedTuple

from familytable.engine.cards import COVERED
from familytable.engine.events import Move, Request
from familytable.engine.game import Game
from familytable.engine.table import View
from familytable.night.entries import Level
from familytable.players import plain
from familytable.players.tripoley import advice, sharp, steady

__all__ = ["advise", "advised_move", "choose"]


class Strategy(NamedTuple):
    levels: Mapping[Level, Callable[[View, Request], Move]]  # Those that do better than plain.
    advise: Callable[[View, Request, Callable[[int], str]], str]


# A game with no choices in it needs no entry.
STRATEGIES = {
    "tripoley": Strategy({"steady": steady.choose, "sharp": sharp.choose}, advice.advise),
}


def choose(game: Game, level: Level, view: View, chance: random.Random) -> Move:
    """A legal answer to the view's request. The view must be that of the seat asked."""
    request, strategy = view.request, STRATEGIES.get(game.key)
    assert request, "the hand is over"
    if request.forced:
        return request.moves[0]
    if strategy and level in strategy.levels:
        return strategy.levels[level](view, request)
    return plain.choose(request, chance)


def advised_move(game: Game, view: View) -> Move:
    return choose(game, "sharp", view, random.Random())


def advise(game: Game, view: View, coins: Callable[[int], str]) -> str:
    """What `sharp` would do and why, in one sentence. Empty unless the viewer has a choice."""
    request, strategy = view.request, STRATEGIES.get(game.key)
    if not (request and strategy) or request.forced or COVERED in view.cards[request.seat]:
        return ""
    return strategy.advise(view, request, coins)
