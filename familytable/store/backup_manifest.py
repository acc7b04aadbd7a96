"""What a set of books holds, as a key for each night, entry and fact, to compare with backups.

A key that the books lack is a loss, unless it is `excused`: the family removed it on purpose, or
has been told that it is gone. In that last case it is still `wanted`, and its backup is kept.
"""

import re
from collections.abc import Iterable
from pathlib import Path

from familytable.store.database import Database

# A hand goes by its cards and money alone, which no migration changes.
_ROWS = """SELECT night, number, coalesce(
        json_extract(entry, '$.deck') || json_extract(entry, '$.payments'), entry
    ) AS what, json_extract(entry, '$.do') = 'hand' AS is_hand FROM entries
    UNION ALL SELECT id, -1, '', 0 FROM nights"""
_COMMENT = "Family Table holdings: "


def keys(db: Database, only_hands: bool = False) -> list[str]:
    stated = [] if only_hands else db.run("SELECT id FROM facts")
    return _keys(db, "is_hand >= ?", only_hands) + [str(each) for (each,) in stated]


def of_night(db: Database, night: str, first: int = -1) -> list[str]:
    """Of its entries from this one on, or of the whole night."""
    return _keys(db, "night = ? AND number >= ?", night, first)


def excuse(db: Database, gone: Iterable[str], wanted: bool) -> None:
    for key in gone:
        db.run("INSERT OR IGNORE INTO excused VALUES (?, ?)", key, wanted)


def reclaim(db: Database, back: Iterable[str]) -> None:
    """Whatever has come back would be a loss again."""
    for key in back:
        db.run("DELETE FROM excused WHERE key = ?", key)


def excused(db: Database, wanted: bool) -> set[str]:
    return {key for (key,) in db.run("SELECT key FROM excused WHERE wanted = ?", wanted)}


def tally(db: Database) -> int:
    """How many keys the books hold or excuse. It never goes down."""
    [counts] = db.run(
        "SELECT total(entries + 1), (SELECT count(*) FROM excused), (SELECT count(*) FROM facts)"
        " FROM nights"
    )
    return int(sum(counts))


def comment(count: int) -> str:
    """A zip file ends with its comment, so a backup's tally is in its last few bytes."""
    return f"{_COMMENT}{count}"


def tally_of(backup: Path) -> int:
    """0 if the backup does not say."""
    try:
        with backup.open("rb") as file:
            file.seek(-64, 2)
            found = re.search(rf"{_COMMENT}(\d+)$".encode(), file.read())
    except OSError:
        return 0
    return int(found[1]) if found else 0


def _keys(db: Database, where: str, *values: object) -> list[str]:
    import hashlib  # Too slow to load at every launch.

    rows = db.run(f"SELECT night, number, what FROM ({_ROWS}) WHERE {where}", *values)
    return [hashlib.sha256("\n".join(map(str, row)).encode()).hexdigest()[:16] for row in rows]
