"""Random hands beside OpenSpiel's own Hearts and Euchre: every legal move and score agrees."""

import random
from collections import Counter

import pytest

from familytable.engine.cards import shuffled
from familytable.engine.requests import Move
from familytable.engine.table import Deal
from familytable.games import GAMES
from tools.match import Match

open_spiel = pytest.importorskip("tools.open_spiel")
SEATS = (0, 1, 2, 3)


def twins(kind, rules, hands, chance):
    game = GAMES[kind.key]
    for number in range(hands):
        yield kind(
            Deal(SEATS, game.defaults | rules, {}, number=number), shuffled(game.deck(4), chance)
        )


def legal_cards(twin):
    return sorted(map(twin.card, twin.state.legal_actions()))


@pytest.mark.sample(hands=200)
@pytest.mark.parametrize("hands", [200, 2000])
@pytest.mark.parametrize("jack", ["off", "on"])
def test_hearts(hands, jack):
    chance, moons = random.Random(hands), 0
    for twin in twins(open_spiel.Hearts, {"jack": jack}, hands, chance):
        greedy = chance.choice([None, *SEATS])  # Or hardly a moon would be shot.
        while request := twin.request():
            assert request.seat == twin.state.current_player()
            legal = legal_cards(twin)
            if request.pick:
                assert sorted(request.pick.among) == legal
                move = Move(request.kind, cards=tuple(sorted(chance.sample(legal, 3))))
            else:
                assert sorted(move.card for move in request.moves) == legal
                pick = max if request.seat == greedy else min
                by_rank = pick(request.moves, key=lambda move: move.card.rank)
                move = chance.choice(request.moves) if greedy is None else by_rank
            twin.answer(move)
        ours = [twin.hand.table.points[seat] for seat in SEATS]
        assert twin.state.is_terminal() and ours == [26 - n for n in twin.state.returns()]
        moons += sum(ours) > 26
    assert moons


def legal_bids(twin):
    """Each suit that they allow, with each answer that they then allow about going alone."""
    for action in twin.state.legal_actions():
        if action == twin.PASS:
            yield Move("pass")
            continue
        then = twin.state.child(action)
        if then.legal_actions()[0] < twin.PASS:
            then.apply_action(then.legal_actions()[0])
        for going in then.legal_actions():
            verb = {twin.ALONE: "alone", twin.PARTNER: "trump"}[going]
            yield Move(verb, suit="CDHS"[action - twin.CLUBS])


@pytest.mark.sample(hands=600)
@pytest.mark.parametrize("hands", [600, 10000])
@pytest.mark.parametrize("dealer", ["stuck", "free"])
def test_euchre(hands, dealer):
    chance, endings = random.Random(hands), Counter()
    for twin in twins(open_spiel.Euchre, {"dealer": dealer}, hands, chance):
        while request := twin.request():
            assert request.seat == twin.state.current_player()
            if request.first.card:
                assert sorted(move.card for move in request.moves) == legal_cards(twin)
            else:
                assert {*request.moves} == {*legal_bids(twin)}
            timid = not request.first.card and chance.random() < 0.6
            twin.answer(request.first if timid else chance.choice(request.moves))
        points = twin.hand.table.points
        ahead = [points[seat] - points[(seat + 1) % 4] for seat in SEATS]
        assert twin.state.is_terminal() and ahead == twin.state.returns()
        assert not (points[0] and points[1])
        endings[abs(ahead[0])] += 1
    assert {*endings} == {1, 2, 4} | ({0} if dealer == "free" else set())


@pytest.mark.parametrize(("key", "even"), [("hearts", 6.5), ("euchre", 0)])
def test_a_match_seats_each_side_in_turn(key, even):
    game = GAMES[key]
    deal, deck = Deal(SEATS, game.defaults, {}), shuffled(game.deck(4), random.Random(1))
    assert Match(game, "steady", "steady", 0, 0).result(deal, deck) == even
    match = Match(game, "steady", "ismcts", 10, 2)
    assert -4 <= match.result(deal, deck) <= 26 and min(match.choices.values()) > 4
