"""A snapshot of what the last import changed, which undoes it until something else changes."""

import msgspec
from msgspec import Struct

from familytable.books.telling import Telling
from familytable.engine.refusal import Refusal
from familytable.store import facts, night_rows, tellings
from familytable.store.database import Database

_NOTE = "last import"


class LastImport(Struct):
    file: str
    facts: int  # The number of the last fact from before it.
    stamp: str  # Of the books as it left them.


def last_fact(db: Database) -> int:
    return int(db.run("SELECT coalesce(max(number), 0) FROM facts")[0][0])


def note(db: Database, file: str, facts_before: int, nights: dict[str, Telling | None]) -> None:
    db.run("DELETE FROM last_import")
    for night, before in nights.items():
        db.run("INSERT INTO last_import VALUES (?, ?)", night, msgspec.json.encode(before).decode())
    made = LastImport(file, facts_before, night_rows.stamp(db))
    db.note(_NOTE, msgspec.json.encode(made).decode())


def undoable(db: Database) -> LastImport | None:
    with db.reading("the last import"):
        made = msgspec.json.decode(db.noted(_NOTE) or "null", type=LastImport | None)
        return made if made and made.stamp == night_rows.stamp(db) else None


def undo(db: Database) -> None:
    with db.transaction():
        if not (made := undoable(db)):
            raise Refusal("the books have changed since that import, so it cannot be undone")
        with db.reading("the last import"):
            for night, text in db.run("SELECT night, change FROM last_import"):
                if before := msgspec.json.decode(text, type=Telling | None):
                    tellings.put(db, before)
                else:
                    tellings.erase(db, night)
        for (each,) in db.run("SELECT id FROM facts WHERE number > ?", made.facts):
            facts.erase(db, each)
        db.run("DELETE FROM last_import")
        db.note(_NOTE, "")
