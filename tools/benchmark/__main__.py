"""`python -m tools.benchmark [PART ...]`, on a screen. Exits 1 if any figure is over its limit."""

import asyncio
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil

from tools.benchmark import nine_phones, saves

LAUNCHES = 11


class Figure(NamedTuple):
    what: str
    measured: float
    yardstick: float
    unit: str
    limit: float | None

    @property
    def ratio(self) -> float:
        return self.measured / self.yardstick

    def __str__(self) -> str:
        scale = {"ms": 1e3, "MB": 1e-6}[self.unit]
        both = f"{self.measured * scale:8.2f} / {self.yardstick * scale:8.2f} {self.unit}"
        limit = "" if self.limit is None else f"(limit {self.limit}x){' OVER' * self.over}"
        return f"{self.what:<52}{both}  = {self.ratio:5.2f}x  {limit}"

    @property
    def over(self) -> bool:
        return self.limit is not None and self.ratio > self.limit


class Launched(NamedTuple):
    seconds: float
    process: psutil.Process
    line: Callable[[], str]


@contextmanager
def launched(scene: str, data: Path, **more: str) -> Iterator[Launched]:
    command = [sys.executable, "-m", "tools.benchmark.launch", scene]
    # An installed program has its compiled modules at hand.
    env = os.environ | {"FAMILYTABLE_DATA_DIR": str(data), "PYTHONDONTWRITEBYTECODE": ""} | more
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as child:
        try:
            assert child.stdout and child.stdout.readline() == "painted\n", "no window opened"
            seconds = time.perf_counter() - start
            yield Launched(seconds, psutil.Process(child.pid), child.stdout.readline)
        finally:
            child.kill()


def launch(folder: Path) -> Iterator[Figure]:
    saves.fill_with_years(years := folder / "years")
    saves.fill_with_a_long_night(long := folder / "long")
    runs = {"empty": folder, "home": folder / "new", "history": years, "resume": long}
    starts: dict[str, list[float]] = {scene: [] for scene in runs}
    clicks: dict[str, list[float]] = {"history": [], "resume": []}
    for _ in range(LAUNCHES):  # In turn, so that a busy moment falls on all alike.
        for scene, data in runs.items():
            with launched(scene, data) as app:
                starts[scene].append(app.seconds)
                if scene in clicks:
                    clicks[scene].append(float(app.line()))
    empty, home, full, _ = map(statistics.median, starts.values())
    history, resume = map(statistics.median, clicks.values())
    yield Figure("Launch / an empty window", home, empty, "ms", 1.5)
    yield Figure("Launch with 1,000 nights / with none", full, home, "ms", 1.1)
    yield Figure("Opening their history / the launch", history, home, "ms", 1)
    yield Figure("Resuming at hand 400 / the launch", resume, home, "ms", 1)


def memory(folder: Path) -> Iterator[Figure]:
    with launched("empty", folder) as app:
        empty = app.process.memory_info().rss
    with launched("home", folder) as app:
        time.sleep(1)
        yield Figure(
            "Memory at home / an empty window", app.process.memory_info().rss, empty, "MB", 2
        )
    with launched("full_table", folder) as app:
        assert app.line() == "waiting\n"
        time.sleep(2)
        held = app.process.memory_info().rss
        yield Figure("Memory at a full table / an empty window", held, empty, "MB", 2.5)
        before = sum(app.process.cpu_times()[:2])
        time.sleep(10)
        used = sum(app.process.cpu_times()[:2]) - before
        yield Figure("Processor time while it waits / the wait", used, 10, "ms", 0)


def phones(folder: Path) -> Iterator[Figure]:
    with launched("empty", folder) as app:
        empty = app.process.memory_info().rss
    with launched("phones", folder) as app:
        assert app.line() == "waiting\n"
        port, code = app.line().split()
        read = asyncio.run(nine_phones.play(app.process, int(port), code, folder))
    yield Figure("Memory with nine phones / an empty window", read.memory, empty, "MB", 2.8)
    allowed = nine_phones.WAIT / 100
    yield Figure("Processor time as they wait / 1% of the wait", read.waiting, allowed, "ms", 0.5)
    yield Figure("A tap to all nine, 95% / a request and a commit", read.tap, read.bare, "ms", 20)


def frames(folder: Path) -> Iterator[Figure]:
    # With no screen, so that both sides of the ratio are the drawing alone.
    with launched("frames", folder, QT_QPA_PLATFORM="offscreen") as app:
        copy, hot, median, high, longest = map(float, app.line().split())
    yield Figure("The median frame / copying the window", median, copy, "ms", 8)
    yield Figure("The 99th percentile frame / copying the window", high, copy, "ms", 25)
    yield Figure("The longest frame / copying the window", longest, copy, "ms", None)
    yield Figure("The median frame / copying in a tight loop", median, hot, "ms", None)
    yield Figure("The 99th percentile / copying in a tight loop", high, hot, "ms", None)


def saving(folder: Path) -> Iterator[Figure]:
    for hand in (1, 400):
        step, commit = saves.saving(folder / str(hand), hand)
        yield Figure(f"A step of hand {hand} / a bare durable commit", step, commit, "ms", 3)


def long_night(folder: Path) -> Iterator[Figure]:
    with launched("long_night", folder) as app:
        early, late = float(app.line()), float(app.line())
    yield Figure("Memory after 400 hands / after 40", late, early, "MB", 1.1)


def records(folder: Path) -> Iterator[Figure]:
    for command in ("replay", "import"):
        short, long = (saves.commanding(folder, command, hands) for hands in (400, 4000))
        yield Figure(f"{command.title()} of 4,000 hands / of 400", long, short, "ms", 11)


def books(folder: Path) -> Iterator[Figure]:
    totals, year, glance, tab = saves.reading_the_books(folder)
    yield Figure("One year of 1,000 nights / all their totals", year, totals, "ms", 1.2)
    yield Figure("Whether any of them is owed / all their totals", glance, totals, "ms", 1)
    yield Figure("The tab of all of them / all their totals", tab, totals, "ms", 2)


PARTS = {
    part.__name__: part
    for part in (launch, memory, phones, frames, saving, long_night, records, books)
}


def main(names: list[str]) -> int:
    if unknown := set(names) - PARTS.keys():
        sys.exit(f"There is no part {unknown.pop()}; there are {', '.join(PARTS)}.")
    over = False
    for name in names or PARTS:
        # Beside the code, because the system's scratch folder may be in memory.
        with tempfile.TemporaryDirectory(prefix=".benchmark-", dir=".") as folder:
            for figure in PARTS[name](Path(folder).resolve()):
                print(figure, flush=True)
                over |= figure.over
    return over


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
