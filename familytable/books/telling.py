"""A whole night as plain data: to play on from, to compare with another copy, or to move."""

from msgspec import Struct

from familytable.night import entries as e
from familytable.night.night import Night
from familytable.night.people import Person, told_apart

Sitter = tuple[str | None, str]  # A person's id, or None for a computer; the name that was typed.


class Telling(Struct, frozen=True):
    opening: e.Opening
    sitters: list[Sitter]
    host: str
    entries: list[e.Entry]
    touched: str
    unfinished: e.Played | None = None

    @property
    def hands(self) -> int:
        return sum(isinstance(entry, e.Played) for entry in self.entries)

    def night(self) -> Night:
        """Up to its last entry, under the names that were typed."""
        names = told_apart(name for _, name in self.sitters)
        return Night(self.opening, [Person(name) for name in names], self.entries)
