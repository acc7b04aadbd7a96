"""`steady`: rules of thumb. It looks at its own cards and the trays, and remembers nothing."""

from functools import partial

from familytable.engine.requests import Move, Request
from familytable.engine.table import View
from familytable.games.tripoley.board import board_of
from familytable.games.tripoley.bots import betting, sale
from familytable.games.tripoley.bots.bits import bits, poker_hand
from familytable.games.tripoley.codes import Ask
from familytable.games.tripoley.leading import liking
from familytable.games.tripoley.play import KEEP, SWAP


def choose(view: View, request: Request) -> Move:
    cards = view.cards[request.seat]
    if request.kind == Ask.LEAD:
        leads = {move.card.suit: move for move in request.moves if move.card}
        return leads[max(leads, key=partial(liking, view.deal, cards))]
    if request.kind == Ask.BET:
        # Each rival is taken for an average hand, and each bet of theirs for two more.
        rivals, bets = betting.rivals(view, request.seat), betting.bets_made(view)
        beats_one = betting.standing(poker_hand(bits(cards)), len(cards))
        return betting.answer(view, request, beats_one ** sum(1 + 2 * bets[s] for s in rivals))
    average, own = sale.unseen_worth(view), board_of(view.deal).worth(cards, view.coins)
    if request.kind == Ask.KEEP:
        return SWAP if own < average / 2 else KEEP
    if request.kind in (Ask.ASK, Ask.SELL):
        return sale.ask(view, request, average / 3)
    return sale.bid(request, int((average - own) / 2))
