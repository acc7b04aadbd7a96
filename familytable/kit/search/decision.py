"""A choice of moves, settled by playing them out in the same imagined deals."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import islice
from math import sqrt
from typing import ClassVar, NamedTuple

from familytable.engine.requests import Move, Request
from familytable.engine.table import View
from familytable.kit.bots import Bots, InWords, Slip
from familytable.kit.search.pack import Hands

_ROUND = 16  # Deals, between one weeding of the moves and the next.
_SURE = 2.3  # Standard errors.
_REVIEW = 160  # Deals.


class Plan(NamedTuple):
    move: Move
    worth: Callable[[Hands], float]  # To the seat, in points.
    aim: str = ""  # Where one move can begin several plans.


class Decision(ABC):
    playouts: ClassVar[int]  # The most to spend. Work is never timed, so a view has one answer.
    habit: ClassVar[float]  # By how many points a move must beat the rule of thumb's.
    luck: ClassVar[float]  # How many points one deal can turn on.

    def __init__(self, view: View, request: Request) -> None:
        self.view, self.request = view, request
        self.to_the_score = True  # Or else only this hand's points count.

    @abstractmethod
    def by_thumb(self) -> Move: ...

    @abstractmethod
    def moves(self) -> Sequence[Move]:
        """Those worth weighing."""

    @abstractmethod
    def plans(self, move: Move) -> Sequence[Plan]:
        """The plainest first."""

    @abstractmethod
    def deals(self) -> Iterator[Hands]: ...

    @abstractmethod
    def advice(self, plan: Plan) -> str:
        """One sentence: what to do, and why."""

    @cached_property
    def best(self) -> Plan:
        moves = dict.fromkeys([self.by_thumb(), *self.moves()])
        return self._race([plan for move in moves for plan in self.plans(move)])

    def slip(self, move: Move) -> Slip | None:
        """What this move gave away, if it surely did."""
        if move == self.best.move:
            return None
        made = self._race(self.plans(move))
        self.to_the_score = False
        # On other deals than chose the best, which flattered it.
        deals = list(islice(self.deals(), self.playouts // 2, self.playouts // 2 + _REVIEW))
        cost, error = self._gap([*map(self.best.worth, deals)], [*map(made.worth, deals)])
        self.to_the_score = True
        return (
            Slip(cost, self.advice(self.best))
            if cost > max(_SURE * error, 5 * self.habit)
            else None
        )

    def _race(self, plans: Sequence[Plan]) -> Plan:
        """Plans drop out as they fall behind, so the work goes to the close calls."""
        worths = [cache(plan.worth) for plan in plans]  # Late in a hand, the deals recur.
        results: dict[int, list[float]] = {number: [] for number in range(len(plans))}
        deals, spent, leader = self.deals(), 0, 0
        while len(results) > 1 and spent < self.playouts:
            batch = list(islice(deals, _ROUND))
            spent += _ROUND * (len(results) + 1)  # Imagining a deal costs as much as a playout.
            for number, so_far in results.items():
                start = 0 if number else self.habit
                so_far += [worths[number](hands) + start for hands in batch]
            leader = max(results, key=lambda number: sum(results[number]))
            for number in [*results]:
                gap, error = self._gap(results[leader], results[number])
                if gap > _SURE * error:
                    del results[number]
        return plans[leader]

    def _gap(self, better: Sequence[float], worse: Sequence[float]) -> tuple[float, float]:
        """The mean and its standard error, allowing for one unlucky deal that has not come up."""
        gaps = [a - b for a, b in zip(better, worse, strict=True)]
        mean = sum(gaps) / len(gaps)
        return mean, sqrt(sum([(gap - mean) ** 2 for gap in gaps]) + self.luck**2) / len(gaps)


def searching(
    plain: Callable[[View, Request], Move], decisions: Mapping[str, type[Decision]]
) -> Bots:
    """A game's computer players, from its decision for each kind of request."""

    def steady(view: View, request: Request) -> Move:
        return decisions[request.kind](view, request).by_thumb()

    def sharp(view: View, request: Request) -> Move:
        return decisions[request.kind](view, request).best.move

    def advise(view: View, request: Request, coins: InWords) -> str:
        decision = decisions[request.kind](view, request)
        return decision.advice(decision.best)

    def review(view: View, request: Request, move: Move) -> Slip | None:
        return decisions[request.kind](view, request).slip(move)

    return Bots({"plain": plain, "steady": steady, "sharp": sharp}, advise, review)
