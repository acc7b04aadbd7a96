"""Whether anything is on the tab. Light enough for the home screen."""

from contextlib import suppress

from familytable.store import night_rows
from familytable.store.database import CannotSave, Database

_NOTE = "anything owed"
_ANY_MONEY = """SELECT 1 FROM nights WHERE finished AND instr(opening, '"keeps"')
    UNION ALL SELECT 1 FROM facts WHERE kind IN ('payment', 'shared') LIMIT 1"""


def any_owed(db: Database) -> bool:
    """The answer is noted, so that a launch need not load the ledger to have it again."""
    if not db.run(_ANY_MONEY):
        return False
    stamp = night_rows.stamp(db)
    if (noted := db.noted(_NOTE))[1:] == stamp:
        return noted[0] == "1"
    from familytable.store.books.reading import read_books

    owed = any(read_books(db).owed().values())
    with suppress(CannotSave):
        db.keep_in_place()
        db.note(_NOTE, f"{owed:d}{stamp}")
    return owed
