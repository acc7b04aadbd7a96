"""A game's own records, such as moons shot. Each is read from what a finished hand keeps."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from familytable.engine.events import Place, Seat
from familytable.engine.table import Deal


class Outcome(NamedTuple):
    """One seat's part in a finished hand, whether it was dealt or played with a real deck."""

    seat: Seat
    deal: Deal
    won: bool
    points: dict[Seat, int]  # Everybody's.
    payments: Sequence[tuple[Place, Place, int, str]]
    feats: dict[str, int]  # Its own calls among `Game.feats`, each with its count.

    @property
    def scored(self) -> int:
        return self.points.get(self.seat, 0)

    def paid(self, why: str) -> int:
        mine = (each for each in self.payments if each[0] == self.seat and each[3] == why)
        return sum(coins for _, _, coins, _ in mine)


class Honor(NamedTuple):
    """The most in one hand, or with `adds_up`, in all of them. 0 or less is no record."""

    title: str
    told: str  # After a name, with {} for its size.
    size: Callable[[int], str] | None  # In words. With None, it is in coins.
    measure: Callable[[Outcome], int]
    adds_up: bool = False

    def with_(self, so_far: int, more: int) -> int:
        return so_far + more if self.adds_up else max(so_far, more)


def so_many(thing: str) -> Callable[[int], str]:
    return lambda count: f"1 {thing}" if count == 1 else f"{count:,} {thing}s"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count:,} times")


def tally(title: str, told: str, happened: Callable[[Outcome], bool]) -> Honor:
    return Honor(title, told, times, happened, adds_up=True)


CLEAN = tally("Clean hands", "got through a hand with no points {}", lambda hand: hand.scored <= 0)
