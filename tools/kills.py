"""`python -m tools.kills [COUNT [SEED]]`: kills the real app at random, and audits what is left.

The app runs in a child process, which says on a pipe what its window shows, as soon as it shows
it. Each data folder is killed several times over, so that the app also opens what a kill left.
"""

import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from familytable.engine.cards import shuffled
from familytable.engine.refusal import Refusal
from familytable.night.entries import Opening, now
from familytable.night.live_hand import LiveHand
from familytable.night.night import Night
from familytable.night.people import Person
from familytable.record.writing import write_record
from familytable.store import history, nights, snapshots
from familytable.store.backup import archive, auto_backup, backups, shortfall
from familytable.store.database import FILE, Database

if TYPE_CHECKING:
    from familytable.ui.shell.window import Window

WORK = ("play", "import", "play", "back up", "play", "bring in")
GAMES, NAMES = ("tripoley", "grandmas"), ("Mom", "Dad", "Zoë", "Grandma")
KILLS_TO_A_FOLDER, LONGEST_WAIT = 12, 0.4
HANDS, NIGHTS = 6, 3  # In each night from elsewhere; in each backup from elsewhere.
BACKUP = "by hand.familytable"


def main(kills: int = 500, seed: int = 0) -> int:
    chance, seen, faults = random.Random(seed), Counter[str](), 0
    # Beside the code, because the system's scratch folder may be in memory.
    with tempfile.TemporaryDirectory(prefix=".kills-", dir=".") as scratch:
        folder = Path(scratch, "dätä").resolve()
        for number in range(kills):
            if number % KILLS_TO_A_FOLDER == 0:
                shutil.rmtree(folder, ignore_errors=True)
            work = WORK[number % len(WORK)]
            said = _kill(folder, work, f"{seed}-{number}", chance.uniform(0, LONGEST_WAIT))
            seen[f"kills in {work}"] += 1
            seen["steps shown"] += sum(kind == "shown" for kind, *_ in said)
            seen["files finished"] += sum(kind == "done" for kind, *_ in said)
            seen["kills in the middle of a file"] += said[-1][0] == "begun"
            for fault in audit(folder, said):
                faults += 1
                print(f"Kill {number + 1}, in {work}: {fault}", flush=True)
    print(*(f"{times:7,} {what}" for what, times in sorted(seen.items())), sep="\n")
    print(f"{faults:7,} faults")
    return bool(faults)


def _kill(folder: Path, work: str, name: str, wait: float) -> list[Any]:
    """All that the app said before it was killed, `wait` seconds into this work."""
    code = f"from tools import kills; kills.child({work!r}, {name!r})"
    env = os.environ | {"FAMILYTABLE_DATA_DIR": str(folder), "QT_QPA_PLATFORM": "offscreen"}
    killed = threading.Event()

    def kill() -> None:
        killed.set()
        app.kill()

    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, env=env) as app:
        assert app.stdout
        (patience := threading.Timer(120, app.kill)).start()
        first = app.stdout.readline()
        patience.cancel()
        (axe := threading.Timer(wait, kill)).start()
        lines = (first + app.stdout.read()).split(b"\n")[:-1]
        axe.cancel()
    said = list(map(json.loads, lines))
    return said if first and killed.is_set() else [*said, ["stopped"]]


def audit(folder: Path, said: list[Any]) -> Iterator[str]:
    """Every fault in a data folder, given what its app had shown."""
    if said[-1] == ["stopped"] or (folder / "errors.log").exists():
        yield "the app failed by itself"
    # A copy, so that the next launch finds the folder just as the kill left it.
    with tempfile.TemporaryDirectory() as scratch:
        for file in folder.glob(f"{FILE}*"):
            shutil.copy(file, scratch)
        try:
            with closing(Database(Path(scratch, FILE))) as db:
                backups.check(db)
                if shortfall.lacking(db, shortfall.latest_first(folder)):
                    yield "the books hold less than a backup"
                saved = {each.opening.id: each.night() for each in snapshots.every(db)}
                yield from _unbalanced(db, saved)
            yield from _behind(saved, said)
            for path in [*shortfall.latest_first(folder), *folder.glob(BACKUP)]:
                with archive.unpacked(path, Path(scratch)) as books:
                    backups.check(books)
        except Refusal as refusal:
            yield str(refusal)
    if ["done", []] in said and not (folder / BACKUP).exists():
        yield "the backup has gone"


def _unbalanced(db: Database, saved: dict[str, Night]) -> Iterator[str]:
    for page in history.read(db):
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
    return _facts(shown) if len(hand.steps) >= steps else None


