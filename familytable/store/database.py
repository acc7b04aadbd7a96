"""The SQLite file: where it is, its schema and versions, and its failures in plain words."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from familytable.engine.refusal import Refusal

FILE = "familytable.db"
BACKUPS, SUFFIX = "backups", ".familytable"  # A folder beside it, and how a backup's name ends.
NONSENSE = (ValueError, LookupError, TypeError, RecursionError)
# Entry N takes the schema from version N to N + 1. Never edit one that has been released.
MIGRATIONS = [
    (
        """CREATE TABLE people (
            id INTEGER PRIMARY KEY,
            name TEXT NOT NULL,
            colour TEXT NOT NULL,
            hidden INTEGER NOT NULL DEFAULT 0
        )""",
        """CREATE TABLE spellings (
            spelling TEXT PRIMARY KEY,
            person INTEGER NOT NULL REFERENCES people
        ) WITHOUT ROWID""",
        """CREATE TABLE nights (
            id TEXT PRIMARY KEY,
            game TEXT NOT NULL,
            started TEXT NOT NULL,
            touched TEXT NOT NULL,
            opening TEXT NOT NULL,
            entries INTEGER NOT NULL DEFAULT 0,
            hands INTEGER NOT NULL DEFAULT 0,
            finished INTEGER NOT NULL DEFAULT 0,
            deleted INTEGER NOT NULL DEFAULT 0,
            unfinished_hand TEXT
        )""",
        "CREATE INDEX waiting ON nights (finished, deleted, touched)",
        """CREATE TABLE entries (
            night TEXT NOT NULL REFERENCES nights,
            number INTEGER NOT NULL,
            entry TEXT NOT NULL,
            PRIMARY KEY (night, number)
        )""",
        """CREATE TABLE seats (
            night TEXT NOT NULL REFERENCES nights,
            seat INTEGER NOT NULL,
            person INTEGER REFERENCES people,
            name TEXT NOT NULL,
            account TEXT NOT NULL,
            PRIMARY KEY (night, seat)
        ) WITHOUT ROWID""",
        "CREATE INDEX sittings ON seats (person)",
        "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
    ),
]


class Damaged(Refusal):
    """The file does not hold what was saved in it."""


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
        with self._plainly():
            self._sql = self._connect()
        try:
            self._prepare()
        except Refusal:
            self._close_untouched()
            raise

    def close(self) -> None:
        self._close_untouched() if self.damage else self._sql.close()

    def damaged(self, what: str = "") -> Damaged:
        """Note that this part of the file, or the whole, is damaged. Returns what to raise."""
        where = f"{what} in {self.path}" if what else self.path
        self.damage = Damaged(f"{where} is damaged")
        self.on_damage()
        return self.damage

    @contextmanager
    def reading(self, what: str) -> Iterator[None]:
        """Only what made sense was saved, so whatever makes none in here is damage."""
        try:
            with self.snapshot():
                yield
        except (Damaged, CannotSave):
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

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All that is run inside is on disk when this ends, or none of it is. May be nested."""
        if self._sql.in_transaction:
            with self.snapshot():
                yield
            return
        self.run("BEGIN IMMEDIATE")
        try:
            yield
            self.run("COMMIT")
        finally:
            with self._plainly():
                self._sql.rollback()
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
        if not (self.path.exists() and self.path.stat().st_size):
            # SQLite would begin new books, whose backups would push out the good ones.
            if any(folder.glob(f"{BACKUPS}/*{SUFFIX}")):
                raise Damaged(f"{self.path} is missing or empty")
        elif not os.access(self.path, os.W_OK):  # It would stay so for as long as it was open.
            raise CannotSave(f"cannot save in {self.path}: it is read-only")
        return sqlite3.connect(self.path, isolation_level=None)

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
            raise Newer(f"{self.path} was saved by a newer Family Table; install that one")
        return version

    def _prepare(self) -> None:
        with self.snapshot():
            version = self._version()
            if version < 1 and (version or self.run("SELECT 1 FROM sqlite_master")):
                raise self.damaged()
        # With WAL, only FULL makes a commit outlast a power cut; macOS needs fullfsync too.
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "foreign_keys=ON"):
            self.run(f"PRAGMA {pragma}")
        if version < len(MIGRATIONS):
            if version:
                self._back_up(f"before format {version + 1}")
            with self.transaction():
                for statement in chain(*MIGRATIONS[self._version() :]):
                    self.run(statement)
                self.run(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def _back_up(self, name: str) -> None:
        from familytable.store.backup.archive import pack

        self.check_pages()
        with self._plainly():
            (folder := self.path.with_name(BACKUPS)).mkdir(exist_ok=True)
        pack(self, folder / f"{name}{SUFFIX}")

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


class ReadOnlyDatabase(Database):
    """A file that cannot be trusted, opened only to read what can be read."""

    def _connect(self) -> sqlite3.Connection:
        return _read_only(self.path)

    def _prepare(self) -> None:
        self.run("PRAGMA writable_schema = ON")  # Or a file that is cut short gives nothing.


class EmptyDatabase(Database):
    """Empty books in memory, in today's format unless another is given."""

    def __init__(self, version: int | None = None) -> None:
        self._migrations = MIGRATIONS[:version]
        super().__init__()

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(":memory:", isolation_level=None)

    def _prepare(self) -> None:
        for statement in chain(*self._migrations):
            self.run(statement)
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
