"""A whole night as plain data: to compare with another copy, to move, or to put back."""

from collections.abc import Iterator

from msgspec import Struct

from familytable.night import entries as e
from familytable.night.night import Night
from familytable.night.people import Person
from familytable.store import holdings, nights, people, reversals
from familytable.store.database import Database


class Snapshot(Struct, frozen=True):
    opening: e.Opening
    people: list[Person]
    typed: list[str]  # The name under which each sat down.
    entries: list[e.Entry]
    touched: str
    unfinished: e.Played | None = None
    deleted: bool = False
    undone: dict[str, int] = {}  # See reversals.py.

    @property
    def hands(self) -> int:
        return sum(isinstance(entry, e.Played) for entry in self.entries)

    @property
    def computers(self) -> set[int]:
        """The seats that are nobody's in the books."""
        joins = (entry for entry in self.entries if isinstance(entry, e.Join))
        return {*self.opening.computers, *(join.player for join in joins if join.computer)}

    def night(self) -> Night:
        night = Night(self.opening, self.people, self.entries)
        if self.unfinished:
            night.resume(self.unfinished)
        return night


def get(db: Database, night_id: str) -> Snapshot | None:
    with db.reading("a night"):
        rows = db.run("SELECT touched, deleted FROM nights WHERE id = ?", night_id)
        if not rows:
            return None
        [(touched, deleted)] = rows
        night, unfinished = nights.load(db, night_id)
        seats = db.run("SELECT name FROM seats WHERE night = ? ORDER BY seat", night_id)
        return Snapshot(
            *(night.opening, night.people, [str(name) for (name,) in seats], night.entries),
            *(touched, unfinished, bool(deleted), reversals.of(db, night_id)),
        )


def every(db: Database) -> Iterator[Snapshot]:
    return filter(None, (get(db, night_id) for night_id in nights.ids(db)))


def put(db: Database, snapshot: Snapshot) -> None:
    """In place of any night with its id. People are known by their identities alone."""
    night_id, computers = snapshot.opening.id, snapshot.computers
    with db.transaction():
        seated = dict(db.run("SELECT seat, person FROM seats WHERE night = ?", night_id))
        sitters = [
            (None if seat in computers else _owner(db, person, seated.get(seat)), typed)
            for seat, (person, typed) in enumerate(
                zip(snapshot.people, snapshot.typed, strict=True)
            )
        ]
        place = db.run("SELECT rowid FROM nights WHERE id = ?", night_id)
        erase(db, night_id)
        nights.add(db, snapshot.night(), snapshot.touched, sitters)
        db.run(
            "UPDATE nights SET deleted = ?, rowid = coalesce(?, rowid) WHERE id = ?",
            *(snapshot.deleted, place[0][0] if place else None, night_id),
        )
        for mark, times in snapshot.undone.items():
            db.run("INSERT INTO reversals VALUES (?, ?, ?)", night_id, mark, times)
        holdings.reclaim(db, night_id)


def erase(db: Database, night_id: str) -> None:
    """Its people stay, until `people.forget_unseated`."""
    holdings.let_go(db, night_id)
    for table in ("entries", "seats", "reversals"):
        db.run(f"DELETE FROM {table} WHERE night = ?", night_id)
    db.run("DELETE FROM nights WHERE id = ?", night_id)


def _owner(db: Database, person: Person, seated: int | None) -> int:
    """Since the snapshot, a merge may have been undone, or the person forgotten."""
    owners = people.owners(db, person.ids)
    if seated is not None and seated in owners:
        return seated
    return owners[0] if owners else people.add(db, person)
