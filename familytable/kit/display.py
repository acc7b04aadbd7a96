"""What a game shows on the felt besides its cards. It is plain data, and goes into views."""

from collections.abc import Collection
from enum import StrEnum, auto
from typing import Self

from msgspec import Struct

from familytable.engine.cards import Card
from familytable.engine.events import Place, Seat
from familytable.engine.zones import Shape
from familytable.kit import poker
from familytable.kit.phrases import capitalized


class Tone(StrEnum):
    PLAIN = auto()
    DEALER = auto()
    URGENT = auto()
    GAIN = auto()
    LOSS = auto()
    DONE = auto()  # Out of an auction.


class Tag(Struct, frozen=True):
    words: str
    tone: Tone = Tone.PLAIN


class Label(Struct, frozen=True):
    """What is written on a tray, and the suit whose sign follows it."""

    words: str
    suit: str = ""
    cards: str = ""  # Those that win it, as a board writes them: "QH KH", or "8 9 10" in any suit.
    name: str = ""  # The family's own name for it, where that says more than its cards.
    way: str = ""  # How a tray with no cards is won, where its name does not say.


class Five(Struct, frozen=True):
    """A seat's best poker hand."""

    seat: Seat
    cards: tuple[Card, ...]  # The most telling first.
    telling: tuple[Card, ...]  # Those that give it its name.
    name: str
    title: str = ""  # For its owner, while the poker is still to come.

    @classmethod
    def of(cls, seat: Seat, cards: Collection[Card], title: str = "") -> Self:
        hand, best = poker.best_five(cards)
        return cls(seat, best, tuple(poker.telling(best)), capitalized(hand.name), title)


class Receipt(Struct, frozen=True):
    seat: Seat
    lines: tuple[tuple[str, int], ...]  # What for, and the coins gained or lost.
    net: int


class Score(Struct, frozen=True):
    seat: Seat
    hand: int
    total: int


class Win(Struct, frozen=True):
    seats: tuple[Seat, ...]
    count: int  # The coins that each has gained.
    fuss: float  # How much it is worth, from 0 to 1.
    words: str = ""


class Ending(Struct, frozen=True):
    headline: str
    winners: tuple[Seat, ...]
    receipts: tuple[Receipt, ...]
    heartbreak: str = ""
    scores: tuple[Score, ...] = ()  # In a game for points, from the best.
    win: Win | None = None  # If the winner came out ahead.


class Sorting(Struct, frozen=True):
    """Which cards of a held hand lie together."""

    by_rank: bool = False  # Or else by suit,
    strays: dict[str, str] = {}  # which is not always the printed one: {"JD": "H"}.

    def fan_of(self, card: Card) -> int | str:
        return card.rank if self.by_rank else self.strays.get(str(card), card.suit)


class Center(Struct, frozen=True, tag=True):
    """What lies in the middle of a game's table, apart from its zones and coins."""


class Middle(Center, frozen=True):
    """The center of any game that has no layout of its own."""

    banner: tuple[str, str] = ("", "")  # In large letters, and a line under them.
    held_up: tuple[Card, ...] = ()  # For the room to see, wherever they lie.
    emblem: str = ""  # A picture in assets/emblems, to go with the banner.
    faces: tuple[Seat, ...] = ()  # Whose pictures do.
    rank: int = 0  # What the first of them asks the second for.
    facts: tuple[str, ...] = ()  # What holds just now.
    suit: str = ""  # One that rules the play, whose sign is always in sight,
    suit_as: str = ""  # and the words that go with it, such as "Trumps, made by Mom".
    stages: tuple[str, ...] = ()
    stage: int | None = None  # How far the hand has got.
    recalled: tuple[tuple[Seat, Card], ...] = ()  # Gone, and still to be seen: who played what.
    recalled_as: str = ""


class ZoneView(Struct, frozen=True):
    """One place of a zone. Its cards are with its seat, or among the view's piles."""

    place: Place
    shape: Shape
    seat: Seat | None
    title: str
    lit: tuple[Card, ...] = ()
    note: Tag | None = None  # Such as what its cards count.
    wager: int = 0  # Coins that ride on it, and are still in their stack.
    resting: bool = False  # It is out of the play just now.
    slots: tuple[str, ...] = ()  # What is written under each place that a card will take.
    suit: str = ""  # Of a run,
    wanted: tuple[int, ...] = ()  # and the ranks that it is waiting for.
