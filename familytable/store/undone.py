"""An `undone` fact says that the family left a marked state of a night, and for which time."""

from collections.abc import Iterable

from familytable.books.marks import Undone, telling_marks
from familytable.books.telling import Telling
from familytable.store import facts
from familytable.store.database import Database


def of(db: Database, night: str) -> Undone:
    with db.reading("a night"):
        return dict(sorted(fact.value for fact in facts.read(db, "undone", night)))


def note(db: Database, night: str, marks: Iterable[str]) -> None:
    seen = of(db, night)
    for mark in marks:
        facts.add(db, facts.make("undone", night, (mark, seen.get(mark, 0) + 1)))


def note_replaced(db: Database, old: Telling, new: Telling) -> None:
    kept = set(telling_marks(new))
    note(db, old.opening.id, (mark for mark in telling_marks(old) if mark not in kept))
