"""Computer players for Fan Tan. `plain` plays any card, and `steady` builds toward its own.

`sharp` also weighs what each card would let the others play.
"""

from collections.abc import Sequence

from familytable.engine.cards import Card, ace_low
from familytable.engine.requests import Move, Request
from familytable.engine.table import View
from familytable.games.fan_tan.rules import SEVEN
from familytable.kit.bots import Bots, InWords


def _ways(card: Card, held: Sequence[Card]) -> list[list[bool]]:
    """For each way that a card opens, whether each card along it is the seat's own."""
    own, at = {ace_low(each) for each in held if each.suit == card.suit}, ace_low(card)
    ways = [range(at - 1, 0, -1)] * (at <= SEVEN) + [range(at + 1, 14)] * (at >= SEVEN)
    return [[step in own for step in way] for way in ways]


def steady(view: View, request: Request) -> Move:
    held = view.cards[request.seat]
    return max(request.moves, key=lambda move: sum(map(sum, _ways(move.cards[0], held))))


def _weighed(card: Card, held: Sequence[Card]) -> tuple[int, int]:
    """How much the seat needs the others to play after it, and how much it would only help them."""
    needed = given = 0
    for way in _ways(card, held):
        last = max((at for at, own in enumerate(way, 1) if own), default=0)
        if waits := way[:last].count(False):
            needed += 1 + waits
        elif not last:
            given += len(way)
    return needed, given


def sharp(view: View, request: Request) -> Move:
    def worth(move: Move) -> int:
        needed, given = _weighed(move.cards[0], view.cards[request.seat])
        return needed - given

    return max(request.moves, key=worth)


def advise(view: View, request: Request, coins: InWords) -> str:
    [card] = sharp(view, request).cards
    needed, given = _weighed(card, view.cards[request.seat])
    why = "it helps the others least" if given else "it gives the others nothing"
    return f"Play the {card.name}: {'you need that row to grow' if needed else why}."


BOTS = Bots({"steady": steady, "sharp": sharp}, advise)
