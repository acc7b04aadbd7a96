"""Payments that children make themselves: first the card is found, then the coins go one by one."""

from collections import Counter
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from familytable.engine.events import Coins, Seat
from familytable.kit.voice import NUMBERS


def seat_of(paid: Coins) -> Seat:
    seat = paid.source if isinstance(paid.source, int) else paid.target
    assert isinstance(seat, int)
    return seat


class Pushing:
    """How far they have got with one call. They take turns, so that each hears her own count."""

    def __init__(self) -> None:
        self.found: set[Seat] = set()
        self.pushed = Counter[Seat]()
        self.early = 0  # Taps that came while the last coin was still being counted.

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
        """One coin. When the voice can count no higher, all that are left."""
        seat = seat_of(paid)
        coins = self.rest_of(paid) if self.pushed[seat] == len(NUMBERS) else replace(paid, count=1)
        self.pushed[seat] += coins.count
        return coins
