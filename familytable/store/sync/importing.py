"""Importing a game record, or bringing in a backup: as a preview, or whole and for good."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import astuple

from familytable.books import tab
from familytable.books.ledger import Books, Figures, Player
from familytable.books.report import Choose, Deed, Gain, Report
from familytable.books.tab import TabChange
from familytable.books.twice import Joined, Twice
from familytable.progress import Progress, unwatched
from familytable.record.reading import Reading
from familytable.store import boards, facts, night_rows, people
from familytable.store.backup import archive, backups
from familytable.store.books import corrections
from familytable.store.books.reading import read_books
from familytable.store.database import Database
from familytable.store.sync import last_import, records
from familytable.store.sync.union import Union
from familytable.store.sync.who import Who
from familytable.words import books as words
from familytable.words.bidi import isolate
from familytable.words.formats import counted


class Answers(NamedTuple):
    who: Who
    choose: Choose | None = None  # With none, nobody can be asked.


_NONE = Answers({})


class _NothingNew(Exception):
    pass


def import_record(
    db: Database,
    reading: Reading,
    file: str = "",
    answers: Answers = _NONE,
    preview: bool = False,
) -> Report:
    def take(union: Union, before: Books) -> None:
        night, report = reading.night, union.report
        records.take(union, reading, answers.who, refuse=answers.choose is None)
        if union.tally["new"]:
            page = read_books(db).page(night.opening.id)
            twice = Twice(_joined(db), before, Books({}, [page], [], [], {}), report)
            # One that was typed by hand has been on no other laptop.
            twice.ask_about_nights(suspect=any(person.ids for person in night.people))
            twice.ask_about_boxes()
        if not (report.deeds or union.before):
            called = words.night_called(before.page(night.opening.id).opening)
            report.say(*(Deed.NOTHING,) if union.undecided else (Deed.NOT_NEW, f"{called} is"))
            raise _NothingNew

    return _run(db, file, answers, preview, take)


def bring_in(
    db: Database,
    path: Path,
    answers: Answers = _NONE,
    preview: bool = False,
    progress: Progress = unwatched,
) -> Report:
    def take(union: Union, before: Books) -> None:
        saved, stamp = set(boards.saved(db)), night_rows.stamp(db)
        rest = union.take_books(backup, answers.who, progress)
        waiting = _depending_on(theirs, union.undecided) - {each.id for each in before.transfers}
        union.take_facts(fact for fact in rest if fact.subject not in waiting)
        twice = Twice(_joined(db), before, theirs, union.report)
        twice.ask_about_nights()
        twice.ask_about_boxes()
        twice.ask_about_payments()
        progress(1, 1)
        _sum_up(union, before, saved)
        if not union.report.deeds:
            changed = union.report.notes or stamp != night_rows.stamp(db)
            union.report.say(*(Deed.NOTHING,) if changed else (Deed.NOT_NEW, "it is all"))

    db.keep_in_place()
    archive.check_not_the_books(db, path)
    with archive.unpacked(path, db.path.parent) as backup:
        theirs = backups.check_all_but_play(backup)
        return _run(db, path.name, answers, preview, take)


def _run(
    db: Database, file: str, answers: Answers, preview: bool, take: Callable[[Union, Books], None]
) -> Report:
    """A preview does all the work too, so that it cannot differ from the real thing."""
    report = Report(answers.choose or (lambda _: None), done=not preview)
    read_books(db)  # Any statistics that it rebuilds are no part of the import.
    try:
        with db.rehearsal() if preview else db.transaction():
            before, alike = read_books(db), _look_alikes(db)
            stamp, last_fact, present = (
                night_rows.stamp(db),
                last_import.last_fact(db),
                people.everyone(db),
            )
            take(union := Union(db, report), before)
            after = read_books(db)
            report.gains = _gains(before, after, {each for p in present.values() for each in p.ids})
            report.tab = TabChange(tab.due(before), tab.due(after))
            report.notes += [note for note in _look_alikes(db) if note not in alike]
            report.changed = stamp != night_rows.stamp(db)
            if report.changed:
                last_import.note(db, file, last_fact, union.before)
    except _NothingNew:
        report.guests.clear()
    return report


def _joined(db: Database) -> Joined:
    return Joined(
        partial(read_books, db), partial(facts.state, db), partial(corrections.correct, db)
    )


def _depending_on(theirs: Books, nights: list[str]) -> set[str]:
    """Their payments that may have been for these nights."""
    parties = {party for page in theirs.pages if page.id in nights for party in page.unpaid}
    return {each.id for each in theirs.transfers if {each.source, each.target} & parties}


def _sum_up(union: Union, before: Books, saved: set[boards.SavedBoard]) -> None:
    report, tally, after = union.report, union.tally, read_books(union.db)
    paid, now_paid = ({each.id for each in books.transfers} for books in (before, after))
    counts = [
        (Deed.ADDS, tally["new"], "night", ""),
        (Deed.UPDATES, tally["longer"] + tally["retold"], "night", ""),
        (Deed.ADDS, tally["deleted"], "night", " to the deleted nights"),
        (Deed.ADDS, len(now_paid - paid), "payment", ""),
        (Deed.REMOVES, len(paid - now_paid), "payment", ""),
    ]
    report.deeds[:0] = [(deed, counted(n, thing) + to) for deed, n, thing, to in counts if n]
    now_saved = set(boards.saved(union.db))
    for deed, some in ((Deed.REMOVES, saved - now_saved), (Deed.ADDS, now_saved - saved)):
        for board in sorted(some, key=lambda board: board.name):
            report.say(deed, f"the board {isolate(board.name)}")


def _gains(before: Books, after: Books, present: set[str]) -> list[Gain]:
    change = defaultdict[Player, list[int]](lambda: list(astuple(Figures())))
    for books, sign in ((after, 1), (before, -1)):
        for party, figures in books.figures().items():
            if party and not party.computer:
                total = change[after.players[party.key]]
                total[:] = (
                    n + sign * more for n, more in zip(total, astuple(figures), strict=True)
                )
    known = {after.players[each] for each in present}
    gains = [
        Gain(p.name, p not in known, Figures(*by))
        for p, by in change.items()
        if any(by) or p not in known
    ]
    return sorted(gains, key=lambda gain: (-gain.by.keeps, -gain.by.pocket, -gain.by.fun))


def _look_alikes(db: Database) -> list[str]:
    return [words.may_be_one(one.name, other.name) for one, other in people.look_alikes(db)]
