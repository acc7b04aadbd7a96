"""Nights into the database and out again."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

import msgspec

from familytable.engine.cards import read_deck
from familytable.engine.refusal import Refusal
from familytable.night.account import REVISION, Account
from familytable.night.entries import Entry, Opening, Played, now
from familytable.night.ledger import gains
from familytable.night.night import Night
from familytable.night.people import Person, all_pictured, spare_colors, spelling
from familytable.progress import Progress, unwatched
from familytable.store import holdings, people, reversals
from familytable.store.database import CannotSave, Database
from familytable.words.bidi import isolate


class _Money(msgspec.Struct):
    """The part of a stored account that must be true."""

    brought: int = 0
    net: int = 0


_ENTRY, _MONEY = msgspec.json.Decoder(Entry), msgspec.json.Decoder(_Money)
_STATISTICS = "statistics"  # The fact that holds their revision.
Sitter = tuple[int | None, str]  # Who has a seat, and the name that they sat down under.


def ids(db: Database) -> list[str]:
    return [night_id for (night_id,) in db.run("SELECT id FROM nights ORDER BY rowid")]


def add(
    db: Database, night: Night, touched: str | None = None, sitters: Sequence[Sitter] = ()
) -> None:
    """Without `sitters`, people are known by their names."""
    opening = night.opening
    with db.transaction():
        db.run(
            "INSERT INTO nights (id, game, started, touched, opening) VALUES (?, ?, ?, '', ?)",
            opening.id,
            opening.game,
            opening.started,
            _json(opening),
        )
        for seat, sitter in enumerate(sitters):
            db.run("INSERT INTO seats VALUES (?, ?, ?, ?, '')", opening.id, seat, *sitter)
        _save_seats(db, night)
        save(db, night, 0, touched)


def save(db: Database, night: Night, saved: int, touched: str | None = None) -> None:
    """Bring the stored night up to date. It has `saved` entries; the rest were added or undone."""
    night_id, entries = night.opening.id, night.entries
    with db.transaction():
        if not db.run(
            "UPDATE nights SET touched = ?, entries = ?, hands = ?, finished = ?,"
            " unfinished_hand = ? WHERE id = ? AND entries = ? RETURNING 1",
            touched or now(),
            len(entries),
            len(night.finished_hands),
            night.finished,
            _json(night.hand.written()) if night.hand else None,
            night_id,
            saved,
        ):
            raise Refusal("this night has been changed from elsewhere; go home and open it again")
        if len(entries) < saved:
            holdings.let_go(db, night_id, len(entries))
            db.run("DELETE FROM entries WHERE night = ? AND number >= ?", night_id, len(entries))
        if len(entries) != saved:
            for number, entry in enumerate(entries[saved:], start=saved):
                db.run("INSERT INTO entries VALUES (?, ?, ?)", night_id, number, _json(entry))
            _save_seats(db, night)


def load(db: Database, night_id: str) -> tuple[Night, Played | None]:
    """A night up to its last entry, and its unfinished hand if it has one."""
    with db.reading("a night"):
        [(opening, unfinished, touched, *summary)] = db.run(
            "SELECT opening, unfinished_hand, touched, id, game, started, entries, hands, finished"
            " FROM nights WHERE id = ?",
            night_id,
        )
        rows = db.run("SELECT entry FROM entries WHERE night = ? ORDER BY number", night_id)
        entries = [_ENTRY.decode(entry) for (entry,) in rows]
        night = Night(msgspec.json.decode(opening, type=Opening), _people(db, night_id), entries)
        # The money that is kept beside the entries shows up an entry that is lost or altered.
        seats = db.run("SELECT account FROM seats WHERE night = ? ORDER BY seat", night_id)
        money = [_MONEY.decode(account) for (account,) in seats]
        folded = [_Money(account.brought, account.net) for account in night.accounts]
        if summary != _summary(night) or money != folded:
            raise ValueError("the entries do not add up to the stored figures")
        for moment in (touched, night.opening.started):
            datetime.fromisoformat(moment)
        return night, _unfinished(night, unfinished) if unfinished else None


def statistics_are_current(db: Database) -> bool:
    return db.fact(_STATISTICS) == str(REVISION)


def read_all(db: Database, progress: Progress = unwatched) -> None:
    """Raises Damaged unless every night adds up. Then rebuilds any statistic that is stale."""
    stale, night_ids = [], ids(db)
    for done, night_id in enumerate(night_ids):
        progress(done, len(night_ids))
        with db.snapshot():
            rows = db.run("SELECT account FROM seats WHERE night = ? ORDER BY seat", night_id)
            accounts: list[Account] = load(db, night_id)[0].accounts if exists(db, night_id) else []
        for seat, ((old,), new) in enumerate(zip(rows, map(_json, accounts), strict=False)):
            if old != new:
                stale.append((new, night_id, seat, old))
    if stale or not statistics_are_current(db):
        with suppress(CannotSave), db.transaction():  # With no room, the old figures will do.
            for row in stale:  # Unless the table has moved on meanwhile.
                db.run(
                    "UPDATE seats SET account = ? WHERE night = ? AND seat = ? AND account = ?",
                    *row,
                )
            db.note(_STATISTICS, str(REVISION))


def exists(db: Database, night_id: str) -> bool:
    return bool(db.run("SELECT 1 FROM nights WHERE id = ?", night_id))


def _summary(night: Night) -> list[object]:
    opening, counts = night.opening, (len(night.entries), len(night.finished_hands))
    return [opening.id, opening.game, opening.started, *counts, night.finished]


def _unfinished(night: Night, text: str) -> Played:
    played = msgspec.json.decode(text, type=Played)
    if played.scored is None:
        read_deck(played.deck, night.game.packs)
    places = [*gains(played.payments), *(seat for seat, _ in played.choices)]
    if not set(places) <= night.next_deal().coins.keys():
        raise ValueError("the hand names somebody who is not at the table")
    return played


def set_deleted(db: Database, night_id: str, deleted: bool) -> None:
    """A deleted night counts for nothing, but is kept so that it can be brought back."""
    with db.transaction():
        db.run("UPDATE nights SET deleted = ? WHERE id = ?", deleted, night_id)
        reversals.count(db, night_id, reversals.DELETED, undone=deleted)


def _save_seats(db: Database, night: Night) -> None:
    night_id = night.opening.id
    undone = "DELETE FROM seats WHERE night = ? AND seat >= ? RETURNING 1"
    if db.run(undone, night_id, len(night.accounts)):
        people.forget_unseated(db)
    for seat, (person, account) in enumerate(zip(night.people, night.accounts, strict=True)):
        update = "UPDATE seats SET account = ? WHERE night = ? AND seat = ? RETURNING 1"
        if not db.run(update, _json(account), night_id, seat):
            known = None if account.computer else people.find_or_add(db, person)
            row = (night_id, seat, known, person.name, _json(account))
            db.run("INSERT INTO seats VALUES (?, ?, ?, ?, ?)", *row)
    seated = _people(db, night_id)
    # Two merged spellings of one person cannot both have a seat.
    [(name, seats)] = Counter(spelling(person.name) for person in seated).most_common(1)
    if seats > 1:
        meant = next(person.name for person in seated if spelling(person.name) == name)
        raise Refusal(f"two of these names both mean {isolate(meant)}")
    night.people = seated


def _people(db: Database, night_id: str) -> list[Person]:
    rows = db.run(
        "SELECT coalesce(people.name, seats.name), colour, hidden, person FROM seats"
        " LEFT JOIN people ON people.id = person WHERE night = ? ORDER BY seat",
        night_id,
    )
    spare = spare_colors({color for _, color, *_ in rows})
    return all_pictured(
        [people.stored(db, key, name, color or next(spare), hid) for name, color, hid, key in rows]
    )


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
