"""The night as the table's dialogs may know it: all but the cards of the hand in play."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from familytable.engine.events import Place, Seat
from familytable.games import PRESENTERS
from familytable.kit.display import Label
from familytable.night import settle
from familytable.night.afterward import Wish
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
    remarks: Sequence[tuple[int, str]]  # Said at the table but not saved, each with its hand.
    wishes: tuple[Wish, ...] = ()  # For after this hand.
    last: bool = False  # It has been called the last hand.

    @classmethod
    def of(
        cls, night: Night, you: Seat | None = None, remarks: Sequence[tuple[int, str]] = ()
    ) -> Self:
        return cls(
            Night(night.opening, night.people, night.entries),
            night.hand is not None,
            night.coins_now,
            talk.hand_talk(night, len(night.finished_hands), you),
            talk.rulings_undone(night, night.hand.payments() if night.hand else ()),
            {pile: PRESENTERS[night.game.key].label(night.game, pile) for pile in night.game.piles},
            you,
            tuple(remarks),
        )

    @property
    def ranked(self) -> bool:
        """On a treat nobody is up or down."""
        return self.night.stakes.terms != "treat"

    @property
    def standings(self) -> dict[Seat, int]:
        """How far up each seat is, in the order in which to list them."""
        night = self.night
        nets = {
            seat: account.net + self.coins.get(seat, 0) - night.coins.get(seat, 0)
            for seat, account in enumerate(night.accounts)
        }
        return dict(
            sorted(
                nets.items(),
                key=lambda each: (*settle.by_points(night, each[0]), -each[1] * self.ranked),
            )
        )

    def hand_talk(self, number: int) -> list[str]:
        past = number < len(self.night.finished_hands)
        said = talk.hand_talk(self.night, number, self.you) if past else self.talk
        return said + [remark for hand, remark in self.remarks if hand == number]
