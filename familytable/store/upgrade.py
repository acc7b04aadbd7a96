"""Which format a database is in, and bringing it to today's."""

from pathlib import Path

from familytable.files import draft_folder, zip_up
from familytable.games import CATALOG
from familytable.store.connection import Connection, Newer
from familytable.store.location import BACKUPS, FILE, SUFFIX
from familytable.store.migrations import MIGRATIONS


def latest() -> int:
    return len(MIGRATIONS)


def format_of(db: Connection) -> int:
    """0 for an empty file. Raises unless this version can open it."""
    version: int = db.run("PRAGMA user_version")[0][0]
    if version < 1 and (version or db.run("SELECT 1 FROM sqlite_master")):
        raise db.damaged()
    if version > latest() or (version and _has_a_newer_game(db)):
        raise Newer(f"{db.path} was saved by a newer Family Table; install that one")
    return version


def _has_a_newer_game(db: Connection) -> bool:
    """A night names its game twice, and damage would not change both alike."""
    rows = db.run(
        "SELECT game, iif(json_valid(opening), json_extract(opening, '$.game'), NULL)"
        f" FROM nights WHERE game NOT IN ({', '.join('?' * len(CATALOG))})",
        *CATALOG,
    )
    return any(game == in_opening for game, in_opening in rows)


def migrate(db: Connection) -> None:
    """For use inside a transaction, as another launch may have got there first."""
    with db.reading("a night"):
        for migration in MIGRATIONS[format_of(db) :]:
            migration(db.run)
        db.run(f"PRAGMA user_version = {latest()}")


def back_up(db: Connection, name: str) -> Path:
    db.check_pages()
    (folder := db.path.with_name(BACKUPS)).mkdir(exist_ok=True)
    if earlier := len(list(folder.glob(f"{name}*{SUFFIX}"))):
        name = f"{name} ({earlier + 1})"
    with draft_folder(folder) as scratch:
        db.copy_to(scratch / FILE)
        zip_up([scratch / FILE], backup := folder / f"{name}{SUFFIX}")
    return backup
