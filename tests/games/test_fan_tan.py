"""The rules of Fan Tan."""

import random

import pytest

from familytable.bots import choose
from familytable.engine.cards import PACK
from familytable.engine.refusal import Refusal
from familytable.engine.requests import read_move
from tests.tables import BROTHER, DAD, MOM, SIS, cards, new_night, paid, play, play_out, stacked

A_SUIT_EACH = stacked("fan-tan", "2-AC", "2-AD", "2-AH", "2-AS")
LEVELS = "steady", "sharp"


def test_whoever_is_dealt_fewer_cards_puts_in_two():
    hand = new_night("fan-tan", 3).deal(PACK)
    assert paid(hand, "ante") == [(DAD, "pot", 1), (SIS, "pot", 2), (MOM, "pot", 2)]


def test_a_row_grows_from_its_seven_and_the_ace_is_low():
    night = new_night("fan-tan", 4)
    hand = play(night, A_SUIT_EACH)
    assert [move.card for move in hand.request.moves] == cards("6C 8C")
    with pytest.raises(Refusal, match="they must play a Seven, or the next card up or down"):
        night.answer(read_move("play 9C"))
    while len(hand.table.cards["clubs"]) < 6:
        night.answer(hand.request.first)
    assert hand.table.cards["clubs"] == cards("7C 6C 5C 4C 3C 2C")
    while hand.request.seat != DAD:
        night.answer(hand.request.first)
    assert [move.card for move in hand.request.moves] == cards("8C AC")


def test_the_first_one_out_takes_the_pot_and_a_coin_for_each_card():
    hand = play_out(new_night("fan-tan", 4), A_SUIT_EACH)
    assert (hand.winners, paid(hand, "pot")) == ([DAD], [("pot", DAD, 4)])
    assert paid(hand, "cards-left") == [(seat, DAD, 1) for seat in (SIS, BROTHER, MOM)]
    assert [event.word for event in hand.events if event.why == "closed"] == ["C"]


def test_whoever_cannot_play_pays_and_waits_like_anybody_else():
    night = new_night("fan-tan", 4)
    hand = night.deal(stacked("fan-tan", "2-6C 8-AC 2D", "7C 7D 7H 7S", "", ""))
    assert hand.request.forced and not hand.request.plainly_forced
    night.answer(hand.request.first)
    assert paid(hand, "cannot") == [(DAD, "pot", 1)]


def test_sharp_opens_the_row_in_which_it_needs_the_others():
    night = new_night("fan-tan", 4)
    hand = night.deal(stacked("fan-tan", "5-9C 7D KD AD 2-4H 2-3S", "", "", ""))
    moves = [choose(night.game, lvl, hand.view([DAD]), random.Random()) for lvl in LEVELS]
    assert list(map(str, moves)) == ["play 7C", "play 7D"]
