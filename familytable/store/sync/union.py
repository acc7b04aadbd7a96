"""Adding to the books whatever another set of them has. For use inside one transaction."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from typing import get_args

from msgspec.structs import replace

from familytable.books import copies, disagreements, who
from familytable.books.copies import Copy, Disagreement
from familytable.books.directory import Directory
from familytable.books.disagreements import BOTH, LATER
from familytable.books.report import Deed, Report
from familytable.books.telling import Telling
from familytable.books.who import Matcher, Who
from familytable.checksums import digest
from familytable.progress import Progress
from familytable.store import (
    facts,
    identities,
    merges,
    night_rows,
    nights,
    people,
    tellings,
    undone,
)
from familytable.store.database import Database
from familytable.store.facts import Fact
from familytable.words import books as words
from familytable.words.books import night_called

_STEM = 60  # So much of a night's id begins that of a telling which is set aside.
_OF_A_NIGHT = ("deleted", "undone", "settled")


def copy_in(db: Database, night_id: str) -> Copy | None:
    if not (telling := tellings.get(db, night_id)):
        return None
    return Copy(telling, undone.of(db, night_id), nights.is_deleted(db, night_id))


class Union:
    def __init__(self, db: Database, report: Report, ours_stand: bool = False) -> None:
        """With `ours_stand` nobody is asked: another telling goes among the deleted nights."""
        self.db, self.report, self._ours_stand = db, report, ours_stand
        self.before: dict[str, Telling | None] = {}  # Each night that has been written.
        self.tally = Counter[str]()
        self.undecided: list[str] = []

    def take_books(
        self, other: Database, answers: Who, progress: Progress, but: Collection[str] = ()
    ) -> list[Fact]:
        """All `but` these nights and facts. Returns the new payments, for `take_facts`."""
        had = {each for (each,) in self.db.run("SELECT id FROM facts")}
        new = [fact for fact in facts.read(other) if fact.id not in had and fact.id not in but]
        wanted = [night for night in night_rows.ids(other) if night not in but]
        differing = {night for night in wanted if not self._has_the_same(other, night)}
        self._meet(other, new, differing, answers)
        about = defaultdict[str, list[Fact]](list)
        for fact in (fact for fact in new if fact.kind in _OF_A_NIGHT):
            about[fact.subject].append(fact)
        keys = people.directory(self.db).keys
        for done, night in enumerate(wanted):
            progress(done, len(wanted))
            if (night in differing or night in about) and (there := copy_in(other, night)):
                self.take(there, about[night], keys)
        self.keep_all_play()
        for made in merges.part_those_at_one_table(self.db):
            self.report.notes.append(words.kept_apart(made.gone, made.into))
        return [fact for fact in new if fact.kind in ("payment", "shared", "board")]

    def take_facts(self, new: Iterable[Fact]) -> None:
        """Of two rivals, the one that invents no debt stands, the same on every laptop."""
        for fact in new:
            facts.add(self.db, fact)
        for kind in ("same", "deleted", "settled", "payment", "shared", "board"):
            for subject, rivals in facts.latest(self.db, kind).items():
                if len({fact.text for fact in rivals}) > 1:
                    facts.state(self.db, kind, subject, max(rivals, key=_preference).value)

    def take(self, there: Copy, about: Iterable[Fact], keys: dict[str, str]) -> None:
        """One night, and the facts `about` it."""
        db, night_id = self.db, there.night.opening.id
        if not (here := copy_in(db, night_id)):
            self._add(about)
            self._put(None, there.night)
            self.tally["deleted" if there.deleted else "new"] += 1
            return
        try:
            night = copies.combine(here, there, keys)
        except Disagreement as disagreement:
            self._decide(here, there, about, str(disagreement))
            return
        self._add(about)
        called, deleted = night_called(night.opening), nights.is_deleted(db, night_id)
        if deleted and not copies.deleter_saw_all(here, there, night):
            nights.set_deleted(db, night_id, deleted := False)
            self.report.notes.append(words.stands_though_deleted(called))
        elif deleted != here.deleted:
            self.report.say(Deed.DELETES if deleted else Deed.BRINGS_BACK, called)
        if night != here.night:
            self._put(here.night, night)
            self._tell_of(here.night, night, night is there.night)
        elif len(there.night.entries) > len(night.entries):
            self.report.notes.append(f"What was undone in {called} stays undone.")
        for copy in (here, there):
            if copies.puts_away_a_hand(night, copy.night):
                self.report.notes.append(words.put_away(called, copy is here))

    def _tell_of(self, was: Telling, now: Telling, retold: bool) -> None:
        called = night_called(now.opening)
        if retold or was.night().finished:
            self.report.say(Deed.CORRECTS, called)
        elif len(now.entries) < len(was.entries):
            self.report.say(Deed.UNDOES, f"the last thing that was done in {called}")
        else:
            self.tally["longer"] += 1

    def _decide(self, here: Copy, there: Copy, about: Iterable[Fact], why: str) -> None:
        """Whichever telling is not picked is kept as a night of its own."""
        told = disagreements.ranked(here, there)
        best = answer = next(iter(told))
        if self._ours_stand:
            answer = disagreements.mark(here)
        elif not (here.deleted and there.deleted):
            answer = self.report.ask(
                disagreements.question(here, there, why, people.directory(self.db))
            )
        if answer == LATER:
            self.undecided.append(here.night.opening.id)
            return
        self._add(about)
        picked = told[best if answer == BOTH else answer]
        self.pick(here, there, picked, both=answer == BOTH)

    def pick(self, here: Copy, there: Copy, picked: Copy, both: bool = False) -> None:
        db, night_id, other = self.db, here.night.opening.id, there if picked is here else here
        nights.set_deleted(db, self._set_aside(other.night, disagreements.mark(other)), not both)
        nights.set_deleted(db, night_id, picked.deleted)
        undone.note_replaced(db, other.night, picked.night)
        if picked is there:
            self._put(here.night, there.night)
        self.tally["retold"] += 1

    def keep_all_play(self) -> None:
        """A file may say that another telling was picked, and not bring ours back with it."""
        ids = night_rows.ids(self.db)
        for was in filter(None, list(self.before.values())):
            stem = was.opening.id[:_STEM]
            kin = (tellings.get(self.db, each) for each in ids if each.startswith(stem))
            if not any(each and copies.has_the_hands(each, was) for each in kin):
                nights.set_deleted(self.db, self._set_aside(was, was.touched), True)

    def _set_aside(self, night: Telling, mark: str) -> str:
        """Under an id that is the same on every laptop that does so."""
        aside = f"{night.opening.id[:_STEM]}-{digest(night.opening.id, mark)[:16]}"
        if not night_rows.get(self.db, aside):
            self._put(None, replace(night, opening=replace(night.opening, id=aside)))
        return aside

    def _meet(self, other: Database, new: list[Fact], differing: set[str], answers: Who) -> None:
        db, ours, theirs = self.db, people.directory(self.db), people.directory(other)
        self._add(fact for fact in new if fact.kind in get_args(facts.AboutPeople))
        self._settle_names(ours)
        known, had = people.directory(db), ours.keys.keys()
        proven = {key: set[str]() for key in theirs.people if had.isdisjoint(known[key].ids)}
        for night in differing if proven else ():
            if (here := copy_in(db, night)) and (there := copy_in(other, night)):
                for our_id, their_id in who.same_seats(here, there):
                    proven.get(theirs.keys[their_id], set()).update({our_id} & had)
        visitors = who.strangers(theirs, people.former_names(other), proven)
        matcher = Matcher(known, people.former_names(db), had, theirs.keys, self.report)
        for key, match in matcher.match(visitors, answers).items():
            identities.link(db, key, match)
        self.report.note_names(ours, theirs, people.directory(db))

    def _settle_names(self, ours: Directory) -> None:
        for person, rivals in facts.latest(self.db, "name").items():
            if len(names := {fact.value for fact in rivals}) > 1:
                question = who.which_name(person, names, ours)
                name = question.suggested if self._ours_stand else self.report.ask(question)
                facts.state(self.db, "name", person, name)

    def _has_the_same(self, other: Database, night_id: str) -> bool:
        query = "SELECT seal FROM entries WHERE night = ? ORDER BY number"
        rows = [night_rows.get(books, night_id) for books in (self.db, other)]
        return rows[0] == rows[1] and self.db.run(query, night_id) == other.run(query, night_id)

    def _add(self, new: Iterable[Fact]) -> None:
        for fact in new:
            facts.add(self.db, fact)

    def _put(self, was: Telling | None, night: Telling) -> None:
        tellings.put(self.db, night)
        self.before.setdefault(night.opening.id, was)


def _preference(fact: Fact) -> tuple[object, ...]:
    paid = sum(map(abs, fact.value.values())) if fact.kind == "settled" else 0
    return fact.value is None, paid, fact.text
