"""The people who last from night to night.

Each laptop gives an id to whomever it meets, and seats and payments name that id for good. A `met`
fact has their first name, color and picture, and later facts change each. A `same` fact makes two
ids one person: so are two spellings merged, and so is somebody known whom two laptops have met.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations
from uuid import uuid4

from msgspec import convert

from familytable.engine.refusal import Refusal
from familytable.night.people import (
    Person,
    look,
    newcomers_color,
    outline,
    read_name,
    same_name,
    spelling,
    told_apart,
)
from familytable.night.pictures import animal_for, is_picture
from familytable.store import facts, identities, night_rows
from familytable.store.database import Database
from familytable.words.bidi import isolate


class Directory:
    """Everybody who has ever been met. A person's key is the first of their ids."""

    def __init__(self, db: Database) -> None:
        with db.reading("a person"):
            self.names = {key: read_name(name) for key, name in _texts(identities.names(db))}
            self.keys = identities.keys(self.names, identities.links(db))
            met = convert(facts.standing(db, "met"), dict[str, tuple[str, str, str]])
            colors, pictures = (dict(_texts(facts.standing(db, k))) for k in ("color", "picture"))
            hidden = facts.standing(db, "hidden")
        self._ids = defaultdict[str, list[str]](list)
        for each in self.names:
            self._ids[self.keys[each]].append(each)
        self.people: dict[str, Person] = {}
        shown = told_apart(self.names[key] for key in self._ids)
        for key, name in zip(self._ids, shown, strict=True):
            own = self.namesakes(key)
            _, color, animal = met[own[0]]
            color = next((colors[each] for each in own if each in colors), color)
            picture = next((pictures[each] for each in own if each in pictures), animal)
            self.people[key] = Person(
                name,
                color if re.fullmatch("#[0-9a-f]{6}", color) else newcomers_color(()),
                any(each in hidden for each in own),
                (key, *sorted({*self._ids[key]} - {key})),
                picture if is_picture(picture) else animal_for(name, ()),
            )

    def __getitem__(self, person_id: str) -> Person:
        return self.people[self.keys[person_id]]

    def namesakes(self, key: str) -> list[str]:
        """A person's ids, but for those that were merged in under another name."""
        return [each for each in self._ids[key] if look(self.names[each]) == look(self.names[key])]

    def called(self, name: str) -> list[str]:
        """The ids that a name means: whoever goes by it, and then any that were merged away."""
        own = ((key, person.name) for key, person in self.people.items())
        merged = ((each, was) for each, was in self.names.items() if each not in self.people)
        return same_name(name, [*own, *merged])

    def find(self, name: str) -> str | None:
        return next((self.keys[each] for each in self.called(name)), None)


def _texts(values: object) -> Iterable[tuple[str, str]]:
    return convert(values, dict[str, str]).items()


def find(db: Database, name: str) -> str | None:
    return Directory(db).find(name)


def find_or_add(db: Database, person: Person) -> str:
    """The id of the name as it is typed, by which a merge is undone."""
    return next(iter(Directory(db).called(person.name)), None) or add(db, person)


def add(db: Database, person: Person) -> str:
    known, key = Directory(db).people.values(), next(iter(person.ids), uuid4().hex)
    color = person.color or newcomers_color(each.color for each in known)
    picture = person.picture or animal_for(person.name, (each.picture for each in known))
    facts.state(db, "met", key, (person.name, color, picture))
    facts.state(db, "hidden", key, person.hidden or None)
    return key


def everyone(db: Database) -> dict[str, Person]:
    """Somebody whose only arrival was undone was never here, unless money has changed hands."""
    with db.reading("a person"):
        known = Directory(db)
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
        known, present = Directory(db), everyone(db)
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
    known = Directory(db)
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
    for key, person in Directory(db).people.items():
        if key in present:
            alike[outline(person.name)].append(person)
    pairs = (pair for some in alike.values() for pair in combinations(some, 2))
    return [pair for pair in pairs if not sat_together(db, *pair)]
