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
from familytable.kit.bots import InWords


def plain(view: View, request: Request) -> Move:
    if request.amounts:
        return request.first
    return HIT if total(view.cards[hand_of(request)]) < 17 else STAND


def steady(view: View, request: Request) -> Move:
    return request.first if request.amounts else _reasoned(view, request)[0]


def advise(view: View, request: Request, coins: InWords) -> str:
    if request.amounts:
        return f"Bet {coins(request.amounts[0])}: no card has been seen yet."
    move, reason = _reasoned(view, request)
    return f"{move.verb.title()}: {reason}."


def _reasoned(view: View, request: Request) -> tuple[Move, str]:
    cards, showing = view.cards[hand_of(request)], total(view.cards[BANK][:1])
    count = total(cards)
    if SPLIT in request.moves and value(cards[0]) in (1, 8):
        return SPLIT, "Aces and Eights do better apart"
    if DOUBLE in request.moves and count in (10, 11) and count > showing:
        return DOUBLE, "one more card is likely to make a better hand than the dealer's"
    if count <= (17 if is_soft(cards) else 11):
        return HIT, "another card cannot take you over 21"
    if count >= 17:
        return STAND, "another card would probably make it worse"
    if showing <= 6:
        return STAND, "the dealer shows a weak card, and will often go over"
    return HIT, "the dealer shows a strong card, and will probably beat this"
