"""A game's sentences, and who says them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from familytable.engine.cards import Card
from familytable.engine.events import Event, Place, Seat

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
