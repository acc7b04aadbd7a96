"""The poker, on a board that has a tray for it: a round of betting, and the showdown."""

from collections import Counter
from collections.abc import Iterable
from itertools import cycle

from familytable.engine.events import Call, Seat
from familytable.engine.game import Script
from familytable.engine.requests import Move, Request, only
from familytable.engine.table import Deal, Table
from familytable.games.tripoley import payments
from familytable.games.tripoley.board import board_of
from familytable.games.tripoley.codes import Ask, Why
from familytable.kit.poker import best_five

CHECK, FOLD, CALL = Move("check"), Move("fold"), Move("call")
MOST_BETS = 4


def poker_of(deal: Deal) -> str:
    """Which poker is played in this hand, if any is."""
    return str(deal.rules["poker"]) if board_of(deal).poker else ""


def before_the_runs(table: Table, deal: Deal, tray: str) -> Script[list[Seat]]:
    """Returns the winners, from the dealer's left."""
    still_in = list(deal.seats)
    if deal.rules["poker"] == "betting":
        still_in = yield from _betting(deal, tray)
        yield only(deal.dealer, Ask.SHOW)  # Nothing is shown yet, so a call can be taken back.
    if len(still_in) == 1:
        yield Call(Why.LAST_IN, still_in[0])
        yield from payments.tray_won(table, deal, tray, {still_in[0]: ()})
        return still_in
    return (yield from showdown(table, deal, tray, still_in))


def showdown(table: Table, deal: Deal, tray: str, seats: Iterable[Seat]) -> Script[list[Seat]]:
    fives = {seat: best_five(table.cards[seat]) for seat in seats if table.cards[seat]}
    for seat, (hand, cards) in fives.items():
        yield Call(Why.SHOWS, seat, cards, word=hand.name)
    best = max(hand for hand, _ in fives.values())
    winners = {seat: cards for seat, (hand, cards) in fives.items() if hand == best}
    yield from payments.tray_won(table, deal, tray, winners)
    yield only(deal.dealer, Ask.GO_ON)
    yield Call(Why.FIVES_BACK)
    return list(winners)


def _betting(deal: Deal, tray: str) -> Script[list[Seat]]:
    """Returns those who have not folded."""
    still_in, to_speak = list(deal.seats), set(deal.seats)
    put_up, highest, bets = Counter[Seat](), 0, 0
    for seat in cycle((deal.dealer, *deal.seats[:-1])):
        if len(still_in) == 1 or not to_speak:
            break
        if seat not in to_speak:
            continue
        to_speak.remove(seat)
        limit = int(deal.rules["limit"]) if bets < MOST_BETS else 0
        moves = (FOLD, CALL) if highest else (CHECK,)
        higher = range(highest + 1, highest + 1 + limit)
        move = yield Request(
            seat, Ask.BET, moves, higher, spends=True, paid=put_up[seat], open=True
        )
        if move == FOLD:
            still_in.remove(seat)
            yield Call(Why.FOLD, seat)
        elif move == CHECK:
            yield Call(Why.CHECK, seat)
        else:
            if move.amount:
                yield Call(Why.RAISE if highest else Why.FIRST_BET, seat, count=move.amount)
                highest, bets, to_speak = move.amount, bets + 1, set(still_in) - {seat}
            else:
                yield Call(Why.CALL, seat, count=highest)
            yield payments.paid_in(deal, seat, tray, highest - put_up[seat])
            put_up[seat] = highest
    return still_in
