"""The first release did not note what was undone. In its backups, only the clock shows that."""

from familytable.books import marks
from familytable.night.entries import is_final
from familytable.store import night_rows, tellings, undone
from familytable.store.database import Database


def note_undoings(db: Database, backup: Database) -> None:
    """Acts at the end of a night were undone, if the books lack them and were saved later."""
    for row in night_rows.select(backup, "finished = 0 AND unfinished_hand IS NULL"):
        here, there = tellings.get(db, row.id), tellings.get(backup, row.id)
        if not (here and there and here.touched > there.touched):
            continue
        kept, noted = len(here.entries), undone.of(db, row.id)
        if there.entries[:kept] == here.entries and not any(map(is_final, there.entries[kept:])):
            gone = marks.act_marks(there.entries)[kept:]
            undone.note(db, row.id, (mark for mark in gone if mark not in noted))
