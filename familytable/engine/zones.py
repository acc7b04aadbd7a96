"""Where a game's cards can lie, who sees them there, and how they are laid out."""

from collections.abc import Collection, Iterable
from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from familytable.engine.cards import COVERED
from familytable.engine.events import Cards, Event, Place, Seat

HAND = "hand"  # The zone whose places are the seats themselves.


class SeenBy(StrEnum):
    ALL = auto()
    OWNER = auto()
    NOBODY = auto()


class Shape(StrEnum):
    FAN = auto()  # Held, and sorted by suit.
    ROW = auto()  # Side by side, in the order in which they came.
    STACK = auto()
    PILE = auto()  # Face up, with the last card on top.
    SETS = auto()  # Laid down, in a little heap for each rank.
    RUN = auto()  # Of one suit, from the Ace up to the King, each card in its own place.
    TRICK = auto()  # In the middle, toward their seat.
    SLOTS = auto()  # In numbered places, of which the latest stands out.


class Zone(Struct, frozen=True):
    name: str
    seen_by: SeenBy
    shape: Shape
    per_seat: bool = False
    title: str = ""  # For the felt, and for a screen reader.

    def of(self, seat: Seat) -> Place:
        return seat if self.name == HAND else f"{self.name}:{seat}"


def owner(place: Place) -> Seat | None:
    """Whose cards lie there."""
    if isinstance(place, int):
        return place
    _, colon, seat = place.rpartition(":")
    return int(seat) if colon and seat.isdecimal() else None


def zone_name(place: Place) -> str:
    return HAND if isinstance(place, int) else place.partition(":")[0]


class Zones:
    """A game's zones. The deck, like any place that is not declared, is seen by nobody."""

    def __init__(self, zones: Iterable[Zone]) -> None:
        self._seen_by = {zone.name: zone.seen_by for zone in zones}

    def shows(self, place: Place, viewers: Collection[Place]) -> bool:
        seen_by = self._seen_by.get(zone_name(place))
        return seen_by == SeenBy.ALL or (seen_by == SeenBy.OWNER and owner(place) in viewers)

    def seen(self, event: Event, viewers: Collection[Place]) -> Event:
        """The only place where secrets are filtered out of events."""
        if not isinstance(event, Cards) or (event.face_up and event.source == event.target):
            return event
        if self.shows(event.target, viewers) and not event.face_down:
            return event
        if event.face_up or self.shows(event.source, viewers):
            return replace(event, lands_covered=True)
        return replace(event, cards=(COVERED,) * len(event.cards))
