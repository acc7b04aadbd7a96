"""What one computer player gains among three of the level below it, in games of luck and skill.

Every deck is played twice, with the better player in a seat and with one more of the others
there. The difference has the same mean, and much less of the luck of the cards.
"""

import random
from collections.abc import Callable, Iterator, Mapping
from math import sqrt
from statistics import mean, stdev
from typing import NamedTuple

from familytable.bots import choose
from familytable.engine.cards import shuffled
from familytable.engine.events import Place
from familytable.engine.game import Game
from familytable.engine.hand import Hand
from familytable.engine.info import Level
from familytable.engine.requests import Move
from familytable.engine.table import Deal
from familytable.games import GAMES

SEATS = (0, 1, 2, 3)
DECKS = {"go-fish": 400, "crazy-eights": 12_000, "fan-tan": 1200, "poker": 3000}
WITH_A_CHILD = {"old-maid": 500, "go-fish": 1000, "crazy-eights": 3000}
Player = Level | None  # With none, a child who taps anything that can be tapped.


class Edge(NamedTuple):
    what: str
    mean: float
    margin: float  # Half the 95% interval.
    floor: float | None  # Which the whole interval must be above.

    def __str__(self) -> str:
        limit = "" if self.floor is None else f"(above {self.floor:g}){' UNDER' * self.over}"
        return f"{self.what:<62}{self.mean:+8.3f} ± {self.margin:.3f}  {limit}"

    @property
    def over(self) -> bool:
        return self.floor is not None and self.mean - self.margin <= self.floor


def _tap_anything(hand: Hand, chance: random.Random) -> Move:
    """A card first, and then whatever it asks."""
    request = hand.request
    assert request
    moves = request.moves or [Move(request.kind, amount) for amount in request.amounts]
    card = chance.choice(sorted({(move.cards, move.rank) for move in moves}))
    return chance.choice([move for move in moves if (move.cards, move.rank) == card])


def played(game: Game, players: Mapping[int, Player], seed: str) -> Hand:
    places: list[Place] = [*SEATS, *game.piles]
    deal = Deal(SEATS, game.defaults, {place: 1000 * (place in SEATS) for place in places})
    chance = random.Random(seed)
    hand = Hand(game, deal, shuffled(game.deck(len(SEATS)), chance))
    while request := hand.request:
        if request.forced:
            hand.answer(request.first)
        elif level := players[request.seat]:
            hand.answer(choose(game, level, hand.view([request.seat]), chance))
        else:
            hand.answer(_tap_anything(hand, chance))
    return hand


def _gain(hand: Hand, seat: int) -> float:
    """In coins, or in points above the table's average."""
    if hand.game.scoring:
        return hand.table.points[seat] - hand.table.points.total() / len(SEATS)
    return hand.table.coins[seat] - hand.deal.coins[seat]


def _estimate(what: str, decks: int, each: Callable[[int], float], floor: float | None) -> Edge:
    results = list(map(each, range(decks)))
    return Edge(what, mean(results), 1.96 * stdev(results) / sqrt(decks), floor)


def edge(key: str, better: Level, others: Level, decks: int, seed: int = 2026) -> Edge:
    game, equals = GAMES[key], dict.fromkeys(SEATS, others)

    def difference(deck: int) -> float:
        seat, name = deck % len(SEATS), f"{seed} {deck}"
        hands = played(game, {**equals, seat: better}, name), played(game, equals, name)
        return _gain(hands[0], seat) - _gain(hands[1], seat)

    unit = "points" if game.scoring else "coins"
    return _estimate(f"{game.title}: {better} among {others}, {unit} a hand", decks, difference, 0)


def childs_share(key: str, decks: int) -> Edge:
    def won(deck: int) -> float:
        seat = deck % len(SEATS)
        players: dict[int, Player] = {each: None if each == seat else "plain" for each in SEATS}
        return seat in played(GAMES[key], players, f"child {deck}").winners

    what = f"{GAMES[key].title}: share of hands that a child wins among plain"
    return _estimate(what, decks, won, 1 / len(SEATS))


def measure() -> Iterator[Edge]:
    for key, decks in DECKS.items():
        yield edge(key, "steady", "plain", decks // 4)
        yield edge(key, "sharp", "steady", decks)
    yield from (childs_share(key, decks) for key, decks in WITH_A_CHILD.items())
