"""Five-card poker hands from two packs, where a card can come twice."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from familytable.engine.cards import ACE, RANKS, Card


class Kind(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR = 7
    STRAIGHT_FLUSH = 8
    FIVE = 9


_SETS: dict[tuple[int, ...], Kind] = {
    (5,): Kind.FIVE,
    (4, 1): Kind.FOUR,
    (3, 2): Kind.FULL_HOUSE,
    (3, 1, 1): Kind.THREE,
    (2, 2, 1): Kind.TWO_PAIR,
    (2, 1, 1, 1): Kind.PAIR,
}
_NAMES = {
    Kind.HIGH_CARD: "{top} high",
    Kind.PAIR: "a pair of {tops}",
    Kind.TWO_PAIR: "two pair, {tops} and {others}",
    Kind.THREE: "three {tops}",
    Kind.STRAIGHT: "a straight to the {top}",
    Kind.FLUSH: "a flush, {top} high",
    Kind.FULL_HOUSE: "a full house, {tops} over {others}",
    Kind.FOUR: "four {tops}",
    Kind.STRAIGHT_FLUSH: "a straight flush to the {top}",
    Kind.FIVE: "five {tops}",
}


class Poker(NamedTuple):
    """Compares as hands do. `ranks` are the five that break ties, the most telling first."""

    kind: Kind
    ranks: tuple[int, ...]

    @property
    def name(self) -> str:
        top, other = RANKS[self.ranks[0]], RANKS[self.ranks[3]]
        return _NAMES[self.kind].format(top=top, tops=several(top), others=several(other))

    @property
    def score(self) -> int:
        """The same order in one number, for the books: the kind, then a hex digit a rank."""
        return int("".join(f"{digit:x}" for digit in (self.kind, *self.ranks)), 16)


RARE = Poker(Kind.STRAIGHT, (0,) * 5).score  # A score above this is worth a cheer.


def name_of(score: int) -> str:
    """The name of the hand with this score. A record may hold a score that no hand has."""
    ranks = tuple(score >> shift & 0xF for shift in (16, 12, 8, 4, 0))
    try:
        return Poker(Kind(score >> 20), ranks).name
    except (ValueError, KeyError):
        return "an unknown hand"


def judge(cards: Sequence[Card]) -> Poker:
    ranks = tuple(sorted((card.rank for card in cards), reverse=True))
    if ranks == (ACE, 5, 4, 3, 2):
        ranks = (5, 4, 3, 2, 1)
    counts = Counter(ranks)
    straight = len(counts) == 5 and ranks[0] - ranks[4] == 4
    if len({card.suit for card in cards}) == 1:
        # With two packs a flush holds two pair at most, so it outranks any set in it.
        return Poker(Kind.STRAIGHT_FLUSH if straight else Kind.FLUSH, ranks)
    if straight:
        return Poker(Kind.STRAIGHT, ranks)
    kind = _SETS.get(tuple(sorted(counts.values(), reverse=True)), Kind.HIGH_CARD)
    return Poker(kind, tuple(sorted(ranks, key=counts.__getitem__, reverse=True)))


def telling(cards: Sequence[Card]) -> list[Card]:
    """The cards that give a hand its name."""
    kind, ranks = judge(cards)
    if kind in (Kind.STRAIGHT, Kind.FLUSH, Kind.STRAIGHT_FLUSH):
        return list(cards)
    return [card for card in cards if card.rank == ranks[0] or ranks.count(card.rank) > 1]


def several(rank: str) -> str:
    return f"{rank}es" if rank.endswith("x") else f"{rank}s"
