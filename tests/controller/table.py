"""A table with no window: pressed by the words of its offers, on a clock that is wound by hand."""

from unittest.mock import patch

from familytable.controller import commands as c
from familytable.controller.controller import Controller
from familytable.controller.views import ROOM, Phase
from familytable.engine import cards
from familytable.engine.requests import Move
from familytable.settings import Settings
from familytable.store.scorekeeper import Scorekeeper
from tools.fake_clock import FakeClock

MOVING = (Phase.SHOWING, Phase.RUNNING, Phase.CALLING)


class Preferences:
    def __init__(self, **settings):
        self.settings = Settings(**settings)

    def remember(self, **changes):
        self.settings = self.settings._replace(**changes)


class Table:
    def __init__(self, db, night, **settings):
        self.db, self.clock, self.preferences = db, FakeClock(), Preferences(**settings)
        self._open(Scorekeeper.start(db, night))

    def _open(self, keeper):
        self.night, self.controller = keeper.night, Controller(keeper, self.preferences, self.clock)
        self.controller.connect().subscribe(lambda view: setattr(self, "view", view))

    def reopen(self):
        self.clock.time += 60
        self._open(Scorekeeper.resume(self.db, self.night.opening.id))

    def saved(self):
        return Scorekeeper.resume(self.db, self.night.opening.id).night

    def seat(self, seat):
        return self.controller.connect(seat).view()

    def send(self, command, sender=ROOM):
        return self.controller.submit(sender, self.view.step, command)

    def offered(self, viewer=ROOM):
        offers = self.seat(viewer).offers
        return [f"{offer.who}: {offer.words}" if offer.who else offer.words for offer in offers]

    def click(self, words, viewer=ROOM):
        offered = self.offered(viewer)
        assert words in offered
        assert self.send(self.seat(viewer).offers[offered.index(words)].command, viewer)

    def press(self, *offers):
        """Click each, and wait until the table waits for somebody."""
        for words in offers:
            self.click(words)
            self.wait()

    def wait(self):
        while self.view.beat or self.view.phase in MOVING or self.offered()[:1] == [WAIT]:
            self.clock.ring()

    def catch_up(self):
        while self.view.beat:
            self.clock.ring()

    def start_deal(self, deck):
        with patch.object(cards, "shuffled", lambda cards: deck):
            assert self.send(c.DealHand())

    def deal(self, deck):
        self.start_deal(deck)
        self.wait()

    def look(self, *offers):
        self.press("Show my cards", *offers)

    def name(self, number):
        asked = self.view.amount
        assert self.send(c.Play(asked.seat, Move(asked.verb, number)))
        self.wait()

    def go_round(self):
        """Everyone has their look, and takes the next step in it."""
        while self.view.curtain:
            self.press(self.offered()[0])

    def set(self, **settings):
        """As from the settings dialog."""
        self.send(c.Hold())
        self.preferences.remember(**settings)
        self.send(c.Hold(False))

    def enter(self, *entries):
        assert self.send(c.Enter(entries))

    @property
    def said(self):
        return " ".join(self.view.said)

    @property
    def curtain(self):
        return self.view.curtain and self.view.curtain.seat

    def tags(self, seat):
        return [tag.words for tag in self.view.seats[seat].tags]

    def talk(self):
        tonight = self.controller.tonight()
        return tonight.hand_talk(len(tonight.night.finished_hands))


WAIT = "Turn the laptop…"


def spoken(table):
    return " ".join(line for speech in table.heard for line in speech.lines)
