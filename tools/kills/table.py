"""Work at the table: on the laptop, from phones and on the score pad."""

import json
import random
import time
from collections.abc import Callable, Iterator
from http.client import HTTPConnection
from itertools import cycle
from threading import Thread
from typing import Any
from unittest.mock import patch
from uuid import uuid4

import msgspec

from familytable.controller.commands import Command, CorrectScore, DealHand, Hurry, Pause
from familytable.controller.controller import Controller
from familytable.controller.views import Phase
from familytable.night.night import Night
from familytable.night.real_deck import score_of
from familytable.phones import limits
from familytable.phones.protocol import Take
from familytable.store import nights
from familytable.store.scorekeeper import Scorekeeper
from familytable.ui.phones.switch import PhoneSwitch
from familytable.ui.screens.table.screen import TableScreen
from familytable.ui.shell.window import Window
from tools.fake_clock import FakeClock
from tools.kills.audit import state_of
from tools.kills.nights import any_points, new_night, play

Say = Callable[..., None]
_DEEPEST = 60  # Moves into a hand, so that kills fall in all its parts.


class Table:
    def __init__(self, window: Window, night: Night, chance: random.Random, say: Say) -> None:
        self._window, self._chance, self._say, self._clock = window, chance, say, FakeClock()
        self._night, self._id = night, night.opening.id
        self._controller = Controller(Scorekeeper.start(window.db, night), window, self._clock)
        self._screen = TableScreen(window, self._controller.connect(), self._controller.tonight)
        window.go(self._screen)

    def _report(self) -> None:
        def saving(write: Callable[..., None]) -> Callable[..., None]:
            def report_and_write(*arguments: Any) -> None:
                self._say("saving", self._id, state_of(self._night))
                write(*arguments)

            return report_and_write

        patch.multiple(nights, save=saving(nights.save), retell=saving(nights.retell)).start()
        # Before the screen and the phones, so that it hears of each step no later than they do.
        self._controller.follow_first(lambda _: self._say("shown", self._id, state_of(self._night)))

    def on_the_laptop(self) -> Iterator[None]:
        self._report()
        while True:
            night, chance, view = self._night, self._chance, self._screen.view
            scored = [n for n, past in enumerate(night.finished_hands) if score_of(past.played)]
            if view.beat:
                self._screen.send(Hurry())
            elif scored and not night.game.info.dealt and chance.random() < 0.2:
                points = tuple(any_points(chance).items())
                self._screen.send(CorrectScore(chance.choice(scored), points))
            elif self._clock.due is not None and view.phase != Phase.LOOKING:
                self._clock.ring()
            elif command := any_offered(msgspec.to_builtins(view), chance):
                self._screen.send(msgspec.convert(command, Command))
            yield

    def on_phones(self) -> Iterator[None]:
        """Every move comes in through the server."""
        window, screen = self._window, self._screen
        patch.object(limits.RateLimit, "allows", lambda *_: True).start()  # These outrun any thumb.
        window.phones.at_table(self._id, self._controller, screen)
        window.phones.show()
        window.dialogs[-1].dismiss()
        assert isinstance(window.phones, PhoneSwitch) and window.phones.session
        party = window.phones.session.party
        for place in party.places:
            if not place.taken:
                party.answer("", Take(place.seat, place.name, uuid4().hex))
            if asker := party.askers.get(place.seat):
                party.decide(place.seat, asker, True)
        self._say("seated", self._id, secrets := list(party.seats.values()))
        self._report()
        Thread(target=_tap, args=(party.keys.port, secrets, self._chance), daemon=True).start()
        while True:
            if screen.view.beat:
                screen.send(Hurry())
            elif screen.view.phase == Phase.PAUSED:
                screen.send(Pause(False))
            elif not self._night.hand:
                screen.send(DealHand())
            elif self._clock.due is not None:
                self._clock.ring()
            time.sleep(0.001)
            yield


def in_mid_hand(night_id: str, game: str, chance: random.Random) -> Night:
    return play(new_night(night_id, game), chance.randrange(2), chance, chance.randrange(_DEEPEST))


def any_offered(view: dict[str, Any], chance: random.Random) -> dict[str, Any] | None:
    """A command that a view offers, both as JSON. As often as not, it is the next step."""
    keys = [key for row in view["pad"]["rows"] for key in row["keys"]] if view["pad"] else []
    offers = [*view["offers"], *view["tiles"], *view["taps"], *keys]
    commands = [each["command"] for each in offers]
    commands += [tray["press"] for tray in view["trays"] if tray["press"]]
    if (asked := view["amount"]) and asked["open"]:
        move = {"verb": asked["verb"], "amount": asked["least"]}
        commands.append({"type": "Play", "seat": asked["seat"], "move": move})
    commands = [each for each in commands if each["type"] != "Open" and not each.get("paused")]
    return chance.choice(commands[: chance.choice([1, None])]) if commands else None


def _tap(port: int, secrets: list[str], chance: random.Random) -> None:
    line = HTTPConnection("127.0.0.1", port)
    for secret in cycle(secrets):
        line.request("GET", "/view", headers={"X-Secret": secret})
        view = json.load(line.getresponse())["view"]
        if command := any_offered(view, chance):
            tap = {"type": "Send", "step": view["step"], "command": command}
            line.request("POST", "/ask", json.dumps(tap), {"X-Secret": secret})
            line.getresponse().read()
