"""Grandma's Game: a penny ritual with no choices and no secrets."""

from enum import StrEnum

from familytable.engine.cards import Card, ace_low
from familytable.engine.events import DECK, Call, Cards, Coins, Seat
from familytable.engine.game import Game, HouseRule, Script, share, two_packs
from familytable.engine.requests import only
from familytable.engine.table import Deal, Table
from familytable.engine.zones import HAND, SeenBy, Shape, Zone
from familytable.games.grandmas import INFO
from familytable.kit.dealing import deal_round
from familytable.kit.poker import BEST_POKER, judge

KITTY = "kitty"
ROUNDS = PUTS_IN, TAKES_OUT, COUNT = "puts-in", "takes-out", "count"  # Each has its zone.
CALLS = {"counting": (1, 2, 3, 4, 5), "doubling": (1, 2, 4, 8, 16)}


class Why(StrEnum):
    """Each thing that can happen. Those of payments and feats are stored."""

    ANTE = "ante"
    DEAL = "deal"
    POKER = "poker"
    POKER_WON = "poker-won"
    TURNED = "turned"
    PUTS_IN = "puts-in"
    PUT_IN = "put-in"
    TAKES_OUT = "takes-out"
    TOP_UP = "top-up"
    TAKE_OUT = "take-out"
    COUNT = "count"
    COUNT_MATCH = "count-match"
    COLLECT = "collect"


class Ask(StrEnum):
    """Each thing that a hand can wait for."""

    POKER = "poker"
    PUTS_IN = "puts-in"
    TAKES_OUT = "takes-out"
    COUNT = "count"
    COLLECT = "collect"


def play(table: Table, deal: Deal) -> Script[list[Seat]]:
    dealer, others = deal.dealer, deal.seats[:-1]
    calls = CALLS[str(deal.rules["stakes"])]

    for seat in deal.seats:
        yield Coins(seat, KITTY, 1, Why.ANTE)
    winners = yield from _poker(table, deal)

    for count in calls:
        card = yield from _turn(table, dealer, PUTS_IN, count)
        for seat, owed, cards in matches(table, deal, card, count):
            yield Coins(seat, KITTY, owed, Why.PUT_IN, cards)

    for count in calls:
        card = yield from _turn(table, dealer, TAKES_OUT, count)
        takers = matches(table, deal, card, count)
        missing = sum(owed for _, owed, _ in takers) - table.coins[KITTY]
        if missing > 0:
            yield Coins(dealer, KITTY, missing, Why.TOP_UP)
        for seat, owed, cards in takers:
            yield Coins(KITTY, seat, owed, Why.TAKE_OUT, cards)

    for count in range(1, 14):
        card = yield from _turn(table, dealer, COUNT, count)
        if count == ace_low(card):
            for seat in others:
                yield Coins(seat, KITTY, count, Why.COUNT_MATCH)

    yield only(dealer, Ask.COLLECT)
    yield Coins(KITTY, dealer, table.coins[KITTY], Why.COLLECT)
    return winners


def _poker(table: Table, deal: Deal) -> Script[list[Seat]]:
    yield Call(Why.DEAL, deal.dealer)
    yield from deal_round(table, deal.seats, each=5)
    rows = {seat: tuple(table.cards[seat]) for seat in deal.seats}
    yield only(deal.dealer, Ask.POKER)
    best = max(map(judge, rows.values()))
    winners = {seat: row for seat, row in rows.items() if judge(row) == best}
    for seat, row in winners.items():
        yield Call(Why.POKER, seat, row, best.score, best.name)
    yield from share(table, KITTY, winners, Why.POKER_WON)
    return list(winners)


def _turn(table: Table, dealer: Seat, row: str, count: int) -> Script[Card]:
    yield only(dealer, Ask(row))
    card = table.cards[DECK][0]
    yield Cards((card,), DECK, row, Why.TURNED)
    yield Call(Why(row), dealer, (card,), count)
    return card


def matches(
    table: Table, deal: Deal, card: Card, count: int
) -> list[tuple[Seat, int, tuple[Card, ...]]]:
    """Who holds the rank called, for how many coins, and with which cards."""
    found = []
    for seat in deal.seats[:-1]:
        if cards := tuple(held for held in table.cards[seat] if held.rank == card.rank):
            times = len(cards) if deal.rules["matches"] == "per-card" else 1
            found.append((seat, count * times, cards))
    return found


GAME = Game(
    key="grandmas",
    info=INFO,
    zones=(
        Zone(HAND, SeenBy.ALL, Shape.ROW, per_seat=True),
        *(Zone(row, SeenBy.ALL, Shape.SLOTS, title="Turned so far") for row in ROUNDS),
    ),
    deck=two_packs,
    piles={KITTY: "the kitty"},
    rules={
        "matches": HouseRule(
            "Two matches in one row",
            {"once": "Pay or take once", "per-card": "Once for each match"},
        ),
        "stakes": HouseRule(
            "The five calls", {"counting": "1, 2, 3, 4, 5", "doubling": "1, 2, 4, 8, 16"}
        ),
    },
    play=play,
    feats=(Why.POKER,),
    honors=(BEST_POKER,),
    winner="Best poker",
)
