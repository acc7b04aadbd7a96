"""What the app is doing when it is killed. This runs inside it."""

import json
import random
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from http.client import HTTPConnection
from itertools import count, cycle
from pathlib import Path
from threading import Thread
from typing import Any
from unittest.mock import patch
from uuid import uuid4

from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFileDialog

from familytable import cli
from familytable.books import tab
from familytable.controller.commands import DealHand, Hurry, Play
from familytable.controller.controller import Controller
from familytable.controller.views import Phase
from familytable.engine.cards import shuffled
from familytable.night.entries import Finish, Opening, now
from familytable.night.night import Night
from familytable.night.people import Person
from familytable.night.stakes import Stakes
from familytable.phones import limits
from familytable.phones.protocol import Take
from familytable.record.writing import write_record
from familytable.store import merges, night_rows, nights, people, upgrade
from familytable.store.backup import archive, auto_backup
from familytable.store.books import corrections, payments
from familytable.store.books.reading import read_books
from familytable.store.database import FILE, Database
from familytable.store.scorekeeper import Scorekeeper
from familytable.ui.dialogs.working import WorkingDialog
from familytable.ui.phones.switch import PhoneSwitch
from familytable.ui.screens.books import files
from familytable.ui.screens.table.screen import TableScreen
from familytable.ui.shell import app
from familytable.ui.shell.window import Window
from familytable.ui.widgets.dialog import Dialog
from familytable.ui.widgets.guard import Guard
from tools.fake_clock import FakeClock
from tools.kills import audit
from tools.kills.audit import BACKUP, HANDS, TWIN

GAMES, NAMES = ("tripoley", "grandmas"), ("Mom", "Dad", "Zoë", "Grandma")
NIGHTS = 3  # In each backup from elsewhere.


def child(work: str, name: str) -> None:
    def begin() -> None:
        [window] = [w for w in application.topLevelWidgets() if isinstance(w, Window)]
        window.remember(sound=False, firewall_explained=True)
        doing = {"play": _playing, "phones": _on_phones, "merge": _merging, "tab": _ticking}
        steps = doing[work](window, name) if work in doing else _filing(window, work, name)
        clock = QTimer(window)
        clock.timeout.connect(lambda: next(steps))
        clock.start()

    Guard.seconds = 0
    auto_backup.EVERY = 0  # So that kills fall in the automatic backups as well.
    application = app.application()
    if work == "upgrade":
        _report_upgrade()
    else:
        QTimer.singleShot(0, application, begin)
    cli.main([])


def _say(*what: object) -> None:
    print(json.dumps(what), flush=True)


def _report_upgrade() -> None:
    back_up, migrate, open_books = upgrade.back_up, upgrade.migrate, Database.__init__

    def begin(*arguments: Any) -> Path:
        _say("upgrading")
        return back_up(*arguments)

    def slowly(db: Database) -> None:
        """At full speed it takes a millisecond, and hardly a kill would fall in it."""

        def run(*statement: Any) -> Any:
            time.sleep(0.001)
            return Database.run(db, *statement)

        _say("migrating")
        with patch.object(db, "run", run):
            migrate(db)

    def end(*arguments: Any) -> None:
        open_books(*arguments)
        _say("upgraded")

    patch.object(upgrade, "back_up", begin).start()
    patch.object(upgrade, "migrate", slowly).start()
    patch.object(Database, "__init__", end).start()


def _at_table(window: Window, night_id: str, game: str) -> tuple[Night, Controller, FakeClock]:
    if night_id not in night_rows.ids(window.db):
        nights.add(window.db, _night(night_id, game, 0, random.Random()))
    keeper, clock = Scorekeeper.resume(window.db, night_id), FakeClock()
    return keeper.night, Controller(keeper, window, clock), clock


def _report_steps(night: Night, controller: Controller) -> None:
    hand = night.hand

    def report(_: object) -> None:
        nonlocal hand
        if hand := night.hand or hand:
            deck, coins = audit.facts(hand)
            number = len(night.finished_hands) - (not hand.request)
            _say("shown", night.opening.id, number, deck, len(hand.steps), coins)

    controller.connect().subscribe(report)


