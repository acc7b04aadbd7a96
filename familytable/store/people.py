"""The people who last from night to night."""

from familytable.engine.refusal import Refusal
from familytable.night.people import Person, newcomers_color, read_name, spelling
from familytable.store.database import Database
from familytable.words.formats import dated


def stored(name: object, color: object, hidden: object) -> Person:
    """SQLite lets any column hold any type."""
    if not (isinstance(name, str) and isinstance(color, str)):
        raise TypeError("a name or a color is not text")
    return Person(name, color, bool(hidden))


def find(db: Database, name: str) -> int | None:
    rows = db.run("SELECT person FROM spellings WHERE spelling = ?", spelling(name))
    return rows[0][0] if rows else None


def find_or_add(db: Database, person: Person) -> int:
    if (known := find(db, person.name)) is not None:
        return known
    used = [color for (color,) in db.run("SELECT colour FROM people")]
    [(added,)] = db.run(
        "INSERT INTO people (name, colour, hidden) VALUES (?, ?, ?) RETURNING id",
        person.name,
        person.color or newcomers_color(used),
        person.hidden,
    )
    db.run("INSERT INTO spellings VALUES (?, ?)", spelling(person.name), added)
    return int(added)


def forget_unseated(db: Database) -> None:
    """Somebody whose only arrival was undone was never here."""
    seated = "SELECT person FROM seats WHERE person IS NOT NULL"
    db.run(f"DELETE FROM spellings WHERE person NOT IN ({seated})")
    db.run(f"DELETE FROM people WHERE id NOT IN ({seated})")


def names(db: Database) -> list[str]:
    """Everyone who is not hidden."""
    return [person.name for person in everyone(db).values() if not person.hidden]


def everyone(db: Database) -> dict[int, Person]:
    with db.reading("a person"):
        rows = db.run("SELECT id, name, colour, hidden FROM people")
        known = [(key, stored(*person)) for key, *person in rows]
    return dict(sorted(known, key=lambda each: spelling(each[1].name)))


def change(db: Database, key: int, person: Person) -> None:
    """Rename, color or hide somebody, in every night. Their old name is free for another."""
    name = read_name(person.name)
    with db.transaction():
        known = everyone(db)
        if (other := find(db, name)) is not None and other != key:
            raise Refusal(
                f"the books already have {known[other].name} under that name;"
                " if they are one person, merge them"
            )
        _check_no_computer(db, key, name)
        db.run("DELETE FROM spellings WHERE spelling = ?", spelling(known[key].name))
        db.run("INSERT OR IGNORE INTO spellings VALUES (?, ?)", spelling(name), key)
        update = "UPDATE people SET name = ?, colour = ?, hidden = ? WHERE id = ?"
        db.run(update, name, person.color, person.hidden, key)
        _rename_host(db, known[key].name, name)


def merge(db: Database, key: int, into: int) -> None:
    """Two spellings were one person all along. From now on either name means `into`."""
    with db.transaction():
        known = everyone(db)
        together = db.run(
            "SELECT started FROM nights JOIN seats a ON a.night = id JOIN seats b ON b.night = id"
            " WHERE a.person = ? AND b.person = ? ORDER BY started LIMIT 1",
            *(key, into),
        )
        if together:
            both = f"{known[key].name} and {known[into].name}"
            raise Refusal(
                f"{both} both had a seat on {dated(together[0][0])}, so they cannot be one person"
            )
        _check_no_computer(db, key, known[into].name)
        for table in ("seats", "spellings"):
            db.run(f"UPDATE {table} SET person = ? WHERE person = ?", into, key)
        db.run("DELETE FROM people WHERE id = ?", key)
        _rename_host(db, known[key].name, known[into].name)


def _rename_host(db: Database, old: str, new: str) -> None:
    """A host is kept by name, as they need not have a seat."""
    rename = "UPDATE nights SET opening = json_set(opening, '$.stakes.host', ?) WHERE id = ?"
    for night, host in db.run("SELECT id, json_extract(opening, '$.stakes.host') FROM nights"):
        if host and spelling(host) == spelling(old):
            db.run(rename, new, night)


def _check_no_computer(db: Database, key: int, name: str) -> None:
    """No night may be left with two players of one name."""
    beside = db.run(
        "SELECT DISTINCT b.name FROM seats a JOIN seats b USING (night)"
        " WHERE a.person = ? AND b.person IS NULL",
        key,
    )
    if any(spelling(other) == spelling(name) for (other,) in beside):
        raise Refusal(f"they have sat with a computer player called {name}; choose another name")
