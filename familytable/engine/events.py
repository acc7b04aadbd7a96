"""What a game can say: the four kinds of event."""

from msgspec import Struct

from familytable.engine.cards import Card

Seat = int  # A player's number for the whole night, wherever they sit.
Place = Seat | str  # A seat, or the name of a pile of coins or cards.
DECK, BOX = "deck", "box"


class Cards(Struct, frozen=True, tag=True):
    """Cards move. Whoever sees the zone at either end sees them."""

    cards: tuple[Card, ...]
    source: Place
    target: Place
    why: str
    face_up: bool = False  # Everyone sees them move. Turned where they lie, they stay face up.
    face_down: bool = False  # Nobody sees them land, whatever the zone.
    lands_covered: bool = False  # In a view: the viewer sees them go, and then no longer.


class Coins(Struct, frozen=True, tag=True):
    """Coins move. `cards` are the ones that caused it, which everyone sees."""

    source: Place
    target: Place
    count: int
    why: str
    cards: tuple[Card, ...] = ()


class Points(Struct, frozen=True, tag=True):
    """A seat scores. `cards` are the ones that caused it, which everyone sees."""

    seat: Seat
    count: int
    why: str = "score"
    cards: tuple[Card, ...] = ()


class Call(Struct, frozen=True, tag=True):
    """Something is said aloud. Everyone sees its `cards`."""

    why: str
    seat: Seat | None = None
    cards: tuple[Card, ...] = ()
    count: int = 0
    word: str = ""
    whom: Seat | None = None  # To whom it is said.


Event = Cards | Coins | Points | Call
