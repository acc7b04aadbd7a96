"""Which nights are saved, without opening any. Light enough for the home screen."""

from datetime import datetime
from typing import NamedTuple

from familytable.catalog import CATALOG
from familytable.store.database import Database

_UNOPENED = """finished AND NOT deleted AND game = ? AND id NOT IN (
    SELECT coalesce(json_extract(opening, '$.box'), '') FROM nights WHERE NOT deleted)"""


class NightSummary(NamedTuple):
    id: str
    game: str
    touched: str
    hands: int
    names: list[str]


def waiting(db: Database, most: int) -> list[NightSummary]:
    """Unfinished nights, the latest first."""
    rows = db.run(
        "SELECT id, game, touched, hands FROM nights WHERE finished = 0 AND deleted = 0"
        " ORDER BY touched DESC, rowid DESC LIMIT ?",
        most,
    )
    with db.reading("a night"):
        for _, game, touched, _ in rows:
            check(game, touched)
        return [
            NightSummary(id_, game, at, hands, _names(db, id_)) for id_, game, at, hands in rows
        ]


def check(game: str, moment: str) -> None:
    """Raises unless a night with this game and date can be listed."""
    datetime.fromisoformat(moment)
    if game not in CATALOG:
        raise LookupError(game)


def latest(db: Database, game: str | None = None) -> str | None:
    """The family's latest night, of one game or of any. Practice counts only if it is all."""
    family = "(SELECT count(person) FROM seats WHERE night = nights.id) > 1"
    rows = db.run(
        "SELECT id FROM nights WHERE NOT deleted AND game = coalesce(?, game)"
        f" AND ({family} OR NOT EXISTS (SELECT 1 FROM nights WHERE NOT deleted AND {family}))"
        " ORDER BY touched DESC, rowid DESC LIMIT 1",
        game,
    )
    return rows[0][0] if rows else None


def unopened_boxes(db: Database, game: str, most: int) -> list[str]:
    """Finished nights that no other has started from: those that left real money come first."""
    rows = db.run(
        "SELECT id, json_extract(opening, '$.stakes.terms') IS NOT NULL AS real FROM nights"
        f" WHERE {_UNOPENED} AND (NOT real"
        "   OR (SELECT total(json_extract(account, '$.net')) FROM seats WHERE night = nights.id)"
        "   < (SELECT total(value) FROM json_each(opening, '$.piles'))"
        " ) ORDER BY touched DESC, rowid DESC",
        game,
    )
    real, for_fun = ([night for night, kind in rows if kind == wanted][:most] for wanted in (1, 0))
    return real + for_fun


def stacks_for_keeps(db: Database, game: str, most: int) -> list[str]:
    """The latest finished nights for keeps that no other has started from."""
    rows = db.run(
        f"SELECT id FROM nights WHERE {_UNOPENED}"
        " AND json_extract(opening, '$.stakes.terms') = 'keeps'"
        " ORDER BY touched DESC, rowid DESC LIMIT ?",
        *(game, most),
    )
    return [night for (night,) in rows]


def _names(db: Database, night: str) -> list[str]:
    rows = db.run(
        "SELECT coalesce(people.name, seats.name) FROM seats"
        " LEFT JOIN people ON people.id = person WHERE night = ? ORDER BY seat",
        night,
    )
    return [str(name) for (name,) in rows]
