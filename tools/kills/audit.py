"""What a killed app left, against what it had shown."""

import json
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from msgspec.structs import asdict

from familytable.books import history
from familytable.engine.refusal import Refusal
from familytable.night.live_hand import LiveHand
from familytable.night.night import Night
from familytable.phones.keys import KeyFile
from familytable.store import facts as stated
from familytable.store import identities, night_rows, people
from familytable.store.backup import archive, backups, loss_check
from familytable.store.books.reading import read_books
from familytable.store.database import FILE, Database
from familytable.store.scorekeeper import Scorekeeper

RELEASED = Path(__file__).resolve().parents[2] / "tests/fixtures/release-folder"
HANDS = 6  # In each night from elsewhere.
BACKUP, TWIN = "by hand.familytable", "Mum"


def audit(folder: Path, said: list[Any]) -> Iterator[str]:
    """Every fault in a data folder, given what its app had shown."""

    def in_the_books(db: Database) -> Iterator[str]:
        saved = {each: Scorekeeper.resume(db, each).night for each in night_rows.ids(db)}
        yield from _unbalanced(db, saved)
        yield from _behind(saved, said)
        yield from _miscounted(db, said)
        if TWIN in saved and (people.find(db, TWIN) == people.find(db, "Mom")) != merges(db) % 2:
            yield "a merge is half made"

    yield from _faults(folder, said, in_the_books)
    if ["done", []] in said and not (folder / BACKUP).exists():
        yield "the backup has gone"
    for _, night, secrets in (each for each in said if each[0] == "seated"):
        keys = KeyFile(folder / "phones.json").load(night)
        if not keys or not set(secrets) <= set(keys.phones):
            yield "a phone has lost its seat"


def audit_upgrade(folder: Path, said: list[Any]) -> Iterator[str]:
    def in_the_books(db: Database) -> Iterator[str]:
        totals = history.totals(read_books(db))
        found = {
            player.name: asdict(each) for player, each in totals.items() if not player.computer
        }
        if found != json.loads((RELEASED / "history.json").read_bytes())["players"]:
            yield "the history is not the release's"

    yield from _faults(folder, said, in_the_books)


def merges(db: Database) -> int:
    """How many have been made, and undone."""
    twin = {key for key, name in identities.names(db).items() if name == TWIN}
    return sum(not twin.isdisjoint(each.subject.split()) for each in stated.read(db, "same"))


def ticks(db: Database) -> int:
    """How many have been made, and undone."""
    return len(stated.read(db, "payment"))


def corrections(db: Database) -> int:
    """Each gave the first seat one coin."""
    return sum(next(iter(page.accounts.values())).corrected for page in read_books(db).pages)


def _faults(
    folder: Path, said: list[Any], in_the_books: Callable[[Database], Iterator[str]]
) -> Iterator[str]:
    if said[-1] == ["stopped"] or (folder / "errors.log").exists():
        yield "the app failed by itself"
    # A copy, so that the next launch finds the folder just as the kill left it.
    with tempfile.TemporaryDirectory() as scratch:
        for file in folder.glob(f"{FILE}*"):
            shutil.copy(file, scratch)
        try:
            with closing(Database(Path(scratch, FILE))) as db:
                backups.check(db)
                if loss_check.lacking(db, loss_check.latest_first(folder)):
                    yield "the books hold less than a backup"
                yield from in_the_books(db)
            for path in [*loss_check.latest_first(folder), *folder.glob(BACKUP)]:
                with archive.unpacked(path, Path(scratch)) as books:
                    backups.check(books)
        except Refusal as refusal:
            yield str(refusal)


def _miscounted(db: Database, said: list[Any]) -> Iterator[str]:
    """One more than was shown may have been saved."""
    shown = {each[1]: each[2] for each in said if each[0] == "counted"}
    for count in (merges, ticks, corrections):
        if (name := count.__name__) in shown and count(db) - shown[name] not in (0, 1):
            yield f"{shown[name]} {name} were shown, and {count(db)} are saved"


def _unbalanced(db: Database, saved: dict[str, Night]) -> Iterator[str]:
    for page in read_books(db).pages:
        night, accounts = saved[page.id], list(page.accounts.values())
        brought = sum(account.brought for account in accounts)
        if sum(night.coins_now.values()) != brought or brought != sum(night.opening.stacks):
            yield f"the coins of {page.id} do not add up"
        if [a.takes_home for a in accounts] != [night.coins[seat] for seat in night.seated]:
            yield f"the accounts of {page.id} are not its stacks"


def _behind(saved: dict[str, Night], said: list[Any]) -> Iterator[str]:
    for kind, *what in said:
        if kind == "shown":
            night_id, hand, deck, steps, coins = what
            if _moment(saved.get(night_id), hand, steps) != [deck, coins]:
                yield f"step {steps} of hand {hand + 1} was shown, but is not saved"
        elif kind in ("begun", "done"):
            [ids] = what
            found = [len(saved[each].finished_hands) for each in ids if each in saved]
            if found != [HANDS] * len(ids) and (found or kind == "done"):
                yield f"{ids} came in with {found} hands"


def _moment(night: Night | None, number: int, steps: int) -> list[Any] | None:
    """The deck and the coins at one step of a saved night, if it got that far."""
    if not night or number >= len(night.finished_hands) + bool(night.hand):
        return None
    if night.hand and number == len(night.finished_hands):
        deal, hand = night.hand.deal, night.hand
    else:
        past = night.finished_hands[number]
        if not (again := night.replayed(past.deal, past.played)):
            return None
        deal, hand = past.deal, again
    shown = LiveHand(night.game, deal, hand.written().deck)
    for step in hand.steps[:steps]:
        shown.answer(step.move)
    return facts(shown) if len(hand.steps) >= steps else None


def facts(hand: LiveHand) -> list[Any]:
    return [hand.written().deck, [hand.table.coins[place] for place in hand.deal.coins]]
