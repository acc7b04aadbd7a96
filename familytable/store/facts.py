"""All that the books hold besides play: people, payments, deletions, undoings and saved boards.

A fact gives a subject a value, and names the facts that it replaces. It never changes. Its id comes
from all that it says, so damage shows, and the same act on two laptops is one fact. Two laptops
that each replace a fact in their own way leave rivals, of which the first to get here stands.
"""

import json
from collections import defaultdict
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from familytable.checksums import digest
from familytable.store import backup_manifest
from familytable.store.database import Database

# The module that explains each is people.py, books/payments.py, books/boxes.py, nights.py,
# undone.py or boards.py.
AboutPeople = Literal["met", "name", "color", "picture", "hidden", "same"]
Kind = Literal[AboutPeople, "payment", "settled", "shared", "deleted", "undone", "board"]


class Fact(NamedTuple):
    id: str
    kind: Kind
    subject: str
    replaces: str  # Ids, with spaces between.
    text: str

    @property
    def value(self) -> Any:
        return json.loads(self.text)


def read(db: Database, kind: Kind | None = None, subject: str | None = None) -> list[Fact]:
    """In the order in which they got here."""
    wanted = {"kind": kind, "subject": subject}
    where = " AND ".join(f"{name} {'=' if value else 'IS NOT'} ?" for name, value in wanted.items())
    query = f"SELECT id, kind, subject, replaces, value FROM facts WHERE {where} ORDER BY number"
    with db.reading("a name or a payment"):
        found = [Fact(*row) for row in db.run(query, kind, subject)]
        for fact in found:
            db.check_seal(fact.id, digest(*fact[1:]))
    return found


def latest(db: Database, kind: Kind, subject: str | None = None) -> dict[str, list[Fact]]:
    """For each subject, its facts that nothing has replaced."""
    known, found = read(db, kind, subject), defaultdict[str, list[Fact]](list)
    replaced = {each for fact in known for each in fact.replaces.split()}
    for fact in known:
        if fact.id not in replaced:
            found[fact.subject].append(fact)
    return found


def standing(db: Database, kind: Kind) -> dict[str, Any]:
    """Each subject's value. Those that have been taken back are left out."""
    with db.reading("a name or a payment"):
        values = {subject: rivals[0].value for subject, rivals in latest(db, kind).items()}
    return {subject: value for subject, value in values.items() if value is not None}


def make(kind: Kind, subject: str, value: object, replaces: Iterable[Fact] = ()) -> Fact:
    ids = " ".join(sorted(fact.id for fact in replaces))
    said = kind, subject, ids, json.dumps(value, ensure_ascii=False)
    return Fact(digest(*said), *said)


def state(db: Database, kind: Kind, subject: str, value: object) -> None:
    """In place of whatever was known of the subject. None takes it back."""
    with db.transaction():
        known = latest(db, kind, subject)[subject]
        new = make(kind, subject, value, known)
        if ([fact.text for fact in known] or ["null"]) != [new.text]:
            add(db, new)


def add(db: Database, fact: Fact) -> None:
    db.run("INSERT OR IGNORE INTO facts VALUES (NULL, ?, ?, ?, ?, ?)", *fact)
    backup_manifest.reclaim(db, [fact.id])
    db.journal(fact.id, lambda db: add(db, fact))


def erase(db: Database, fact_id: str) -> None:
    """Only undoing an import does this."""
    db.run("DELETE FROM facts WHERE id = ?", fact_id)
    backup_manifest.excuse(db, [fact_id], wanted=False)
    db.journal(fact_id, lambda db: erase(db, fact_id))
