"""Playing cards and decks."""

import random
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from familytable.engine.refusal import Refusal, quoted

JACK, QUEEN, KING, ACE = 11, 12, 13, 14
CLUBS, DIAMONDS, HEARTS, SPADES = "C", "D", "H", "S"
SUITS = {CLUBS: "Clubs", DIAMONDS: "Diamonds", HEARTS: "Hearts", SPADES: "Spades"}
NO_SUIT = "none"  # In a move that could name one.
_WORDS = "Two Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace"
RANKS = dict(enumerate(_WORDS.split(), start=2))
_LETTERS = {JACK: "J", QUEEN: "Q", KING: "K", ACE: "A"}


class Card(NamedTuple):
    rank: int
    suit: str

    def __str__(self) -> str:
        return f"{self.letter}{self.suit}"

    @property
    def letter(self) -> str:
        """The rank as printed in the corner."""
        return _LETTERS.get(self.rank, str(self.rank))

    @property
    def name(self) -> str:
        return f"{RANKS[self.rank]} of {SUITS[self.suit]}"

    @property
    def color(self) -> str:
        return "red" if self.suit in (DIAMONDS, HEARTS) else "black"


def ace_low(card: Card) -> int:
    """Its rank, where the Ace is 1."""
    return 1 if card.rank == ACE else card.rank


COVERED = Card(0, "")  # Stands in a view for any card that the viewer cannot see.
PACK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
RANK_OF = {Card(rank, CLUBS).letter: rank for rank in RANKS}
_BY_CODE = {str(card): card for card in PACK}


def read_cards(text: str) -> tuple[Card, ...]:
    """Cards written as "2C 10H QS", in any letter case."""
    try:
        return tuple(_BY_CODE[code] for code in text.upper().split())
    except KeyError as error:
        raise Refusal(f"{quoted(error.args[0])} is not a card; write 2C, 10H or QS") from None


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def read_deck(text: str, cards: Iterable[Card]) -> tuple[Card, ...]:
    """A whole deck, which is these cards in any order."""
    deck = read_cards(text)
    held, whole = Counter(deck), Counter(cards)
    faults = [
        f"{fault} {write_cards(list(some)[:5])}{' and more' if len(some) > 5 else ''}"
        for fault, some in (("lacks", whole - held), ("has an extra", held - whole))
        if some
    ]
    if faults:
        wrong = " and ".join(faults)
        if len(deck) != whole.total():
            raise Refusal(f"the deck has {len(deck)} cards, not {whole.total()}, and {wrong}")
        raise Refusal(f"the deck {wrong}")
    return deck


def shuffled(cards: Iterable[Card], chance: random.Random | None = None) -> tuple[Card, ...]:
    """A fresh shuffle, from the system's random source unless given another."""
    deck = list(cards)
    (chance or random.SystemRandom()).shuffle(deck)
    return tuple(deck)


def by_suit(cards: Iterable[Card]) -> list[Card]:
    """As people sort a hand: colors alternate, low to high."""
    return sorted(cards, key=lambda card: ("CDSH".find(card.suit), card.rank))
