"""How a game is put to the room: its words, and what it points out. It hears only what is shown."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum, auto
from itertools import pairwise
from typing import ClassVar, NamedTuple, Protocol

from msgspec import Struct

from familytable.engine.cards import COVERED, RANKS, Card, by_suit
from familytable.engine.events import Call, Cards, Coins, Event, Place, Seat
from familytable.engine.game import Game
from familytable.engine.requests import Move, Request
from familytable.engine.scoring import GAME_WON, STAKE, STAKE_WON, totals
from familytable.engine.table import Deal, Rules, Table, View
from familytable.engine.zones import Shape
from familytable.kit.rules_page import Section
from familytable.kit.voice import YOU_WIN

Lines = tuple[str | Seat, ...]  # For the recorded voice. A seat is called by its picture.


class Phrase(NamedTuple):
    """One whole sentence: as it is said of one person, of several, and to "you"."""

    one: str
    several: str = ""
    you: str = ""


class Speaker(Protocol):
    """Knows tonight's names and coins."""

    you: Seat | None

    def name(self, place: Place) -> str: ...
    def whose(self, seat: Seat) -> str: ...
    def coins(self, count: int) -> str: ...
    def points(self, count: int) -> str: ...
    @property
    def plural_coin(self) -> str: ...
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


class Option(NamedTuple):
    words: str
    move: Move
    suit: str = ""  # Its sign goes with the words.
    spends: bool = False  # Advice never makes it the next step.
    sure: str = ""  # It throws something away, so it takes a second press, on these words.
    tile: bool = False  # It is a large picture: of its move's person or suit, or a card's back.


class Objection(NamedTuple):
    """A house rule that a seat may have the table take up, from the hand in play on."""

    seat: Seat
    words: str
    rule: str
    value: str
    agreed: str  # What is then said.


class Five(Struct, frozen=True):
    """A seat's best poker hand."""

    seat: Seat
    cards: tuple[Card, ...]  # The most telling first.
    telling: tuple[Card, ...]  # Those that give it its name.
    name: str
    title: str = ""  # For its owner, while the poker is still to come.


class Amount(NamedTuple):
    """The words for a request that takes a number."""

    title: str
    question: str
    button: str  # With {count} in it.
    among: Sequence[Seat]


class Pointing(NamedTuple):
    """The place that a child is to tap, and what the recorded voice tells her."""

    place: Place
    lines: Lines
    unasked: bool = True  # Or else they are said only when she asks.


class Prompt(NamedTuple):
    """How the table puts a request. Only `options` may tell a secret."""

    coming: str = ""
    options: Sequence[Option] = ()  # The first is the next step.
    amount: Amount | None = None
    by_cards: bool = False  # It is answered by choosing among the seat's own cards.
    in_sight: bool = False  # It is answered by a button, but with the seat's cards in sight.
    about: Place | None = None  # The cards that it concerns, where a seat has several lots.
    picked: str = ""  # The button that hands in a pick of several.
    how: str = ""  # Under the cards, for their owner alone, where a tap does not simply play one.
    first_look: bool = False  # It is answered inside the player's first look at their cards.
    barred: str = ""  # The seat may be barred. If it is, this is what it alone is told.
    suits: Sequence[str] = ()  # It is a lead, which is answered by naming one of these.
    question: str = ""  # Said in place of `coming`, if the table waits for that.
    objection: Objection | None = None  # The table waits, so that it can be raised.
    calls: Card | None = None  # It is for a card that the whole room knows must come next.
    gives_cards_to: Seat | None = None
    runs: bool = False  # With no choice in it, it goes by itself.
    wait: float = 0.5  # Seconds before it does.
    thinking: float = 1.2  # Seconds that a computer takes over it.
    tip: str = ""  # For a family's first hand.
    pointing: Pointing | None = None
    coaching: Lines = ()  # What the recorded voice tells a child to do, whatever she holds,
    next_question: str = ""  # Once a card is up that has tiles.
    then: Lines = ()  # and next, if she has raised a card and has more to choose.
    collects: bool = False  # It only hands the seat a win, which a child will scoop up anyway.

    @property
    def needs_cards(self) -> bool:
        return self.by_cards or self.in_sight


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
    recalled: tuple[Card, ...] = ()  # Cards that have gone, and can still be looked at.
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


