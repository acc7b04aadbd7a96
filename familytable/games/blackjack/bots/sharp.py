"""`sharp` makes the move that is worth the most, given every card that is face up."""

from collections import Counter

from familytable.engine.cards import COVERED
from familytable.engine.events import DECK
from familytable.engine.requests import Move, Request
from familytable.engine.table import View
from familytable.games.blackjack.bots.odds import OVER, Odds
from familytable.games.blackjack.rules import BANK, DOUBLE, GAME, HIT, SPLIT, STAND, hand_of, value
from familytable.kit.bots import InWords


def choose(view: View, request: Request) -> Move:
    """A blackjack pays two to one, which puts a good player ahead, so it bets the limit."""
    if request.amounts:
        return Move(request.kind, request.amounts[-1])
    return max(worth := worths(view, request), key=worth.__getitem__)


def worths(view: View, request: Request) -> dict[Move, float]:
    cards, odds = [value(card) for card in view.cards[hand_of(request)]], _odds(view)
    hand = sum(cards), 1 in cards
    hit, double = odds.with_another(*hand)
    found = {STAND: odds.standing(*hand), HIT: hit, DOUBLE: double}
    if SPLIT in request.moves:
        found[SPLIT] = odds.splitting(cards[0])
    return {move: found[move] for move in request.moves}


def advise(view: View, request: Request, coins: InWords) -> str:
    move = choose(view, request)
    if request.amounts:
        reason = "a blackjack pays two to one, so good play wins a little in the long run"
        return f"Bet {coins(request.amounts[-1])}: {reason}."
    odds, hard = _odds(view), sum(map(value, view.cards[hand_of(request)]))
    you, dealer = (f"{round(100 * each)}%" for each in (odds.going_over(hard), odds.dealer[OVER]))
    if move == SPLIT:
        reason = "against the dealer's card, these do better as two hands than as one"
    elif move == DOUBLE:
        reason = "with one more card you will win more often than lose"
    elif not odds.going_over(hard):
        reason = "another card " + (
            "cannot bust you" if move == HIT else "would more likely hurt than help"
        )
    elif move == HIT:
        reason = f"you bust {you} of the time, but standing loses more often still"
    else:
        reason = f"another card busts you {you} of the time, and the dealer busts {dealer}"
    return f"{move.verb.title()}: {reason}."


def _odds(view: View) -> Odds:
    unseen = Counter(map(value, GAME.deck(len(view.deal.seats))))
    on_the_table = (card for place, cards in view.cards.items() if place != DECK for card in cards)
    unseen.subtract(value(card) for card in on_the_table if card != COVERED)
    return Odds(unseen, value(view.cards[BANK][0]))
