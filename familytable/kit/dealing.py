"""Dealing."""

from collections.abc import Iterator, Sequence

from familytable.engine.events import DECK, Cards, Place
from familytable.engine.table import Table

DEALT = "dealt"


def deal_round(table: Table, places: Sequence[Place], each: int = 0) -> Iterator[Cards]:
    """One at a time from the top: `each` cards for every place, or else the whole deck."""
    deck = tuple(table.cards[DECK][: each * len(places) or None])
    for turn, place in enumerate(places):
        yield Cards(deck[turn :: len(places)], DECK, place, DEALT)
