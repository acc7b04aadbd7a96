"""What `sharp` would do, with its reason, in one sentence."""

from collections.abc import Callable

from familytable.engine.cards import ACE, HEARTS, Card
from familytable.engine.events import Move, Request
from familytable.engine.table import View
from familytable.games.tripoley.codes import Ask
from familytable.games.tripoley.rules import (
    BURIED,
    HEART_TRAYS,
    PASS,
    PLAYED,
    SWAP,
    TRAYS,
    known_buried,
    worth,
)
from familytable.players.tripoley import sale, sharp

InWords = Callable[[int], str]


def advise(view: View, request: Request, coins: InWords) -> str:
    kinds = {Ask.KEEP: _keep, Ask.ASK: _ask, Ask.BID: _bid, Ask.LEAD: _lead}
    return kinds[Ask(request.kind)](view, request, coins)


def _keep(view: View, request: Request, coins: InWords) -> str:
    gain, hand = sharp.extra_hand_gain(view, request.seat), _hand(view, request, coins)
    if sharp.choose(view, request) == SWAP:
        return f"Swap: {hand}, and the extra hand should do {_about(gain, coins)} better."
    if gain > 0:
        return f"Keep: {hand}, and the extra hand is so little better that selling it may pay more."
    return f"Keep: {hand}, and the extra hand should do {_about(-gain, coins)} worse."


def _ask(view: View, request: Request, coins: InWords) -> str:
    price = sharp.choose(view, request).amount or 0
    return (
        f"Ask {coins(price)}: an unseen hand has the cards for "
        f"{_about(sale.unseen_worth(view), coins)} in the trays, and unsold it earns you nothing."
    )


def _bid(view: View, request: Request, coins: InWords) -> str:
    gain, hand = sharp.extra_hand_gain(view, request.seat), _hand(view, request, coins)
    move = sharp.choose(view, request)
    if gain <= 0:
        return f"Pass: {hand}, and the extra hand should do {_about(-gain, coins)} worse."
    if move == PASS:
        price = coins(request.amounts[0])
        return f"Pass: {hand}, and the extra hand is worth less than {price} to you."
    value = f"the extra hand is worth up to {coins(int(gain))} to you"
    return f"Bid {coins(move.amount or 0)}: {hand}, and {value}."


def _lead(view: View, request: Request, coins: InWords) -> str:
    outlooks = sharp.lead_outlooks(view, request)
    best, other = sorted(outlooks, key=outlooks.__getitem__, reverse=True)
    lead, rival = _card(best), _card(other)
    edge = outlooks[best].coins - outlooks[other].coins
    if edge < 0.5:
        return f"Lead the {lead.name}, though the {rival.name} should do about as well."
    hand = view.cards[request.seat]
    paying = [card for card in hand if card in HEART_TRAYS and view.coins[HEART_TRAYS[card]]]
    if lead in paying:
        reason = f"it takes {coins(view.coins[HEART_TRAYS[lead]])} at once"
    elif lead.suit == HEARTS and paying:
        reason = f"it works toward your {min(paying).name}"
    elif _runs_alone(view, hand, lead):
        reason = "it runs to a stop in your own hand"
    elif outlooks[best].going_out > outlooks[other].going_out:
        reason = "it gives you the better chance of going out"
    else:
        return f"Lead the {lead.name}: it should do {_about(edge, coins)} better by the end."
    return (
        f"Lead the {lead.name}: {reason}, "
        f"and should do {_about(edge, coins)} better than the {rival.name}."
    )


def _runs_alone(view: View, hand: list[Card], lead: Card) -> bool:
    """Whether this hand holds every card from the lead up to a known stop."""
    gone = {*view.cards[PLAYED], *view.cards[BURIED], *known_buried(view.events)}
    last = lead
    while last.rank < ACE and (higher := Card(last.rank + 1, last.suit)) not in gone:
        if higher not in hand:
            return False
        last = higher
    return True


def _hand(view: View, request: Request, coins: InWords) -> str:
    board = coins(sum(view.coins[tray] for tray in TRAYS))
    if own := worth(view.cards[request.seat], view.coins):
        return f"your cards can win {own:,} of the {board} on the board"
    return f"you hold no tray cards with {board} on the board"


def _about(count: float, coins: InWords) -> str:
    return f"about {coins(round(count))}" if count > 0.5 else f"less than {coins(1)}"


def _card(move: Move) -> Card:
    assert move.card
    return move.card
