"""The rules of Old Maid."""

import random
from collections import Counter

import pytest

from familytable.engine.cards import shuffled
from familytable.engine.refusal import Refusal
from familytable.engine.requests import Move, read_move
from tests.tables import DAD, MOM, SIS, cards, new_night, play, stacked

# Mom deals to Dad and herself. Every other card is a pair in the hand that it is dealt to.
DADS = "2C 2D 2H QS 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 6H 6S 7C 7D 7H 7S 8C 8D"


def test_of_three_the_last_by_suit_is_kept_and_the_maid_pairs_with_nothing():
    night = new_night("old-maid", 2)
    hand = night.deal(stacked("old-maid", DADS, ""))
    assert sorted(hand.table.cards[DAD]) == cards("2H QS")
    assert hand.table.cards[MOM] == cards("2S")
    assert {*cards("QC QH")} < {*hand.table.cards[f"pairs:{MOM}"]}


def test_her_holder_scores_nothing_and_everybody_else_wins():
    night = new_night("old-maid", 2, rules={"stake": 5})
    hand = play(night, stacked("old-maid", DADS, ""))
    assert hand.request is None
    assert (hand.winners, dict(hand.table.points)) == ([MOM], {MOM: 1})
    assert [night.coins[seat] for seat in (MOM, DAD)] == [105, 95]


def test_a_card_is_taken_from_the_nearest_on_the_right_who_has_any():
    night, chance = new_night("old-maid", 8), random.Random(1)
    hand = night.deal(shuffled(night.deck, chance))
    passed_over = 0
    while request := hand.request:
        right = [hand.deal.after(request.seat, -n) for n in range(1, 8)]
        giver = next(seat for seat in right if hand.table.cards[seat])
        passed_over += giver != right[0]
        assert sorted(request.fan) == sorted(hand.table.cards[giver])
        night.answer(request.first)
    assert passed_over


def test_where_a_card_lies_in_the_fan_tells_nothing():
    """Not even of the card that has just been taken, which is the last in its hand."""
    places, chance = Counter(), random.Random(2)
    for _ in range(150):
        night = new_night("old-maid", 3)
        hand = night.deal(shuffled(night.deck, chance))
        while request := hand.request:
            assert hand.view([request.seat]).request.fan == ()
            if len(request.fan) == 3 and hand.steps and hand.steps[-1].move.card in request.fan:
                places[request.fan.index(hand.steps[-1].move.card)] += 1
            night.answer(request.first)
    assert len(places) == 3 and min(places.values()) > 0.6 * max(places.values())


def test_the_step_names_the_card_that_it_turned_out_to_be():
    night = new_night("old-maid", 3)
    hand = night.deal(shuffled(night.deck, random.Random(3)))
    second = hand.request.fan[1]
    with pytest.raises(Refusal, match="take a card from the player on their right"):
        night.answer(read_move(f"take {hand.table.cards[SIS][0]}"))
    night.answer(Move("take", 2))
    assert hand.written().choices == ((DAD, f"take {second}"),)
