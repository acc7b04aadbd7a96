"""Averages over many hands, each with its 95% interval."""

from collections import Counter
from collections.abc import Hashable
from math import sqrt
from statistics import stdev
from typing import NamedTuple

from familytable.engine.events import Coins, Seat
from familytable.engine.hand import Hand

FEWEST_BATCHES, MOST_BATCHES = 10, 64


class Estimate(NamedTuple):
    mean: float  # For one hand.
    margin: float | None  # Half the 95% interval; None after too few hands to say.


class Odds:
    """Hands are linked by the trays that carry over, so the intervals come from batch means.

    A batch is whole rounds of the deal. Batches double in length as they fill up, so a run of any
    length, stopped anywhere, takes the same memory.
    """

    def __init__(self, seats: int) -> None:
        self.hands = 0
        self.games = 0
        self.games_won = Counter[Seat]()
        self._length = seats
        self._batches = [Counter[Hashable]()]  # The last is not yet full.

    def add(self, hand: Hand) -> None:
        deal, batch = hand.deal, self._batches[-1]
        for seat in deal.seats:
            batch[seat] += hand.table.coins[seat] - deal.coins[seat]
            batch["points", seat] += hand.table.points[seat]
        batch["dealer"] += hand.table.coins[deal.dealer] - deal.coins[deal.dealer]
        batch["blocked"] += not hand.winners
        batch.update({("pays", e.source) for e in hand.events if isinstance(e, Coins) and e.count})
        self.hands += 1
        if scoring := hand.game.scoring:
            winners = scoring.game_winners(deal, hand.table.points)
            self.games += bool(winners)
            self.games_won.update(winners)
        if self.hands % self._length:
            return
        if len(self._batches) == MOST_BATCHES:
            for first, second in zip(self._batches[::2], self._batches[1::2], strict=True):
                first.update(second)  # Adding with + would drop the losses.
            self._batches, self._length = self._batches[::2], self._length * 2
        self._batches.append(Counter())

    def pays(self, pile: str) -> Estimate:
        return self._chance(("pays", pile))

    def blocked(self) -> Estimate:
        return self._chance("blocked")

    def deal(self) -> Estimate:
        """What the dealer wins."""
        return self._estimate("dealer")

    def wins(self, seat: Seat) -> Estimate:
        return self._estimate(seat)

    def points(self, seat: Seat) -> Estimate:
        return self._estimate(("points", seat))

    def _chance(self, key: Hashable) -> Estimate:
        mean, margin = self._estimate(key)
        # What never happened in n hands may still happen three times in n.
        return Estimate(mean, None if margin is None else max(margin, 3 / self.hands))

    def _estimate(self, key: Hashable) -> Estimate:
        mean = sum(batch[key] for batch in self._batches) / self.hands
        means = [batch[key] / self._length for batch in self._batches[:-1]]
        if len(means) < FEWEST_BATCHES:
            return Estimate(mean, None)
        freedom = len(means) - 1
        student = 1.96 + 2.37 / freedom + 2.82 / freedom**2  # Within 0.2% of Student's t.
        return Estimate(mean, student * stdev(means) / sqrt(len(means)))
