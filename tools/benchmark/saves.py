"""Nights to measure with, and what it costs to save, replay and import them."""

import io
import os
import random
import sqlite3
import statistics
import time
import timeit
import tracemalloc
from collections.abc import Callable
from contextlib import closing, redirect_stdout
from datetime import datetime, timedelta
from pathlib import Path

from msgspec.structs import replace

from familytable import cli
from familytable.books import history, periods, statements, tab
from familytable.books.ledger import Filter
from familytable.engine.cards import PACK, shuffled
from familytable.night.entries import Finish, Opening
from familytable.night.night import Night
from familytable.night.people import Person
from familytable.night.stakes import Stakes
from familytable.record import writing
from familytable.store import nights
from familytable.store.backup import archive
from familytable.store.books import payments
from familytable.store.books.reading import read_books
from familytable.store.database import FILE, Database
from familytable.store.scorekeeper import Scorekeeper
from familytable.store.sync import importing
from tools.driver import FAMILY


def night_of(hands: int, game: str = "tripoley", seed: int = 0) -> Night:
    chance = random.Random(seed)
    people = [Person(name) for name in chance.sample(FAMILY, 4)]
    night = Night(Opening(f"{seed}-{hands}", game, "2020-01-01T19:00:00", (200,) * 4), people)
    for _ in range(hands):
        hand = night.deal(shuffled(night.deck, chance))
        while hand.request:
            night.answer(chance.choice(hand.request.moves))
    return night


def fill_with_years(folder: Path, on_the_tab: bool = False, count: int = 1000) -> None:
    """Nights of 40 hands, three days apart: twenty different ones, over and over."""
    played = [night_of(40, ("tripoley", "grandmas")[seed % 2], seed) for seed in range(20)]
    for night in played:
        if on_the_tab:
            night.stakes = Stakes("nickel", "keeps")
            night.opening = replace(night.opening, stakes=night.stakes)
        night.enter(Finish(paid=not on_the_tab))
    with closing(Database(folder / FILE)) as db, db.transaction():
        for number, night in enumerate(played * (count // 20)):
            started = (datetime(2018, 1, 1, 19) + timedelta(3 * number)).isoformat()
            night.opening = replace(night.opening, id=str(number), started=started)
            nights.add(db, night, started)


def fill_with_a_long_night(folder: Path) -> None:
    night = night_of(399)
    night.deal(shuffled(PACK, random.Random(1)))
    with closing(Database(folder / FILE)) as db:
        nights.add(db, night)


def saving(folder: Path, hand: int) -> tuple[float, float]:
    """The mean step of that hand of a night, the one that ends it included, and a bare commit."""
    steps, commits = [], []
    with closing(Database(folder / FILE)) as db, closing(sqlite3.connect(folder / "bare")) as bare:
        bare.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON")
        bare.execute("CREATE TABLE steps (step)")
        for seed in range(10):
            keeper = Scorekeeper.start(db, night_of(hand - 1, seed=seed))
            playing = keeper.night.deal(shuffled(PACK, random.Random(seed)))
            while request := playing.request:
                start = time.perf_counter()
                with keeper.step() as night:
                    night.answer(request.moves[0])
                between = time.perf_counter()
                with bare:
                    bare.execute("INSERT INTO steps VALUES (1)")
                steps.append(between - start)
                commits.append(time.perf_counter() - between)
    return statistics.mean(steps), statistics.mean(commits)


def reading_the_books(folder: Path, count: int) -> dict[str, tuple[float, int]]:
    """The time and the peak of memory for each, with every night on the tab and a tenth ticked."""
    fill_with_years(folder, True, count)
    with closing(Database(folder / FILE)) as db:
        for number in range(count // 10):  # The night's coming back makes more to pay.
            nights.set_deleted(db, str(number), True)
            payments.tick(db, tab.due(read_books(db))[:1])
            nights.set_deleted(db, str(number), False)
        archive.pack(db, backup := folder / "backup")
        payments.tick(db, tab.due(read_books(db)))
        payments.take_back(db, [read_books(db).transfers[0].id])
        year = Filter(period=periods.year(2018))
        works: dict[str, Callable[[], object]] = {
            "totals": lambda: history.totals(read_books(db)),
            "year": lambda: history.totals(read_books(db).only(year)),
            "owed": lambda: any(read_books(db).owed().values()),
            "tab": lambda: tab.lines(read_books(db)),
            "statements": lambda: statements.lines(read_books(db)),
            "exchange": lambda: importing.bring_in(db, backup, preview=True),
        }
        return {name: _cost(work) for name, work in works.items()}


def _cost(work: Callable[[], object]) -> tuple[float, int]:
    seconds = min(timeit.repeat(work, number=1, repeat=7))
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return seconds, peak


def commanding(folder: Path, command: str, hands: int) -> float:
    """The least of three runs, without the start of Python."""
    record, times = folder / f"{hands}.json", []
    if not record.exists():
        record.write_bytes(writing.write_record(night_of(hands)))
    for run in range(3):
        os.environ["FAMILYTABLE_DATA_DIR"] = str(folder / f"{hands}-{run}")
        start = time.perf_counter()
        with redirect_stdout(io.StringIO()):
            assert cli.main([command, str(record)]) == 0
        times.append(time.perf_counter() - start)
    return min(times)
