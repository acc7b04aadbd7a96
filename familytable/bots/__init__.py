"""Computer players and advice, for any game. Both are given one seat's view."""

import random
from typing import get_args

from familytable.bots import plain
from familytable.engine.cards import COVERED
from familytable.engine.game import Game
from familytable.engine.info import Level
from familytable.engine.requests import Move
from familytable.engine.table import View
from familytable.games import BOTS
from familytable.kit.bots import InWords

_FROM_THE_BEST: tuple[Level, ...] = get_args(Level)[::-1]


def choose(game: Game, level: Level, view: View, chance: random.Random) -> Move:
    """A legal answer to the view's request. The view must be that of the seat asked."""
    request = view.request
    assert request, "the hand is over"
    if request.forced:
        return request.first
    levels = BOTS[game.key].levels if game.has_choices else {}
    for each in _FROM_THE_BEST[_FROM_THE_BEST.index(level) :]:
        if each in levels:
            return levels[each](view, request)
    return plain.choose(request, chance)


def advised_move(game: Game, view: View) -> Move:
    return choose(game, "sharp", view, random.Random())


def advise(game: Game, view: View, coins: InWords) -> str:
    """What `sharp` would do and why, in one sentence. Empty unless the viewer has a choice."""
    request = view.request
    if not (request and game.has_choices) or request.forced or COVERED in view.cards[request.seat]:
        return ""
    return BOTS[game.key].advise(view, request, coins)
