"""`python -m tools.presses` counts what a hand of Tripoley asks of four people at one laptop.

They click the real window's buttons, on a clock that jumps to whatever is due next.
"""

import argparse
import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import mean
from unittest.mock import patch

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QWidget

from familytable.controller.commands import Amend, AskToLook, Cover, Hurry, LeadSuit
from familytable.controller.views import Phase
from familytable.engine.cards import PACK, Card, shuffled
from familytable.games import GAMES
from familytable.ui.scene.felt import Felt
from familytable.ui.shell.window import Window
from familytable.ui.widgets.guard import Guard
from tools.driver import FAMILY, Driver, scratch_window, settle

# How often somebody does each thing, given the chance.
SWAPS, BIDS, RAISES, GLANCES_AT_A_LEAD = 0.2, 0.35, 0.3, 0.1
CURTAINS, GLANCES, PRESSES = "curtains", "glances", "presses"
LEADS, CLAIMS, CARDS = "leads chosen", "money cards called", "cards tapped"
BLIND, CONTROLS = "presses made blind", "controls in a look"


class Players:
    """A press is blind if it is for cards that their holder has not seen, or has no alternative."""

    def __init__(self, window: Window, seed: int) -> None:
        self._driver = Driver(window, "tripoley", FAMILY[:4], 2000, seed)
        self._table = self._driver.table
        self._chance, self._decks = random.Random(seed), random.Random(seed)
        self._count = Counter[str]()
        self._seen = defaultdict[int, set[Card]](set)

    def play_a_hand(self) -> Counter[str]:
        self._count = Counter()
        self._seen.clear()
        deck = shuffled(PACK, self._decks)
        with patch("familytable.engine.cards.shuffled", return_value=deck):
            self._press(self._table.next)
        while not self._table.view.ending:
            self._step()
        settle()
        return self._count

    def _step(self) -> None:
        table, view = self._table, self._table.view
        for seat in view.seats:
            self._seen[seat.seat] |= set(seat.cards)
        if view.hand:
            self._decide_in_a_look()
        elif view.curtain and view.curtain.ready:
            self._count[CURTAINS] += 1
            self._press(table.next)
        elif view.beat:
            table.send(Hurry())  # In place of watching the cards travel.
        elif view.phase == Phase.CLAIMING:
            self._claim()
        elif view.phase != Phase.ASKING:
            self._driver.clock.ring()
        else:
            self._answer_in_public()

    def _decide_in_a_look(self) -> None:
        table, hand = self._table, self._table.view.hand
        assert hand
        self._seen[hand.seat] |= {spot.card for spot in table.curtain.spots()}
        controls = [each for each in table.findChildren(QWidget) if _is_a_control(each)]
        self._count[CONTROLS] = max(self._count[CONTROLS], len(controls))
        swap = [b for b in table.others if b.isVisible() and b.accessibleName() == "Swap it"]
        if table.view.amount:
            self._bid_or_pass()
        else:
            self._press(swap[0] if swap and self._does(SWAPS) else table.next)

    def _answer_in_public(self) -> None:
        table, hand = self._table, self._driver.night.hand
        assert hand and hand.request
        seat, view = hand.request.seat, table.view
        alternatives = view.taps or Amend() in [offer.command for offer in view.offers]
        known = self._seen[seat].issuperset(hand.table.cards[seat])
        self._count[BLIND] += not known or (hand.request.forced and not alternatives)
        suits = [b for b in table.others if isinstance(table.command_of(b), LeadSuit)]
        if view.amount:
            self._bid_or_pass()
        elif view.taps:
            self._count.update([PRESSES, CARDS])
            table.tapped(seat, self._chance.choice(view.taps).card)
        elif suits:
            if self._does(GLANCES_AT_A_LEAD):
                self._count.update([PRESSES, GLANCES])
                assert table.send(AskToLook(seat, glance=True)) and table.send(Cover())
            self._count[LEADS] += 1
            self._press(self._chance.choice(suits))
        else:
            self._press(table.next)

    def _claim(self) -> None:
        """The holder speaks up. If nobody does, somebody has the table find the card."""
        table, hand = self._table, self._driver.night.hand
        held = hand.table.cards if hand else {}
        holders = [
            seat.seat
            for seat in table.view.seats
            if any(f"the {card.name}?" in table.view.coming for card in held.get(seat.seat, ()))
        ]
        self._count[CLAIMS] += 1
        self._press(table.hotspots.at[holders[0]] if holders else table.next)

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


def _is_a_control(widget: QWidget) -> bool:
    return isinstance(widget, QAbstractButton | QLineEdit) and widget.isVisible()


@contextmanager
def in_no_time(window: Window) -> Iterator[None]:
    window.remember(explained=tuple(GAMES), reduced_motion=True)
    window.setUpdatesEnabled(False)
    with (
        patch.object(Guard, "seconds", 0),  # It keeps real time, and these people take none.
        patch.object(Felt, "refresh", lambda _: None),  # Painting would take most of the run.
    ):
        yield


def measure(window: Window, hands: int, face_up: bool, seed: int = 1) -> list[Counter[str]]:
    window.remember(lay_out=tuple(GAMES) * face_up)
    with in_no_time(window):
        players = Players(window, seed)
        return [players.play_a_hand() for _ in range(hands)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=200)
    hands = parser.parse_args().hands
    with scratch_window() as window:
        for title, face_up in (("Secret hands", False), ("Face up after the sale", True)):
            counts = measure(window, hands, face_up)
            print(f"{title}, {hands} hands:")
            for what in (CURTAINS, GLANCES, PRESSES, LEADS, CLAIMS, CARDS):
                each = [count[what] for count in counts]
                print(f"  {mean(each):.1f} {what} a hand ({min(each)} to {max(each)})")
            print(f"  at most {max(count[CONTROLS] for count in counts)} {CONTROLS}")
            print(f"  {sum(count[BLIND] for count in counts)} {BLIND}", flush=True)


if __name__ == "__main__":
    main()
