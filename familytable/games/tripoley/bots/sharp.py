"""`sharp`: imagines deals that fit all it has seen, and plays each choice out in every one."""

from typing import NamedTuple

from familytable.engine.events import Seat
from familytable.engine.requests import Move, Request
from familytable.engine.table import View
from familytable.games.tripoley.bots import betting, sale
from familytable.games.tripoley.bots.bits import BIT, poker_hand
from familytable.games.tripoley.bots.memory import imagined_deals
from familytable.games.tripoley.bots.playout import Prospects
from familytable.games.tripoley.codes import Ask
from familytable.games.tripoley.play import KEEP, SWAP

DEALS = 60  # A fixed number, and never a clock, so that a slow laptop plays the same.
# As shares of what an unseen hand is worth in trays:
LIKELY_PRICE = 0.15  # What a dealer who keeps may hope to sell the extra hand for.
ASKING_PRICE = 0.5
BLUFF = 0.02  # How likely the worst hand is to bet, beside the best.


class Outlook(NamedTuple):
    """How a lead turns out on average."""

    coins: float
    going_out: float  # A chance, from 0 to 1.


def choose(view: View, request: Request) -> Move:
    if request.kind == Ask.LEAD:
        outlooks = lead_outlooks(view, request)
        return max(outlooks, key=outlooks.__getitem__)
    if request.kind == Ask.BET:
        return betting.answer(view, request, poker_chance(view, request.seat))
    if request.kind in (Ask.ASK, Ask.SELL):
        return sale.ask(view, request, ASKING_PRICE * sale.unseen_worth(view))
    gain = extra_hand_gain(view, request.seat)
    if request.kind == Ask.KEEP:
        return SWAP if gain > LIKELY_PRICE * sale.unseen_worth(view) else KEEP
    return sale.bid(request, int(gain))


def extra_hand_gain(view: View, seat: Seat) -> float:
    """How many more coins the seat can expect from the extra hand than from its own."""
    prospects, gain = Prospects(view, seat), 0
    for *hands, extra in imagined_deals(view, DEALS):
        gain -= prospects.outcome(hands)[0]
        hands[prospects.turn] = extra
        # A few deals misjudge a rare, full tray, so their luck gives way to the exact average.
        gain += prospects.outcome(hands)[0] - prospects.worth(extra)
    return gain / DEALS + sale.unseen_worth(view, view.cards[seat])


def poker_chance(view: View, seat: Seat) -> float:
    """Its share of the showdowns. A deal counts for more if those who bet have good cards."""
    seats, rivals, bets = view.deal.seats, betting.rivals(view, seat), betting.bets_made(view)
    won = weights = 0.0
    for hands in imagined_deals(view, 2 * DEALS):
        own, weight = poker_hand(hands[seats.index(seat)]), 1.0
        theirs = [poker_hand(hands[seats.index(rival)]) for rival in rivals]
        for rival, hand in zip(rivals, theirs, strict=True):
            if bets[rival]:
                strength = betting.standing(hand, len(view.cards[rival]))
                weight *= BLUFF + strength ** (bets[rival] * (1 + len(seats)))
        weights += weight
        won += weight / (1 + theirs.count(own)) if own >= max(theirs) else 0
    return won / weights


def lead_outlooks(view: View, request: Request) -> dict[Move, Outlook]:
    prospects = Prospects(view, request.seat)
    deals = [hands[:-1] for hands in imagined_deals(view, DEALS)]
    outlooks = {}
    for move in request.moves:
        assert move.card
        coins, outs = zip(*(prospects.outcome(d, BIT[move.card]) for d in deals), strict=True)
        outlooks[move] = Outlook(sum(coins) / DEALS, sum(outs) / DEALS)
    return outlooks
