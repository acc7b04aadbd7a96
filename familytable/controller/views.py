"""The table as one viewer may see it: plain data, which can be sent as JSON."""

from collections.abc import Callable
from enum import StrEnum, auto
from typing import NamedTuple

from msgspec import Struct

from familytable.controller.commands import Command, Play
from familytable.engine.cards import Card
from familytable.engine.events import Event, Place, Seat
from familytable.engine.requests import Move
from familytable.kit.display import Center, Ending, Five, Label, Receipt, Sorting, Tag, ZoneView
from familytable.kit.pad import Pad
from familytable.kit.phrases import Lines
from familytable.night.stakes import Stakes

Viewer = Seat | None
CURTAIN, TILES = "curtain", "tiles"  # Places that a child can be told to tap.
ROOM: Viewer = None  # The laptop, which everyone can see.


class Phase(StrEnum):
    BETWEEN_HANDS = auto()
    SHOWING = auto()  # Cards or coins are moving, and what comes next waits for them.
    RUNNING = auto()  # The next step comes by itself.
    PAUSED = auto()
    CALLING = auto()  # A card is asked for, and the table does not say yet where it is.
    CLAIMING = auto()  # The same, for a card that wins coins, until somebody claims it.
    ASKING = auto()
    SPOTTING = auto()  # People are finding their own cards.
    HANDING_OVER = auto()  # The curtain is drawn for one player, and holds no card.
    LOOKING = auto()
    SCORING = auto()  # The family plays with a real deck, and taps what happens.
    HELD = auto()  # For a seat: a dialog is open on the laptop.
    FINISHED = auto()


class Offer(Struct, frozen=True):
    words: str
    command: Command
    who: str = ""  # Whom it is for, where the room must be told.
    suit: str = ""  # Its sign goes with the words.
    large: bool = False  # It is as likely to be wanted as the next step.
    seat: Seat | None = None  # Whose picture goes with the words.


class Tap(Struct, frozen=True):
    """What touching a card does."""

    seat: Seat
    card: Card
    command: Command


class Bidder(Struct, frozen=True):
    seat: Seat
    said: Tag


class AmountView(Struct, frozen=True):
    """A number is asked for. The answer is `Play(seat, Move(verb, number))`."""

    seat: Seat
    verb: str
    least: int
    most: int
    start: int
    title: str
    button: str  # With {count} in it.
    bidders: tuple[Bidder, ...]
    open: bool  # To this viewer, and not only to be watched.


class SeatView(Struct, frozen=True):
    seat: Seat
    name: str
    color: str
    picture: str
    stack: int
    holds: str  # The stack in words, unless no coin is shown.
    cards: tuple[Card, ...]
    lit: tuple[Card, ...]
    tags: tuple[Tag, ...]
    active: bool
    away: bool
    computer: bool
    points: int | None = None  # Their total, in a game for points.
    score: str = ""  # The same in words.
    status: Tag | None = None  # Such as their last bid.
    press: Command | None = None  # What a click on the name does.
    gain: int = 0  # In coins, once the hand is over.


class TrayView(Struct, frozen=True):
    key: str
    label: Label
    coins: int
    name: str  # With its coins.
    about: str
    prize: bool
    taken: bool  # Just now.
    press: Command | None = None


class HandView(Struct, frozen=True):
    """One seat's secrets."""

    seat: Seat
    title: str
    cards: tuple[Card, ...]
    lit: tuple[Card, ...]
    marks: tuple[tuple[Card, str], ...]
    advice: str
    poker: Five | None = None  # While the poker is still to come.


class Choice(Struct, frozen=True):
    """A seat is choosing among its own cards. This is as secret as they are."""

    seat: Seat
    lifted: tuple[Card, ...]
    dimmed: tuple[Card, ...]  # They cannot be played.
    why_not: str
    note: str  # What to do, or what has been picked.
    most: int = 0  # How many may be picked, where it is not just one to be played.


class Curtain(Struct, frozen=True):
    seat: Seat
    title: str
    words: str
    ready: bool  # The laptop has been still for long enough to have changed hands.
    glance: bool


class Beat(Struct, frozen=True):
    """What has just happened, to be moved, heard and read for `seconds`."""

    number: int
    seconds: float
    events: tuple[Event, ...] = ()  # With none, the cards are shuffled.
    words: str = ""
    spoken: bool = False
    cheers: tuple[Seat, ...] = ()
    lines: Lines = ()
    pushed: bool = False  # A child has moved these coins herself.
    earlier: tuple[str, ...] = ()  # Sentences before `words`, for which the bar has no room.


class Speech(Struct, frozen=True):
    """Lines of the recorded voice, to be played once, after any that are still playing."""

    number: int
    lines: tuple[str, ...]


