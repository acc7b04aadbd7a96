"""The way out of damage: new books from what can still be read and from a backup."""

from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from familytable.engine.refusal import Refusal
from familytable.files import DRAFT, sync_folder
from familytable.store import settings
from familytable.store.backup import archive, auto_backup, backups
from familytable.store.database import (
    FILE,
    NONSENSE,
    CannotSave,
    Damaged,
    Database,
    ReadOnlyDatabase,
)
from familytable.words.formats import counted


def good_backup(folder: Path) -> Path | None:
    """The latest automatic backup that can be read from end to end."""
    for path in auto_backup.latest_first(folder):
        with suppress(archive.BadBackup), archive.unpacked(path, folder) as books:
            backups.check(books)
            return path
    return None


def mend(folder: Path, good: Path | None) -> list[str]:
    """Nothing is moved until the new books are whole. Returns what to tell the family."""
    try:
        with TemporaryDirectory(prefix=DRAFT, dir=folder) as scratch:
            with closing(Database(draft := Path(scratch) / FILE)) as new, new.transaction():
                said = _fill(new, folder, good)
            if Path(f"{draft}-wal").exists():  # Closing could not fold it in.
                raise CannotSave(f"cannot save in {folder}: the disk is full")
            said += _set_aside(folder)
            draft.rename(folder / FILE)
            sync_folder(folder)
    except OSError as error:
        raise CannotSave(f"cannot use {folder}: {error.strerror}") from error
    return said


def _fill(new: Database, folder: Path, good: Path | None) -> list[str]:
    listed = _rescue(new, folder / FILE)
    rescued = len(backups.night_ids(new))
    said = [f"{counted(rescued, 'night') if rescued else 'No night'} could still be read."]
    if good:
        with archive.unpacked(good, folder) as books:
            backups.add_all(new, books)
            _add_settings(new, books)
    if restored := len(backups.night_ids(new)) - rescued:
        said.append(f"{counted(restored, 'night')} came from the backup, as things stood then.")
    if lost := set(listed) - set(backups.night_ids(new)):
        said.append(f"{counted(len(lost), 'night')} could not be brought back.")
    return said


def _rescue(new: Database, path: Path) -> list[str]:
    """These come first, as they are later than any backup. Returns the nights that were listed."""
    try:
        remains = ReadOnlyDatabase(path)
    except Refusal:
        return []
    with closing(remains):
        listed = _listed(remains)
        backups.add(new, _readable(remains, listed))
        with suppress(Damaged):
            backups.add_spellings(new, remains)
        with suppress(Damaged):
            _add_settings(new, remains)
    return listed


def _listed(remains: Database) -> list[str]:
    """From the table of nights or, failing that, from its index."""
    with suppress(Refusal):
        return backups.night_ids(remains)
    with suppress(Refusal):
        return [night_id for (night_id,) in remains.run("SELECT id FROM nights ORDER BY id")]
    return []


def _readable(remains: Database, night_ids: list[str]) -> Iterator[backups.Kept]:
    for night_id in night_ids:
        with suppress(Refusal):
            yield backups.kept(remains, night_id)


def _add_settings(new: Database, source: Database) -> None:
    for key, text in source.run("SELECT key, value FROM settings"):
        with suppress(*NONSENSE):
            settings.read({key: text})
            new.run("INSERT OR IGNORE INTO settings VALUES (?, ?)", key, text)


def _set_aside(folder: Path) -> list[str]:
    files = [file for end in ("-shm", "-wal", "") if (file := folder / f"{FILE}{end}").exists()]
    if not files:
        return []
    aside = Path(mkdtemp(prefix=f"damaged {datetime.now():%Y-%m-%d} ", dir=folder))
    for file in files:
        file.rename(aside / file.name)
    sync_folder(aside)
    return [f"The damaged file is kept, just as it was, in {aside}"]
