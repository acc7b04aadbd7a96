"""`python -m tools.child_presses` counts what a hand of Grandma's Game asks of four people.

They press the real window's gold button whenever the table waits, on a clock that jumps.
"""

import argparse
import random
from collections import Counter
from functools import partial
from statistics import mean

from familytable.controller.views import Phase
from familytable.engine.cards import shuffled
from familytable.ui.shell.window import Window
from tools.driver import FAMILY, Driver, scratch_window, shuffling
from tools.presses import in_no_time

PAYING, WINNING, TURNING = KINDS = "paying", "winning", "turning cards"


def _play_a_hand(driver: Driver) -> Counter[str]:
    table, count = driver.table, Counter[str]()
    unsorted = 0  # Finding a card is paying or winning, by the way that her coins then go.
    while not (count and table.view.phase == Phase.BETWEEN_HANDS):
        view = table.view
        if view.beat or view.phase == Phase.RUNNING:
            driver.clock.ring()
            continue
        table.next.click()
        if view.phase != Phase.SPOTTING:
            count[TURNING] += 1
            continue
        unsorted += 1
        if paid_in := table.view.trays[0].coins - view.trays[0].coins:
            count[PAYING if paid_in > 0 else WINNING] += unsorted
            unsorted = 0
    return count


def measure(window: Window, hands: int, children: int, seed: int = 1) -> list[Counter[str]]:
    names = FAMILY[:4]
    window.remember(children=tuple(names[4 - children :]))
    with in_no_time(window), shuffling(partial(shuffled, chance=random.Random(seed))):
        driver = Driver(window, "grandmas", names, 2000, seed)
        return [_play_a_hand(driver) for _ in range(hands)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=40)
    hands = parser.parse_args().hands
    with scratch_window() as window:
        for children in range(3):
            counts = measure(window, hands, children)
            each = ", ".join(f"{mean(c[kind] for c in counts):.1f} {kind}" for kind in KINDS)
            total = mean(count.total() for count in counts)
            print(f"{children} of 4 are children: {total:.1f} presses a hand: {each}", flush=True)


if __name__ == "__main__":
    main()