class Target(Struct, frozen=True):
    """The one thing that a child is to tap: the deck, a tray, or a seat's cards or coins."""

    place: Place
    words: str
    command: Command | None  # With none, one of the seat's cards is to be found.
    coins: int = 0  # Still to be moved from there.
    win: str = ""  # In large letters, while she scoops them up.


class Guide(NamedTuple):
    """What a child is to do, or only whose turn it is."""

    target: Target | None
    lines: Lines
    unasked: bool = True  # Or else they are said only when she asks.


class Column(Struct, frozen=True):
    places: tuple[Place, ...]  # A player, partners, or the pot.
    total: int | None  # None for somebody who sits out.
    leads: bool = False
    games: int = 0  # Won tonight.


class Entered(Struct, frozen=True):
    """One line of the score sheet."""

    number: int
    cells: tuple[int | None, ...]
    press: Command | None = None  # Corrects it.


class Sheet(Struct, frozen=True):
    """The paper of the score pad, with the latest lines of a game or of the bank."""

    columns: tuple[Column, ...]
    lines: tuple[Entered, ...]
    goal: str
    dealer: Seat | None = None  # Of the hand that is being played.
    reminder: str = ""
    bank: bool = False


class TableView(Struct, frozen=True):
    game: str
    stakes: Stakes
    seats: tuple[SeatView, ...]  # Clockwise.
    trays: tuple[TrayView, ...]
    piles: dict[str, tuple[Card, ...]]  # Cards that are in nobody's hand.
    center: Center
    dealt: bool
    said: tuple[str, ...]  # What has just happened.
    beat: Beat | None  # While something is moving.
    ending: Ending | None
    zones: tuple[ZoneView, ...] = ()
    layout: str = ""  # The game's own, which draws it in place of its zones.
    fanned: bool = False  # The hands are held, and do not lie in rows.
    sorting: Sorting = Sorting()
    packs: int = 1
    for_coins: bool = True
    from_afar: bool = False  # Everybody holds their cards on a phone, and only watches the felt.
    you: Seat | None = None
    child: Seat | None = None  # The first of any, who has the largest place if nobody is `you`.
    all_face_up: bool = False  # A past hand, in which even nobody's cards are.
    open_hands: bool = False  # This hand was dealt face up, for teaching.
    real_deck: bool = False  # The cards are in people's hands, and not on the felt.
    receipts: tuple[Receipt, ...] = ()  # With a real deck: so far in this hand.
    pad: Pad | None = None
    sheet: Sheet | None = None  # It takes the place of the zones.
    phase: Phase = Phase.SHOWING
    step: int = 0  # A command names the step of the view that it answers.
    turn: int = 0  # The step at which the present question was first put.
    deadline: float | None = None  # When the table will next change by itself.
    heading: str = ""
    coming: str = ""
    question: str = ""  # The end of `coming`, where the room is to read it from afar.
    called: Card | None = None  # The card that the room is asked for.
    tip: str = ""
    lesson: str = ""  # What the tips teach.
    trouble: str = ""  # Why the last step could not be saved.
    offers: tuple[Offer, ...] = ()  # The next step first.
    preference: Offer | None = None  # For a seat: whether its cards play themselves.
    sitting: Offer | None = None  # For a seat: to sit out, or to come back.
    taps: tuple[Tap, ...] = ()
    # Choices that need no reading: each is a person's picture, a suit's sign, or a card's back.
    tiles: tuple[Offer, ...] = ()
    marks: tuple[tuple[Card, str], ...] = ()  # On the face-up cards of `you`.
    poker: Five | None = None  # Likewise.
    amount: AmountView | None = None
    choice: Choice | None = None
    advice: str = ""  # For somebody whose cards are face up.
    pointed: Place | None = None  # The cards that the question is about.
    curtain: Curtain | None = None
    speech: Speech | None = None  # The latest, for the room.
    target: Target | None = None
    childproof: bool = False  # A small child has the pointer.
    hand: HandView | None = None  # A seat's own; the room's only during a look.

    def allows(self, command: Command) -> bool:
        """Whether it is one of the things that this view offers."""
        if (asked := self.amount) and isinstance(command, Play) and command.move.amount is not None:
            number = command.move.amount
            right = command == Play(asked.seat, Move(asked.verb, number))
            return right and asked.open and asked.least <= number <= asked.most
        if command in [tray.press for tray in self.trays] or (
            self.pad and self.pad.allows(command)
        ):
            return True
        offers = [*self.offers, *self.tiles, self.preference, self.sitting]
        touches = [*(tap.command for tap in self.taps), *(seat.press for seat in self.seats)]
        return command in [*(offer.command for offer in offers if offer), *touches]


class Connection(NamedTuple):
    """All that one viewer is given of the table."""

    view: Callable[[], TableView]
    # What it is given is called now, and at each change until what it returns is called.
    subscribe: Callable[[Callable[[TableView], object]], Callable[[], None]]
    submit: Callable[[int, Command], bool]  # With its step. False if it did nothing.
