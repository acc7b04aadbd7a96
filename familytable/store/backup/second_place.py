"""A second folder for the automatic backups, such as one on a USB stick."""

import os
from pathlib import Path

from familytable.engine.refusal import Refusal
from familytable.store.database import Database
from familytable.words.bidi import isolate

_PLACE, _NAME, _DISK = "second place", "second place's name", "second place's disk"


def chosen(db: Database) -> Path | None:
    return Path(place) if (place := db.noted(_PLACE)) else None


def ready(db: Database) -> Path | None:
    """The place, if its disk is there. On a stick that has been emptied it is made again."""
    if not (place := chosen(db)):
        return None
    if place.is_dir() and not db.noted(_DISK):
        db.note(_DISK, _disk(place))
    # An empty mount point is on another disk, and must not be taken for the stick.
    return place if place.is_dir() or _disk(place) == db.noted(_DISK) else None


def choose(db: Database, parent: Path) -> Path:
    """Each laptop has a folder of its own in there, so that two can share a synced one."""
    if parent.resolve().is_relative_to(db.path.parent.resolve()):
        raise Refusal("that is in the books' own folder; choose one on another disk")
    name = db.noted(_NAME) or f"Family Table backups {os.urandom(3).hex()}"
    place = parent.absolute() if parent.name == name else parent.absolute() / name
    try:
        place.mkdir(exist_ok=True)
    except OSError as error:
        raise Refusal(f"cannot use {isolate(str(parent))}: {error.strerror}") from None
    with db.transaction():
        for key, value in ((_NAME, name), (_PLACE, str(place)), (_DISK, _disk(place))):
            db.note(key, value)
    return place


def forget(db: Database) -> None:
    with db.transaction():
        db.note(_PLACE, "")


def _disk(place: Path) -> str:
    """Where its disk is mounted. For the system's own, the folder that was chosen must be there."""
    for folder in place.resolve().parents:
        if os.path.ismount(folder) and folder.is_dir():
            own = Path.home().is_relative_to(folder)
            return str(folder) if place.parent.is_dir() or not own else "absent"
    return "absent"
