"""The settings, a row for each."""

import json

import msgspec

from familytable.settings import Settings
from familytable.store.database import Database


def load(db: Database) -> Settings:
    with db.reading("a setting"):
        return read(dict(db.run("SELECT key, value FROM settings")))


def read(rows: dict[str, str]) -> Settings:
    """Raises unless each setting can have its value."""
    return msgspec.convert({key: json.loads(text) for key, text in rows.items()}, Settings)


def save(db: Database, old: Settings, new: Settings) -> None:
    before = msgspec.to_builtins(old)
    for key, value in msgspec.to_builtins(new).items():
        if value != before[key]:
            db.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", key, json.dumps(value))
