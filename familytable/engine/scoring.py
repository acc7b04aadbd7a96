"""Games for points: who has done best, when a game is over, and what its stake pays."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from familytable.engine.events import Call, Coins, Event, Seat
from familytable.engine.table import Deal, Rules, Table

POT = "pot"
MOST_POINTS = 1_000_000  # In one hand, or as a target.
GAME_WON, STAKE, STAKE_WON = "game-won", "stake", "stake-won"  # The events that end a game.
Totals = Mapping[Seat, int]


class Scoring(Struct, frozen=True):
    low_wins: bool = False
    target: int = 0  # Unless a house rule "target" says. With 0, every hand is a game.
    partners: bool = False  # They sit opposite, and each has the side's points.
    endless: bool = False  # With no target, a game goes on instead.

    def target_by(self, rules: Rules) -> int:
        return int(rules.get("target", self.target))

    def side(self, deal: Deal, seat: Seat) -> list[Seat]:
        across = self._across(len(deal.seats))
        return [seat, deal.after(seat, across)] if across else [seat]

    def sides(self, seats: Sequence[Seat]) -> list[tuple[Seat, ...]]:
        """Of those who sit in this order."""
        count = self._across(len(seats)) or len(seats)
        return [tuple(seats[first::count]) for first in range(count)]

    def _across(self, players: int) -> int:
        """How far away a partner sits. Two players, or an odd number, have none."""
        return players // 2 if self.partners and players > 2 and not players % 2 else 0

    def best(self, points: Totals) -> list[Seat]:
        best = (min if self.low_wins else max)(points.values())
        return sorted(seat for seat, count in points.items() if count == best)

    def hand_winners(self, deal: Deal, scored: Totals) -> list[Seat]:
        """Nobody, if all score alike."""
        best = self.best({seat: scored.get(seat, 0) for seat in deal.seats})
        return best if len(best) < len(deal.seats) else []

    def game_winners(self, deal: Deal, scored: Totals) -> list[Seat]:
        """Nobody, unless this hand ends the game."""
        now, target = totals(deal, scored), self.target_by(deal.rules)
        over = max(now.values()) >= target if target else not self.endless
        return self.best(now) if over else []

    def end_of_game(self, table: Table, deal: Deal) -> Iterator[Event]:
        """Apply each event to the table before taking the next."""
        winners, stake = self.game_winners(deal, table.points), int(deal.rules["stake"])
        for seat in winners:
            yield Call(GAME_WON, seat, count=totals(deal, table.points)[seat])
        if winners and stake:
            yield from (
                Coins(seat, POT, stake, STAKE) for seat in deal.seats if seat not in winners
            )
            if each := table.coins[POT] // len(winners):
                yield from (Coins(POT, seat, each, STAKE_WON) for seat in winners)


def totals(deal: Deal, scored: Totals) -> dict[Seat, int]:
    return {seat: deal.points.get(seat, 0) + scored.get(seat, 0) for seat in sorted(deal.seats)}
