"""The imports and merges that have been made, each with all that is needed to undo it.

They go with a backup, so that one which is undone on any laptop stays undone on the others.
"""

import msgspec
from msgspec import Struct

from familytable.night.people import Person
from familytable.store.database import Database
from familytable.store.snapshots import Snapshot


class _Change(Struct, frozen=True, tag_field="kind"):
    id: str
    made: str


class Merge(_Change, frozen=True, tag="merge"):
    gone: Person
    into: Person
    spellings: list[str]  # These, the seats and the treats were `gone`'s.
    seats: list[tuple[str, int]]
    hosted: list[str]
    not_theirs: list[tuple[str, int]]  # Seats that `into` already had under those spellings.
    paid: list[tuple[str, str]] = []  # `gone`'s sides of payments on the tab.


class NightChange(Struct, frozen=True):
    id: str
    before: Snapshot | None  # None if the night was new.
    after: str  # A fingerprint, to show whether it has been played on since.


class PaymentChange(Struct, frozen=True):
    id: str
    before: int | None  # Its count of undoings. None if the payment was new.
    after: int


class BoardChange(Struct, frozen=True):
    id: str
    before: int | None  # Its count of removals. None if the board was new.
    after: int


class PictureChange(Struct, frozen=True):
    before: Person
    chosen: str  # When the picture that took its place was.


class Import(_Change, frozen=True, tag="import"):
    file: str
    nights: list[NightChange]
    identities: list[str]  # Those that it gave to people who were here already.
    spellings: list[str]
    undid: list[str]  # Changes that the file had undone.
    payments: list[PaymentChange] = []
    boards: list[BoardChange] = []
    pictures: list[PictureChange] = []


Change = Merge | Import
_CHANGE: msgspec.json.Decoder[Change] = msgspec.json.Decoder(Change)


def add(db: Database, change: Change, undone: bool = False) -> None:
    text = msgspec.json.encode(change).decode()
    db.run("INSERT OR IGNORE INTO changes VALUES (?, ?, ?)", change.id, undone, text)


def listed(db: Database, undone: bool = False) -> list[Change]:
    """The latest first."""
    with db.reading("an import or a merge"):
        rows = db.run("SELECT change FROM changes WHERE undone = ? ORDER BY rowid DESC", undone)
        return [_CHANGE.decode(text) for (text,) in rows]


def set_undone(db: Database, change: Change, undone: bool) -> None:
    db.run("UPDATE changes SET undone = ? WHERE id = ?", undone, change.id)
