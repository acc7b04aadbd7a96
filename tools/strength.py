"""What one `sharp` seat wins among `plain` or `steady` ones, on each variant of Tripoley.

    python -m tools.strength [--hands N] [--seed N] [--seats N...] [--rivals LEVEL...] [VARIANT...]

Every deck is played twice: with `sharp` in the first seat, and with one more rival there. Among
equals that seat wins nothing on average, so taking its winnings off leaves the mean as it is and
removes much of the luck of the cards.
"""

import argparse
from collections.abc import Iterator
from itertools import islice
from math import sqrt
from statistics import mean, stdev

from familytable.bots import simulation
from familytable.bots.odds import Estimate
from familytable.games.tripoley.rules import GAME
from familytable.night.entries import MOST_COINS, Level, Opening
from familytable.night.night import Night
from familytable.night.people import Person

BATCHES, STUDENT = 30, 2.045  # Trays link the hands, so the interval comes from batch means.


def edge(variant: str, seats: int, rival: Level, hands: int, seed: int) -> Estimate:
    """In coins a hand. Each batch is whole rounds of the deal, so `hands` is rounded down."""
    length = max(1, hands // (BATCHES * seats)) * seats
    rivals: list[Level] = [rival] * (seats - 1)
    sharp = _winnings(variant, ["sharp", *rivals], seed)
    equal = _winnings(variant, [rival, *rivals], seed)
    means = [mean(islice(sharp, length)) - mean(islice(equal, length)) for _ in range(BATCHES)]
    return Estimate(mean(means), STUDENT * stdev(means) / sqrt(BATCHES))


def _winnings(variant: str, levels: list[Level], seed: int) -> Iterator[int]:
    chosen = GAME.read_variant(variant)
    opening = Opening(
        id="",
        game=GAME.key,
        started="",
        stacks=(MOST_COINS,) * len(levels),
        rules=dict(chosen.rules),
        board=chosen.board,
        computers=dict(enumerate(levels)),
    )
    night = Night(opening, [Person(f"Seat {number}") for number in range(len(levels))])
    for hand in simulation.hands(night, seed):
        yield hand.table.coins[0] - hand.deal.coins[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", default=list(GAME.variants))
    parser.add_argument("--hands", type=int, default=4200)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--seats", type=int, nargs="+", default=[4, 7])
    parser.add_argument("--rivals", nargs="+", default=["plain", "steady"])
    options = parser.parse_args()
    for rival in options.rivals:
        for variant in options.variants:
            for seats in options.seats:
                wins, margin = edge(variant, seats, rival, options.hands, options.seed)
                print(f"{variant}, {seats} seats, {rival}: {wins:+.2f} ± {margin:.2f}", flush=True)


if __name__ == "__main__":
    main()
