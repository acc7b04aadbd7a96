"""Writing all the books to one file, and only ever from sound books."""

from pathlib import Path

from familytable.progress import Progress, unwatched
from familytable.store import boards, changes, nights, people, settings, tab
from familytable.store.backup import archive
from familytable.store.database import Database


def write(db: Database, path: Path, progress: Progress = unwatched) -> None:
    """Any file that is there stays as it was until the new one is sound and whole."""
    archive.check_not_the_books(db, path)
    check(db, progress)
    archive.pack(db, path, lambda: progress(1, 1))


def check(db: Database, progress: Progress = unwatched) -> None:
    """Read everything that is saved. Raises Damaged."""
    db.check_pages()
    if db.run("PRAGMA foreign_key_check"):
        raise db.damaged()
    settings.load(db)
    people.everyone(db)
    tab.read(db)
    boards.saved(db)
    for undone in (False, True):
        changes.listed(db, undone)
    nights.read_all(db, progress)
