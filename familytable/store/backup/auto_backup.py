"""Automatic backups: made out of the table's way, and only ever from sound books."""

import time
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from threading import Event, Thread

from familytable.engine.refusal import Refusal
from familytable.files import DRAFT
from familytable.store.database import BACKUPS, SUFFIX, Damaged, Database

DAYS_KEPT = 5
EVERY = 10 * 60  # Seconds.
_BREATH = 0.004  # Python runs one thread at a time, so this one often stands back.


class Backups:
    """It has no clock of its own: a save sets it going, and so does closing."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._thread: Thread | None = None
        self._due, self._behind = 0.0, False
        self._closing = Event()

    def saved(self) -> None:
        self._behind = True
        if time.monotonic() >= self._due and not (self._thread and self._thread.is_alive()):
            self._due = time.monotonic() + EVERY
            self._thread = Thread(target=self._make)
            self._thread.start()

    def close(self) -> None:
        self._closing.set()
        if self._thread:
            self._thread.join()
        if self._behind and not self._db.damage:
            self._make()

    def _make(self) -> None:
        self._behind = False
        try:
            with closing(Database(self._db.path)) as db:
                make(db, lambda: self._closing.wait(_BREATH))
        except Damaged:
            self._db.damaged()
        except (Refusal, OSError):  # No room. The table says so itself, when it has none either.
            self._behind = True


def make(db: Database, between_nights: Callable[[], object] = lambda: None) -> None:
    """Today's backup. It takes the place of an earlier one from today, or else of the oldest."""
    from familytable.store.backup import archive, backups

    backups.check(db, between_nights)
    (folder := db.path.with_name(BACKUPS)).mkdir(exist_ok=True)
    _sweep(db.path.parent)
    today, daily = f" {date.today()}{SUFFIX}", _daily(folder)
    # Numbered, because a laptop's clock may be set back.
    number = int(daily[0].name[:6]) + (not daily[0].name.endswith(today)) if daily else 1
    archive.pack(db, folder / f"{number:06}{today}")
    for old in _daily(folder)[DAYS_KEPT:]:
        old.unlink()


def latest_first(folder: Path) -> list[Path]:
    """The backups of a data folder, and then those that were made before a change of format."""
    before = sorted(folder.glob(f"{BACKUPS}/before format *{SUFFIX}"), reverse=True)
    return _daily(folder / BACKUPS) + before


def _daily(folder: Path) -> list[Path]:
    return sorted(folder.glob(f"{'[0-9]' * 6} *{SUFFIX}"), reverse=True)


def _sweep(folder: Path) -> None:
    """Clear away the drafts of a program that was stopped short."""
    from shutil import rmtree

    for draft in [*folder.glob(f"{DRAFT}*"), *folder.glob(f"{BACKUPS}/{DRAFT}*")]:
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > 60 * 60:
                rmtree(draft) if draft.is_dir() else draft.unlink()
