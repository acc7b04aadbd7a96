"""`sharp` against OpenSpiel's ISMCTS, or against one of our own levels, on the same deals.

    python -m tools.match GAME [--deals N] [--seed N] [--players N] [--ours PLAYER]
                               [--rival PLAYER] [--simulations N] [--uct-c C]

A player is `ismcts` or a level. Each deal is played once for every side, with ours in that side's
seats, from a score of nothing. The interval is by deal. Time is the processor's, over the choices
that have an alternative.
"""

import argparse
import random
import time
from collections import Counter
from collections.abc import Callable, Collection
from functools import partial
from math import sqrt
from statistics import mean, stdev
from typing import Any, TypeVar, get_args

from familytable.bots import choose
from familytable.engine.cards import Card, shuffled
from familytable.engine.game import Game
from familytable.engine.hand import Hand
from familytable.engine.info import Level
from familytable.engine.requests import Move, Request
from familytable.engine.table import Deal
from familytable.games import GAMES

T = TypeVar("T")
OURS, RIVAL, ISMCTS = "ours", "rival", "ismcts"


class Match:
    def __init__(self, game: Game, ours: Any, rival: Any, simulations: int, uct_c: float) -> None:
        self.game, self.players = game, {OURS: ours, RIVAL: rival}
        self.seconds, self.choices = {OURS: 0.0, RIVAL: 0.0}, Counter[str]()
        self.longest = 0.0
        if ISMCTS in (ours, rival):
            import pyspiel

            self._bot = pyspiel.ISMCTSBot(
                1,
                pyspiel.RandomRolloutEvaluator(1, 1),
                uct_c,
                simulations,
                final_policy_type=pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
            )

    def result(self, deal: Deal, deck: tuple[Card, ...]) -> float:
        """Where low wins, our points a hand. Otherwise, how many more than the others'."""
        scoring, results = self.game.scoring, []
        assert scoring
        for side in sorted({tuple(sorted(scoring.side(deal, seat))) for seat in deal.seats}):
            points = self._play(deal, deck, side).table.points
            others = mean(points[seat] for seat in deal.seats if seat not in side)
            results.append(points[side[0]] - (0 if scoring.low_wins else others))
        return mean(results)

    def _play(self, deal: Deal, deck: tuple[Card, ...], ours: Collection[int]) -> Hand:
        if ISMCTS not in self.players.values():
            hand = Hand(self.game, deal, deck)
            while request := hand.request:
                hand.answer(self._chosen(hand, request, OURS if request.seat in ours else RIVAL))
            return hand
        from tools import open_spiel

        kinds = open_spiel.Hearts, open_spiel.Euchre
        twin = {kind.key: kind for kind in kinds}[self.game.key](deal, deck)
        while request := twin.request():
            who = OURS if request.seat in ours else RIVAL
            if self.players[who] != ISMCTS or request.forced:
                twin.answer(self._chosen(twin.hand, request, who))
            else:
                twin.answer(twin.theirs(request, partial(self._searched, who)))
        return twin.hand

    def _chosen(self, hand: Hand, request: Request, who: str) -> Move:
        if request.forced:
            return request.first
        level, view = self.players[who], hand.view([request.seat])
        return self._timed(who, partial(choose, self.game, level, view, random.Random(0)))

    def _searched(self, who: str, state: Any) -> int:
        return int(self._timed(who, partial(self._bot.step, state)))

    def _timed(self, who: str, work: Callable[[], T]) -> T:
        start = time.process_time()
        answer = work()
        spent = time.process_time() - start
        self.seconds[who] += spent
        self.choices[who] += 1
        self.longest = max(self.longest, spent * (who == OURS))
        return answer


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    players = ISMCTS, *get_args(Level)
    parser.add_argument("game", choices=("hearts", "euchre", "bid-euchre"))
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--ours", choices=players, default="sharp")
    parser.add_argument("--rival", choices=players, default=ISMCTS)
    parser.add_argument("--simulations", type=int, default=1000)
    parser.add_argument("--uct-c", type=float, default=2.0)
    asked = parser.parse_args()
    game, seats = GAMES[asked.game], tuple(range(asked.players))
    if asked.players not in game.seats or asked.deals < 2:
        parser.error(f"it takes two deals or more, and a number of players that {game.title} has")
    if ISMCTS in (asked.ours, asked.rival) and (asked.game == "bid-euchre" or asked.players != 4):
        parser.error("OpenSpiel has only Hearts and Euchre for four")

    match = Match(game, asked.ours, asked.rival, asked.simulations, asked.uct_c)
    chance, results = random.Random(asked.seed), []
    try:
        for number in range(asked.deals):
            deal = Deal(seats, game.defaults, {}, number=number)
            results.append(match.result(deal, shuffled(game.deck(len(seats)), chance)))
    except KeyboardInterrupt:
        print("Stopped early.")
    margin = 1.96 * stdev(results) / sqrt(len(results))
    ours, rival = (1000 * match.seconds[who] / match.choices[who] for who in (OURS, RIVAL))
    print(
        f"{mean(results):+.3f} ± {margin:.3f} points a hand in {len(results):,} deals;"
        f" {ours:.1f} ms a choice, at most {1000 * match.longest:.0f}, against {rival:.1f}"
    )


if __name__ == "__main__":
    main()
