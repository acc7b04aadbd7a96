"""A second folder for the automatic backups, such as one on a USB stick."""

import os
from pathlib import Path

from familytable.engine.refusal import Refusal
from familytable.store.database import Database
from familytable.words.bidi import isolate

_PLACE, _NAME = "second place", "second place's name"


def chosen(db: Database) -> Path | None:
    """It is made only by `choose`, so an empty mount point is never taken for the disk."""
    return Path(place) if (place := db.fact(_PLACE)) else None


def choose(db: Database, parent: Path) -> Path:
    """Each laptop has a folder of its own in there, so that two can share a synced one."""
    if parent.resolve().is_relative_to(db.path.parent.resolve()):
        raise Refusal("that is in the books' own folder; choose one on another disk")
    name = db.fact(_NAME) or f"Family Table backups {os.urandom(3).hex()}"
    place = parent.absolute() if parent.name == name else parent.absolute() / name
    try:
        place.mkdir(exist_ok=True)
    except OSError as error:
        raise Refusal(f"cannot use {isolate(str(parent))}: {error.strerror}") from None
    with db.transaction():
        db.note(_NAME, name)
        db.note(_PLACE, str(place))
    return place


def forget(db: Database) -> None:
    db.note(_PLACE, "")
