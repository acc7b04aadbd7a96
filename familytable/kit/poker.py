"""Poker hands: five cards from two packs, or the best five of any number from one."""

from collections import Counter
from collections.abc import Collection, Sequence
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from familytable.engine.cards import ACE, RANKS, SUITS, Card
from familytable.engine.honors import Honor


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
_KINDS = dict(
    zip(
        Kind,
        "a high card, a pair, two pair, three of a kind, a straight, a flush, a full house,"
        " four of a kind, a straight flush, five of a kind".split(", "),
        strict=True,
    )
)
# What one pack can make, from the best down.
LADDER = {kind: _KINDS[kind].removeprefix("a ").capitalize() for kind in reversed(Kind)}
del LADDER[Kind.FIVE]
_RUNS_AND_FLUSHES = (Kind.STRAIGHT, Kind.FLUSH, Kind.STRAIGHT_FLUSH)


class Poker(NamedTuple):
    """Compares as hands do. `ranks` break ties, the most telling first; 0 is a missing card."""

    kind: Kind
    ranks: tuple[int, ...]

    @property
    def name(self) -> str:
        top, other = RANKS[self.ranks[0]], RANKS[self.ranks[3] or self.ranks[0]]
        return _NAMES[self.kind].format(top=top, tops=several(top), others=several(other))

    @property
    def score(self) -> int:
        """The same order in one number, for the books: the kind, then a hex digit a rank."""
        return int("".join(f"{digit:x}" for digit in (self.kind, *self.ranks)), 16)


POKER = "poker"  # The feat of a winning hand, whose count is its score.
RARE = Poker(Kind.STRAIGHT, (0,) * 5).score  # A score above this is worth a cheer.


def name_of(score: int) -> str:
    """The name of the hand with this score. A record may hold a score that no hand has."""
    ranks = tuple(score >> shift & 0xF for shift in (16, 12, 8, 4, 0))
    try:
        return Poker(Kind(score >> 20), ranks).name
    except (ValueError, KeyError):
        return "an unknown hand"


BEST_POKER = Honor("Best poker", "held {}", name_of, lambda hand: hand.feats.get(POKER, 0))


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


def best_five(cards: Collection[Card]) -> tuple[Poker, tuple[Card, ...]]:
    """The best hand among cards from one pack, and its cards, the most telling first."""
    suits = {suit: sum(1 << card.rank for card in cards if card.suit == suit) for suit in SUITS}
    hand, pool = best_of(*suits.values()), sorted(cards)
    if hand.kind in (Kind.FLUSH, Kind.STRAIGHT_FLUSH):
        suit = next(suit for suit, ranks in suits.items() if best_of(ranks, 0, 0, 0) == hand)
        pool = [card for card in pool if card.suit == suit]
    five: list[Card] = []
    for rank, count in Counter(ACE if rank == 1 else rank for rank in hand.ranks).items():
        five += [card for card in pool if card.rank == rank][:count]
    return hand, tuple(five)


def best_of(a: int, b: int, c: int, d: int) -> Poker:
    """The best hand from four suits, each with a bit set for every rank that is held in it."""
    held, two = a | b | c | d, a & b | c & d | (a | b) & (c | d)
    three, four = a & b & (c | d) | c & d & (a | b), a & b & c & d
    flushes = [suit for suit in (a, b, c, d) if suit.bit_count() >= 5]
    if flushes and (run := max(map(_straight, flushes))):
        return Poker(Kind.STRAIGHT_FLUSH, run)
    top = (four or three or two or 1).bit_length() - 1
    others, pairs = held & ~(1 << top), two & ~(1 << top)
    second = pairs.bit_length() - 1
    if four:
        return Poker(Kind.FOUR, (top,) * 4 + _highest(others)[:1])
    if three and pairs:
        return Poker(Kind.FULL_HOUSE, (top,) * 3 + (second,) * 2)
    if flushes:
        return Poker(Kind.FLUSH, max(map(_highest, flushes)))
    if run := _straight(held):
        return Poker(Kind.STRAIGHT, run)
    if three:
        return Poker(Kind.THREE, (top,) * 3 + _highest(others)[:2])
    if pairs:
        return Poker(Kind.TWO_PAIR, (top, top, second, second, _highest(others ^ 1 << second)[0]))
    if two:
        return Poker(Kind.PAIR, (top, top, *_highest(others)[:3]))
    return Poker(Kind.HIGH_CARD, _highest(held))


@cache
def _highest(ranks: int) -> tuple[int, ...]:
    return (*(rank for rank in range(ACE, 1, -1) if ranks >> rank & 1), 0, 0, 0, 0, 0)[:5]


def _straight(ranks: int) -> tuple[int, ...]:
    ranks |= ranks >> ACE << 1  # The ace is also the one.
    top = (ranks & ranks << 1 & ranks << 2 & ranks << 3 & ranks << 4).bit_length() - 1
    return tuple(range(top, top - 5, -1)) if top > 0 else ()


def telling(cards: Sequence[Card]) -> list[Card]:
    """The cards that give a hand of five, or of fewer, its name."""
    kind, ranks = judge(cards) if len(cards) == 5 else best_five(cards)[0]
    if kind in _RUNS_AND_FLUSHES:
        return list(cards)
    return [card for card in cards if card.rank == ranks[0] or ranks.count(card.rank) > 1]


def deciding(best: Poker, next_best: Poker) -> tuple[int, int]:
    """The first ranks in which two unequal hands of one kind differ."""
    return next(pair for pair in zip(best.ranks, next_best.ranks, strict=True) if len({*pair}) > 1)


def why_it_wins(best: Poker, next_best: Poker) -> str:
    """One sentence, for somebody who does not know the ranking."""
    if best == next_best:
        return "The hands are equal, and suits never break a tie."
    if best.kind != next_best.kind:
        return f"{_KINDS[best.kind].capitalize()} beats {_KINDS[next_best.kind]}."
    high, low = deciding(best, next_best)
    if best.ranks.count(high) > 1:
        beats = f"{several(RANKS[high])} beat {several(RANKS[low])}"
    else:
        beats = f"the {RANKS[high]} beats {f'the {RANKS[low]}' if low else 'no card at all'}"
    if best.name == next_best.name:
        return f"The top two both have {best.name}, so the other cards decide: {beats}."
    if best.kind == Kind.HIGH_CARD:
        return f"Nobody has even a pair, and {beats}."
    return f"The top two both have {_KINDS[best.kind]}, and {beats}."


def several(rank: str) -> str:
    return f"{rank}es" if rank.endswith("x") else f"{rank}s"
