"""The game box: the coins that are nobody's, kept in their trays from one night to the next."""

from typing import NamedTuple

from familytable.engine.events import BOX
from familytable.engine.game import Game, pile_key
from familytable.night.people import same_name
from familytable.night.stakes import Stakes


class GameBox(NamedTuple):
    """There is one for each coin and kind of night, so fun pennies never meet real ones."""

    stakes: Stakes
    night: str  # The last that was put away in it.
    trays: tuple[tuple[str, int], ...]
    stacks: tuple[tuple[str, int], ...] = ()  # What each player left that night with.
    short: int = 0  # Coins that have been taken out of it, and were not there.

    @property
    def coins(self) -> int:
        return sum(count for _, count in self.trays)

    def fits(self, stakes: Stakes) -> bool:
        return self.stakes == stakes.kind

    def laid_out(self, game: Game) -> dict[str, int]:
        """Coins go back in the tray of the same name. Other games' trays wait in the box."""
        tonight = {pile_key(pile): pile for pile in [*game.piles, BOX]}
        return {tonight[key]: n for tray, n in self.trays if (key := pile_key(tray)) in tonight}

    def stack_of(self, name: str, fresh: int) -> int:
        return next(iter(same_name(name, ((count, each) for each, count in self.stacks))), fresh)
