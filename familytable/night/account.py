"""One player's night in figures. The money is the truth; the rest can be worked out again."""

import math
from collections.abc import Iterable

from msgspec import Struct

from familytable.engine.events import Seat
from familytable.engine.honors import Honor, Outcome
from familytable.engine.scoring import Scoring
from familytable.night.entries import Feat
from familytable.night.stakes import Stakes

REVISION = 4  # Raise it when a statistic or an honor changes, and the stored ones are rebuilt.
_DEEP = 10  # A loss to come back from is this many coins, and as many percent of what was brought.


class Best(Struct, frozen=True, order=True, array_like=True):
    size: int = 0
    word: str = ""  # The tray's key.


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
    honors: dict[str, int] = {}  # The game's own, by title.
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
        """How far they have climbed from a deep loss, once they have won all of it back."""
        deep = -self.lowest >= max(_DEEP, self.brought * _DEEP / 100)
        return self.from_play - self.lowest if deep and self.from_play >= 0 else 0

    def result(self, stakes: Stakes) -> int:
        """What the night came to: cents won for keeps or taken home from a treat, or else coins."""
        return (self.takes_home if stakes.terms == "treat" else self.net) * (stakes.cents or 1)

    @property
    def average(self) -> float:
        """Points a hand."""
        return self.points / (self.hands or 1)

    def place(self, scoring: Scoring) -> tuple[int, float]:
        """Sorts the best first: by games won, and then by the points of an average hand."""
        if not self.hands:
            return 0, math.inf
        return -self.games_won, self.average * (1 if scoring.low_wins else -1)

    def finish_game(self, won: bool, partners: Iterable[Seat]) -> None:
        self.games += 1
        self.games_won += won
        for partner in partners:
            games, wins = self.partners.get(partner, (0, 0))
            self.partners = {**self.partners, partner: (games + 1, wins + won)}

    def honor(self, honors: Iterable[Honor], hand: Outcome) -> None:
        for honor in honors:
            if (size := honor.measure(hand)) > 0:
                self.honors[honor.title] = honor.with_(self.honors.get(honor.title, 0), size)

    def note(self, feat: Feat) -> None:
        if feat.word.lower() == "swapped":
            self.swaps += 1
            self.swap_gain += feat.count
        elif feat.word.lower() == "bought":
            self.purchases += 1
            self.purchase_gain += feat.count
