"""`python -m tools.presses` counts what a hand of Tripoley asks of four people at one laptop.

They click the real window's buttons, on a clock that jumps to whatever is due next.
"""

import argparse
import random
from collections import Counter, defaultdict
from statistics import mean
from unittest.mock import patch

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from familytable.controller.commands import AskToLook, Hurry
from familytable.controller.views import Phase
from familytable.engine.cards import PACK, Card, shuffled
from familytable.games import GAMES
from familytable.games.tripoley.play import PLAYED
from familytable.ui.scene.felt import Felt
from familytable.ui.shell.window import Window
from familytable.ui.widgets.controls import Choice
from familytable.ui.widgets.guard import Guard
from tools.driver import FAMILY, Driver, scratch_window, settle

# How often somebody does each thing, given the chance.
SWAPS, BIDS, RAISES, CHANGES_PLAN, LOOKS_ANYWAY = 0.2, 0.35, 0.3, 0.25, 0.1
HAND_OVERS, PRESSES, UNSEEN = "hand-overs", "presses", "hands played unseen"


class Players:
    def __init__(self, window: Window, plans: bool, seed: int) -> None:
        self._driver = Driver(window, "tripoley", FAMILY[:4], 2000, seed)
        self._table, self._plans = self._driver.table, plans
        self._chance, self._decks = random.Random(seed), random.Random(seed)
        self._count = Counter[str]()
        self._seen = defaultdict[int, set[Card]](set)

    def play_a_hand(self) -> Counter[str]:
        self._count, unseen = Counter(), set[int]()
        self._seen.clear()
        deck = shuffled(PACK, self._decks)
        with patch("familytable.engine.cards.shuffled", return_value=deck):
            self._press(self._table.next)
        while not self._table.view.ending:
            self._step()
            if (hand := self._driver.night.hand) and (cards := hand.table.cards)[PLAYED]:
                unseen |= {s for s in hand.deal.seats if not self._seen[s].issuperset(cards[s])}
        self._count[UNSEEN] = len(unseen)
        settle()
        return self._count

    def _step(self) -> None:
        table, view = self._table, self._table.view
        if view.hand:
            self._decide_in_a_look()
        elif view.curtain and view.curtain.ready:
            self._count[HAND_OVERS] += 1
            self._press(table.next)
        elif view.beat:
            table.send(Hurry())  # In place of watching the cards travel.
        elif view.phase != Phase.ASKING:
            self._driver.clock.ring()
        elif view.amount:
            self._bid_or_pass()
        elif self._does(LOOKS_ANYWAY):
            buttons = [table.next, *table.others]
            self._press(next(b for b in buttons if isinstance(table.command_of(b), AskToLook)))
        else:
            self._press(table.next)

    def _decide_in_a_look(self) -> None:
        table, hand = self._table, self._table.view.hand
        assert hand
        showing = {spot.card for spot in table.curtain.spots()}
        if not showing <= self._seen[hand.seat]:
            self._seen[hand.seat] |= showing
            self._plan()
        swap = [b for b in table.others if b.isVisible() and b.accessibleName() == "Swap it"]
        if table.view.amount:
            self._bid_or_pass()
        else:
            self._press(swap[0] if swap and self._does(SWAPS) else table.next)

    def _plan(self) -> None:
        for choice in self._table.curtain.findChildren(Choice):
            *suits, ask_me = choice.buttons.values()
            if not (self._plans or ask_me.isChecked()):
                self._press(ask_me)
            elif self._plans and self._does(CHANGES_PLAN):
                self._press(next(suit for suit in suits if not suit.isChecked()))

    def _bid_or_pass(self) -> None:
        if not self._does(BIDS):
            self._press(self._table.next)
            return
        while self._does(RAISES):
            self._press(self._table.bidding.stepper.more)
        self._press(self._table.bidding.button)

    def _does(self, share: float) -> bool:
        return self._chance.random() < share

    def _press(self, button: QAbstractButton) -> None:
        assert button.isVisible() and button.isEnabled(), button.accessibleName()
        self._count[PRESSES] += 1
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)


def measure(window: Window, hands: int, plans: bool, seed: int = 1) -> list[Counter[str]]:
    window.remember(explained=tuple(GAMES), reduced_motion=True)
    window.setUpdatesEnabled(False)
    with (
        patch.object(Guard, "seconds", 0),  # It keeps real time, and these people take none.
        patch.object(Felt, "refresh", lambda _: None),  # Painting would take most of the run.
    ):
        players = Players(window, plans, seed)
        return [players.play_a_hand() for _ in range(hands)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=200)
    hands = parser.parse_args().hands
    with scratch_window() as window:
        for title, plans in (("With plans", True), ("Without plans", False)):
            counts = measure(window, hands, plans)
            print(f"{title}, {hands} hands:")
            for what in (HAND_OVERS, PRESSES):
                each = [count[what] for count in counts]
                print(f"  {mean(each):.1f} {what} a hand ({min(each)} to {max(each)})")
            print(f"  {sum(count[UNSEEN] for count in counts)} {UNSEEN}", flush=True)


if __name__ == "__main__":
    main()
