"""Two people in the books who were one all along, and parting them again."""

from uuid import uuid4

from familytable.engine.refusal import Refusal
from familytable.night.entries import now
from familytable.night.people import spelling
from familytable.store import changes, payments, people
from familytable.store.changes import Merge
from familytable.store.database import Database
from familytable.words.bidi import isolate
from familytable.words.formats import dated


def merge(db: Database, key: int, into: int) -> Merge:
    """From now on either name means `into`."""
    with db.transaction():
        known = people.everyone(db)
        gone, stays = known[key], known[into]
        if when := people.sat_together(db, key, into):
            raise Refusal(
                f"{isolate(gone.name)} and {isolate(stays.name)} both had a seat on {dated(when)},"
                " so they cannot be one person"
            )
        people.check_no_computer(db, key, stays.name)
        spellings = [each for (each,) in db.run(_SPELLINGS, key)]
        made = Merge(
            *(uuid4().hex, now(), gone, stays, spellings),
            seats=list(_seats(db, key)),
            hosted=people.hosted_by(db, key),
            not_theirs=[seat for seat, name in _seats(db, into).items() if name in spellings],
            paid=list(payments.sides_of(db, key)),
        )
        for side in made.paid:
            payments.hand_over(db, *side, into)
        for table in ("seats", "spellings", "identities"):
            db.run(f"UPDATE {table} SET person = ? WHERE person = ?", into, key)
        db.run("DELETE FROM pictures WHERE person = ?", key)
        db.run("DELETE FROM people WHERE id = ?", key)
        people.set_host(db, made.hosted, stays.name)
        changes.add(db, made)
    return made


def holds(db: Database, made: Merge) -> int | None:
    """The one person that the two are in these books, if they are."""
    gone, into = people.owners(db, made.gone.ids), people.owners(db, made.into.ids)
    return next((key for key in gone if key in into), None)


def part(db: Database, made: Merge) -> None:
    """Each has their own nights again. A night since goes by the name that was typed for it."""
    if (owner := holds(db, made)) is None:
        return
    in_use = spelling(people.everyone(db)[owner].name)
    hosted = set(people.hosted_by(db, owner)).intersection(made.hosted)
    held = [each for (each,) in db.run(_SPELLINGS, owner)]
    spellings = [each for each in held if each in made.spellings and each != in_use]
    for each in spellings:
        db.run("DELETE FROM spellings WHERE spelling = ?", each)
    for each in set(made.gone.ids) - set(made.into.ids):
        db.run("DELETE FROM identities WHERE id = ? AND person = ?", each, owner)
    key = people.add(db, made.gone)
    for each in spellings:
        db.run("INSERT OR IGNORE INTO spellings VALUES (?, ?)", each, key)
    theirs, not_theirs = set(made.seats), set(made.not_theirs)
    for seat, name in _seats(db, owner).items():
        if seat in theirs or (name in spellings and seat not in not_theirs):
            db.run("UPDATE seats SET person = ? WHERE night = ? AND seat = ?", key, *seat)
    for side, name in payments.sides_of(db, owner).items():
        if side in made.paid or spelling(name) in spellings:
            payments.hand_over(db, *side, key)
    people.set_host(db, hosted, people.everyone(db)[key].name)
    people.forget_unseated(db)


_SPELLINGS = "SELECT spelling FROM spellings WHERE person = ?"


def _seats(db: Database, key: int) -> dict[tuple[str, int], str]:
    rows = db.run("SELECT night, seat, name FROM seats WHERE person = ?", key)
    return {(night, seat): spelling(str(name)) for night, seat, name in rows}
