"""Twenty-four cards, two bowers, and tricks with trumps."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from familytable.engine.cards import ACE, JACK, PACK, SUITS, Card
from familytable.engine.events import Call, Event, Seat
from familytable.engine.game import Script
from familytable.engine.requests import Move, Request
from familytable.engine.table import Table
from familytable.kit.dealing import HELD
from familytable.kit.tricks import TRICK, WON, Trick, a_card, gather, play_trick

DECK_OF_24 = tuple(card for card in PACK if card.rank >= 9)
ZONES = (HELD, TRICK, WON)
PASS, BID, TRUMP, ALONE, NO_TRUMPS, TOOK = "pass", "bid", "trump", "alone", "no-trumps", "trick"
MAKING, PASSING = (TRUMP, ALONE, NO_TRUMPS), Move(PASS)


class Contract(NamedTuple):
    maker: Seat
    trumps: str  # A suit, or NO_SUIT.
    alone: bool = False
    bid: int = 3  # The tricks that the makers need.


def deck(players: int) -> Sequence[Card]:
    return DECK_OF_24


def is_bower(card: Card, trumps: str) -> bool:
    return card.rank == JACK and trumps in SUITS and card.color == Card(JACK, trumps).color


def suit_of(card: Card, trumps: str) -> str:
    return trumps if is_bower(card, trumps) else card.suit


def power(card: Card, trumps: str) -> int:
    """Its rank within the suit that it belongs to."""
    return ACE + 1 + (card.suit == trumps) if is_bower(card, trumps) else card.rank


def taker(trick: Trick, trumps: str) -> Seat:
    led = suit_of(next(iter(trick.values())), trumps)

    def might(seat: Seat) -> tuple[bool, bool, int]:
        suit = suit_of(trick[seat], trumps)
        return suit == trumps, suit == led, power(trick[seat], trumps)

    return max(trick, key=might)


def longest_first(suits: Iterable[str], held: Sequence[Card]) -> list[str]:
    """For a seat that must name trumps, so that the first on offer throws no hand away."""

    def length(trumps: str) -> tuple[int, int]:
        powers = [power(card, trumps) for card in held if suit_of(card, trumps) == trumps]
        return len(powers), sum(powers)

    return sorted(suits, key=length, reverse=True)


def play_tricks(table: Table, playing: Sequence[Seat], trumps: str) -> Script[Counter[Seat]]:
    """The first of those playing leads. Returns how many tricks each has taken."""
    taken, leader = Counter[Seat](), playing[0]
    while table.cards[leader]:
        first = playing.index(leader)
        in_turn = [*playing[first:], *playing[:first]]
        trick = yield from play_trick(in_turn, partial(_ask, table, trumps))
        leader = taker(trick, trumps)
        taken[leader] += 1
        yield Call(TOOK, leader, (trick[leader],))
        yield from gather(trick, leader)
    return taken


def _ask(table: Table, trumps: str, seat: Seat, trick: Trick) -> Request:
    held, allowed, must = table.cards[seat], [], ""
    if trick:
        led = suit_of(next(iter(trick.values())), trumps)
        allowed = [card for card in held if suit_of(card, trumps) == led]
        must = f"follow {SUITS[led].lower()}"
        for card in held:
            if card.suit != suit_of(card, trumps) and led in (card.suit, trumps):
                must += f", and the {card.name} is a trump"
    return a_card(seat, held, allowed, must)


def calls(events: Iterable[Event], *whys: str) -> list[tuple[Seat, Call]]:
    """Who has said any of these, in order."""
    said = (event for event in events if isinstance(event, Call) and event.why in whys)
    return [(call.seat, call) for call in said if call.seat is not None]


def contract(events: Sequence[Event]) -> Contract | None:
    """Once trumps have been named."""
    for maker, call in calls(events, *MAKING):
        bid = max((bid.count for _, bid in calls(events, BID)), default=3)
        return Contract(maker, call.word, call.why == ALONE, bid)
    return None
