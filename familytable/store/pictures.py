"""Each person's picture, and when they chose it: between two laptops the later choice stands."""

from datetime import UTC, datetime

from familytable.night.pictures import ANIMALS, animal_for, is_picture
from familytable.store.database import Database


def of(db: Database, key: int) -> tuple[str, str]:
    """Somebody from format 1, or whose picture cannot be read, has an animal by their number."""
    for picture, chosen in db.run("SELECT picture, chosen FROM pictures WHERE person = ?", key):
        if is_picture(picture):
            return picture, str(chosen)
    return ANIMALS[(key - 1) % len(ANIMALS)], ""


def for_a_newcomer(db: Database, name: str) -> str:
    return animal_for(name, (of(db, key)[0] for (key,) in db.run("SELECT id FROM people")))


def put(db: Database, key: int, picture: str, chosen: str) -> None:
    db.run("INSERT OR REPLACE INTO pictures VALUES (?, ?, ?)", key, picture, chosen)


def choose(db: Database, key: int, picture: str) -> None:
    if picture != of(db, key)[0]:
        put(db, key, picture, datetime.now(UTC).isoformat(timespec="microseconds"))