class Presenter(ABC):
    """A game provides its words, its rules page and `prompt`. All the rest is optional."""

    phrases: ClassVar[Mapping[str, Phrase]]  # For each event's `why`.
    page: ClassVar[Sequence[Section]]
    first_tip: str
    last_tip: str
    second_line: ClassVar[frozenset[str]] = frozenset()  # Said with what comes next.
    spoken: ClassVar[frozenset[str]] = frozenset()  # By the system's voice, which can read names.
    lingers: ClassVar[Mapping[str, float]] = {}  # Seconds, for the events that are an occasion.
    counts_cards: ClassVar[bool] = False  # It matters how many each has left.
    by_rank: ClassVar[bool] = False  # Hands are sorted by it, and not by suit.
    looks_once: ClassVar[bool] = False  # Each has one look, and then plays from memory.
    starts_play: ClassVar[frozenset[str]] = frozenset()  # From these on, hands may lie face up.
    tapping: ClassVar[bool] = False  # People may choose to play cards that would play themselves.
    tapped: ClassVar[frozenset[str]] = frozenset()  # Payments that wait for a card to be tapped.
    pushed: ClassVar[frozenset[str]] = frozenset()  # Those that children pay or scoop up.
    for_children: ClassVar[bool] = False  # The recorded voice leads one who cannot read.
    opening_lines: ClassVar[Lines] = ()  # While the cards are shuffled.
    recorded: ClassVar[Sequence[str]] = ()  # Every line of its own that the recorded voice has.

    def __init__(self, game: Game, speaker: Speaker, deal: Deal, dealt: bool) -> None:
        """Between hands `deal` is the one to come, and is not `dealt`."""
        self.game, self.speaker, self.deal, self.dealt = game, speaker, deal, dealt
        self.table = Table(deal.coins, [COVERED] * len(game.deck(len(deal.seats))))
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
        return self.game.key

    def hear(self, event: Event) -> None:
        self.table.apply(event)
        self.events.append(event)
        if isinstance(event, Coins):
            self.emptied.add(event.source)
            self.paid[event.source] -= event.count
            self.paid[event.target] += event.count

    def gain(self, seat: Seat) -> int:
        """In coins, so far in this hand."""
        payments = [event for event in self.events if isinstance(event, Coins)]
        return sum(
            paid.count * ((paid.target == seat) - (paid.source == seat)) for paid in payments
        )

    @abstractmethod
    def prompt(self, request: Request) -> Prompt: ...

    def center(self) -> Center:
        return Middle()

    def zone(self, view: ZoneView) -> ZoneView | None:
        """The place with whatever is to be said of it, or None while it is off the table."""
        return view

    def arranged(self, cards: Iterable[Card]) -> list[Card]:
        """As their owner holds them."""
        return sorted(cards) if self.by_rank else by_suit(cards)

    @classmethod
    def phrase(cls, game: Game, event: Event) -> Phrase | None:
        return cls.phrases.get(event.why) or (POINTS.get(event.why) if game.scoring else None)

    @classmethod
    def rules_page(cls, game: Game, rules: Rules) -> Sequence[Section]:
        return cls.page

    @classmethod
    def label(cls, game: Game, pile: str) -> Label:
        return Label(pile.title())

    def about(self, pile: str) -> str:
        """How a pile is won."""
        return _ABOUT_THE_STAKE if self.game.scoring else ""

    def cheer(self, event: Event) -> Seat | None:
        """Whom to celebrate for this, if anyone."""
        return event.seat if isinstance(event, Call) and event.why == GAME_WON else None

    def lines(self, beat: Sequence[Event]) -> Lines:
        """What the recorded voice says of these events, which have just been heard."""
        winners = [e.seat for e in beat if isinstance(e, Call) and e.why == GAME_WON]
        won = [seat for seat in winners if seat is not None and self.for_children]
        return (*won, YOU_WIN) if won else ()

    def under_way(self) -> str:
        """What is going on, where the next step is offered before the last has been shown."""
        return ""

    def status(self, seat: Seat) -> Tag | None:
        """What is written beside a seat's name, such as its last bid."""
        return None

    def marks(self, view: View, seat: Seat) -> dict[Card, str]:
        """What to write on a seat's own cards."""
        return {}

    def best_five(self, view: View, seat: Seat) -> Five | None:
        """A seat's own poker hand, while the poker is still to come."""
        return None

    def missing(self, event: Event) -> Card | None:
        """The card that this event shows to be in nobody's hand."""
        return None

    def pays(self, card: Card) -> bool:
        """Whether a card that is called would win coins, and so is for its holder to claim."""
        return False

    def ending(self) -> Ending | None:
        """Once the hand is over. In a game for points, it is the score."""
        if not (scoring := self.game.scoring):
            return None
        deal, scored, say = self.deal, self.table.points, self.speaker.say
        now, won = totals(deal, scored), scoring.game_winners(deal, scored)
        order = sorted(now, key=now.__getitem__, reverse=not scoring.low_wins)
        scores = tuple(Score(seat, scored[seat], now[seat]) for seat in order)
        if won:
            return Ending(say(_WINS_THE_GAME, *won), tuple(won), (), scores=scores)
        ahead = scoring.best(now)
        headline = say(_IS_AHEAD, *ahead) if len(ahead) < len(now) else _ALL_LEVEL
        return Ending(headline, (), (), scores=scores)


_WINS_THE_GAME = Phrase("{who} wins the game!", "{who} share the game!", "You win the game!")
_IS_AHEAD = Phrase("{who} is in the lead.", "{who} share the lead.", "You are in the lead.")
_ALL_LEVEL = "Everybody is level."
_ABOUT_THE_STAKE = "When a game ends, the others pay the stake into it, and the winners take it."
POINTS = {
    "score": Phrase("{who} scores {points}.", "{who} each score {points}.", "You score {points}."),
    GAME_WON: Phrase(
        "{who} wins the game, with {points}!",
        "{who} share the game, with {points}!",
        "You win the game, with {points}!",
    ),
    STAKE: Phrase(
        "{who} pays the stake of {coins}.",
        "{who} each pay the stake of {coins}.",
        "You pay the stake of {coins}.",
    ),
    STAKE_WON: Phrase(
        "{who} takes the pot: {coins}.",
        "{who} share the pot: {coins} each.",
        "You take the pot: {coins}.",
    ),
}


def newly_held(view: View, seat: Seat, *whys: str) -> dict[Card, str]:
    """Marks the cards that came to a seat in one of these ways, until it next parts with any."""
    new: list[Card] = []
    for before, event in pairwise(view.events):
        if isinstance(event, Cards) and event.target == seat and event.why in whys:
            new = [*(new if before.why == event.why else ()), *event.cards]
        elif isinstance(event, Cards) and event.source == seat:
            new = []
    return {card: "New" for card in new if card in view.cards[seat]}


def card_options(request: Request, words: str) -> list[Option]:
    """A button for each move of one card. `words` has {rank} in it, and the suit is a sign."""
    cards = ((move, card) for move in request.moves for card in move.cards)
    return [Option(words.format(rank=RANKS[card.rank]), move, card.suit) for move, card in cards]
