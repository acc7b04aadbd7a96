"""Undoing an import or a merge, at once or years later."""

import hashlib

import msgspec
from msgspec.structs import astuple

from familytable.engine.refusal import Refusal
from familytable.progress import Progress, unwatched
from familytable.store import (
    boards,
    changes,
    holdings,
    merges,
    payments,
    people,
    pictures,
    snapshots,
)
from familytable.store.changes import Change, Import, Merge
from familytable.store.database import Database
from familytable.words import books


def fingerprint(db: Database, night: str) -> str:
    """It changes when the night is played on."""
    deal = db.run("SELECT json_extract(unfinished_hand, '$.deck') FROM nights WHERE id = ?", night)
    played = [sorted(holdings.of_night(db, night)), deal]
    return hashlib.sha256(msgspec.json.encode(played)).hexdigest()[:16]


def undo(
    db: Database, change: Change, spare_changed: bool = False, progress: Progress = unwatched
) -> None:
    """A night that has changed since an import stops its undoing, or with `spare_changed` stays."""
    with db.transaction():
        if isinstance(change, Merge):
            merges.part(db, change)
        else:
            _undo_import(db, change, spare_changed, progress)
        changes.set_undone(db, change, True)


def _undo_import(db: Database, made: Import, spare_changed: bool, progress: Progress) -> None:
    for done, night in enumerate(made.nights):
        progress(done, len(made.nights))
        if fingerprint(db, night.id) != night.after:
            found = snapshots.get(db, night.id)
            if spare_changed or found is None or found.deleted:
                continue
            raise Refusal(
                f"{books.night_called(found.opening)} has gone on since then;"
                " undo the later import first, or delete that night"
            )
        if night.before:
            snapshots.put(db, night.before)
        else:
            snapshots.erase(db, night.id)
    counts = {payment.id: payment.times for payment in payments.every(db)}
    for paid in made.payments:
        if counts.get(paid.id) == paid.after:  # Or else it has been ticked or unticked here since.
            payments.take_back(db, paid.id, paid.before)
    for board in made.boards:
        boards.take_back(db, board)
    for was, chosen in map(astuple, made.pictures):
        for key in people.owners(db, was.ids):
            if pictures.of(db, key)[1] == chosen:  # Or else another has been chosen since.
                pictures.put(db, key, was.picture, was.chosen)
    for identity in made.identities:
        if any(len(people.ids_of(db, key)) > 1 for key in people.owners(db, [identity])):
            db.run("DELETE FROM identities WHERE id = ?", identity)
    in_use = people.own_spellings(db)
    for spelled in set(made.spellings) - in_use:
        db.run("DELETE FROM spellings WHERE spelling = ?", spelled)
    people.forget_unseated(db)
    for change in reversed(changes.listed(db, undone=True)):
        if change.id in made.undid:
            _redo(db, change)


def _redo(db: Database, change: Change) -> None:
    """An import's nights have been put back already, with the rest."""
    if isinstance(change, Import):
        changes.set_undone(db, change, False)
        return
    gone, into = people.owners(db, change.gone.ids), people.owners(db, change.into.ids)
    if gone and into and gone[0] != into[0]:
        merges.merge(db, gone[0], into[0])
