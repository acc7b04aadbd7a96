"""Nights to be killed in."""

import random
from collections.abc import Sequence
from typing import Any

from familytable.engine.cards import shuffled
from familytable.engine.requests import Move, Request
from familytable.games import CATALOG, GAMES
from familytable.kit.pad import Scored
from familytable.night.entries import Opening, now
from familytable.night.night import Night
from familytable.night.people import Person

NAMES = ("Mom", "Dad", "Zoë", "Grandma")
BANK = "bank"  # Another game, for coins.


def new_night(night_id: str, game: str, names: Sequence[str] = NAMES, **more: Any) -> Night:
    """A game for points has a stake, so that its coins move too."""
    key = "pad" if game == BANK else game
    rules: dict[str, int | str] = {"stake": 5} if GAMES[key].scoring else {}
    if not CATALOG[key].dealt:
        rules = {"for": "coins"} if game == BANK else {**rules, "target": 50}
        more["title"] = "Rummy"
    opening = Opening(night_id, key, now(), (200,) * len(names), rules, **more)
    return Night(opening, list(map(Person, names)))


def play(night: Night, hands: int, chance: random.Random, moves: int = 0) -> Night:
    """Whole hands, and then at most these moves of another."""
    for _ in range(hands):
        hand = night.deal(shuffled(night.deck, chance))
        while hand.request:
            night.answer(_any_move(hand.request, chance))
    if moves:
        hand = night.deal(shuffled(night.deck, chance))
        while hand.request and len(hand.steps) < moves:
            night.answer(_any_move(hand.request, chance))
    return night


def score(night: Night, hands: int, chance: random.Random) -> Night:
    for _ in range(hands):
        night.deal_real_deck()
        night.mark(Scored(tuple(any_points(chance).items())))
    return night


def any_points(chance: random.Random) -> dict[int, int]:
    return {seat: chance.randrange(40) for seat in range(len(NAMES))}


def _any_move(request: Request, chance: random.Random) -> Move:
    return chance.choice(request.moves) if request.moves and not request.barred else request.first
