"""Databases that are not the family's own books."""

import sqlite3

from familytable.store.connection import Damaged, read_only
from familytable.store.database import Database
from familytable.store.schema import ADDED_IN_FORMAT_2, MIGRATIONS


class ScratchDatabase(Database):
    """A copy that is thrown away after use."""

    def _back_up(self, name: str) -> None:
        return None


class ReadOnlyDatabase(Database):
    """A file that cannot be trusted, opened only to read what can be read."""

    def _connect(self) -> sqlite3.Connection:
        return read_only(self.path)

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
