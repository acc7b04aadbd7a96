"""The night as the table's dialogs may know it: all but the cards of the hand in play."""

from typing import NamedTuple, Self

from familytable.engine.events import Place, Seat
from familytable.games.presenter import Label
from familytable.games.presenters import PRESENTERS
from familytable.night.night import Night
from familytable.words import talk


class Tonight(NamedTuple):
    night: Night  # A copy, up to its last entry.
    in_hand: bool
    coins: dict[Place, int]  # With the payments of the hand in play.
    talk: list[str]  # Since the last finished hand.
    rulings: str  # Those that a misdeal would take back.
    labels: dict[str, Label]  # Of the trays.
    you: Seat | None

    @classmethod
    def of(cls, night: Night, you: Seat | None = None) -> Self:
        return cls(
            Night(night.opening, night.people, night.entries),
            night.hand is not None,
            night.coins_now,
            talk.hand_talk(night, len(night.finished_hands), you),
            talk.rulings_undone(night, night.hand.payments() if night.hand else ()),
            {pile: PRESENTERS[night.game.key].label(pile) for pile in night.game.piles},
            you,
        )
