"""Every coin that Tripoley moves, whether the laptop deals the cards or only keeps the score."""

from collections.abc import Iterator, Mapping, Sequence

from familytable.engine.cards import Card
from familytable.engine.events import Coins, Seat
from familytable.engine.game import share
from familytable.engine.table import Deal, Rules, Table
from familytable.games.tripoley.board import Tray, Way, board_of
from familytable.games.tripoley.codes import Why

# A tray pays what `table` says it holds, so apply each payment before taking the next.


def antes(deal: Deal) -> Iterator[Coins]:
    ante, double = int(deal.rules["ante"]), deal.rules["dealer-ante"] == "double"
    for seat in deal.seats:
        for tray in board_of(deal).trays:
            yield Coins(seat, tray, 2 * ante if double and seat == deal.dealer else ante, "ante")


def sale(deal: Deal, buyer: Seat, price: int) -> Coins:
    return Coins(buyer, deal.dealer, price, Why.SALE)


def paid_in(deal: Deal, seat: Seat, tray: str, coins: int) -> Coins:
    """A bet, which goes in the poker tray, or a fine."""
    return Coins(seat, tray, coins, Why.BET if tray == board_of(deal).poker else Why.FINE)


def by_holding(tray: Tray, rules: Rules) -> bool:
    """Whether a tray's cards take it before the runs, and need not be played."""
    rule = "pay-cards" if tray.way == Way.PAY_CARD else "combinations"
    return bool(tray.sets) and rules[rule] == "held"


def tray_won(
    table: Table, deal: Deal, name: str, takers: Mapping[Seat, Sequence[Card]]
) -> Iterator[Coins]:
    """A tray that cards or the poker have won. Each taker comes with the cards, if known."""
    tray = board_of(deal).trays[name]
    if tray.way == Way.POKER:
        why = Why.POKER
    elif by_holding(tray, deal.rules):
        why = Why.HELD
    else:
        why = Why.PAY_CARD if tray.way == Way.PAY_CARD else Why.COMPLETED
    return share(table, name, takers, why)


def settle(
    table: Table, deal: Deal, winner: Seat | None, left: Mapping[Seat, int]
) -> Iterator[Coins]:
    """The end of a hand, from who went out and how many cards each of the others has left."""
    board = board_of(deal)
    if winner is not None:
        if board.out:
            yield from share(table, board.out, {winner: ()}, Why.OUT_TRAY)
        if board.dealer_out and winner == deal.dealer:
            yield from share(table, board.dealer_out, {winner: ()}, Why.DEALER_TRAY)
        for tray in deal.prize:
            yield from share(table, tray, {winner: ()}, Why.PRIZE)
    if (paid_to := board.out if winner is None else winner) is not None:
        for seat in deal.seats:
            if left.get(seat):
                yield Coins(seat, paid_to, left[seat], Why.CARDS_LEFT)
