"""Save, then show: the one way in which a night that is being played changes."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Self

from msgspec import DecodeError, json
from msgspec.structs import replace

from familytable.books import marks
from familytable.night.afterward import Afterward
from familytable.night.entries import Entry, Played, is_final
from familytable.night.night import Night
from familytable.store import backup_manifest, nights, undone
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
    def step(self, also: Callable[[], object] = lambda: None) -> Iterator[Night]:
        """Change the night inside this. It is on disk when this ends, or the change is undone.

        Whatever `also` writes, once the night has been saved, stands or falls with it.
        """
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
                self._note_undoing(entries, unfinished)
                also()
        except BaseException:
            night.people = people
            night.restore(entries, unfinished)
            raise

    def retell(self, entries: Sequence[Entry]) -> None:
        """These take the place of the night's own, here and on any laptop that hears of it."""
        night = self.night
        before, unfinished = list(night.entries), night.hand.written() if night.hand else None
        try:
            night.restore(entries, unfinished)
            nights.retell(self.db, night, len(before))
        except BaseException:
            night.restore(before, unfinished)
            raise

    @property
    def afterward(self) -> Afterward:
        """It is this laptop's own note, and no part of the night until it has been done."""
        try:
            return json.decode(self.db.noted(self._note), type=Afterward)
        except DecodeError:
            return Afterward()

    def keep(self, afterward: Afterward) -> None:
        with self.db.transaction():
            self.db.note(self._note, json.encode(afterward).decode())

    @property
    def _note(self) -> str:
        return f"after this hand {self.night.opening.id}"

    def _note_undoing(self, entries: list[Entry], hand: Played | None) -> None:
        """They are as the night stood before this step."""
        db, night, count = self.db, self.night, len(self.night.entries)
        if count < len(entries):
            undone.note(db, night.opening.id, marks.act_marks(entries)[count:])
        elif count > len(entries):
            if not is_final(night.entries[-1]):
                back = backup_manifest.of_night(db, night.opening.id, len(entries))
                backup_manifest.reclaim(db, back)
        elif hand and not (night.hand and marks.leads_to(hand, night.hand.written())):
            kept = len(night.hand.written().choices) if night.hand else 0
            earlier = range(kept + 1, len(hand.choices))
            states = [hand, *(replace(hand, choices=hand.choices[:n]) for n in earlier)]
            undone.note(db, night.opening.id, (marks.hand_mark(count, each) for each in states))


def _in_step(before: Sequence[object], after: Sequence[object]) -> bool:
    """Whether the longer begins with the shorter."""
    return before[: len(after)] == after[: len(before)]
