"""Fan Tan: build each suit out from its Seven, or pay the pot. The first one out takes it."""

from collections.abc import Iterable, Mapping
from itertools import cycle

from familytable.engine.cards import SUITS, Card, ace_low
from familytable.engine.events import Call, Cards, Coins, Place, Seat
from familytable.engine.game import Game, Script, share
from familytable.engine.honors import tally
from familytable.engine.requests import Move, Request, one_of
from familytable.engine.scoring import POT
from familytable.engine.table import Deal, Table
from familytable.engine.zones import SeenBy, Shape, Zone
from familytable.games.fan_tan import INFO
from familytable.kit.dealing import HELD, deal_round, show_hands

ROWS = {suit: Zone(name.lower(), SeenBy.ALL, Shape.RUN, title=name) for suit, name in SUITS.items()}
SEVEN, PLAY, PAY = 7, "play", Move("pay")
_MUST = "play a Seven, or the next card up or down on a row"


def playable(cards: Iterable[Card], places: Mapping[Place, list[Card]]) -> list[Card]:
    def fits(card: Card) -> bool:
        row = places[ROWS[card.suit].name]
        return card.rank == SEVEN or any(abs(ace_low(card) - ace_low(each)) == 1 for each in row)

    return sorted(filter(fits, cards))


def play(table: Table, deal: Deal) -> Script[list[Seat]]:
    yield Call("deal", deal.dealer)
    yield from deal_round(table, deal.seats)
    most = len(table.cards[deal.seats[0]])
    for seat in deal.seats:
        yield Coins(seat, POT, 1 if len(table.cards[seat]) == most else 2, "ante")

    for seat in cycle(deal.seats):
        if not (cards := playable(table.cards[seat], table.cards)):
            yield Request(seat, PLAY, (PAY,), must=_MUST)  # It waits like any other turn.
            yield Coins(seat, POT, 1, "cannot")
            continue
        [card] = (yield one_of(seat, PLAY, cards, _MUST)).cards
        row = ROWS[card.suit].name
        yield Cards((card,), seat, row, PLAY)
        if len(table.cards[row]) == 13:
            yield Call("closed", seat, word=card.suit)
        if not table.cards[seat]:
            break

    yield Call("out", seat)
    yield from show_hands(table, deal.seats)
    yield from share(table, POT, {seat: ()}, "pot")
    for other in deal.in_turn(seat)[1:]:
        yield Coins(other, seat, len(table.cards[other]), "cards-left")
    return [seat]


GAME = Game(
    key="fan-tan",
    info=INFO,
    zones=(HELD, *(ROWS[suit] for suit in "CDSH")),
    piles={POT: "the pot"},
    play=play,
    honors=(
        tally(
            "Perfect hands",
            "went out without missing a turn {}",
            lambda hand: hand.won and not hand.paid("cannot"),
        ),
    ),
    winner="Went out",
)
