"""All that a phone is sent, and all that it may ask."""

from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from familytable.controller.commands import Command
from familytable.controller.views import TableView
from familytable.engine.events import Seat


class _Message(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    pass


class SeatInfo(Struct, frozen=True):
    """A seat that a person sits in."""

    seat: Seat
    name: str
    color: str
    picture: str  # A phone is sent a photo's address, here and in the seats of a view.
    taken: bool = False  # By a phone.


class Lobby(_Message, frozen=True):
    """For anybody who has scanned the code."""

    places: tuple[SeatInfo, ...]


class Asking(_Message, frozen=True):
    """For a phone that waits for the laptop to agree. The laptop shows the same `number`."""

    place: SeatInfo
    number: int


Why = Literal["no", "another", "gone"]  # The laptop said no; a later phone asked; the seat went.


class Refused(_Message, frozen=True):
    why: Why


class Seated(_Message, frozen=True):
    place: SeatInfo
    deck: str  # The folder of the family's card faces.
    view: TableView | None  # None until play starts.


class Closed(_Message, frozen=True):
    """The last that every phone hears before the server stops."""

    why: Literal["finished", "off", "away"]  # After "away", the same secrets will work again.


PhonePage = Lobby | Asking | Refused | Seated | Closed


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
