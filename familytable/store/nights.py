"""Nights into the database and out again, with their people as the books now know them."""

from collections import Counter
from contextlib import suppress

from msgspec.structs import replace

from familytable.books.directory import Directory
from familytable.books.telling import Sitter, Telling
from familytable.engine.refusal import Refusal
from familytable.night.account import REVISION
from familytable.night.entries import Played, now
from familytable.night.night import Night
from familytable.night.people import Person, all_pictured, spare_colors, told_apart
from familytable.progress import Progress, unwatched
from familytable.store import boards, facts, night_rows, people, tellings, undone
from familytable.store.database import CannotSave, Database
from familytable.words.bidi import isolate

_STATISTICS = "statistics"  # The note that holds their revision.
_CHANGED = "this night has been changed from elsewhere; go home and open it again"


def add(db: Database, night: Night, touched: str | None = None) -> None:
    """People are known by their names."""
    with db.transaction():
        sitters, host = _sit_down(db, night, []), night.stakes.host
        tellings.put(
            db, _told(night, sitters, host and people.find_or_add(db, Person(host)), touched)
        )


def save(db: Database, night: Night, saved: int) -> None:
    """Bring the stored night up to date. It has `saved` entries; the rest were added or undone."""
    with db.transaction():
        if not (row := night_rows.get(db, night.opening.id)) or row.entries != saved:
            raise Refusal(_CHANGED)
        sitters = row.sitters[: len(night.accounts)]
        if len(sitters) < len(night.accounts):
            sitters = _sit_down(db, night, sitters)
        tellings.update(db, _told(night, sitters, row.host, None), night, saved)


def retell(db: Database, night: Night, saved: int) -> None:
    """As `save`, where an entry has been corrected. No older copy brings the mistake back."""
    with db.transaction():
        if not (was := tellings.get(db, night.opening.id)) or len(was.entries) != saved:
            raise Refusal(_CHANGED)
        tellings.put(db, now := _told(night, was.sitters, was.host, None))
        undone.note_replaced(db, was, now)


def load(db: Database, night_id: str) -> tuple[Night, Played | None]:
    """A night up to its last entry, and its unfinished hand if it has one."""
    with db.reading("a night"):
        [(telling, night)] = tellings.read(db, night_id)
        known = people.directory(db)
        night.people = _people(known, telling.sitters)
        night.game = replace(night.game, board_name=boards.name_of(db, night.opening.board))
        if telling.host:
            night.stakes = replace(night.stakes, host=known[telling.host].name)
            night.opening = replace(night.opening, stakes=night.stakes)
        return night, telling.unfinished


def is_deleted(db: Database, night_id: str) -> bool:
    return any(fact.value for fact in facts.latest(db, "deleted", night_id)[night_id][:1])


def set_deleted(db: Database, night_id: str, deleted: bool) -> None:
    """A deleted night counts for nothing, but is kept so that it can be brought back."""
    facts.state(db, "deleted", night_id, deleted or None)


def statistics_are_current(db: Database) -> bool:
    return db.noted(_STATISTICS) == str(REVISION)


def read_all(db: Database, progress: Progress = unwatched) -> None:
    """Raises Damaged unless every night adds up. Then rebuilds any statistic that is stale."""
    stale, night_ids = [], night_rows.ids(db)
    for done, night_id in enumerate(night_ids):
        progress(done, len(night_ids))
        with db.snapshot():
            for telling, night in tellings.read(db, night_id):
                if (row := night_rows.get(db, night_id)) != (
                    new := tellings.row_of(telling, night)
                ):
                    stale.append((row, new))
    if stale or not statistics_are_current(db):
        with suppress(CannotSave), db.transaction():  # With no room, the old figures will do.
            for row, new in stale:
                if night_rows.get(db, new.id) == row:  # Or else the table has moved on meanwhile.
                    night_rows.write(db, new)
            db.note(_STATISTICS, str(REVISION))


def check_apart(known: Directory, sitters: list[Sitter]) -> None:
    """Two merged spellings of one person cannot both have a seat."""
    for key, seats in Counter(known.keys[person] for person, _ in sitters if person).items():
        if seats > 1:
            raise Refusal(f"two of these names both mean {isolate(known[key].name)}")


def _told(night: Night, sitters: list[Sitter], host: str, touched: str | None) -> Telling:
    hand = night.hand.written() if night.hand else None
    return Telling(night.opening, sitters, host, list(night.entries), touched or now(), hand)


def _sit_down(db: Database, night: Night, seated: list[Sitter]) -> list[Sitter]:
    sitters, before = list(seated), people.directory(db)
    for person, account in list(zip(night.people, night.accounts, strict=True))[len(seated) :]:
        # Two newcomers whose names only look alike are two, as they sit at one table.
        known = None if account.computer else next(iter(before.called(person.name)), None)
        new = not (known or account.computer)
        sitters.append((people.add(db, replace(person, ids=())) if new else known, person.name))
    check_apart(known_now := people.directory(db), sitters)
    night.people = _people(known_now, sitters)
    return sitters


def _people(known: Directory, sitters: list[Sitter]) -> list[Person]:
    """A computer player makes way for somebody who has since been given its name."""
    family = {seat: known[person] for seat, (person, _) in enumerate(sitters) if person}
    seats = [*family, *(seat for seat in range(len(sitters)) if seat not in family)]
    wanted = (family[seat].name if seat in family else sitters[seat][1] for seat in seats)
    names = dict(zip(seats, told_apart(wanted), strict=True))
    spare = spare_colors({person.color for person in family.values()})
    return all_pictured(
        [family.get(seat) or Person(names[seat], next(spare)) for seat in range(len(sitters))]
    )
