"""The sums and the manners of the sale, which `steady` and `sharp` share."""

from collections.abc import Collection
from math import comb

from familytable.engine.cards import PACK, Card
from familytable.engine.requests import Move, Request
from familytable.engine.table import View
from familytable.games.tripoley.board import board_of
from familytable.games.tripoley.play import EXTRA, PASS, SELL


def unseen_worth(view: View, seen: Collection[Card] = ()) -> float:
    """The coins in the trays that the extra hand can win, on average, if it has none of `seen`."""
    size, unseen = len(view.cards[EXTRA]), len(PACK) - len(seen)
    total = 0.0
    for tray, _, sets in board_of(view.deal).card_trays:  # A tray's sets are disjoint.
        about = sum(not any(card in seen for card in cards) for cards in sets)
        for at_once in range(1, about + 1):  # Inclusion and exclusion: two sets win only once.
            needed = at_once * len(sets[0])
            chance = comb(size, needed) / comb(unseen, needed)
            total -= (-1) ** at_once * comb(about, at_once) * chance * view.coins[tray]
    return total


def bid(request: Request, limit: int) -> Move:
    """Open as low as allowed, then raise in strides, so that nobody sits through fifty bids."""
    lowest, limit = request.amounts[0], min(limit, request.amounts[-1])
    if limit < lowest:
        return PASS
    return Move("bid", lowest + min((limit - lowest) // 4, lowest // 2))


def ask(view: View, request: Request, price: float) -> Move:
    """The nearest legal price that somebody can pay. An offer that is as good is taken."""
    if SELL in request.moves and not (request.amounts and request.amounts[0] <= round(price)):
        return SELL
    richest = max(view.coins[seat] for seat in view.deal.seats[:-1])
    return Move("ask", max(request.amounts[0], min(round(price), richest, request.amounts[-1])))
