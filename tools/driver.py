"""Drives the real window on seeded decks, for the screenshots and the layout tests."""

import os
import random
import tempfile
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from familytable.engine.cards import Card, shuffled
from familytable.engine.events import Move, Place, Request
from familytable.night.entries import Opening, now
from familytable.night.night import Night
from familytable.night.people import Person
from familytable.store.database import FILE, Database
from familytable.store.scorekeeper import Scorekeeper
from familytable.ui.screens.table.screen import TableScreen
from familytable.ui.shell.app import application
from familytable.ui.shell.window import Window

FAMILY = "Mom Dad Sis Brother Grandma Great-Grandma Uncle Mia Theo Zoë Auntie Ben".split()


def settle() -> None:
    """Let layouts run and closed things go."""
    for _ in range(4):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@contextmanager
def scratch_window() -> Iterator[Window]:
    """A silent window on an empty data folder. It needs no screen."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application()
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Database(Path(folder, FILE))) as db,
        closing(Window(db)) as window,
    ):
        window.remember(sound=False)
        window.resize(1366, 768)
        window.show()
        yield window


class Driver:
    def __init__(
        self, window: Window, game: str, names: Sequence[str], coins: int, seed: int, **more: Any
    ) -> None:
        opening = Opening(uuid.uuid4().hex, game, now(), (coins,) * len(names), **more)
        self.night = Night(opening, [Person(name) for name in names])
        self.table = TableScreen(window, Scorekeeper.start(window.db, self.night))
        self._chance = random.Random(seed)
        window.go(self.table)
        self.still()

    def still(self) -> None:
        """Finish whatever is moving, and keep the table from going on by itself."""
        for _ in range(2):
            self.table.animator.hurry()
            self.table.prompt()
            self.table.clock.stop()
            settle()

    def deal(self) -> None:
        self.table.change(lambda night: night.deal(shuffled(night.game.packs, self._chance)))
        self.still()

    def answer(self, move: Move) -> None:
        self.table.answer(move)
        self.still()

    def play_until(self, there: Callable[[Request], bool] = lambda _: False) -> bool:
        """Take the first move at every step. False if the hand ended first."""
        while (hand := self.night.hand) and hand.request and not there(hand.request):
            self.table.answer(hand.request.moves[0])
        self.still()
        return self.night.hand is not None

    def play_hands(self, count: int) -> None:
        for _ in range(count):
            self.deal()
            self.play_until()

    def cards(self, place: Place) -> list[Card]:
        assert self.night.hand
        return self.night.hand.table.cards[place]

    def said(self, why: str) -> bool:
        """Whether this is the last thing that happened."""
        assert self.night.hand
        return self.night.hand.events[-1].why == why
