"""The way out of damage: new books from what can still be read and from the backups."""

from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from familytable.engine.refusal import Refusal
from familytable.files import draft_folder, sync_file
from familytable.progress import Progress, unwatched
from familytable.store import holdings, nights, settings, snapshots, swap
from familytable.store.backup import archive, backups, shortfall
from familytable.store.database import FILE, NONSENSE, CannotSave, Damaged, Database
from familytable.store.imports import sources
from familytable.store.imports.report import Tally
from familytable.store.imports.transfer import Transfer
from familytable.store.snapshots import Snapshot
from familytable.store.stand_ins import ReadOnlyDatabase
from familytable.words.formats import counted


def good_backup(folder: Path, progress: Progress = unwatched) -> Path | None:
    """The latest automatic backup that can be read from end to end."""
    for path in shortfall.latest_first(folder):
        with suppress(archive.BadBackup), archive.unpacked(path, folder) as books:
            backups.check(books, progress)
            return path
    return None


def mend(folder: Path, good: Path | None, progress: Progress = unwatched) -> list[str]:
    """Nothing is moved until the new books are whole. Returns what to tell the family."""
    try:
        swap.finish_any(folder / FILE)
        with draft_folder(folder) as scratch:
            with closing(Database(scratch / FILE)) as new:
                with new.transaction():
                    said = _fill(new, folder, good, progress)
                new.copy_to(whole := scratch / "whole.db")
            sync_file(whole)
            progress(1, 1)
            aside = swap.swap_in(whole, folder / FILE, "damaged")
        if any(aside.iterdir()):
            return [*said, f"The damaged file is kept, just as it was, in {aside}"]
        aside.rmdir()
    except OSError as error:
        raise CannotSave(f"cannot use {folder}: {error.strerror}") from error
    return said


def _fill(new: Database, folder: Path, good: Path | None, progress: Progress) -> list[str]:
    listed = _rescue(new, folder / FILE, progress)
    rescued, longer, differing = len(nights.ids(new)), 0, 0
    if good:
        longer += _restore(new, good, folder, progress, whole=True)[0]
    # An older backup may be the only one to hold some hand.
    own = shortfall.latest_first(folder)
    for path in own:
        if shortfall.lost(new, [path]):
            with suppress(archive.BadBackup), new.transaction():
                more, other = _restore(new, path, folder, progress, whole=False)
                shortfall.accept(new, [path])
                longer, differing = longer + more, differing + other
    shortfall.accept(new, own)
    said = [f"{counted(rescued, 'night') if rescued else 'No night'} could still be read."]
    if restored := len(nights.ids(new)) - rescued - differing:
        said.append(f"{counted(restored, 'night')} came from the backup, as things stood then.")
    if longer:
        said.append(f"The backup brought {counted(longer, 'night')} up to date.")
    if differing:
        said.append(
            f"A backup tells {counted(differing, 'night')} differently."
            " What it has is kept among the deleted nights."
        )
    if lost := set(listed) - set(nights.ids(new)):
        said.append(f"{counted(len(lost), 'night')} could not be brought back.")
    return said


def _restore(
    new: Database, path: Path, folder: Path, progress: Progress, whole: bool
) -> tuple[int, int]:
    """The whole backup, or its lost nights. Returns how many grew, and how many differ."""
    with archive.unpacked(path, folder) as books:
        transfer = Transfer(new)
        transfer.share_undoings(books)
        source = sources.from_books(books)
        _add_own(new, books)
        if not whole:
            source.night_ids = _lost_nights(new, books, path)
        transfer.meet(source, {})
        transfer.take_all(progress)
        differing = [] if whole else _lost_nights(new, books, path)
        for night in filter(None, map(source.night, differing)):
            transfer.put_among_deleted(night, ours=False)
        transfer.take_payments(books)
        transfer.take_boards(books)
        transfer.take_pictures()
        transfer.finish()
        transfer.copy_changes(books)
    return transfer.tally[Tally.LONGER], len(differing)


def _lost_nights(new: Database, books: Database, path: Path) -> list[str]:
    lost = shortfall.lost(new, [path]).get(path, frozenset())
    return [night for night in nights.ids(books) if lost & set(holdings.of_night(books, night))]


def _rescue(new: Database, path: Path, progress: Progress) -> list[str]:
    """These come first, as they may be later than any backup. Returns the nights it lists."""
    try:
        remains = ReadOnlyDatabase(path)
    except Refusal:
        return []
    with closing(remains):
        with suppress(Damaged):
            remains.fill_out()
        source = sources.Source(_listed(remains), partial(_readable, remains), [])
        with suppress(Damaged):
            source.visitors = sources.visitors_in(remains)
        transfer = Transfer(new)
        transfer.meet(source, {})
        transfer.take_all(progress)
        with suppress(Damaged):
            transfer.take_payments(remains)
        with suppress(Damaged):
            transfer.take_boards(remains)
        transfer.finish()
        with suppress(Damaged):
            transfer.copy_changes(remains)
        with suppress(Damaged):
            _add_own(new, remains)
    return source.night_ids


def _listed(remains: Database) -> list[str]:
    """From the table of nights or, failing that, from its index."""
    with suppress(Refusal):
        return nights.ids(remains)
    with suppress(Refusal):
        return [night_id for (night_id,) in remains.run("SELECT id FROM nights ORDER BY id")]
    return []


def _readable(remains: Database, night_id: str) -> Snapshot | None:
    with suppress(Refusal):
        return snapshots.get(remains, night_id)
    return None


def _add_own(new: Database, source: Database) -> None:
    """What goes to no other laptop: the settings, and the books' notes to themselves."""
    for key, text in source.run("SELECT key, value FROM settings"):
        with suppress(*NONSENSE):
            settings.read({key: text})
            new.run("INSERT OR IGNORE INTO settings VALUES (?, ?)", key, text)
    for table in ("facts", "excused"):
        for row in source.run(f"SELECT * FROM {table}"):
            new.run(f"INSERT OR IGNORE INTO {table} VALUES (?, ?)", *row)
