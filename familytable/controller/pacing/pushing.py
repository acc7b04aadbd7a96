"""Payments that children make themselves. One tap pays, and a win is scooped up in several."""

from collections import Counter
from collections.abc import Collection, Sequence
from math import ceil

from msgspec.structs import replace

from familytable.engine.events import Coins, Seat
from familytable.kit import voice
from familytable.kit.phrases import Lines

SCOOPS = 12  # The most taps that a win takes. A larger one comes in handfuls.


def seat_of(paid: Coins) -> Seat:
    seat = paid.source if isinstance(paid.source, int) else paid.target
    assert isinstance(seat, int)
    return seat


def is_a_win(paid: Coins) -> bool:
    return paid.target == seat_of(paid)


class Pushing:
    """How far they have got with one call. They take turns, so that each hears her own count."""

    def __init__(self) -> None:
        self.found: set[Seat] = set()
        self.pushed = Counter[Seat]()
        self._scoops = Counter[Seat]()
        self.early = 0  # Taps that came while the last scoop was still being counted.

    def now(self, untapped: Sequence[Coins], children: Collection[Seat]) -> Coins | None:
        return min(
            (paid for paid in untapped if seat_of(paid) in children),
            key=lambda paid: (not self.pushed[seat_of(paid)], self.looks_for(paid)),
            default=None,
        )

    def looks_for(self, paid: Coins) -> bool:
        return bool(paid.cards) and seat_of(paid) not in self.found

    def rest_of(self, paid: Coins) -> Coins:
        return replace(paid, count=paid.count - self.pushed[seat_of(paid)])

    def push(self, paid: Coins) -> Coins:
        """The coins that one tap moves."""
        seat, rest = seat_of(paid), self.rest_of(paid).count
        count = ceil(rest / (SCOOPS - self._scoops[seat])) if is_a_win(paid) else rest
        self.pushed[seat] += count
        self._scoops[seat] += 1
        return replace(paid, count=count)

    def lines(self, paid: Coins) -> Lines:
        """For the last tap. The voice begins no count that it has too few numbers to finish."""
        so_far = self.pushed[seat_of(paid)]
        if not is_a_win(paid):
            return (voice.FOUND,) if paid.cards else ()
        if paid.count in voice.NUMBERS:
            return (voice.NUMBERS[so_far],)
        return (voice.TAKE_HOME,) if so_far == paid.count else ()
