"""The SQLite file: where it is, its versions, and its failures in plain words."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from familytable.catalog import CATALOG
from familytable.engine.refusal import Refusal
from familytable.files import draft_folder, sync_file, zip_up
from familytable.store import swap
from familytable.store.schema import ADDED_IN_FORMAT_2, MIGRATIONS

FILE = "familytable.db"
BACKUPS, SUFFIX = "backups", ".familytable"  # A folder beside it, and how a backup's name ends.
NONSENSE = (ValueError, LookupError, TypeError, RecursionError)
_HEADER = 100  # Bytes. SQLite takes a shorter file for an empty one.


class Damaged(Refusal):
    """The file does not hold what was saved in it."""


class Shrunken(Damaged):
    """The file is sound, but holds less than one of its own backups."""


class Newer(Refusal):
    """The file was saved by a later version."""


class CannotSave(Refusal):
    """The disk or the folder is at fault, and not what was to be saved."""


def data_folder() -> Path:
    chosen = os.environ.get("FAMILYTABLE_DATA_DIR")
    return Path(chosen).expanduser() if chosen else user_data_path("familytable", appauthor=False)


class Database:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path or data_folder() / FILE
        self.damage: Damaged | None = None
        self.on_saved: Callable[[], object] = lambda: None
        self.on_damage: Callable[[], object] = lambda: None
        # Given the file that another program had put in the books' place, if there was one.
        self.on_rewritten: Callable[[Path | None], object] = lambda _: None
        self.opened_as = len(MIGRATIONS)  # The format that the file had.
        self._watch: swap.Watch | None = None
        with self._plainly():
            self._sql = self._connect()
        try:
            self._prepare()
        except Refusal:
            self._close_untouched()
            raise

    def close(self) -> None:
        if self.damage:
            self._close_untouched()
        else:
            self._sql.close()

    def damaged(self, what: str = "") -> Damaged:
        """Note that this part of the file, or the whole, is damaged. Returns what to raise."""
        where = f"{what} in {self.path}" if what else self.path
        return self.give_up(Damaged(f"{where} is damaged"))

    def give_up(self, damage: Damaged) -> Damaged:
        self.damage = damage
        self.on_damage()
        return damage

    @contextmanager
    def for_a_thread(self) -> Iterator["Database"]:
        """The same books, for the thread that calls this. Call `keep_in_place` first."""
        if self._watch and self._watch.moved():
            raise CannotSave(f"{self.path} has been moved or deleted")
        with closing(Database(self.path)) as other:
            other._watch = None  # Only the first connection may write the books out again.
            try:
                yield other
            finally:
                if other.damage:
                    self.give_up(other.damage)

    @contextmanager
    def reading(self, what: str) -> Iterator[None]:
        """Only what made sense was saved, so whatever makes none in here is damage."""
        try:
            with self.snapshot():
                yield
        except (Damaged, CannotSave, Newer):
            raise
        except (Refusal, *NONSENSE) as error:
            raise self.damaged(what) from error

    def check_pages(self) -> None:
        if self.run("PRAGMA integrity_check(1)") != [("ok",)]:
            raise self.damaged()

    def run(self, statement: str, *values: object) -> list[Any]:
        """One statement, and its rows."""
        with self._plainly():
            return self._sql.execute(statement, values).fetchall()

    def fact(self, key: str) -> str:
        """Something that these books note for themselves. It goes to no other laptop."""
        rows = self.run("SELECT value FROM facts WHERE key = ?", key)
        return str(rows[0][0]) if rows else ""

    def note(self, key: str, value: str) -> None:
        with self.transaction():
            self.run("INSERT OR REPLACE INTO facts VALUES (?, ?)", key, value)

    def copy_to(self, path: Path) -> None:
        """As one new file, with no -wal beside it."""
        self.run("VACUUM INTO ?", str(path))

    def keep_in_place(self) -> None:
        """If the file has been deleted or replaced, write the books out from the connection."""
        if not (self._watch and self._watch.disturbed(self._writes())):
            return
        with self._plainly():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with draft_folder(self.path.parent) as scratch:
                self.copy_to(draft := scratch / FILE)
                sync_file(draft)
                aside = swap.swap_in(draft, self.path, "replaced")
            self._sql.close()
            foreign = self._watch.drop_ours(aside)
            self._watch, self._sql = None, self._connect()
        self._prepare()
        self.on_rewritten(foreign)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All that is run inside is on disk when this ends, or none of it is. May be nested."""
        if self._sql.in_transaction:
            with self.snapshot():
                yield
            return
        self.keep_in_place()
        self.run("BEGIN IMMEDIATE")
        try:
            yield
            self.run("COMMIT")
        finally:
            with self._plainly():
                self._sql.rollback()
        if self._watch:
            self._watch.look(self._writes())
        self.on_saved()

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """All that is read inside is of one moment, and a failure undoes only this part."""
        self.run("SAVEPOINT part")
        try:
            yield
        except BaseException:
            if self._sql.in_transaction:  # A failing disk has already rolled back the whole.
                self.run("ROLLBACK TO part")
                self.run("RELEASE part")
            raise
        self.run("RELEASE part")

    def _connect(self) -> sqlite3.Connection:
        folder = self.path.parent
        folder.mkdir(parents=True, exist_ok=True)
        swap.finish_any(self.path)
        if not (self.path.exists() and self.path.stat().st_size >= _HEADER):
            self._check_no_backups()
        elif not os.access(self.path, os.W_OK):  # It would stay so for as long as it was open.
            raise CannotSave(f"cannot save in {self.path}: it is read-only")
        return sqlite3.connect(self.path, isolation_level=None)

    def _check_no_backups(self) -> None:
        """SQLite would begin new books, as if the family had never played."""
        if any(self.path.parent.glob(f"{BACKUPS}/*{SUFFIX}")):
            raise Damaged(f"{self.path} is missing or empty")

    def _writes(self) -> tuple[int, int]:
        """Changes whenever this connection, or another, has written."""
        return self._sql.total_changes, self.run("PRAGMA data_version")[0][0]

    def _close_untouched(self) -> None:
        """The last connection to close folds the -wal file in, unless it is a read-only one."""
        with suppress(OSError, sqlite3.Error, UnicodeError):
            if Path(f"{self.path}-wal").stat().st_size:
                with closing(_read_only(self.path)) as last, closing(self._sql):
                    last.execute("PRAGMA user_version")
        self._sql.close()

    def _version(self) -> int:
        version: int = self.run("PRAGMA user_version")[0][0]
        if version > len(MIGRATIONS):
            raise self._newer()
        return version

    def _newer(self) -> Newer:
        return Newer(f"{self.path} was saved by a newer Family Table; install that one")

    def _check_games(self) -> None:
        """A night names its game twice, and damage would not change both alike."""
        for game, in_opening in self.run(
            "SELECT game, iif(json_valid(opening), json_extract(opening, '$.game'), NULL)"
            f" FROM nights WHERE game NOT IN ({', '.join('?' * len(CATALOG))})",
            *CATALOG,
        ):
            if game == in_opening:
                raise self._newer()

    def _prepare(self) -> None:
        with self.snapshot():
            version = self._version()
            if version < 1 and (version or self.run("SELECT 1 FROM sqlite_master")):
                raise self.damaged()
            if version:
                self._check_games()
            else:
                self._check_no_backups()
        # With WAL, only FULL makes a commit outlast a power cut; macOS needs fullfsync too.
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "foreign_keys=ON"):
            self.run(f"PRAGMA {pragma}")
        if version < len(MIGRATIONS):
            self.opened_as = version or len(MIGRATIONS)
            self._migrate(version)
        self._watch = swap.Watch(self.path, self._writes())

    def _migrate(self, version: int) -> None:
        backup = self._back_up(f"before format {version + 1}") if version else None
        try:
            with self.transaction(), self.reading("a night"):
                for migration in MIGRATIONS[self._version() :]:
                    migration(self.run)
                self.run(f"PRAGMA user_version = {len(MIGRATIONS)}")
        except Refusal:
            if backup:  # Nothing has changed, and each new try would leave another.
                backup.unlink()
            raise

    def _back_up(self, name: str) -> Path | None:
        self.check_pages()
        with self._plainly():
            (folder := self.path.with_name(BACKUPS)).mkdir(exist_ok=True)
            if earlier := len(list(folder.glob(f"{name}*{SUFFIX}"))):
                name = f"{name} ({earlier + 1})"
            with draft_folder(folder) as scratch:
                self.copy_to(scratch / FILE)
                zip_up([scratch / FILE], backup := folder / f"{name}{SUFFIX}")
        return backup

    @contextmanager
    def _plainly(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise CannotSave(f"cannot use {self.path.parent}: {error.strerror}") from error
        except sqlite3.ProgrammingError:
            raise
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            if cause := _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
                raise CannotSave(f"cannot save in {self.path.parent}: {cause}") from error
            # Not only SQLITE_CORRUPT: one wrong byte can also lose a column or break some text.
            raise self.damaged() from error


class ScratchDatabase(Database):
    """A copy that is thrown away after use."""

    def _back_up(self, name: str) -> None:
        return None


class ReadOnlyDatabase(Database):
    """A file that cannot be trusted, opened only to read what can be read."""

    def _connect(self) -> sqlite3.Connection:
        return _read_only(self.path)

    def _prepare(self) -> None:
        self.run("PRAGMA writable_schema = ON")  # Or a file that is cut short gives nothing.

    def fill_out(self) -> None:
        """Stand in empty tables for those that an older or damaged file lacks."""
        for table, columns in ADDED_IN_FORMAT_2.items():
            try:
                self.run(f"SELECT * FROM {table}")
            except Damaged:
                self.run(f"CREATE TEMP TABLE {table} ({columns})")


class EmptyDatabase(Database):
    """Empty books in memory, in today's format unless another is given."""

    def __init__(self, version: int | None = None) -> None:
        self._migrations = MIGRATIONS[:version]
        super().__init__()

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(":memory:", isolation_level=None)

    def _prepare(self) -> None:
        for migration in self._migrations:
            migration(self.run)
        self.run("PRAGMA query_only = ON")  # Nothing may seem to be saved here.


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, isolation_level=None)


_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_READONLY: "it is read-only",
    sqlite3.SQLITE_CANTOPEN: "it is read-only, or its file cannot be opened",
    sqlite3.SQLITE_PERM: "it is read-only",
    sqlite3.SQLITE_BUSY: "another program is using it",
    sqlite3.SQLITE_PROTOCOL: "another program is using it",
}
