"""Words that are to be heard, and not seen."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from familytable.engine.cards import RANKS, SUITS, Card, by_suit

_SIGNS = {"♣": "Clubs", "♦": "Diamonds", "♥": "Hearts", "♠": "Spades"}
_A_FEW = 5  # Cards, which are named one by one.


def plain(words: str) -> str:
    """Without the ornaments that a screen reader would spell out, such as "middle dot"."""
    if words.isascii():
        return words
    words = re.sub(r" +· +", ", ", re.sub(r"^‹ | ›$", "", words))
    return re.sub("[♣♦♥♠]", lambda sign: f" of {_SIGNS[sign[0]]}", words)


def sentences(parts: Iterable[str]) -> str:
    """One after another, with a full stop wherever the voice should pause."""
    said = (part.strip() for part in parts)
    return " ".join(part if part[-1] in ".!?…:" else f"{part}." for part in said if part)


def cards(held: Sequence[Card]) -> str:
    """A long hand names each suit once: "Clubs: Two, Nine. Hearts: Ace"."""
    if len(held) <= _A_FEW:
        return ", ".join(card.name for card in held)
    suits = groupby(by_suit(held), lambda card: card.suit)
    return ". ".join(f"{SUITS[s]}: {', '.join(RANKS[c.rank] for c in same)}" for s, same in suits)
