"""What has been undone in each night, so that no older copy of the night brings it back.

Each act that was ever undone has a mark and a count. The count goes up when the act is undone, and
again if it is done anew, so an odd count means undone and the higher of two counts is the later.
No clock is needed. Deleting a night is counted in the same way.
"""

import hashlib
from collections.abc import Sequence

import msgspec

from familytable.night import entries as e
from familytable.night.scored_hand import as_recorded
from familytable.store import holdings
from familytable.store.database import Database

DELETED = "deleted"


def marks(entries: Sequence[e.Entry]) -> list[str]:
    """One for each entry: its place, and all that was done between the last hand and it."""
    found, since = [], hashlib.sha256()
    for number, entry in enumerate(entries):
        if e.is_final(entry):
            since = hashlib.sha256()
        elif isinstance(entry, e.Played):
            since.update(msgspec.json.encode(as_recorded(entry)))
        else:
            since.update(msgspec.json.encode(entry))
        found.append(f"{number}-{since.hexdigest()[:12]}")
    return found


def of(db: Database, night: str) -> dict[str, int]:
    rows = db.run("SELECT mark, times FROM reversals WHERE night = ?", night)
    return msgspec.convert(dict(rows), dict[str, int])


def of_acts(db: Database, night: str) -> dict[str, int]:
    """For a game record, which is never of a deleted night."""
    return {mark: times for mark, times in of(db, night).items() if mark != DELETED}


def note(db: Database, night: str, before: Sequence[e.Entry], after: Sequence[e.Entry]) -> None:
    """A step at the table has taken the night from one list of entries to the other."""
    if len(after) < len(before):
        for mark in marks(before)[len(after) :]:
            count(db, night, mark, undone=True)
    elif len(after) > len(before) and not e.is_final(after[-1]) and (known := of(db, night)):
        for mark in marks(after)[len(before) :]:
            if mark in known:
                count(db, night, mark, undone=False)
        holdings.reclaim(db, night)


def count(db: Database, night: str, mark: str, undone: bool) -> None:
    times = next_count(of(db, night).get(mark, 0), undone)
    db.run("INSERT OR REPLACE INTO reversals VALUES (?, ?, ?)", night, mark, times)


def next_count(times: int, undone: bool) -> int:
    return times + 2 if times % 2 == undone else times + 1
