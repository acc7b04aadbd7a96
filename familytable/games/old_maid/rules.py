"""Old Maid: take a card unseen, lay down pairs, and do not be left with the Queen of Spades."""

import random
from collections.abc import Iterator, Sequence

from familytable.engine.cards import PACK, Card, read_cards, shuffled, write_cards
from familytable.engine.events import DECK, Call, Cards, Event, Points, Seat
from familytable.engine.game import Game, Script, for_points
from familytable.engine.honors import tally
from familytable.engine.requests import unseen
from familytable.engine.scoring import Scoring
from familytable.engine.table import Deal, Table
from familytable.engine.zones import SeenBy, Shape, Zone
from familytable.games.old_maid import INFO
from familytable.kit.dealing import HELD, deal_round, of_each_rank, show_hands

MAID, LEFT_OUT = read_cards("QS QD")
PAIRS = Zone("pairs", SeenBy.ALL, Shape.SETS, per_seat=True, title="Pairs")


def deck(players: int) -> Sequence[Card]:
    return [card for card in PACK if card != LEFT_OUT]


def play(table: Table, deal: Deal) -> Script[None]:
    fingers = random.Random(write_cards(table.cards[DECK]))  # As secret as the deck.
    yield Call("deal", deal.dealer)
    yield from deal_round(table, deal.seats)
    yield Call("first-pairs")
    for seat in deal.seats:
        if paired := tuple(card for pair in _pairs(table, seat) for card in pair):
            yield Cards(paired, seat, PAIRS.of(seat), "laid")
    yield from _going_out(table, deal.seats)

    seat = deal.dealer
    while len(holding := [each for each in deal.in_turn(seat) if table.cards[each]]) > 1:
        seat = holding[holding[0] == seat]
        giver = on_the_right(table, deal, seat)
        fan = shuffled(table.cards[giver], fingers)
        move = yield unseen(seat, "take", fan, "take a card from the player on their right")
        yield Cards(move.cards, giver, seat, "took")
        for pair in _pairs(table, seat):
            yield Call("pair", seat, pair)
            yield Cards(pair, seat, PAIRS.of(seat), "laid")
        yield from _going_out(table, [giver, seat])

    yield from show_hands(table, holding)
    yield Call("old-maid", holding[0], (MAID,))


def on_the_right(table: Table, deal: Deal, seat: Seat) -> Seat:
    """The nearest there who has cards."""
    return next(each for each in reversed(deal.in_turn(seat)) if table.cards[each])


def _pairs(table: Table, seat: Seat) -> list[tuple[Card, ...]]:
    return of_each_rank((card for card in table.cards[seat] if card != MAID), 2)


def _going_out(table: Table, seats: Sequence[Seat]) -> Iterator[Event]:
    return (Points(seat, 1, "out") for seat in seats if not table.cards[seat])


GAME = for_points(
    Game(
        key="old-maid",
        info=INFO,
        deck=deck,
        zones=(HELD, PAIRS),
        play=play,
        honors=(tally("Old Maids", "was left with her {}", lambda hand: not hand.scored),),
        winner="Clear of her",
    ),
    Scoring(),
)
