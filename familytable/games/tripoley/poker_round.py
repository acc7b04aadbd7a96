"""The poker, on a board that has a tray for it: a round of betting, and the showdown."""

from collections.abc import Iterable

from familytable.engine.events import Call, Seat
from familytable.engine.game import Script
from familytable.engine.requests import only
from familytable.engine.table import Deal, Table
from familytable.games.tripoley import payments
from familytable.games.tripoley.board import board_of
from familytable.games.tripoley.codes import Ask, Why
from familytable.kit.betting import round_of_betting
from familytable.kit.poker import best_five


def poker_of(deal: Deal) -> str:
    """Which poker is played in this hand, if any is."""
    return str(deal.rules["poker"]) if board_of(deal).poker else ""


def before_the_runs(table: Table, deal: Deal, tray: str) -> Script[list[Seat]]:
    """Returns the winners, from the dealer's left."""
    still_in = list(deal.seats)
    if deal.rules["poker"] == "betting":
        order = (deal.dealer, *deal.seats[:-1])
        left = yield from round_of_betting(order, tray, int(deal.rules["limit"]))
        still_in = [seat for seat in still_in if seat in left]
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
