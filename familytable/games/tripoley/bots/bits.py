"""Sets of cards as the bits of one number, so that a hand plays out in microseconds.

A card's next higher is one bit to the left. A spare bit above each ace ends the run.
"""

from collections.abc import Iterable
from functools import lru_cache

from familytable.engine.cards import COVERED, PACK, SUITS, Card
from familytable.kit.poker import Poker, best_of

BIT = {card: 1 << place + place // 13 for place, card in enumerate(PACK)}


def bits(cards: Iterable[Card]) -> int:
    return sum({BIT[card] for card in cards if card != COVERED})


SUIT = {suit: bits(card for card in PACK if card.suit == suit) for suit in SUITS}


@lru_cache(maxsize=2048)  # A seat imagines the same deals again for each bid and each bet.
def poker_hand(hand: int) -> Poker:
    ranks = 0x7FFC  # The bits from 2 to the ace.
    return best_of(hand << 2 & ranks, hand >> 12 & ranks, hand >> 26 & ranks, hand >> 40 & ranks)
