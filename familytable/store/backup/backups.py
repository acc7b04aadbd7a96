"""All the books in one file: writing one from sound books, and bringing one in."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from familytable.engine.refusal import Refusal
from familytable.night.night import Night
from familytable.night.people import spelling
from familytable.store import nights, people, settings
from familytable.store.backup import archive, merge
from familytable.store.database import CannotSave, Damaged, Database
from familytable.words.formats import counted


class Kept(NamedTuple):
    night: Night
    touched: str
    deleted: bool


def write(db: Database, path: Path) -> None:
    """Any file that is there stays as it was until the new one is sound and whole."""
    if path.resolve() in [Path(f"{db.path.resolve()}{end}") for end in ("", "-wal", "-shm")]:
        raise Refusal("that file is the books themselves; choose another name")
    check(db)
    archive.pack(db, path)


def check(db: Database, between_nights: Callable[[], object] = lambda: None) -> None:
    """Read everything that is saved. Raises Damaged."""
    db.check_pages()
    if db.run("PRAGMA foreign_key_check"):
        raise db.damaged()
    settings.load(db)
    people.everyone(db)
    for night_id in night_ids(db):
        nights.load(db, night_id)
        between_nights()


def bring_in(db: Database, path: Path) -> list[str]:
    """Add what the backup has and the books have not. Returns what to tell the family."""
    with archive.unpacked(path, db.path.parent) as backup, db.transaction():
        return add_all(db, backup)


def add_all(db: Database, backup: Database) -> list[str]:
    renamed = _recognize(db, backup)
    said = add(db, every_night(backup))
    add_spellings(db, backup)
    return said + renamed


def _recognize(db: Database, backup: Database) -> list[str]:
    """Somebody who was renamed or merged on either laptop is still one person."""
    ours = _clues(db)
    here, there = people.everyone(db), people.everyone(backup)
    found = {key: people.find(db, person.name) for key, person in there.items()}
    said = []
    for clue, key in _clues(backup).items():
        stranger = key in there and found[key] is None
        # Not if another of the backup's people is that person: the two may have sat together.
        if stranger and (person := ours.get(clue)) and person not in found.values():
            found[key], name = person, there[key].name
            db.run("INSERT OR IGNORE INTO spellings VALUES (?, ?)", spelling(name), person)
            said.append(f"{name} in the backup is {here[person].name} here.")
    return said


def _clues(db: Database) -> dict[object, int]:
    """Whom each seat of each night means, and then each spelling."""
    seats = db.run("SELECT night, seat, person FROM seats WHERE person IS NOT NULL")
    spellings = db.run("SELECT spelling, person FROM spellings")
    return dict([*(((night, seat), person) for night, seat, person in seats), *spellings])


def night_ids(db: Database) -> list[str]:
    return [night_id for (night_id,) in db.run("SELECT id FROM nights ORDER BY rowid")]


def every_night(db: Database) -> Iterator[Kept]:
    return (kept(db, night_id) for night_id in night_ids(db))


def kept(db: Database, night_id: str) -> Kept:
    with db.reading("a night"):
        night, unfinished = nights.load(db, night_id)
        if unfinished:
            night.resume(unfinished)
        [(touched, deleted)] = db.run("SELECT touched, deleted FROM nights WHERE id = ?", night_id)
    return Kept(night, touched, bool(deleted))


def add(db: Database, found: Iterable[Kept]) -> list[str]:
    added, longer, notes = 0, 0, []
    for night, touched, deleted in found:
        try:
            taken = merge.take(db, night, touched)
        except (CannotSave, Damaged):
            raise
        except Refusal as refusal:  # One night is no reason to go without the others.
            notes.append(f"Left out {merge.called(night)} ({refusal}).")
            continue
        if taken.new and deleted:
            nights.set_deleted(db, night.opening.id, True)
        added += taken.new and not deleted
        longer += taken.longer
        if taken.hand_put_away:
            notes.append(f"In {merge.called(night)}: {merge.PUT_AWAY.lower()}")
    said = [f"Added {counted(added, 'night')}."] * bool(added)
    said += [f"Brought {counted(longer, 'night')} up to date."] * bool(longer)
    nothing = "Nothing added." if notes else "Nothing added: it is all in the books already."
    return [*(said or [nothing]), *notes]


def add_spellings(db: Database, backup: Database) -> None:
    """A merged spelling keeps its meaning, unless it has one here."""
    known = people.everyone(backup)
    for other, key in backup.run("SELECT spelling, person FROM spellings"):
        if other and key in known and (person := people.find(db, known[key].name)) is not None:
            db.run("INSERT OR IGNORE INTO spellings VALUES (?, ?)", other, person)