def _facts(hand: LiveHand) -> list[Any]:
    return [hand.written().deck, [hand.table.coins[place] for place in hand.deal.coins]]


def child(work: str, name: str) -> None:
    from PySide6.QtCore import QTimer

    from familytable import cli
    from familytable.ui.shell import app
    from familytable.ui.shell.window import Window
    from familytable.ui.widgets.button import Guard

    def begin() -> None:
        [window] = [w for w in application.topLevelWidgets() if isinstance(w, Window)]
        window.remember(sound=False)
        steps = _playing(window, name) if work == "play" else _filing(window, work, name)
        clock = QTimer(window)
        clock.timeout.connect(lambda: next(steps))
        clock.start()

    Guard.seconds = 0
    auto_backup.EVERY = 0  # So that kills fall in the automatic backups as well.
    QTimer.singleShot(0, application := app.application(), begin)
    cli.main([])


def _say(*what: object) -> None:
    print(json.dumps(what), flush=True)


def _playing(window: "Window", name: str) -> Iterator[None]:
    from familytable.controller.commands import DealHand, Hurry, Play
    from familytable.controller.controller import Controller
    from familytable.store.scorekeeper import Scorekeeper
    from familytable.ui.screens.table.screen import TableScreen
    from tools.fake_clock import FakeClock

    chance = random.Random(name)
    if (game := chance.choice(GAMES)) not in nights.ids(window.db):
        nights.add(window.db, _night(game, game, 0, chance))
    keeper = Scorekeeper.resume(window.db, game)
    night, controller = keeper.night, Controller(keeper, window, FakeClock())
    hand = night.hand

    def report(_: object) -> None:
        """Subscribed before the screen is, so it hears of each step no later than the felt."""
        nonlocal hand
        if hand := night.hand or hand:
            deck, coins = _facts(hand)
            number = len(night.finished_hands) - (not hand.request)
            _say("shown", game, number, deck, len(hand.steps), coins)

    controller.connect().subscribe(report)
    window.go(table := TableScreen(window, controller.connect(), controller.tonight, list))
    while True:
        if table.view.beat:
            table.send(Hurry())
        if night.hand and (request := night.hand.request):
            move = Play(request.seat, chance.choice(request.moves))
            controller.submit(request.seat, table.view.step, move)
        else:
            table.send(DealHand())
        yield


def _filing(window: "Window", work: str, name: str) -> Iterator[None]:
    from PySide6.QtWidgets import QFileDialog

    from familytable.ui.dialogs.working import WorkingDialog
    from familytable.ui.screens.books import files
    from familytable.ui.widgets.dialog import Dialog

    chance, folder = random.Random(name), window.db.path.parent
    path = folder / (BACKUP if work == "back up" else "from elsewhere")
    for dialog in ("getOpenFileName", "getSaveFileName"):
        setattr(QFileDialog, dialog, lambda *_: (str(path), ""))

    def worked() -> Iterator[None]:
        while isinstance(window.dialogs[-1], WorkingDialog):
            time.sleep(0.001)
            yield

    wanted = {"import": 1, "bring in": NIGHTS}.get(work, 0)
    played = [_night(name, chance.choice(GAMES), HANDS, chance) for _ in range(wanted)]
    for turn in count():
        ids = [f"{name}-{turn}-{number}" for number in range(wanted)]
        for night, night_id in zip(played, ids, strict=True):
            night.opening = replace(night.opening, id=night_id)
        if work == "import":
            path.write_bytes(write_record(played[0]))
        elif work == "bring in":
            _elsewhere(played, path)
        _say("begun", ids)
        if work == "back up":
            files.back_up(window, window.db)
        else:
            take = files.import_night if work == "import" else files.bring_in
            take(window, window.db, lambda: None)
            yield from worked()
            preview = window.dialogs[-1]
            assert isinstance(preview, Dialog)
            preview.first.click()
        yield from worked()
        _say("done", ids)
        window.dialogs[-1].dismiss()
        yield


def _elsewhere(played: list[Night], path: Path) -> None:
    with (
        tempfile.TemporaryDirectory(dir=path.parent) as other,
        closing(Database(Path(other, FILE))) as db,
    ):
        for night in played:
            nights.add(db, night)
        archive.pack(db, path)


def _night(night_id: str, game: str, hands: int, chance: random.Random) -> Night:
    night = Night(Opening(night_id, game, now(), (200,) * len(NAMES)), list(map(Person, NAMES)))
    for _ in range(hands):
        hand = night.deal(shuffled(night.game.packs, chance))
        while hand.request:
            night.answer(chance.choice(hand.request.moves))
    return night


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
