"""How a game is put to the room: its words, and what it points out. It hears only what is shown."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum, auto
from typing import ClassVar, NamedTuple, Protocol

from msgspec import Struct

from familytable.engine.cards import COVERED, Card
from familytable.engine.events import Coins, Event, Move, Place, Request, Seat
from familytable.engine.game import Game
from familytable.engine.table import Deal, Rules, Table, View
from familytable.games.rules_page import Section

Plan = tuple[str, ...]  # The suits that a player means to lead given the choice, best first.
Lines = tuple[str | Seat, ...]  # For the recorded voice. A seat is called by its picture.


class Phrase(NamedTuple):
    """One whole sentence: as it is said of one person, of several, and to "you"."""

    one: str
    several: str = ""
    you: str = ""


class Speaker(Protocol):
    """Knows tonight's names and coins."""

    def name(self, place: Place) -> str: ...
    def coins(self, count: int) -> str: ...
    def listed(self, words: Iterable[str]) -> str: ...
    def number(self, count: int) -> str: ...
    def cards(self, cards: Sequence[Card]) -> str: ...
    def say(self, phrase: Phrase, *who: Place, **facts: object) -> str: ...
    def sentences(self, events: Iterable[Event]) -> list[str]: ...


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


class Option(NamedTuple):
    words: str
    move: Move
    suit: str = ""  # Its sign goes with the words.


class Amount(NamedTuple):
    """The words for a request that takes a number."""

    title: str
    question: str
    button: str  # With {count} in it.
    among: Sequence[Seat]


class Prompt(NamedTuple):
    """How the table puts a request. Only `options` may tell a secret."""

    coming: str = ""
    options: Sequence[Option] = ()  # The first is the next step.
    amount: Amount | None = None
    first_look: bool = False  # It is answered inside the player's first look at their cards.
    barred: str = ""  # The seat may be barred. If it is, this is what it alone is told.
    look: str = ""  # It cannot be answered unseen: the next step, while the cards are covered.
    suits: Sequence[tuple[str, str]] = ()  # Those that can be named with no look, and how.
    calls: Card | None = None  # It is for a card that the whole room knows must come next.
    gives_cards_to: Seat | None = None
    runs: bool = False  # With no choice in it, it goes by itself.
    wait: float = 0.5  # Seconds before it does.
    tip: str = ""  # For a family's first hand.


class PlanChoice(Struct, frozen=True):
    """One question of a plan: which of these suits to lead first."""

    title: str
    suits: tuple[str, ...]


class Receipt(Struct, frozen=True):
    seat: Seat
    lines: tuple[tuple[str, int], ...]  # What for, and the coins gained or lost.
    net: int


class Ending(Struct, frozen=True):
    headline: str
    winners: tuple[Seat, ...]
    receipts: tuple[Receipt, ...]
    heartbreak: str = ""


class Center(Struct, frozen=True, tag=True):
    """What lies in the middle of a game's table, apart from cards and coins."""


class Presenter(ABC):
    phrases: ClassVar[Mapping[str, Phrase]]  # For each event's `why`.
    first_tip: str
    last_tip: str
    secret: ClassVar[bool] = False
    second_line: ClassVar[frozenset[str]] = frozenset()  # Said with what comes next.
    spoken: ClassVar[frozenset[str]] = frozenset()  # By the system's voice, which can read names.
    tapped: ClassVar[frozenset[str]] = frozenset()  # Payments that wait for a card to be tapped.
    pushed: ClassVar[frozenset[str]] = frozenset()  # Those that children make a coin at a time.
    opening_lines: ClassVar[Lines] = ()  # While the cards are shuffled.

    def __init__(self, game: Game, speaker: Speaker, deal: Deal, dealt: bool) -> None:
        """Between hands `deal` is the one to come, and is not `dealt`."""
        self.speaker, self.deal, self.dealt = speaker, deal, dealt
        self._key = game.key
        self.table = Table(deal.coins, [COVERED] * 52 * game.packs)
        self.events: list[Event] = []
        self.active: Seat | None = None
        self.lit: set[tuple[Place, Card]] = set()
        self.paid: Counter[Place] = Counter()  # Lately.
        self.emptied: set[Place] = set()  # Whatever has paid out in this hand.

    @property
    def rules(self) -> Rules:
        return self.deal.rules

    @property
    def lesson(self) -> str:
        """What this hand's tips teach. Each lesson is given once."""
        return self._key

    def hear(self, event: Event) -> None:
        self.table.apply(event)
        self.events.append(event)
        if isinstance(event, Coins):
            self.emptied.add(event.source)
            self.paid[event.source] -= event.count
            self.paid[event.target] += event.count

    @abstractmethod
    def prompt(self, request: Request) -> Prompt: ...

    @abstractmethod
    def center(self) -> Center: ...

    @classmethod
    def phrase(cls, game: Game, event: Event) -> Phrase | None:
        return cls.phrases.get(event.why)

    @classmethod
    @abstractmethod
    def rules_page(cls, game: Game, rules: Rules) -> Sequence[Section]: ...

    @classmethod
    @abstractmethod
    def label(cls, game: Game, pile: str) -> Label: ...

    @abstractmethod
    def about(self, pile: str) -> str:
        """How a pile is won."""

    @abstractmethod
    def cheer(self, event: Event) -> Seat | None:
        """Whom to celebrate for this, if anyone."""

    def lines(self, beat: Sequence[Event]) -> Lines:
        """What the recorded voice says of these events, which have just been heard."""
        return ()

    def missing(self, event: Event) -> Card | None:
        """The card that this event shows to be in nobody's hand."""
        return None

    def bid(self, seat: Seat) -> Tag | None:
        """What this seat has last said in a sale, or in the betting."""
        return None

    def ending(self) -> Ending | None:
        """Once the hand is over."""
        return None

    def marks(self, view: View, seat: Seat) -> dict[Card, str]:
        """What to write on a seat's own cards."""
        return {}

    def best_five(self, view: View, seat: Seat) -> Five | None:
        """A seat's own poker hand, while the poker is still to come."""
        return None

    def plan_choices(self, cards: Sequence[Card]) -> list[PlanChoice]:
        return []

    def suggested_plan(self, view: View, seat: Seat) -> Plan:
        return ()


def place_in(plan: Plan, suit: str) -> int:
    return plan.index(suit) if suit in plan else len(plan)
