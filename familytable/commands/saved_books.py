"""The books, as every command opens them."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from familytable.store.backup import loss_check
from familytable.store.database import Database


@contextmanager
def saved_books() -> Iterator[Database]:
    """Refused if they are damaged, or hold less than one of their backups."""
    with closing(Database()) as db:
        db.check_pages()
        loss_check.glance(db)
        yield db
