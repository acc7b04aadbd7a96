"""Writing a night in, and putting a finished one right."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from familytable.books.ledger import Party
from familytable.books.telling import Telling
from familytable.engine.refusal import Refusal
from familytable.night import corrections, written
from familytable.night.night import Night
from familytable.night.people import Person, read_names
from familytable.store import nights, people, tellings, undone
from familytable.store.books import payments
from familytable.store.books.reading import read_books
from familytable.store.database import Database


def write_in(db: Database, night: Night, seats: Sequence[int | None] | None = None) -> None:
    """Add a night that was played with no laptop, or correct the one that has its id.

    `seats` has the seat that each line had before, if it had one and the order has changed.
    """
    night_id = night.opening.id
    with db.transaction():
        if not (was := tellings.get(db, night_id)):
            nights.add(db, night, night.opening.started)
            return
        old, before = nights.load(db, night_id)[0], read_books(db).page(night_id)
        seats = range(len(night.names)) if seats is None else seats
        same_table = (old.opening.stacks, old.stakes) == (night.opening.stacks, night.stakes)
        same_day = old.opening.started[:10] == night.opening.started[:10]
        took_home = [account.takes_home for account in night.accounts]
        in_the_box = written.left_over(written.purses_of(night)) + sum(old.opening.piles.values())
        same_game = (old.game.key, old.game.known_as) == (night.game.key, night.game.known_as)
        if same_table and same_day and same_game and in_the_box >= 0:
            correct(db, night_id, night.names, took_home, seats)
        else:
            host = night.stakes.host and people.find_or_add(db, Person(night.stakes.host))
            _retell(
                db,
                was,
                replace(was, opening=night.opening, host=host, entries=night.entries),
                night.names,
                seats,
            )
        if night.stakes.terms != "keeps":
            return
        if night.on_the_tab and before.settled:
            payments.set_settled(db, night_id, {})
        elif not (night.on_the_tab or before.settled):
            payments.settle(db, night_id)


def correct(
    db: Database,
    night_id: str,
    names: Sequence[str],
    took_home: Sequence[int],
    seats: Sequence[int | None] | None = None,
) -> None:
    """Who had each seat of a finished night, and what they left it with."""
    with db.transaction():
        if not ((was := tellings.get(db, night_id)) and (night := was.night()).finished):
            raise Refusal("that night has not finished")
        entries = [*was.entries, *corrections.rulings(night, took_home)]
        _retell(db, was, replace(was, entries=entries), names, seats or range(len(names)))


def rescore(db: Database, night_id: str, hand: int, points: Mapping[int, int]) -> None:
    """A score on the pad, in a night that has finished."""
    with db.transaction():
        night, was = nights.load(db, night_id)[0], tellings.get(db, night_id)
        if not (was and night.finished):
            raise Refusal("that night has not finished")
        entries = corrections.rescored(night, hand, points)
        _retell(db, was, replace(was, entries=entries), night.names, range(len(night.names)))


def _retell(
    db: Database, was: Telling, now: Telling, names: Sequence[str], seats: Sequence[int | None]
) -> None:
    """What was paid on the night stays as it was, and goes with a seat to whoever is given it."""
    known, before = people.directory(db), read_books(db).page(was.opening.id)
    had = [was.sitters[n] if n is not None and n < len(was.sitters) else None for n in seats]
    sitters = [
        # Whoever stays keeps the id that they sat down under, by which a merge is undone.
        old
        if old and (old[0] is None or known.find(name) == known.keys[old[0]])
        else (people.find_or_add(db, Person(name)), name)
        for old, name in zip(had, read_names(names), strict=True)
    ]
    nights.check_apart(people.directory(db), sitters)
    if (now := replace(now, sitters=sitters)) == was:
        return
    tellings.put(db, now)
    undone.note_replaced(db, was, now)
    books = read_books(db)
    moved: dict[Party, Party] = {
        books.players[old[0]]: books.players[new]
        for old, (new, _) in zip(had, sitters, strict=True)
        if old and old[0] and new
    }
    paid = dict.fromkeys(books.players.values(), 0) | {None: 0}
    for party, cents in before.settled.items():
        paid[moved.get(party, party)] += cents
    after = books.page(before.id)
    if after.won and any(cents != after.settled.get(party, 0) for party, cents in paid.items()):
        payments.set_settled(db, before.id, paid)
