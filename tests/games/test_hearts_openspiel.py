"""Random hands of Hearts, beside OpenSpiel's own Hearts: every legal move and score agrees."""

import random

import pytest
from msgspec.structs import replace

from familytable.engine.cards import Card, shuffled
from familytable.engine.hand import Hand
from familytable.engine.requests import Move
from familytable.games.hearts.rules import passing
from tests.tables import new_night

pyspiel = pytest.importorskip("pyspiel")


def action(card):
    return (card.rank - 2) * 4 + "CDHS".index(card.suit)


def card_of(number):
    return Card(number // 4 + 2, "CDHS"[number % 4])


def play_both(deal, game, chance):
    """Returns our points and theirs, from the dealer's left."""
    deck = shuffled(game.deck(4), chance)
    hand, rules = Hand(game, deal, deck), {"jd_bonus": deal.rules["jack"] == "on"}
    theirs = pyspiel.load_game("hearts", {"qs_breaks_hearts": False, **rules}).new_initial_state()
    theirs.apply_action(passing(deal) % 4)
    for card in deck:
        theirs.apply_action(action(card))
    greedy = chance.choice([None, *deal.seats])  # Or hardly a moon would be shot.
    while request := hand.request:
        if not (request.pick or request.first.card):  # Gathering a trick is a step only here.
            hand.answer(request.first)
            continue
        assert request.seat == deal.seats[theirs.current_player()]
        legal = sorted(map(card_of, theirs.legal_actions()))
        if request.pick:
            assert sorted(request.pick.among) == legal
            move = Move(request.kind, cards=tuple(sorted(chance.sample(legal, 3))))
        else:
            assert sorted(move.card for move in request.moves) == legal
            pick = max if request.seat == greedy else min
            by_rank = pick(request.moves, key=lambda move: move.card.rank)
            move = chance.choice(request.moves) if greedy is None else by_rank
        hand.answer(move)
        for card in move.cards:
            theirs.apply_action(action(card))
    assert theirs.is_terminal()
    return [hand.table.points[seat] for seat in deal.seats], [26 - n for n in theirs.returns()]


@pytest.mark.sample(hands=200)
@pytest.mark.parametrize("hands", [200, 2000])
@pytest.mark.parametrize("jack", ["off", "on"])
def test_every_legal_move_and_score_is_openspiels(hands, jack):
    night, chance, moons = new_night("hearts", 4, rules={"jack": jack}), random.Random(hands), 0
    for number in range(hands):
        ours, theirs = play_both(replace(night.next_deal(), number=number), night.game, chance)
        assert ours == theirs
        moons += sum(ours) > 26
    assert moons
