"""What `sharp` would do, with its reason, in one sentence."""

from familytable.engine.cards import ACE, Card
from familytable.engine.requests import Move, Request
from familytable.engine.table import View
from familytable.games.tripoley.board import Way, board_of
from familytable.games.tripoley.bots import betting, sale, sharp
from familytable.games.tripoley.bots.memory import buried_cards
from familytable.games.tripoley.codes import Ask
from familytable.games.tripoley.leading import paying_cards
from familytable.games.tripoley.play import PASS, PLAYED, SWAP
from familytable.games.tripoley.poker_round import poker_of
from familytable.kit.betting import CALL, FOLD, to_call
from familytable.kit.bots import InWords
from familytable.kit.poker import best_five


def advise(view: View, request: Request, coins: InWords) -> str:
    kinds = {Ask.KEEP: _keep, Ask.ASK: _ask, Ask.BID: _bid, Ask.BET: _bet, Ask.LEAD: _lead}
    return (kinds | {Ask.SELL: _ask})[Ask(request.kind)](view, request, coins)


def _keep(view: View, request: Request, coins: InWords) -> str:
    gain, hand = sharp.extra_hand_gain(view, request.seat), _hand(view, request, coins)
    if sharp.choose(view, request) == SWAP:
        return f"Swap: {hand}, and the extra hand should do {_about(gain, coins)} better."
    if gain > 0:
        return f"Keep: {hand}, and the extra hand is so close that selling it may pay more."
    return f"Keep: {hand}, and the extra hand {_worse(-gain, coins)}."


def _ask(view: View, request: Request, coins: InWords) -> str:
    price = sharp.choose(view, request).amount
    return (
        f"{f'Ask {coins(price)}' if price else 'Sell'}: an unseen hand has the cards for "
        f"{_about(sale.unseen_worth(view), coins)} in the trays, and unsold it earns you nothing."
    )


def _bid(view: View, request: Request, coins: InWords) -> str:
    gain, hand = sharp.extra_hand_gain(view, request.seat), _hand(view, request, coins)
    move = sharp.choose(view, request)
    if gain <= 0:
        return f"Pass: {hand}, and the extra hand {_worse(-gain, coins)}."
    if move == PASS:
        price = coins(request.amounts[0])
        return f"Pass: {hand}, and the extra hand is worth less than {price} to you."
    value = f"the extra hand is worth up to {coins(int(gain))} to you"
    return f"Bid {coins(move.amount or 0)}: {hand}, and {value}."


def _bet(view: View, request: Request, coins: InWords) -> str:
    chance = sharp.poker_chance(view, request.seat)
    move, times = betting.answer(view, request, chance), round(10 * chance)
    wins = {0: "hardly ever win", 1: "win about 1 time in 10", 10: "almost always win"}
    name = best_five(view.cards[request.seat])[0].name
    odds = f"with {name} you should {wins.get(times, f'win about {times} times in 10')}"
    if move.amount:
        return f"Bet {coins(move.amount)}: {odds}."
    if move in (CALL, FOLD):
        price = f"{coins(to_call(request))} for a tray of {betting.in_the_tray(view):,}"
        return f"{move.verb.title()}: {odds}, which is {'not ' * (move == FOLD)}worth {price}."
    return f"Check: {odds}, and checking is free."


def _lead(view: View, request: Request, coins: InWords) -> str:
    outlooks = sharp.lead_outlooks(view, request)
    best, other, *_ = sorted(outlooks, key=outlooks.__getitem__, reverse=True)
    lead, rival = _card(best), _card(other)
    edge = outlooks[best].coins - outlooks[other].coins
    if edge < 0.5:
        return f"Lead the {lead.name}, though the {rival.name} should do about as well."
    hand = view.cards[request.seat]
    trays = board_of(view.deal).won(Way.PAY_CARD)
    pays = {
        card: sum(view.coins[tray.name] for tray in trays if tray.won_by([card]))
        for card in paying_cards(view.deal).intersection(hand)
    }
    paying = [card for card in pays if pays[card] and card.suit == lead.suit]
    if lead in paying:
        reason = f"it takes {coins(pays[lead])} at once"
    elif paying:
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
    gone = {*view.cards[PLAYED], *buried_cards(view)}
    last = lead
    while last.rank < ACE and (higher := Card(last.rank + 1, last.suit)) not in gone:
        if higher not in hand:
            return False
        last = higher
    return True


def _hand(view: View, request: Request, coins: InWords) -> str:
    board, cards = board_of(view.deal), view.cards[request.seat]
    total, own = (
        coins(sum(view.coins[tray] for tray in board.trays)),
        board.worth(cards, view.coins),
    )
    if poker_of(view.deal) in ("showdown", "betting"):
        trays = f"cards for {coins(own)}" if own else "no tray cards"
        return f"you hold {trays}, your poker hand is {best_five(cards)[0].name}"
    if own:
        return f"your cards can win {own:,} of the {total} on the board"
    return f"you hold no tray cards with {total} on the board"


def _worse(loss: float, coins: InWords) -> str:
    return "looks no better" if loss < 1 else f"should do {_about(loss, coins)} worse"


def _about(count: float, coins: InWords) -> str:
    return f"about {coins(round(count))}" if count > 0.5 else f"less than {coins(1)}"


def _card(move: Move) -> Card:
    assert move.card
    return move.card
