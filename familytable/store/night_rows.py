"""A night's row, which says all that a list of nights needs. Light enough for the home screen."""

import json
from datetime import datetime
from typing import NamedTuple

from familytable.checksums import seal
from familytable.store.database import Database


class Row(NamedTuple):
    id: str
    game: str
    started: str
    touched: str
    opening: str
    seats: str  # Each one's person, and the name that was typed.
    host: str  # The id of whoever was treating.
    accounts: str
    ending: str  # Whether it was settled at its finish, and what lies in its trays.
    entries: int
    hands: int
    finished: int
    unfinished_hand: str | None

    @property
    def sitters(self) -> list[tuple[str | None, str]]:
        return [(person, name) for person, name in json.loads(self.seats)]


_COLUMNS = ", ".join([*Row._fields, "seal"])
_PLACES = ", ".join("?" * (len(Row._fields) + 1))


def select(db: Database, where: str = "1", *values: object) -> list[Row]:
    found = []
    with db.reading("a night"):
        for *cells, sealed in db.run(f"SELECT {_COLUMNS} FROM nights WHERE {where}", *values):
            db.check_seal(sealed, seal(*cells))
            found.append(row := Row(*cells))
            datetime.fromisoformat(row.started), datetime.fromisoformat(row.touched)
    return found


def get(db: Database, night_id: str) -> Row | None:
    return next(iter(select(db, "id = ?", night_id)), None)


def ids(db: Database) -> list[str]:
    return [night_id for (night_id,) in db.run("SELECT id FROM nights ORDER BY rowid")]


def write(db: Database, row: Row) -> None:
    db.run(
        f"INSERT INTO nights ({_COLUMNS}) VALUES ({_PLACES})"
        f" ON CONFLICT (id) DO UPDATE SET ({_COLUMNS}) = ({_PLACES})",
        *[*row, seal(*row)] * 2,
    )


def stamp(db: Database) -> str:
    """It changes whenever a night or a fact does."""
    last = "SELECT id FROM facts ORDER BY number DESC LIMIT 1"
    return str(db.run(f"SELECT count(*), total(seal), ({last}) FROM nights"))
