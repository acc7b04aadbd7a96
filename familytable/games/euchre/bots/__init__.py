"""Computer players for Euchre."""

from familytable.engine.requests import Move, Request
from familytable.engine.table import View
from familytable.games.euchre.bots.decisions import Bid, Discard, Play
from familytable.games.euchre.rules import DISCARD, NAME, ORDER
from familytable.kit.euchre.bots import plain_card
from familytable.kit.euchre.rules import TRUMP, suit_of
from familytable.kit.search.decision import searching
from familytable.kit.tricks import PLAY


def plain(view: View, request: Request) -> Move:
    """Makes trumps with any three of them, discards its lowest card, and plays its highest."""
    if request.kind == PLAY:
        return plain_card(view, request)
    for move in request.moves:
        count = sum(suit_of(card, move.suit) == move.suit for card in view.cards[request.seat])
        if move.verb == TRUMP and count >= 3:
            return move
    return request.first


BOTS = searching(plain, {ORDER: Bid, NAME: Bid, DISCARD: Discard, PLAY: Play})
