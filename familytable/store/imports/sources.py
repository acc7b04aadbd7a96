"""A game record or another set of books, in the one shape that an import reads."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct, field

from familytable.night import entries as e
from familytable.night.people import Person, spelling
from familytable.record.reading import Reading
from familytable.store import nights, people, reversals, snapshots
from familytable.store.database import Database
from familytable.store.snapshots import Snapshot


class Visitor(Struct):
    """Somebody in the file."""

    person: Person
    seats: list[tuple[str, int]] = field(default_factory=list)
    merged: list[str] = field(default_factory=list)  # Other spellings that mean them there.
    typed: set[str] = field(default_factory=set)  # Every name that they have sat down under.


class Source(Struct):
    night_ids: list[str]
    night: Callable[[str], Snapshot | None]
    visitors: list[Visitor]
    format_1: bool = False


def from_record(reading: Reading) -> Source:
    night = reading.night
    times = [entry.time for entry in night.entries if isinstance(entry, e.Played | e.Finish)]
    undone = {mark: n for mark, n in reading.undone.items() if mark != reversals.DELETED}
    touched = max([night.opening.started, *times])
    whole = Snapshot(
        night.opening, night.people, night.names, night.entries, touched, undone=undone
    )
    visitors = [
        Visitor(person, [(night.opening.id, seat)])
        for seat, person in enumerate(night.people)
        if not night.accounts[seat].computer
    ]
    return Source([night.opening.id], lambda _: whole, visitors)


def from_books(books: Database) -> Source:
    night = partial(snapshots.get, books)
    return Source(nights.ids(books), night, visitors_in(books), books.opened_as == 1)


def visitors_in(books: Database) -> list[Visitor]:
    found = {key: Visitor(person) for key, person in sorted(people.everyone(books).items())}
    with books.reading("a person"):
        for key, night, seat, name in books.run("SELECT person, night, seat, name FROM seats"):
            if key is not None:
                found[key].seats.append((night, seat))
                found[key].typed.add(spelling(str(name)))
        for key, spelled in books.run("SELECT person, spelling FROM spellings"):
            if key in found and spelled != spelling(found[key].person.name):
                found[key].merged.append(str(spelled))
    return list(found.values())
