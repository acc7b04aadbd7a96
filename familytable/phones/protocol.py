"""All that a phone is sent, and all that it may ask."""

from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from familytable.controller.commands import Command
from familytable.controller.views import TableView
from familytable.engine.events import Seat
from familytable.kit.display import Tag


class _Message(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    pass


class SeatInfo(Struct, frozen=True):
    """A seat that a person sits in."""

    seat: Seat
    name: str
    color: str
    picture: str  # A phone is sent a photo's address, here and in the seats of a view.
    taken: bool = False  # By a phone.


class Result(Struct, frozen=True):
    """What a night came to for a phone's owner."""

    game: str
    headline: str
    lines: tuple[str, ...]
    payments: tuple[tuple[str, str], ...]  # Who pays whom, and how much.


class Player(Struct, frozen=True):
    seat: Seat
    news: Tag | None  # Such as their last bid.
    cards: int | None  # How many they hold, where that matters.
    dealer: bool
    partner: bool  # Of the phone's owner.


class Notes(Struct, frozen=True):
    """What is written beside the cards."""

    turn: bool  # The table waits for this phone.
    players: tuple[Player, ...]  # As the view's seats.
    facts: tuple[str, ...]
    aside: str  # Why its owner takes no part.
    why_not: str  # For a tap on a card that does nothing.
    cents: int  # What each of a move's amount costs.


class _Notice(_Message, frozen=True):
    title: str
    words: str


class Lobby(_Notice, frozen=True):
    """For anybody who has scanned the code."""

    places: tuple[SeatInfo, ...]


class Asking(_Notice, frozen=True):
    """For a phone that waits for the laptop to agree. The laptop shows the same `number`."""

    place: SeatInfo
    number: int


# The laptop said no; a later phone asked; the seat went; the seat was taken from this phone.
Why = Literal["no", "another", "gone", "unseated"]


class Refused(_Notice, frozen=True):
    pass


class Waiting(_Notice, frozen=True):
    """For somebody's phone, while they are at no table."""

    place: SeatInfo
    result: Result | None


class Seated(_Message, frozen=True):
    place: SeatInfo
    deck: str  # The folder of the family's card faces.
    view: TableView
    notes: Notes


Ended = Literal["off", "quit"]  # After "quit", the same secrets will work again.


class Closed(_Notice, frozen=True):
    """The last that a phone hears before the server stops."""

    place: SeatInfo | None = None
    result: Result | None = None


PhonePage = Lobby | Asking | Refused | Waiting | Seated | Closed


class Pages(NamedTuple):
    """What each phone would be sent just now, as JSON."""

    code: str
    lobby: bytes
    by_secret: dict[str, bytes]
    photos: Mapping[str, bytes] = {}  # JPEGs, by their addresses.


class Take(_Message, frozen=True):
    seat: Seat
    name: str  # As it was tapped: at set-up the seats may have moved since.
    ticket: Annotated[str, Meta(min_length=32, max_length=64)]  # The same in every repeat.


class Leave(_Message, frozen=True):
    pass


class Send(_Message, frozen=True):
    step: int
    command: Command


Request = Take | Leave | Send


class Answer(Struct, frozen=True, omit_defaults=True):
    done: bool
    secret: str = ""  # For a `Take`.
