"""Formats 1 and 2. They have been released, so nothing here may change what it does."""

import json
from collections.abc import Callable
from typing import Any

Run = Callable[..., list[Any]]  # Runs one statement, and returns its rows.

_FORMAT_1 = (
    """CREATE TABLE people (
            id INTEGER PRIMARY KEY,
            name TEXT NOT NULL,
            colour TEXT NOT NULL,
            hidden INTEGER NOT NULL DEFAULT 0
        )""",
    """CREATE TABLE spellings (
            spelling TEXT PRIMARY KEY,
            person INTEGER NOT NULL REFERENCES people
        ) WITHOUT ROWID""",
    """CREATE TABLE nights (
            id TEXT PRIMARY KEY,
            game TEXT NOT NULL,
            started TEXT NOT NULL,
            touched TEXT NOT NULL,
            opening TEXT NOT NULL,
            entries INTEGER NOT NULL DEFAULT 0,
            hands INTEGER NOT NULL DEFAULT 0,
            finished INTEGER NOT NULL DEFAULT 0,
            deleted INTEGER NOT NULL DEFAULT 0,
            unfinished_hand TEXT
        )""",
    "CREATE INDEX waiting ON nights (finished, deleted, touched)",
    """CREATE TABLE entries (
            night TEXT NOT NULL REFERENCES nights,
            number INTEGER NOT NULL,
            entry TEXT NOT NULL,
            PRIMARY KEY (night, number)
        )""",
    """CREATE TABLE seats (
            night TEXT NOT NULL REFERENCES nights,
            seat INTEGER NOT NULL,
            person INTEGER REFERENCES people,
            name TEXT NOT NULL,
            account TEXT NOT NULL,
            PRIMARY KEY (night, seat)
        ) WITHOUT ROWID""",
    "CREATE INDEX sittings ON seats (person)",
    "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
)
_ADDED_IN_FORMAT_2 = {
    "identities": "id TEXT PRIMARY KEY, person INTEGER NOT NULL REFERENCES people",
    "pictures": """person INTEGER PRIMARY KEY REFERENCES people, picture TEXT NOT NULL,
        chosen TEXT NOT NULL""",
    "reversals": "night TEXT, mark TEXT, times INTEGER NOT NULL, PRIMARY KEY (night, mark)",
    "changes": "id TEXT PRIMARY KEY, undone INTEGER NOT NULL, change TEXT NOT NULL",
    "payments": """id TEXT PRIMARY KEY, payer INTEGER REFERENCES people,
        payee INTEGER REFERENCES people, cents INTEGER NOT NULL, payer_name TEXT NOT NULL,
        payee_name TEXT NOT NULL, made TEXT NOT NULL, basis TEXT NOT NULL,
        times INTEGER NOT NULL""",
    "boards": "id TEXT PRIMARY KEY, times INTEGER NOT NULL, board TEXT NOT NULL",
    "excused": "key TEXT PRIMARY KEY, wanted INTEGER NOT NULL",
    "facts": "key TEXT PRIMARY KEY, value TEXT NOT NULL",
}


def to_format_1(run: Run) -> None:
    for statement in _FORMAT_1:
        run(statement)


def to_format_2(run: Run) -> None:
    import hashlib  # Too slow to load at every launch.

    for table, columns in _ADDED_IN_FORMAT_2.items():
        run(f"CREATE TABLE {table} ({columns})")
    # From their first seat, so that every copy of these books gives a person the same identity.
    for person, *first_seat, _ in run(
        "SELECT person, night, started, seat, name, min(nights.rowid) FROM seats"
        " JOIN nights ON id = night WHERE person IS NOT NULL GROUP BY person"
    ):
        identity = hashlib.sha256(json.dumps(first_seat).encode()).hexdigest()[:32]
        run("INSERT INTO identities VALUES (?, ?)", identity, person)
    for row, text in run(
        """SELECT rowid, entry FROM entries WHERE instr(entry, '["poker"')"""
        """ OR instr(entry, '"misdeal"')"""
    ):
        run("UPDATE entries SET entry = ? WHERE rowid = ?", _with_codes(text), row)
    run("UPDATE seats SET account = json_remove(account, '$.best_poker[1]')")


def _with_codes(text: str) -> str:
    """An entry without the English that format 1 kept in it."""
    causes = {
        "the night finished first": "night-finished",
        "this version plays the hand differently": "rules-changed",
    }
    entry = json.loads(text)
    if entry["do"] == "misdeal" and entry["reason"] in causes:
        entry |= {"reason": "", "cause": causes[entry["reason"]]}
    elif "feats" in entry:
        entry["feats"] = [feat[:3] if feat[0] == "poker" else feat for feat in entry["feats"]]
    return json.dumps(entry, ensure_ascii=False, separators=(",", ":"))
