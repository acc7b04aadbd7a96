"""Computer players for Hearts."""

from familytable.engine.requests import Move, Request
from familytable.engine.table import View
from familytable.games.hearts.bots.decisions import Pass, Play
from familytable.games.hearts.rules import GIVE
from familytable.kit.search.decision import searching
from familytable.kit.tricks import PLAY


def plain(view: View, request: Request) -> Move:
    """Passes high, and plays low."""
    if request.kind == GIVE:
        return Move(GIVE, cards=tuple(sorted(view.cards[request.seat])[-3:]))
    return min(request.moves, key=lambda move: move.cards)


BOTS = searching(plain, {GIVE: Pass, PLAY: Play})
