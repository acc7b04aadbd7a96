"""Who may see which cards, who has had their look, and what each of them plans."""

from dataclasses import dataclass
from typing import Self

import msgspec
from msgspec import Struct

from familytable.engine.events import Cards, Seat
from familytable.kit.planning import Plan
from familytable.night.live_hand import LiveHand

STILL_FOR = 1.5  # Seconds with nothing pressed before a hand can be uncovered.


class Seen(Struct, frozen=True, array_like=True):
    hands: int  # How many the seat had been given by then.
    plan: Plan


class Memo(Struct):
    """Saved with an unfinished hand, and as secret as its deck."""

    lone: Seat | None = None  # The one person that it was dealt to, among computers.
    seen: dict[Seat, Seen] = {}

    @classmethod
    def of(cls, hand: LiveHand) -> Self:
        try:
            return msgspec.json.decode(hand.memo, type=cls)
        except msgspec.DecodeError:  # It has none. Everyone has another look, and that is all.
            return cls()

    def save_in(self, hand: LiveHand) -> None:
        hand.memo = msgspec.json.encode(self).decode()

    def plan(self, hand: LiveHand, seat: Seat) -> Plan | None:
        """None until the seat has had its look at the cards that it holds now."""
        seen = self.seen.get(seat)
        return seen.plan if seen and seen.hands == hands_given(hand, seat) else None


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
    plan: Plan = ()
