"""One player's night in figures. The money is the truth; the rest can be worked out again."""

from collections.abc import Iterable

from msgspec import Struct

from familytable.engine.events import Seat
from familytable.kit import poker
from familytable.night.entries import POKER, Feat
from familytable.night.stakes import Stakes

REVISION = 2  # Raise it when a statistic changes, and the stored ones are rebuilt at once.


class Best(Struct, frozen=True, order=True, array_like=True):
    size: int = 0
    word: str = ""  # The tray's key.


class BestPoker(Struct, frozen=True, order=True, array_like=True):
    size: int = 0  # The hand's score.

    @property
    def word(self) -> str:
        return poker.name_of(self.size) if self.size else ""


class Account(Struct, omit_defaults=True):
    brought: int = 0  # The starting stack and every buy-in.
    net: int = 0
    corrected: int = 0  # The part of `net` that came after the night had finished.
    from_play: int = 0  # `net` without rulings, and without the sharing of the trays.
    hands: int = 0
    deals: int = 0
    wins: int = 0
    lowest: int = 0  # The lowest that `from_play` has been.
    best_hand: int = 0  # The most coins won in one hand.
    biggest_tray: Best = Best()
    best_poker: BestPoker = BestPoker()
    swaps: int = 0
    swap_gain: int = 0
    purchases: int = 0
    purchase_gain: int = 0
    computer: bool = False  # The seat's own player, not a stand-in.
    points: int = 0  # In every hand of the night. They are never added to money.
    games: int = 0  # For points, and played to their end.
    games_won: int = 0
    partners: dict[Seat, tuple[int, int]] = {}  # With each, the games played and those won.

    @property
    def takes_home(self) -> int:
        return self.brought + self.net

    @property
    def comeback(self) -> int:
        """How far they have climbed from their deepest loss."""
        return self.from_play - self.lowest if self.lowest < 0 else 0

    def result(self, stakes: Stakes) -> int:
        """What the night came to: cents won for keeps or taken home from a treat, or else coins."""
        return (self.takes_home if stakes.terms == "treat" else self.net) * (stakes.cents or 1)

    def finish_game(self, won: bool, partners: Iterable[Seat]) -> None:
        self.games += 1
        self.games_won += won
        for partner in partners:
            games, wins = self.partners.get(partner, (0, 0))
            self.partners = {**self.partners, partner: (games + 1, wins + won)}

    def note(self, feat: Feat) -> None:
        if feat.why == POKER:
            self.best_poker = max(self.best_poker, BestPoker(feat.count))
        elif feat.word.lower() == "swapped":
            self.swaps += 1
            self.swap_gain += feat.count
        elif feat.word.lower() == "bought":
            self.purchases += 1
            self.purchase_gain += feat.count
