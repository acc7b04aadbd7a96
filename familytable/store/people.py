"""The people who last from night to night.

A person has one name, the spellings that were merged into it, and identities: ids that go with
them to other laptops, whatever they are called there.
"""

from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations, count
from uuid import uuid4

from familytable.engine.refusal import Refusal
from familytable.night.people import (
    LONGEST_NAME,
    Person,
    look,
    newcomers_color,
    outline,
    read_name,
    same_name,
    spelling,
)
from familytable.store import pictures
from familytable.store.database import Database
from familytable.words.bidi import isolate


def stored(db: Database, key: int | None, name: object, color: object, hidden: object) -> Person:
    """SQLite lets any column hold any type. A computer player has no `key`."""
    if not (isinstance(name, str) and isinstance(color, str)):
        raise TypeError("a name or a color is not text")
    if key is None:
        return Person(name, color)
    ids = tuple(sorted(map(str, ids_of(db, key))))
    return Person(name, color, bool(hidden), ids, *pictures.of(db, key))


def called(db: Database, name: str) -> list[int]:
    """Whom a name means. It is more than one only if names that look alike were kept apart."""
    rows = db.run("SELECT person, spelling FROM spellings ORDER BY person")
    return same_name(name, ((key, str(spelled)) for key, spelled in rows))


def find(db: Database, name: str) -> int | None:
    return next(iter(called(db, name)), None)


def owners(db: Database, ids: Iterable[str]) -> list[int]:
    """The people who have any of these identities."""
    rows = (db.run("SELECT person FROM identities WHERE id = ?", each) for each in ids)
    return sorted({key for found in rows for (key,) in found})


def ids_of(db: Database, key: int | None) -> list[str]:
    return [each for (each,) in db.run("SELECT id FROM identities WHERE person = ?", key)]


def find_or_add(db: Database, person: Person) -> int:
    known = find(db, person.name)
    return add(db, person) if known is None else known


def add(db: Database, person: Person) -> int:
    """Somebody new. If their name is taken, they are given a number after it."""
    used = [color for (color,) in db.run("SELECT colour FROM people")]
    name = _free_name(db, person.name)
    picture = person.picture or pictures.for_a_newcomer(db, name)
    [(added,)] = db.run(
        "INSERT INTO people (name, colour, hidden) VALUES (?, ?, ?) RETURNING id",
        name,
        person.color or newcomers_color(used),
        person.hidden,
    )
    pictures.put(db, added, picture, person.chosen)
    db.run("INSERT INTO spellings VALUES (?, ?)", spelling(name), added)
    for each in [each for each in person.ids if not owners(db, [each])] or [uuid4().hex]:
        db.run("INSERT OR IGNORE INTO identities VALUES (?, ?)", each, added)
    return int(added)


def _free_name(db: Database, wanted: str) -> str:
    name, numbers = wanted, count(2)
    while db.run("SELECT 1 FROM spellings WHERE spelling = ?", spelling(name)):
        number = f" ({next(numbers)})"
        name = wanted[: LONGEST_NAME - len(number)].rstrip() + number
    return name


def forget_unseated(db: Database) -> None:
    """Somebody whose only arrival was undone was never here, unless money has changed hands."""
    seated = """SELECT person FROM seats WHERE person IS NOT NULL
        UNION SELECT payer FROM payments WHERE payer IS NOT NULL
        UNION SELECT payee FROM payments WHERE payee IS NOT NULL"""
    for table in ("spellings", "identities", "pictures"):
        db.run(f"DELETE FROM {table} WHERE person NOT IN ({seated})")
    db.run(f"DELETE FROM people WHERE id NOT IN ({seated})")


def names(db: Database) -> list[str]:
    """Everyone who is not hidden."""
    return [person.name for person in everyone(db).values() if not person.hidden]


def everyone(db: Database) -> dict[int, Person]:
    with db.reading("a person"):
        rows = db.run("SELECT id, name, colour, hidden FROM people")
        known = [(row[0], stored(db, *row)) for row in rows]
    return dict(sorted(known, key=lambda each: spelling(each[1].name)))


def change(db: Database, key: int, person: Person) -> None:
    """Rename, restyle or hide somebody, in every night. Their old name is free for another."""
    name = read_name(person.name)
    with db.transaction():
        known = everyone(db)
        if (others := called(db, name)) and key not in others:
            raise Refusal(
                f"the books already have {isolate(known[others[0]].name)} under that name;"
                " if they are one person, merge them"
            )
        check_no_computer(db, key, name)
        set_host(db, hosted_by(db, key), name)
        if name != (old := known[key].name):
            for (spelled,) in db.run("SELECT spelling FROM spellings WHERE person = ?", key):
                if spelled == spelling(old) or look(spelled) == look(old):
                    db.run("DELETE FROM spellings WHERE spelling = ?", spelled)
        db.run("INSERT OR IGNORE INTO spellings VALUES (?, ?)", spelling(name), key)
        update = "UPDATE people SET name = ?, colour = ?, hidden = ? WHERE id = ?"
        db.run(update, name, person.color, person.hidden, key)
        pictures.choose(db, key, person.picture or known[key].picture)


def keep_pictures(db: Database, seated: Iterable[Person]) -> None:
    """As they were shown at set-up."""
    for person in seated:
        if (key := find(db, person.name)) is not None:
            pictures.choose(db, key, person.picture)


def sat_together(db: Database, one: int, other: int) -> str | None:
    """When the two first had a seat at one night, which shows that they are two."""
    rows = db.run(
        "SELECT started FROM nights JOIN seats a ON a.night = id JOIN seats b ON b.night = id"
        " WHERE a.person = ? AND b.person = ? ORDER BY started LIMIT 1",
        *(one, other),
    )
    return rows[0][0] if rows else None


def look_alikes(db: Database) -> list[tuple[int, int]]:
    """Pairs who may be one person, the one who came first ahead of the other."""
    alike = defaultdict(list)
    for key, person in sorted(everyone(db).items()):
        alike[outline(person.name)].append(key)
    pairs = (pair for keys in alike.values() for pair in combinations(keys, 2))
    return [pair for pair in pairs if not sat_together(db, *pair)]


def hosted_by(db: Database, key: int) -> list[str]:
    """A host is kept by name, as they need not have a seat."""
    rows = db.run("SELECT id, json_extract(opening, '$.stakes.host') FROM nights")
    theirs = {host for host in {host for _, host in rows} if host and find(db, host) == key}
    return [night for night, host in rows if host in theirs]


def set_host(db: Database, nights: Iterable[str], name: str) -> None:
    rename = "UPDATE nights SET opening = json_set(opening, '$.stakes.host', ?) WHERE id = ?"
    for night in nights:
        db.run(rename, name, night)


def check_no_computer(db: Database, key: int, name: str) -> None:
    """No night may be left with two players of one name."""
    beside = db.run(
        "SELECT DISTINCT b.name FROM seats a JOIN seats b USING (night)"
        " WHERE a.person = ? AND b.person IS NULL",
        key,
    )
    if any(spelling(other) == spelling(name) for (other,) in beside):
        raise Refusal(
            f"they have sat with a computer player called {isolate(name)}; choose another name"
        )


def own_spellings(db: Database) -> set[str]:
    """Those of the names that people go by, as against those that were merged into them."""
    return {spelling(person.name) for person in everyone(db).values()}
