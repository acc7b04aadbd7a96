"""`steady`: rules of thumb. It looks at its own cards and the trays, and remembers nothing."""

from functools import partial

from familytable.engine.events import Move, Request
from familytable.engine.table import View
from familytable.games.tripoley.codes import Ask
from familytable.games.tripoley.planning import liking
from familytable.games.tripoley.rules import KEEP, SWAP, worth
from familytable.players.tripoley import sale


def choose(view: View, request: Request) -> Move:
    cards = view.cards[request.seat]
    if request.kind == Ask.LEAD:
        leads = {move.card.suit: move for move in request.moves if move.card}
        return leads[max(leads, key=partial(liking, cards))]
    average, own = sale.unseen_worth(view), worth(cards, view.coins)
    if request.kind == Ask.KEEP:
        return SWAP if own < average / 2 else KEEP
    if request.kind == Ask.ASK:
        return sale.ask(view, request, average / 3)
    return sale.bid(request, int((average - own) / 2))
