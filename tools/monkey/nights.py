"""Nights with random rules, players and stakes, some way into their play."""

import random
from collections.abc import Sequence

from familytable.engine import cards
from familytable.engine.game import Game
from familytable.engine.requests import Move
from familytable.engine.table import Rules
from familytable.games import GAMES
from familytable.kit.pad import Scored
from familytable.night import setup
from familytable.night.entries import Finish
from familytable.night.night import Night
from familytable.night.stakes import Stakes
from tools.driver import FAMILY

_FOR_KEEPS = Stakes("nickel", "keeps")


def dealt(key: str, chance: random.Random) -> Night:
    """Often in mid-hand, or a round might not see the end of one."""
    night = _seated(*_any_rules(key, chance), chance, computers=True)
    if chance.random() < 0.3:
        _play(night, chance, cards.shuffled(night.deck))
    if chance.random() < 0.7:
        entries, deck = list(night.entries), cards.shuffled(night.deck)
        moves = _play(night, chance, deck)
        night.restore(entries, None)
        night.deal(deck)
        for move in moves[: -chance.choice([3, 8, 25])]:
            night.answer(move)
    return night


def for_a_real_deck(keys: Sequence[str], chance: random.Random) -> Night:
    return _seated(*_any_rules(chance.choice(keys), chance), chance)


def bank(chance: random.Random) -> Night:
    return _seated(GAMES["pad"], GAMES["pad"].defaults | {"for": "coins"}, chance)


def scored(chance: random.Random) -> Night:
    """With a few hands on the pad."""
    night = _seated(GAMES["pad"], GAMES["pad"].defaults | {"target": 100, "stake": 5}, chance)
    for _ in range(4):
        seats = night.deal_real_deck().deal.seats
        night.mark(Scored(tuple((seat, chance.randrange(45)) for seat in sorted(seats))))
    return night


def on_the_tab(chance: random.Random) -> Night:
    game = GAMES[chance.choice(["grandmas", "tripoley", "blackjack"])]
    night = _seated(game, game.defaults, chance, _FOR_KEEPS)
    for _ in range(2):
        _play(night, chance, cards.shuffled(night.deck))
    return finished(night)


def finished(night: Night) -> Night:
    night.enter(Finish(paid=night.stakes.terms != "keeps"))
    return night


def _any_rules(key: str, chance: random.Random) -> tuple[Game, Rules]:
    game = GAMES[key]
    rules = game.defaults
    if game.variants and chance.random() < 0.6:
        variant = chance.choice([each for key, each in game.variants.items() if key != "family"])
        game, rules = game.on(variant.board), rules | dict(variant.rules)
    for name, rule in game.meaningful(rules).items():
        if chance.random() < 0.2:
            rules[name] = chance.choice(list(rule.values))
    return game, rules


def _seated(
    game: Game,
    rules: Rules,
    chance: random.Random,
    stakes: Stakes | None = None,
    computers: bool = False,
) -> Night:
    game = game.under(rules)
    names = chance.sample(FAMILY, min(chance.choices(game.seats, k=2)))
    chairs = [setup.Chair(name) for name in names]
    if game.scoring and not rules["stake"]:
        stakes = Stakes()
    stakes = stakes or chance.choice(
        [Stakes("penny"), Stakes("chip"), _FOR_KEEPS, Stakes("quarter", "treat", names[0])]
    )
    if computers and stakes.terms == "fun" and chance.random() < 0.5:
        chairs[-1] = setup.newcomer(chairs, chance.choice(["plain", "steady", "sharp"]))
    return setup.new_night(game, chairs, stakes, chance.choice([20, 200]), rules, None)


def _play(night: Night, chance: random.Random, deck: Sequence[cards.Card]) -> list[Move]:
    hand, moves = night.deal(deck), []
    while request := hand.request:
        moves.append(chance.choice([*filter(request.allows, request.moves)] or [request.first]))
        night.answer(moves[-1])
    return moves
