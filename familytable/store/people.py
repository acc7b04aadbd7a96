"""The people who last from night to night.

Each laptop gives an id to whomever it meets, and seats and payments name that id for good. A `met`
fact has their first name, color and picture, and later facts change each. A `same` fact makes two
ids one person: so are two spellings merged, and so is somebody known whom two laptops have met.
"""

from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations
from uuid import uuid4

from msgspec import convert

from familytable.books.directory import Directory, Looks
from familytable.engine.refusal import Refusal
from familytable.night.people import (
    Person,
    newcomers_color,
    outline,
    read_name,
    spelling,
)
from familytable.night.pictures import animal_for
from familytable.store import facts, identities, night_rows
from familytable.store.database import Database
from familytable.words.bidi import isolate


def directory(db: Database) -> Directory:
    with db.reading("a person"):
        names = {k: read_name(n) for k, n in convert(identities.names(db), dict[str, str]).items()}
        looks = {kind: facts.standing(db, kind) for kind in ("met", "color", "picture", "hidden")}
        return Directory(names, identities.keys(names, identities.links(db)), convert(looks, Looks))


def former_names(db: Database) -> dict[str, set[str]]:
    found = {fact.subject: {fact.value[0]} for fact in facts.read(db, "met")}
    for fact in facts.read(db, "name"):
        found.setdefault(fact.subject, set()).add(fact.value)
    return found


def find(db: Database, name: str) -> str | None:
    return directory(db).find(name)


def find_or_add(db: Database, person: Person) -> str:
    """The id of the name as it is typed, by which a merge is undone."""
    return next(iter(directory(db).called(person.name)), None) or add(db, person)


def add(db: Database, person: Person) -> str:
    known, key = directory(db).people.values(), next(iter(person.ids), uuid4().hex)
    color = person.color or newcomers_color(each.color for each in known)
    picture = person.picture or animal_for(person.name, (each.picture for each in known))
    facts.state(db, "met", key, (person.name, color, picture))
    facts.state(db, "hidden", key, person.hidden or None)
    return key


def everyone(db: Database) -> dict[str, Person]:
    """Somebody whose only arrival was undone was never here, unless money has changed hands."""
    with db.reading("a person"):
        known = directory(db)
        seen = {each for (each,) in db.run(_SEEN)}
    found = [each for each in known.people.items() if not seen.isdisjoint(each[1].ids)]
    return dict(sorted(found, key=lambda each: spelling(each[1].name)))


_SEEN = """SELECT json_extract(seat.value, '$[0]') FROM nights, json_each(seats) seat
    UNION SELECT host FROM nights
    UNION SELECT atom FROM facts, json_tree(facts.value) WHERE kind IN ('payment', 'shared')
    UNION SELECT party.key FROM facts, json_each(facts.value) party WHERE kind = 'settled'"""


def names(db: Database) -> list[str]:
    """Everyone who is not hidden."""
    return [person.name for person in everyone(db).values() if not person.hidden]


def change(db: Database, key: str, person: Person) -> None:
    """Rename, restyle or hide somebody, in every night. Their old name is free for another."""
    name = read_name(person.name)
    with db.transaction():
        known, present = directory(db), everyone(db)
        was, others = known[key], [known.keys[each] for each in known.called(name)]
        if key not in others and (other := next((k for k in others if k in present), None)):
            raise Refusal(
                f"the books already have {isolate(known[other].name)} under that name;"
                " if they are one person, merge them"
            )
        for forgotten in set(others) - present.keys() - {key}:
            identities.link(db, forgotten, key)
        changes: dict[facts.Kind, tuple[object, object]] = {
            "name": (was.name, name),
            "color": (was.color, person.color),
            "picture": (was.picture, person.picture or was.picture),
            "hidden": (was.hidden or None, person.hidden or None),
        }
        for kind, (old, new) in changes.items():
            for each in known.namesakes(key) if new != old else ():
                facts.state(db, kind, each, new)


def keep_pictures(db: Database, seated: Iterable[Person]) -> None:
    """As they were shown at set-up."""
    known = directory(db)
    for person in seated:
        if (key := known.find(person.name)) and person.picture != known[key].picture:
            for each in known.namesakes(key):
                facts.state(db, "picture", each, person.picture)


def sat_together(db: Database, one: Person, other: Person) -> str | None:
    """When the two first had a seat at one night, which shows that they are two."""
    for row in night_rows.select(db, "1 ORDER BY started"):
        seated = {person for person, _ in row.sitters}
        if seated.intersection(one.ids) and seated.intersection(other.ids):
            return row.started
    return None


def look_alikes(db: Database) -> list[tuple[Person, Person]]:
    """Pairs who may be one person, the one who came first ahead of the other."""
    alike, present = defaultdict(list), everyone(db)
    for key, person in directory(db).people.items():
        if key in present:
            alike[outline(person.name)].append(person)
    pairs = (pair for some in alike.values() for pair in combinations(some, 2))
    return [pair for pair in pairs if not sat_together(db, *pair)]
