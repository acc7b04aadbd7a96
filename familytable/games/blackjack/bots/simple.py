"""`plain` plays as the dealer must. `steady` has the rules of thumb that most people know."""

from familytable.engine.requests import Move, Request
from familytable.engine.table import View
from familytable.games.blackjack.rules import (
    BANK,
    DOUBLE,
    HIT,
    SPLIT,
    STAND,
    hand_of,
    is_soft,
    total,
    value,
)


def plain(view: View, request: Request) -> Move:
    if request.amounts:
        return request.first
    return HIT if total(view.cards[hand_of(request)]) < 17 else STAND


def steady(view: View, request: Request) -> Move:
    if request.amounts:
        return request.first
    cards, showing = view.cards[hand_of(request)], total(view.cards[BANK][:1])
    count = total(cards)
    if SPLIT in request.moves and value(cards[0]) in (1, 8):
        return SPLIT
    if DOUBLE in request.moves and count in (10, 11) and count > showing:
        return DOUBLE
    return HIT if count <= (17 if is_soft(cards) else 11 if showing <= 6 else 16) else STAND
