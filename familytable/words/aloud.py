"""Words that are to be heard, and not seen."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from familytable.engine.cards import RANKS, SUITS, Card, by_suit

_SIGNS = {"♣": "Clubs", "♦": "Diamonds", "♥": "Hearts", "♠": "Spades"}
_A_FEW = 5  # Cards, which are named one by one.
_A_LETTER, _A_PAUSE = 0.058, 0.3  # Seconds, at a screen reader's usual rate.
_FOR_KEYS = {
    r" ?Tap (it|one|the card|your card|a card to play it)[.!]": "",
    r"Tap your cards: ": "",
    r"Hold (a|your) name to [^.]*": "To hear your hand, Tab to your name and press F2",
    r"Press your name": "To claim it, Tab to your name",
    r"Press the gold button": "Press Enter",
    r"Point at (.*?) to see": r"Tab to \1 to hear",
    r"\bTap(?= [a-z])": "Choose",
    r"(?<= )tap(?= )": "choose",
}


def plain(words: str) -> str:
    """Without the ornaments that a screen reader would spell out, such as "middle dot"."""
    if words.isascii():
        return words
    words = re.sub(r" +· +", ", ", re.sub(r"^‹ | ›$", "", words))
    return re.sub("[♣♦♥♠]", lambda sign: f" of {_SIGNS[sign[0]]}", words)


def for_keys(words: str) -> str:
    """The table's words, for somebody who neither points nor taps."""
    for pointing, keys in _FOR_KEYS.items():
        words = re.sub(pointing, keys, words)
    return words


def seconds_to_say(words: str) -> float:
    """A figure takes as long as a short word."""
    figures, pauses = re.findall(r"\d", words), re.findall(r"[,.:!?…](?: |$)", words)
    return _A_LETTER * (len(words) + 4 * len(figures)) + _A_PAUSE * len(pauses)


def sentences(parts: Iterable[str]) -> str:
    """One after another, with a full stop wherever the voice should pause."""
    said = (part.strip() for part in parts)
    return " ".join(part if part[-1] in ".!?…:" else f"{part}." for part in said if part)


def listed(held: Sequence[Card], joiner: str) -> str:
    """Such as "the Six of Clubs, or the Two or Ten of Spades"."""
    told = []
    for suit, same in groupby(by_suit(held), lambda card: card.suit):
        *most, last = (RANKS[card.rank] for card in same)
        told.append(f"the {', '.join(most)}{f' {joiner} ' * bool(most)}{last} of {SUITS[suit]}")
    return f", {joiner} ".join(told)


def cards(held: Sequence[Card]) -> str:
    """A long hand names each suit once: "Clubs: Two, Nine. Hearts: Ace"."""
    if len(held) <= _A_FEW:
        return ", ".join(card.name for card in held)
    suits = groupby(by_suit(held), lambda card: card.suit)
    return ". ".join(f"{SUITS[s]}: {', '.join(RANKS[c.rank] for c in same)}" for s, same in suits)
