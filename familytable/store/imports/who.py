"""Who each person in a file is in the books: by identity, by a night that both have, or by name."""

from collections import defaultdict
from collections.abc import Mapping
from enum import Enum, auto

from msgspec import Struct

from familytable.night.people import Person, look, spelling
from familytable.store import people, snapshots
from familytable.store.database import Database
from familytable.store.imports.copies import proven_seats
from familytable.store.imports.sources import Source, Visitor

Answers = Mapping[str, str | None]  # A name in the file, and in the books. None is somebody new.


class Basis(Enum):
    KNOWN = auto()
    BY_NAME = auto()  # Or new, as nobody has that name.
    UNCLEAR = auto()  # A guess, which the family is asked about or told of.
    ANSWERED = auto()


class Match(Struct):
    visitor: Visitor
    basis: Basis
    key: int | None = None  # None for somebody new, until they are seated.
    rivals: list[int] = []  # Who else they may be.
    seated: bool = False  # The file has given them a seat in the books.


class WhoIsWho:
    def __init__(self, db: Database, source: Source, answers: Answers) -> None:
        self._db, self.before = db, people.everyone(db)
        self.identities: list[str] = []  # What `learn` has taught the books.
        self.spellings: list[str] = []
        self._formerly = defaultdict[str, set[int]](set)
        for key, name in db.run("SELECT DISTINCT person, name FROM seats WHERE person IS NOT NULL"):
            self._formerly[look(str(name))].add(key)
        known = _known(db, source)
        self._claimed = {key for keys in known.values() for key in keys}
        self._spelled = dict(db.run("SELECT spelling, person FROM spellings"))
        self._named = {self._spelled.get(spelling(each.person.name)) for each in source.visitors}
        self.matches: dict[str, Match] = {}
        for visitor in source.visitors:
            name = visitor.person.name
            if name in answers:
                answer = answers[name]
                match = Match(visitor, Basis.ANSWERED, people.find(db, answer) if answer else None)
            elif keys := known[name]:
                first, *rivals = sorted(keys, key=lambda key: self._differs(key, name))
                match = Match(visitor, Basis.UNCLEAR if rivals else Basis.KNOWN, first, rivals)
            else:
                match = self._by_name(visitor)
            self.matches[name] = match

    def _differs(self, key: int, name: str) -> bool:
        return spelling(self.before[key].name) != spelling(name)

    def _by_name(self, visitor: Visitor) -> Match:
        name = visitor.person.name
        if (holder := self._spelled.get(spelling(name))) is None:
            # Two in the file whose names only look alike were kept apart, and stay so.
            taken = self._claimed | self._named
            likely = [key for key in people.called(self._db, name) if key not in taken]
            self._named.update(likely[:1])
        elif holder in self._claimed and not self._differs(holder, name):
            return Match(visitor, Basis.UNCLEAR, None, [holder])  # The file calls them otherwise.
        else:
            likely = [holder]
        likely += [self._spelled[each] for each in visitor.merged if each in self._spelled]
        # A name may have passed from one person to another, on either laptop.
        earlier = {self._spelled[each] for each in visitor.typed if each in self._spelled}
        earlier -= self._named
        earlier |= {key for key in self._formerly[look(name)] if self._was_renamed(key, name)}
        key = likely[0] if likely else None
        rivals = sorted({*likely, *(earlier - self._claimed)}.difference(likely[:1]))
        return Match(visitor, Basis.UNCLEAR if rivals else Basis.BY_NAME, key, rivals)

    def _was_renamed(self, key: int, name: str) -> bool:
        return look(self.before[key].name) != look(name)

    def match(self, person: Person) -> Match:
        return self.matches.setdefault(person.name, Match(Visitor(person), Basis.BY_NAME))

    def key_of(self, person: Person) -> int:
        """The person in the books, who is added if they are new."""
        match = self.match(person)
        if match.key is None:
            match.key = people.add(self._db, person)
        match.seated = True
        return match.key

    def seat(self, person: Person) -> Person:
        ids = people.ids_of(self._db, self.key_of(person))
        return Person(self.name_of(self.match(person)), ids=tuple(ids))

    def name_of(self, match: Match) -> str:
        rows = self._db.run("SELECT name FROM people WHERE id = ?", match.key)
        return str(rows[0][0]) if rows else match.visitor.person.name

    def state(self) -> dict[str, tuple[int | None, bool]]:
        return {name: (match.key, match.seated) for name, match in self.matches.items()}

    def go_back(self, state: dict[str, tuple[int | None, bool]]) -> None:
        """A night has been left out, and with it anybody whom it had added."""
        for name, match in self.matches.items():
            match.key, match.seated = state.get(name, (None, False))

    def learn(self) -> None:
        """Keep the file's identities and merged spellings, unless they mean somebody here."""
        for match in self.matches.values():
            if match.key is None or not (match.seated or match.basis is Basis.KNOWN):
                continue
            # A guess is not kept, so that it is never later taken for a certainty.
            if match.basis is not Basis.UNCLEAR:
                self.identities += self._add("identities", match.visitor.person.ids, match.key)
                self.spellings += self._add("spellings", match.visitor.merged, match.key)

    def _add(self, table: str, values: tuple[str, ...] | list[str], key: int) -> list[str]:
        insert = f"INSERT OR IGNORE INTO {table} VALUES (?, ?) RETURNING 1"
        return [value for value in values if value and self._db.run(insert, value, key)]


def _known(db: Database, source: Source) -> dict[str, set[int]]:
    """For each visitor, everyone here who has one of their identities or seats."""
    known = {each.person.name: set(people.owners(db, each.person.ids)) for each in source.visitors}
    rows = db.run("SELECT night, seat, person FROM seats WHERE person IS NOT NULL")
    here = {(night, seat): key for night, seat, key in rows}
    proven: dict[str, int] = {}
    for visitor in source.visitors:
        for night, seat in visitor.seats:
            key = here.get((night, seat))
            if key is None or key in known[visitor.person.name]:
                continue
            if night not in proven:
                ours, theirs = snapshots.get(db, night), source.night(night)
                proven[night] = proven_seats(ours, theirs) if ours and theirs else 0
            if seat < proven[night]:
                known[visitor.person.name].add(key)
    return known