def _playing(window: Window, name: str) -> Iterator[None]:
    chance = random.Random(name)
    night, controller, _ = _at_table(window, game := chance.choice(GAMES), game)
    _report_steps(night, controller)  # Before the screen, so it hears of each step no later.
    window.go(table := TableScreen(window, controller.connect(), controller.tonight))
    while True:
        if table.view.beat:
            table.send(Hurry())
        if night.hand and (request := night.hand.request):
            move = Play(request.seat, chance.choice(request.moves))
            controller.submit(request.seat, table.view.step, move)
        else:
            table.send(DealHand())
        yield


def _on_phones(window: Window, name: str) -> Iterator[None]:
    """Every move comes in through the server."""
    chance = random.Random(name)
    night, controller, clock = _at_table(window, f"{(game := chance.choice(GAMES))} phones", game)
    patch.object(limits.RateLimit, "allows", lambda *_: True).start()  # These outrun any thumb.
    table = TableScreen(window, controller.connect(), controller.tonight)
    window.phones.at_table(night.opening.id, controller, table)
    window.go(table)
    window.phones.show()
    window.dialogs[-1].dismiss()
    assert isinstance(window.phones, PhoneSwitch) and window.phones.session
    party = window.phones.session.party
    for place in party.places:
        if not place.taken:
            party.answer("", Take(place.seat, place.name, uuid4().hex))
        if asker := party.askers.get(place.seat):
            party.decide(place.seat, asker, True)
    _say("seated", night.opening.id, secrets := list(party.seats.values()))
    _report_steps(night, controller)
    Thread(target=_tap, args=(party.keys.port, secrets, chance), daemon=True).start()
    while True:
        if table.view.beat:
            table.send(Hurry())
        elif not night.hand:
            table.send(DealHand())
        elif clock.due is not None:
            clock.ring()
        time.sleep(0.001)
        yield


def _tap(port: int, secrets: list[str], chance: random.Random) -> None:
    line = HTTPConnection("127.0.0.1", port)
    for secret in cycle(secrets):
        line.request("GET", "/view", headers={"X-Secret": secret})
        view = json.load(line.getresponse())["view"]
        if view["phase"] != Phase.BETWEEN_HANDS and (offered := view["taps"] or view["offers"]):
            tap = {
                "type": "Send",
                "step": view["step"],
                "command": chance.choice(offered)["command"],
            }
            line.request("POST", "/ask", json.dumps(tap), {"X-Secret": secret})
            line.getresponse().read()


def _merging(window: Window, name: str) -> Iterator[None]:
    db = window.db
    if TWIN not in night_rows.ids(db):
        nights.add(db, _night(TWIN, GAMES[0], HANDS, random.Random(name), (TWIN, *NAMES[1:])))
    while True:
        _say("counted", "merges", made := audit.merges(db))
        if made % 2:
            merges.part(db, next(each for each in merges.listed(db) if each.gone == TWIN))
        else:
            twin, mom = people.find(db, TWIN), people.find(db, "Mom")
            assert twin and mom
            merges.merge(db, twin, mom)
        yield


def _ticking(window: Window, name: str) -> Iterator[None]:
    chance, db = random.Random(name), window.db
    night = _night(name, GAMES[0], HANDS, chance, stakes=Stakes("nickel", "keeps"))
    night.enter(Finish(paid=False))
    nights.add(db, night)
    while True:
        _say("counted", "ticks", audit.ticks(db))
        _say("counted", "corrections", audit.corrections(db))
        if chance.random() < 0.2:
            mom, dad, *others = (each.takes_home for each in nights.load(db, name)[0].accounts)
            corrections.correct(db, name, NAMES, [mom + 1, dad - 1, *others])
        elif (line := chance.choice(tab.lines(read_books(db)))).tick:
            payments.take_back(db, [line.tick])
        else:
            payments.tick(db, [line])
        yield


def _filing(window: Window, work: str, name: str) -> Iterator[None]:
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


def _night(
    night_id: str,
    game: str,
    hands: int,
    chance: random.Random,
    names: Sequence[str] = NAMES,
    **more: Any,
) -> Night:
    night = Night(
        Opening(night_id, game, now(), (200,) * len(names), **more), list(map(Person, names))
    )
    for _ in range(hands):
        hand = night.deal(shuffled(night.deck, chance))
        while hand.request:
            night.answer(chance.choice(hand.request.moves))
    return night
