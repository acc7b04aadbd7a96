"""Changing a finished night. Corrections are counted, so that the later of two copies is known."""

from msgspec.structs import replace

from familytable.engine.refusal import Refusal
from familytable.night import entries as e
from familytable.night import written
from familytable.night.night import Night
from familytable.store import nights, people, snapshots
from familytable.store.database import Database
from familytable.store.snapshots import Snapshot

_CORRECTED = "corrected"  # Its mark among the night's reversals.


def write_in(db: Database, night: Night) -> None:
    """Add a night that was played with no laptop, or correct the one that has its id."""
    with db.transaction():
        if not (was := snapshots.get(db, night.opening.id)):
            nights.add(db, night, night.opening.started)
            return
        keys = [people.find_or_add(db, person) for person in night.people]
        known = people.everyone(db)
        now = replace(
            was,
            opening=night.opening,
            people=[known[key] for key in keys],
            typed=_typed(was, [known[key].ids for key in keys], night.names),
            entries=night.entries,
            touched=night.opening.started,
        )
        if len(set(keys)) < len(keys):
            raise Refusal("two of these names mean the same person")
        _put(db, was, now)
        people.forget_unseated(db)


def _typed(was: Snapshot, ids: list[tuple[str, ...]], names: list[str]) -> list[str]:
    """Whoever stays keeps the name that they sat down under, by which a merge is undone."""
    before = {person.ids: name for person, name in zip(was.people, was.typed, strict=True)}
    return [before.get(each, name) for each, name in zip(ids, names, strict=True)]


def set_paid(db: Database, night_id: str, paid: bool) -> None:
    """Take a finished night off the tab, or put it on."""
    with db.transaction():
        if not ((was := snapshots.get(db, night_id)) and _finish(was)):
            raise Refusal("that night has not finished")
        _put(db, was, _with_paid(was, paid))


def times(night: Snapshot) -> int:
    return night.undone.get(_CORRECTED, 0)


def is_written(night: Snapshot) -> bool:
    return written.is_written(night.opening.id, night.hands)


def caught_up(night: Snapshot, other: Snapshot) -> Snapshot:
    """One copy of a night, with any later correction that the other has."""
    if times(other) <= times(night):
        return night
    if is_written(night) and is_written(other):
        return replace(other, deleted=night.deleted, undone=night.undone)
    finish = _finish(other)
    return _with_paid(night, finish.paid) if finish and _finish(night) else night


def _put(db: Database, was: Snapshot, now: Snapshot) -> None:
    if now != was:
        snapshots.put(db, replace(now, undone=was.undone | {_CORRECTED: times(was) + 1}))


def _finish(night: Snapshot) -> e.Finish | None:
    return next((last for last in night.entries[-1:] if isinstance(last, e.Finish)), None)


def _with_paid(night: Snapshot, paid: bool) -> Snapshot:
    *before, finish = night.entries
    return replace(night, entries=[*before, replace(finish, paid=paid)])
