"""Dealing, the stock, and what is done with a whole hand of cards."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from familytable.engine.cards import Card
from familytable.engine.events import DECK, Cards, Place, Seat
from familytable.engine.table import Table
from familytable.engine.zones import HAND, SeenBy, Shape, Zone

DEALT, SHOWN = "dealt", "shown"
HELD = Zone(HAND, SeenBy.OWNER, Shape.FAN, per_seat=True)
STOCK = Zone(DECK, SeenBy.NOBODY, Shape.STACK, title="The stock")  # The rest of the deck, on show.


def deal_round(table: Table, places: Sequence[Place], each: int = 0) -> Iterator[Cards]:
    """One at a time from the top: `each` cards for every place, or else the whole deck."""
    deck = tuple(table.cards[DECK][: each * len(places) or None])
    for turn, place in enumerate(places):
        yield Cards(deck[turn :: len(places)], DECK, place, DEALT)


def show_hands(table: Table, seats: Sequence[Seat]) -> Iterator[Cards]:
    """Whatever these seats still hold is turned face up."""
    for seat in seats:
        if held := tuple(table.cards[seat]):
            yield Cards(held, seat, seat, SHOWN, face_up=True)


def of_each_rank(cards: Iterable[Card], size: int) -> list[tuple[Card, ...]]:
    """The sets of this size among some cards. Any left over are the last by suit."""
    ranks = (tuple(same) for _, same in groupby(sorted(cards), key=lambda card: card.rank))
    return [same[at : at + size] for same in ranks for at in range(0, len(same) - size + 1, size)]
