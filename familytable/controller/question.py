"""With a real deck: the question that the family's last tap has opened."""

from enum import StrEnum, auto
from typing import Self

import msgspec
from msgspec import Struct

from familytable.engine.events import Seat
from familytable.night.scored_hand import ScoredHand


class About(StrEnum):
    ANYTHING = auto()
    BUYER = auto()
    PRICE = auto()
    WINNER = auto()
    SHARERS = auto()
    BETTORS = auto()
    BET = auto()
    FINE = auto()
    OUT = auto()
    CARDS_LEFT = auto()


class Question(Struct, frozen=True):
    """It moves no coin until it is answered. Until then it is saved as the hand's memo."""

    about: About = About.ANYTHING
    tray: str = ""
    seats: tuple[Seat, ...] = ()

    @classmethod
    def opened(cls, hand: ScoredHand) -> Self | None:
        try:
            return msgspec.json.decode(hand.memo, type=cls)
        except msgspec.DecodeError:  # It has no memo.
            return None

    @classmethod
    def of(cls, hand: ScoredHand) -> Self:
        """The one that was opened, or else the next that the hand needs answered."""
        score = hand.score
        if opened := cls.opened(hand):
            return opened
        if owed := score.owed:
            return cls(About.WINNER, next(iter(owed)))
        if not score.ended:
            return cls()
        if score.poker_to_come:
            return cls(About.WINNER, score.poker_to_come)
        return cls(About.CARDS_LEFT, seats=(score.uncounted[0],))

    def save_in(self, hand: ScoredHand) -> None:
        hand.memo = "" if self.about == About.ANYTHING else msgspec.json.encode(self).decode()
