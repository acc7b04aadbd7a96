"""Adding to the books whatever another set of them has. For use inside one transaction."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from typing import get_args

from msgspec.structs import replace

from familytable.books import copies, marks
from familytable.books.copies import Copy, Disagreement
from familytable.books.report import Deed, Question, Report, Stage
from familytable.books.telling import Telling
from familytable.checksums import digest
from familytable.night.people import look
from familytable.progress import Progress
from familytable.store import facts, identities, merges, night_rows, nights, tellings, undone
from familytable.store.database import Database
from familytable.store.facts import Fact
from familytable.store.people import Directory
from familytable.store.sync import who
from familytable.store.sync.who import Matcher, Visitor, Who
from familytable.words import books as words
from familytable.words.bidi import isolate
from familytable.words.books import night_called

BOTH, LATER = "both", "later"
_STEM = 60  # So much of a night's id begins that of a telling which is set aside.
_OF_A_NIGHT = ("deleted", "undone", "settled")


def copy_in(db: Database, night_id: str) -> Copy | None:
    if not (telling := tellings.get(db, night_id)):
        return None
    deleted = facts.latest(db, "deleted", night_id)[night_id]
    return Copy(telling, undone.of(db, night_id), bool(deleted and deleted[0].value))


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
        self._meet(
            other, [f for f in new if f.kind in get_args(facts.AboutPeople)], differing, answers
        )
        about = defaultdict[str, list[Fact]](list)
        for fact in (fact for fact in new if fact.kind in _OF_A_NIGHT):
            about[fact.subject].append(fact)
        keys = Directory(self.db).keys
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
        called = night_called(night.opening)
        deleted = bool((now := facts.latest(db, "deleted", night_id)[night_id]) and now[0].value)
        deleter, other = (here, there) if here.deleted else (there, here)
        corrected = night is there.night if here.deleted else bool(here.undid(there))
        if (
            deleted
            and not other.deleted
            and (corrected or not copies.same_play(deleter.night, night))
        ):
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
            if (hand := copy.night.unfinished) and not _goes_on_with(night, copy.night, hand.deck):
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
        night_id, known = here.night.opening.id, Directory(self.db)
        told = {_mark(copy): copy for copy in sorted((there, here), key=_rank, reverse=True)}
        best = answer = next(iter(told))
        if self._ours_stand:
            answer = _mark(here)
        elif not (here.deleted and there.deleted):
            answers = {
                mark: words.telling(
                    copy is here, copy.night.night(), _names(known, copy), copy.deleted
                )
                for mark, copy in told.items()
            }
            if not (here.deleted or there.deleted):
                answers[BOTH] = "Both count: they were two nights"
            answers[LATER] = "Decide later, and leave this laptop's as it is"
            asked = f"{why[0].upper()}{why[1:]}. Which stands?"
            answer = self.report.ask(
                Question(f"night {night_id}", Stage.NIGHTS, asked, answers, best)
            )
        if answer == LATER:
            self.undecided.append(night_id)
            return
        self._add(about)
        picked = told[best if answer == BOTH else answer]
        self.pick(here, there, picked, both=answer == BOTH)

    def pick(self, here: Copy, there: Copy, picked: Copy, both: bool = False) -> None:
        db, night_id, other = self.db, here.night.opening.id, there if picked is here else here
        nights.set_deleted(db, self._set_aside(other.night, _mark(other)), not both)
        nights.set_deleted(db, night_id, picked.deleted)
        undone.note_replaced(db, other.night, picked.night)
        if picked is there:
            self._put(here.night, there.night)
        self.tally["retold"] += 1

    def keep_all_play(self) -> None:
        """A file may say that another telling was picked, and not bring ours back with it."""
        for night_id, was in list(self.before.items()):
            kin = [
                each
                for each in night_rows.ids(self.db)
                if was and each.startswith(night_id[:_STEM])
            ]
            told = (tellings.get(self.db, each) for each in kin)
            if was and not any(copies.has_the_hands(each, was) for each in told if each):
                nights.set_deleted(self.db, self._set_aside(was, was.touched), True)

    def _set_aside(self, night: Telling, mark: str) -> str:
        """Under an id that is the same on every laptop that does so."""
        aside = f"{night.opening.id[:_STEM]}-{digest(night.opening.id, mark)[:16]}"
        if not night_rows.get(self.db, aside):
            self._put(None, replace(night, opening=replace(night.opening, id=aside)))
        return aside

    def _meet(
        self, other: Database, new: list[Fact], differing: Iterable[str], answers: Who
    ) -> None:
        db, ours, theirs = self.db, Directory(self.db), Directory(other)
        self._add(new)
        self._settle_names(ours)
        known, former = Directory(db), who.former_names(other)
        strangers = {
            key: p
            for key, p in theirs.people.items()
            if ours.keys.keys().isdisjoint(known[key].ids)
        }
        proven = defaultdict[str, set[str]](set)
        for night in differing if strangers else ():
            if (here := copy_in(db, night)) and (there := copy_in(other, night)):
                for our_id, their_id in who.same_seats(here, there):
                    proven[theirs.keys[their_id]] |= {our_id} & ours.keys.keys()
        visitors = {
            key: Visitor(
                *(theirs.names[key], proven[key]),
                [theirs.names[each] for each in person.ids[1:]],
                sorted(former[key] - {theirs.names[key]}),
            )
            for key, person in strangers.items()
        }
        matcher = Matcher(db, ours.keys, theirs.keys, self.report)
        for key, match in matcher.match(visitors, answers).items():
            identities.link(db, key, match)
        known = Directory(db)
        for key, person in theirs.people.items():
            self.report.note_alias(person.name, known[key].name)
        for key, person in ours.people.items():
            if look(known[key].name) != look(person.name):
                self.report.notes.append(words.now_called(person.name, known[key].name))

    def _settle_names(self, ours: Directory) -> None:
        for person, rivals in facts.latest(self.db, "name").items():
            if len(names := {fact.value: isolate(fact.value) for fact in rivals}) > 1:
                asked = "Somebody has been given a new name on each laptop. Which stands?"
                name = ours.names.get(person) if ours.names.get(person) in names else min(names)
                question = Question(f"name {person}", Stage.PEOPLE, asked, names, str(name))
                facts.state(
                    self.db, "name", person, name if self._ours_stand else self.report.ask(question)
                )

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


def _mark(copy: Copy) -> str:
    return digest(
        marks.telling_marks(copy.night)[-1], [p for p, _ in copy.night.sitters], copy.night.host
    )


def _rank(copy: Copy) -> tuple[object, ...]:
    """The one that loses the least play, and then the one with the least debt."""
    night = copy.night.night()
    debt = night.on_the_tab * sum(abs(account.result(night.stakes)) for account in night.accounts)
    return not copy.deleted, copy.night.hands, copy.corrections, night.finished, -debt, _mark(copy)


def _names(known: Directory, copy: Copy) -> list[str]:
    return [known[person].name if person else typed for person, typed in copy.night.sitters]


def _goes_on_with(night: Telling, copy: Telling, deck: str) -> bool:
    later = [*night.entries[len(copy.entries) :], night.unfinished]
    return any(getattr(each, "deck", None) == deck for each in later)
