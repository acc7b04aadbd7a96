"""Who may see which cards, and who has had their look."""

from dataclasses import dataclass
from typing import Self

import msgspec
from msgspec import Struct

from familytable.engine.events import Cards, Seat
from familytable.night.live_hand import LiveHand

STILL_FOR = 1.5  # Seconds with nothing pressed before a hand can be uncovered.


class Memo(Struct):
    """Saved with an unfinished hand, and as secret as its deck."""

    lone: Seat | None = None  # The one person that it was dealt to, among computers.
    lay_out: bool = False  # It was dealt to lie face up once the play starts.
    looked: dict[Seat, int] = {}  # How many hands each had been given at their last look.

    @classmethod
    def of(cls, hand: LiveHand) -> Self:
        try:
            return msgspec.json.decode(hand.memo, type=cls)
        except msgspec.DecodeError:  # It has none. Everyone has another look, and that is all.
            return cls()

    def save_in(self, hand: LiveHand) -> None:
        hand.memo = msgspec.json.encode(self).decode()

    def has_looked(self, hand: LiveHand, seat: Seat) -> bool:
        """At the cards that it holds now."""
        return self.looked.get(seat) == hands_given(hand, seat)


def hands_given(hand: LiveHand, seat: Seat) -> int:
    return sum(isinstance(e, Cards) and e.target == seat != e.source for e in hand.events)


@dataclass
class Look:
    """The laptop is with one player, or on its way there."""

    seat: Seat
    first: bool = False  # At these cards. It ends only with an answer.
    glance: bool = False
    ready: bool = False
    uncovered: bool = False
