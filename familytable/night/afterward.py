"""What has been said in mid-hand: who sits out, comes back or leaves, and that it is the last."""

from copy import copy
from typing import Self

from msgspec import Struct

from familytable.engine.events import Seat
from familytable.night import entries as e
from familytable.night.night import Night

Wish = e.SitOut | e.SitIn | e.Leave


class Afterward(Struct, frozen=True):
    """It is read against the night, so what has been done or overtaken needs no clearing away."""

    wishes: tuple[Wish, ...] = ()
    since: int = 0  # How many entries the night had.
    last: int = 0  # The number of the last hand.

    @classmethod
    def said(cls, night: Night, wishes: tuple[Wish, ...], last: bool) -> Self:
        return cls(wishes, len(night.entries), _number(night) if last else 0)

    def waiting(self, night: Night) -> tuple[Wish, ...]:
        later = night.entries[self.since :] if self.wishes else ()
        done = {entry.player for entry in later if isinstance(entry, Wish)}
        return tuple(wish for wish in self.wishes if wish.player not in done)

    def due(self, night: Night) -> tuple[Wish, ...]:
        """With the next deal. The same people play all of a game for points."""
        return () if night.hand or night.points else self.waiting(night)

    def dealers(self, night: Night) -> list[Seat]:
        """Of the next hand, once what is due has been done."""
        then = copy(night)
        then.away = set(night.away)
        for wish in self.due(night):
            (then.away.discard if isinstance(wish, e.SitIn) else then.away.add)(wish.player)
        return then.dealers()

    def is_last(self, night: Night) -> bool:
        """The hand in play, or else the one that has just ended."""
        return 0 < self.last == _number(night)


def _number(night: Night) -> int:
    return len(night.finished_hands) + bool(night.hand)
