"""`steady`: rules of thumb. It looks at its own cards and the trays, and remembers nothing."""

from familytable.engine.cards import HEARTS, Card
from familytable.engine.events import Move, Request
from familytable.engine.table import View
from familytable.games.tripoley.rules import HEART_TRAYS, KEEP, SWAP, worth
from familytable.players.tripoley import sale


def choose(view: View, request: Request) -> Move:
    cards = view.cards[request.seat]
    if request.kind == "lead":
        return max(request.moves, key=lambda move: _liking(cards, move.card))
    average, own = sale.unseen_worth(view), worth(cards, view.coins)
    if request.kind == "keep":
        return SWAP if own < average / 2 else KEEP
    if request.kind == "ask":
        return sale.ask(view, request, average / 3)
    return sale.bid(request, int((average - own) / 2))


def _liking(cards: list[Card], lead: Card | None) -> tuple[bool, int, int]:
    """Hearts when holding one that pays, or else the longer suit, or else the lower card."""
    assert lead
    pays = lead.suit == HEARTS and any(card in HEART_TRAYS for card in cards)
    return pays, sum(card.suit == lead.suit for card in cards), -lead.rank
