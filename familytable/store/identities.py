"""Which ids are one person, and what each is called. Light enough for the home screen."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from familytable.store import facts
from familytable.store.database import Database

Link = tuple[str, str]  # The first is the same person as the second, and goes by that one's name.


def names(db: Database) -> dict[str, str]:
    """Of every id, in the order in which they were met."""
    with db.reading("a person"):
        renamed = facts.standing(db, "name")
        return {key: renamed.get(key, met[0]) for key, met in facts.standing(db, "met").items()}


def links(db: Database) -> list[Link]:
    with db.reading("a merge"):
        return [(one, other) for one, other in facts.standing(db, "same").values()]


def link(db: Database, one: str, into: str) -> None:
    facts.state(db, "same", " ".join(sorted((one, into))), (one, into))


def unlink(db: Database, one: str, other: str) -> None:
    facts.state(db, "same", " ".join(sorted((one, other))), None)


def keys(ids: Collection[str], linked: Iterable[Link]) -> dict[str, str]:
    """For each id, the one that stands for its person: that into which the others were merged."""
    near, merged = defaultdict[str, list[str]](list), set[str]()
    for one, into in linked:
        if one in ids and into in ids:
            near[one].append(into)
            near[into].append(one)
            merged.add(one)
    found: dict[str, str] = {}
    for key in sorted(ids, key=lambda each: (each in merged, each)):
        reached = [key]
        while reached:
            if (each := reached.pop()) not in found:
                found[each] = key
                reached += near[each]
    return found
