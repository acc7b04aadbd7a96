"""Databases that are not the family's own books."""

import sqlite3

from familytable.store.connection import read_only
from familytable.store.database import Database
from familytable.store.migrations import MIGRATIONS

_LONGEST = 60 * 2**20  # Bytes in one row. SQLite refuses a longer one without loading it.


class ScratchDatabase(Database):
    """A copy that is thrown away after use."""

    def _back_up(self, name: str) -> None:
        return None


class ReadOnlyDatabase(Database):
    """A file that cannot be trusted, opened only to read what can be read."""

    def _connect(self) -> sqlite3.Connection:
        return read_only(self.path)

    def _prepare(self) -> None:
        self._sql.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _LONGEST)
        self.run("PRAGMA writable_schema = ON")  # Or a file that is cut short gives nothing.

    def read_any_text(self) -> None:
        self._sql.text_factory = lambda data: data.decode(errors="replace")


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
