"""`python -m tools.looks`: how many private looks the window offers in a four-player hand."""

import random
from collections import Counter

from familytable.players import choose
from tools.driver import FAMILY, Driver, scratch_window

HANDS = 200


def main() -> None:
    """Everyone takes every look that a choice offers, but a bidder only once in an auction."""
    looks, chance = Counter[str](), random.Random(1)
    with scratch_window() as window:
        sitting = Driver(window, "tripoley", FAMILY[:4], 10_000, seed=1)
        table, night = sitting.table, sitting.night
        for _ in range(HANDS):
            sitting.deal()
            bidders = set()
            while (hand := night.hand) and (request := hand.request):
                offered = [
                    button.text() for button in (table.next, *table.others) if button.isVisible()
                ]
                if "Look at my cards" in offered:
                    bidders.add(request.seat)
                elif ": look and" in offered[0]:
                    looks[request.kind] += 1
                sitting.answer(choose(night.game, "plain", hand.view([request.seat]), chance))
            looks["bid"] += len(bidders)
    each = ", ".join(f"{count / HANDS:.2f} to {kind}" for kind, count in looks.items())
    print(f"{looks.total() / HANDS:.2f} looks a hand over {HANDS} hands: {each}")


if __name__ == "__main__":
    main()
