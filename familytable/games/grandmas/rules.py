"""Grandma's Game: a penny ritual with no choices and no secrets."""

from familytable.engine.cards import ACE, Card
from familytable.engine.events import DECK, Call, Cards, Coins, Seat, only
from familytable.engine.game import Game, HouseRule, Script, share
from familytable.engine.table import Deal, Table
from familytable.games.poker import judge

KITTY = "kitty"
PUTS_IN, TAKES_OUT, COUNT = "puts-in", "takes-out", "count"  # Also where the turned cards lie.
CALLS = {"counting": (1, 2, 3, 4, 5), "doubling": (1, 2, 4, 8, 16)}


def play(table: Table, deal: Deal) -> Script[list[Seat]]:
    dealer, others = deal.dealer, deal.seats[:-1]
    calls = CALLS[str(deal.rules["stakes"])]

    for seat in deal.seats:
        yield Coins(seat, KITTY, 1, "ante")
    winners = yield from _poker(table, deal)

    for count in calls:
        card = yield from _turn(table, dealer, PUTS_IN, count)
        for seat, owed, cards in _matches(table, deal, card, count):
            yield Coins(seat, KITTY, owed, "put-in", cards)

    for count in calls:
        card = yield from _turn(table, dealer, TAKES_OUT, count)
        matches = _matches(table, deal, card, count)
        missing = sum(owed for _, owed, _ in matches) - table.coins[KITTY]
        if missing > 0:
            yield Coins(dealer, KITTY, missing, "top-up")
        for seat, owed, cards in matches:
            yield Coins(KITTY, seat, owed, "take-out", cards)

    for count in range(1, 14):
        card = yield from _turn(table, dealer, COUNT, count)
        if count == (1 if card.rank == ACE else card.rank):
            for seat in others:
                yield Coins(seat, KITTY, count, "count-match")

    yield only(dealer, "collect")
    yield Coins(KITTY, dealer, table.coins[KITTY], "collect")
    return winners


def _poker(table: Table, deal: Deal) -> Script[list[Seat]]:
    dealt = table.cards[DECK][: 5 * len(deal.seats)]
    rows = {seat: tuple(dealt[turn :: len(deal.seats)]) for turn, seat in enumerate(deal.seats)}
    yield Call("deal", deal.dealer)
    for seat, row in rows.items():
        yield Cards(row, DECK, seat, "dealt", face_up=True)
    yield only(deal.dealer, "poker")
    best = max(map(judge, rows.values()))
    winners = {seat: row for seat, row in rows.items() if judge(row) == best}
    for seat, row in winners.items():
        yield Call("poker", seat, row, best.score, best.name)
    yield from share(table, KITTY, winners, "poker-won")
    return list(winners)


def _turn(table: Table, dealer: Seat, row: str, count: int) -> Script[Card]:
    yield only(dealer, row)
    card = table.cards[DECK][0]
    yield Cards((card,), DECK, row, "turned", face_up=True)
    yield Call(row, dealer, (card,), count)
    return card


def _matches(
    table: Table, deal: Deal, card: Card, count: int
) -> list[tuple[Seat, int, tuple[Card, ...]]]:
    """Who holds the rank called, for how many coins, and with which cards."""
    matches = []
    for seat in deal.seats[:-1]:
        if cards := tuple(held for held in table.cards[seat] if held.rank == card.rank):
            times = len(cards) if deal.rules["matches"] == "per-card" else 1
            matches.append((seat, count * times, cards))
    return matches


GAME = Game(
    key="grandmas",
    packs=2,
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
    phrases={
        "ante": "{who} [puts|each put] {coins} in the kitty to play.",
        "deal": "{who} deals five cards each, from two decks.",
        "poker": "{who} [has|have] the best poker hand: {word}.",
        "poker-won": "{who} [takes|each take] {coins} for the poker.",
        PUTS_IN: "{rank} puts in {number}!",
        "put-in": "{who} [puts|each put] in {coins} for the {rank}.",
        TAKES_OUT: "{rank} takes out {number}!",
        "top-up": "The kitty is short, so {who} adds {coins} as dealer.",
        "take-out": "{who} [takes|each take] out {coins} for the {rank}.",
        COUNT: "{Number}… the {cards}.",
        "count-match": "A match! {who} [puts|each put] in {coins}.",
        "collect": "{who} collects the kitty as dealer: {coins}.",
    },
    feats=("poker",),
    winner="Best poker",
)
