"""The books, as every command opens them."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from familytable.store.backup import shortfall
from familytable.store.database import Database


@contextmanager
def saved_books() -> Iterator[Database]:
    """Refused if they are damaged, or hold less than one of their backups."""
    with closing(Database()) as db:
        db.check_pages()
        shortfall.glance(db)
        yield db
