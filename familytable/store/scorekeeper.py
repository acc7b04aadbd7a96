"""Save, then show: the one way in which a night that is being played changes."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Self

from familytable.night.night import Night
from familytable.store import nights, reversals
from familytable.store.database import Database


class Scorekeeper:
    def __init__(self, db: Database, night: Night) -> None:
        self.db, self.night = db, night

    @classmethod
    def start(cls, db: Database, night: Night) -> Self:
        nights.add(db, night)
        return cls(db, night)

    @classmethod
    def resume(cls, db: Database, night_id: str) -> Self:
        night, unfinished = nights.load(db, night_id)
        keeper = cls(db, night)
        if unfinished:
            saved = len(night.entries)
            night.resume(unfinished)
            if not night.hand:  # It became a misdeal.
                nights.save(db, night, saved)
        return keeper

    @contextmanager
    def step(self) -> Iterator[Night]:
        """Change the night inside this. It is on disk when this ends, or the change is undone."""
        night = self.night
        entries, people = list(night.entries), list(night.people)
        unfinished = night.hand.written() if night.hand else None
        try:
            yield night
            # Saving goes by counts, so it would miss an entry that took the place of another.
            if not (_in_step(entries, night.entries) and _in_step(people, night.people)):
                raise RuntimeError("one step may undo or add, but not both")
            with self.db.transaction():
                nights.save(self.db, night, len(entries))
                reversals.note(self.db, night.opening.id, entries, night.entries)
        except BaseException:
            night.people = people
            night.restore(entries, unfinished)
            raise


def _in_step(before: Sequence[object], after: Sequence[object]) -> bool:
    """Whether the longer begins with the shorter."""
    return before[: len(after)] == after[: len(before)]
