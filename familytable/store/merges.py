"""Two people in the books who were one all along, and parting them again."""

from typing import NamedTuple

from familytable.engine.refusal import Refusal
from familytable.store import identities, night_rows, people
from familytable.store.database import Database
from familytable.store.identities import Link
from familytable.words.bidi import isolate
from familytable.words.formats import dated


class Merge(NamedTuple):
    link: Link
    gone: str  # Their two names.
    into: str


def merge(db: Database, key: str, into: str) -> Merge:
    """From now on either name means `into`."""
    with db.transaction():
        known = people.directory(db)
        gone, stays = known[key], known[into]
        if when := people.sat_together(db, gone, stays):
            raise Refusal(
                f"{isolate(gone.name)} and {isolate(stays.name)} both had a seat on {dated(when)},"
                " so they cannot be one person"
            )
        identities.link(db, key, into)
    return Merge((key, into), gone.name, stays.name)


def listed(db: Database) -> list[Merge]:
    """The latest first."""
    names = identities.names(db)
    links = (link for link in reversed(identities.links(db)) if {*link} <= names.keys())
    return [Merge(link, names[link[0]], names[link[1]]) for link in links]


def part(db: Database, made: Merge) -> None:
    """Each has their own nights again. A night since goes by the name that was typed for it."""
    with db.transaction():
        _cut(db, *made.link)


def part_those_at_one_table(db: Database) -> list[Merge]:
    """One laptop may have merged two people whom another has seated side by side."""
    parted: list[Merge] = []
    keys = people.directory(db).keys
    for row in night_rows.select(db):
        seated: dict[str, str] = {}
        for person in filter(None, (person for person, _ in row.sitters)):
            if (other := seated.setdefault(keys.get(person, person), person)) != person:
                parted += _cut(db, person, other)
                keys = people.directory(db).keys
    return parted


def _cut(db: Database, one: str, other: str) -> list[Merge]:
    """Undo every merge that joins these two. Those of unlike names go before those of like."""
    ids, kept, cut = identities.names(db), list[Link](), []
    for made in sorted(listed(db), key=lambda each: (each.gone != each.into, sorted(each.link))):
        keys = identities.keys(ids, [*kept, made.link])
        if keys[one] == keys[other]:
            identities.unlink(db, *made.link)
            cut.append(made)
        else:
            kept.append(made.link)
    return cut
