"""Who each person in a file is in the books: by their id, by a night that both have, or by name."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from familytable.books import copies
from familytable.books.copies import Copy
from familytable.books.directory import Directory
from familytable.books.report import Guest, Question, Report, Stage
from familytable.engine.refusal import Refusal, quoted
from familytable.night.people import look, same_name, spelling
from familytable.words.bidi import isolate

Who = Mapping[str, str | None]  # A name in the file, and in the books. None is somebody new.


class Visitor(NamedTuple):
    """Somebody in the file, none of whose ids the books know."""

    name: str
    proven: Collection[str] = ()  # Whoever has their seats here, in nights that both have.
    merged: Collection[str] = ()  # Other names that mean them there.
    formerly: Collection[str] = ()


def same_seats(here: Copy, there: Copy) -> Iterator[tuple[str, str]]:
    """Our id and theirs, for each place that must be one person's."""
    if seats := copies.proven_seats(here, there):
        ids = ([night.host, *(p for p, _ in night.sitters[:seats])] for night, *_ in (here, there))
        yield from ((ours, theirs) for ours, theirs in zip(*ids, strict=True) if ours and theirs)


def strangers(
    theirs: Directory, former: Mapping[str, set[str]], proven: Mapping[str, set[str]]
) -> dict[str, Visitor]:
    """Those in another set of books who have an entry in `proven`, however empty."""
    return {
        key: Visitor(
            *(theirs.names[key], seats),
            [theirs.names[each] for each in theirs[key].ids[1:]],
            sorted(former[key] - {theirs.names[key]}),
        )
        for key, seats in proven.items()
    }


def which_name(person: str, names: set[str], ours: Directory) -> Question:
    asked = "Somebody has been given a new name on each laptop. Which stands?"
    here = min(names, key=lambda name: (name != ours.names.get(person), name))
    return Question(
        f"name {person}", Stage.PEOPLE, asked, {n: isolate(n) for n in sorted(names)}, here
    )


class Matcher:
    """`ours` are the ids that the books had before, and `claimed` those that the file has too."""

    def __init__(
        self,
        known: Directory,
        former: Mapping[str, set[str]],
        ours: Collection[str],
        claimed: Collection[str],
        report: Report,
    ) -> None:
        self._known, self._report, self._former = known, report, former
        keys, names = self._known.keys, self._known.names
        self._keys = {keys[each] for each in ours}
        self._claimed = {keys[each] for each in claimed if each in keys}
        self._unknown_there = self._keys - self._claimed
        self._merged = [(e, names[e]) for e in names if keys[e] in self._keys and e != keys[e]]

    def match(self, visitors: Mapping[str, Visitor], who: Who) -> dict[str, str]:
        """An id in the books for each visitor who is not somebody new."""
        known, found = self._known, {}
        self._claimed.update(known.keys[each] for v in visitors.values() for each in v.proven)
        self._unknown_there -= self._claimed
        spelled = {spelling(known.names[key]) for key in self._keys}
        # Two whose names only look alike were kept apart, so the exact spellings go first.
        for key in sorted(visitors, key=lambda k: spelling(visitors[k].name) not in spelled):
            visitor = visitors[key]
            match, rivals = self._guess(visitor)
            if visitor.name in who:
                match, rivals = self._answer(who[visitor.name]), []
            person = known[match].name if match else None
            if rivals or not visitor.proven or visitor.name in who:
                self._report.guests.append(
                    Guest(visitor.name, person, [known[r].name for r in rivals])
                )
            if match:
                found[key] = match
                self._claimed.add(known.keys[match])
        return found

    def _answer(self, name: str | None) -> str | None:
        ours = (
            each for each in self._known.called(name or "") if self._known.keys[each] in self._keys
        )
        if not (found := next(ours, None)) and name:
            raise Refusal(f"the books have nobody called {quoted(name)}")
        return found if name else None

    def _guess(self, visitor: Visitor) -> tuple[str | None, list[str]]:
        known, name = self._known, visitor.name
        free = [
            (key, known.names[key]) for key in known.people if key in self._keys - self._claimed
        ]
        taken = [(key, known.names[key]) for key in self._keys & self._claimed]
        if visitor.proven:
            likely = sorted(visitor.proven, key=lambda each: (known[each].name != name, each))
            others = []
        else:
            likely = same_name(name, free)[:1]
            # The file calls whoever has that name here by another.
            others = [key for key, theirs in taken if spelling(theirs) == spelling(name)]
            if not (likely or others):
                likely = same_name(name, self._merged)[:1]
            likely += [key for each in visitor.merged for key in same_name(each, free)]
            # A name may have passed from one person to another, on either laptop.
            others += [key for each in visitor.formerly for key in same_name(each, free)]
            renamed = (key for key in self._unknown_there if look(known.names[key]) != look(name))
            others += [key for key in renamed if look(name) in map(look, self._former[key])]
        match = next(iter(likely), None)
        rivals = {known.keys[each] for each in likely + others} - {match and known.keys[match]}
        return match, sorted(rivals, key=known.names.__getitem__)
