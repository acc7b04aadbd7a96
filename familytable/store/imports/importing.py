"""Importing a game record, or bringing in a backup: as a preview, or whole and for good."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from familytable.night.entries import Opening
from familytable.night.people import look
from familytable.progress import Progress, unwatched
from familytable.record.reading import Reading
from familytable.record.respelling import respelled
from familytable.store import boxes, people, reversals, snapshots
from familytable.store.backup import archive
from familytable.store.database import Database
from familytable.store.imports import report as words
from familytable.store.imports import sources
from familytable.store.imports.copies import Disagreement
from familytable.store.imports.report import Deed, Gain, Guest, Report
from familytable.store.imports.transfer import Transfer
from familytable.store.imports.who import Answers, Basis
from familytable.store.reversals import DELETED
from familytable.store.snapshots import Snapshot
from familytable.words.bidi import isolate
from familytable.words.books import night_called
from familytable.words.formats import counted


class _Rehearsed(Exception):
    """Rolls a preview back."""


def import_record(
    db: Database,
    reading: Reading,
    file: str = "",
    answers: Answers | None = None,
    preview: bool = False,
    progress: Progress = unwatched,
) -> Report:
    with _importing(db, file, preview, progress) as transfer:
        opening = reading.night.opening
        if opening.board and (here := snapshots.get(db, opening.id)):
            reading = respelled(reading, here.opening.board)
        source = sources.from_record(reading)
        transfer.meet(source, answers or {})
        for copy in filter(None, map(source.night, source.night_ids)):
            _take_record(transfer, copy, reading.notes)
    return transfer.report


def bring_in(
    db: Database,
    path: Path,
    answers: Answers | None = None,
    preview: bool = False,
    progress: Progress = unwatched,
) -> Report:
    db.keep_in_place()
    archive.check_not_the_books(db, path)
    with (
        archive.unpacked(path, db.path.parent) as backup,
        _importing(db, path.name, preview, progress) as transfer,
    ):
        transfer.share_undoings(backup)
        transfer.meet(sources.from_books(backup), answers or {})
        transfer.take_all(progress)
        transfer.take_payments(backup)
        transfer.take_boards(backup)
        transfer.take_pictures()
        transfer.who.learn()
        transfer.copy_changes(backup)
    transfer.report.sum_up(transfer.tally)
    return transfer.report


def _take_record(transfer: Transfer, copy: Snapshot, notes: list[str]) -> None:
    db, report = transfer.db, transfer.report
    here = snapshots.get(db, copy.opening.id)
    night = night_called((here or copy).opening)
    if here and here.deleted:
        times = reversals.next_count(here.undone.get(DELETED, 0), undone=False)
        copy = replace(copy, undone=copy.undone | {DELETED: times})
    try:
        taken = transfer.take(copy)
    except Disagreement:
        if not (here and here.deleted):
            raise
        transfer.before[here.opening.id] = here
        transfer.put_among_deleted(here, ours=True)  # It can still be brought back.
        snapshots.erase(db, here.opening.id)
        taken, night = transfer.take(copy), night_called(copy.opening)
    if not (here and taken):
        report.say(Deed.NEW_NIGHT, night=night, hands=counted(copy.hands, "hand"))
        report.notes += notes
        return
    if here.deleted:
        report.say(Deed.NIGHT_BACK, night=night)
    if taken.longer:
        more = taken.night.hands - here.hands
        deed = Deed.NEW_HANDS if more else Deed.NEW_ACTS
        report.say(deed, night=night, hands=counted(more, "new hand"))
        if taken.hand_put_away:
            report.notes.append(words.PUT_AWAY)
        report.notes += notes
    if not report.deeds:
        report.say(Deed.NOT_NEW, night=night)


@contextmanager
def _importing(db: Database, file: str, preview: bool, progress: Progress) -> Iterator[Transfer]:
    """A preview does all the work too, so that it cannot differ from the real thing."""
    transfer = Transfer(db)
    with suppress(_Rehearsed), db.transaction():
        before, alike = _bankrolls(db), _look_alikes(db)
        yield transfer
        transfer.finish()
        transfer.write_down(file)
        _tell_of_people(transfer, before)
        twice = boxes.opened_twice(db)
        notes = [twice[night] for night in transfer.before if night in twice]
        notes += [note for note in _look_alikes(db) if note not in alike]
        transfer.report.notes += dict.fromkeys(notes)
        progress(1, 1)
        if preview:
            raise _Rehearsed
    transfer.report.done = not preview


def _tell_of_people(transfer: Transfer, before: dict[str, tuple[int, int]]) -> None:
    who, report = transfer.who, transfer.report
    for name, match in who.matches.items():
        person = who.name_of(match)
        if match.seated and match.basis is not Basis.KNOWN:
            rivals = [who.before[key].name for key in match.rivals]
            report.guests.append(Guest(name, person if match.key in who.before else None, rivals))
        if transfer.before and match.key is not None and look(person) != look(name):
            report.notes.append(words.ALIAS.format(name=isolate(name), person=isolate(person)))
    after = _bankrolls(transfer.db)
    for name in before | after:
        (coins, cents), was = after.get(name, (0, 0)), before.get(name, (0, 0))
        if name not in before or (coins, cents) != was:
            report.gains.append(Gain(name, name not in before, coins - was[0], cents - was[1]))
    report.gains.sort(key=lambda gain: (-gain.cents, -gain.coins))


def _bankrolls(db: Database) -> dict[str, tuple[int, int]]:
    """Everyone's coins and cents."""
    coins, cents = defaultdict[int, int](int), defaultdict[int, int](int)
    with db.reading("a night"):
        for key, net, opening in db.run(
            "SELECT person, coalesce(json_extract(account, '$.net'), 0), opening"
            " FROM seats JOIN nights ON id = night WHERE NOT deleted"
        ):
            coins[key] += net
            cents[key] += net * msgspec.json.decode(opening, type=Opening).stakes.cents
    return {person.name: (coins[key], cents[key]) for key, person in people.everyone(db).items()}


def _look_alikes(db: Database) -> list[str]:
    known = people.everyone(db)
    return [
        words.MERGE_SUGGESTED.format(one=isolate(known[one].name), other=isolate(known[other].name))
        for one, other in people.look_alikes(db)
    ]
