"""The rules of five-card draw, and its computer players."""

import random

import pytest

from familytable.bots import choose
from familytable.engine.cards import shuffled
from familytable.engine.refusal import Refusal
from familytable.engine.requests import read_move
from familytable.games.poker.bots import thrown
from familytable.kit.poker import Kind, judge
from tests.tables import DAD, MOM, SIS, cards, go_on, new_night, paid, play, stacked

HANDS = "AC AD 5H 7S 9C", "KC KD 2H 3S 4C", "AH AS 5D 7C 9D"  # Dad, Sis, Mom.
TO_THE_DRAW = "check, check, check"


def dealt(choices, stock="KH 8D 6S"):
    night = new_night("poker", 3)
    return night, play(night, stacked("poker", *HANDS, each=5, stock=stock), choices)


def test_a_draw_is_three_at_most_and_is_dealt_at_once():
    night, hand = dealt(f"{TO_THE_DRAW}, stand")
    with pytest.raises(Refusal, match="stand or discard 1 to 3 of their cards"):
        night.answer(read_move("discard KC 2H 3S 4C"))
    go_on(night, "discard 4C 2H 3S")
    assert sorted(hand.table.cards[SIS]) == cards("6S 8D KC KD KH")
    go_on(night, f"stand, {TO_THE_DRAW}")
    assert (hand.winners, paid(hand, "pot")) == ([SIS], [("pot", SIS, 3)])


def test_the_second_round_is_counted_afresh_and_opened_by_the_first_still_in():
    night, hand = dealt("bet 1, bet 2, bet 3, fold, bet 4")
    assert not hand.request.amounts
    go_on(night, "call, stand, stand")
    assert (hand.request.seat, hand.request.amounts) == (SIS, range(1, 6))


def test_equal_hands_split_and_the_odd_coin_stays():
    night, hand = dealt(f"{TO_THE_DRAW}, stand, stand, stand, {TO_THE_DRAW}")
    assert (hand.winners, night.coins["pot"]) == ([DAD, MOM], 1)


def test_the_last_one_in_does_not_show():
    _, hand = dealt("check, bet 2, fold, fold")
    assert paid(hand, "pot") == [("pot", SIS, 5)]
    assert not {card for event in hand.view().events for card in event.cards} & {*hand.deck}


@pytest.mark.parametrize(
    ("held", "gone"),
    [
        ("AC AD 5H 7S 9C", "5H 7S 9C"),
        ("AC AD 5H 5S 9C", "9C"),
        ("2H 6H 9H KH AS", "AS"),
        ("5C 6D 7H 8S KC", "KC"),
        ("5C 6D 7H 8S 9C", ""),
        ("2C 5D 9H JS AC", "2C 5D 9H"),
    ],
)
def test_what_a_computer_throws_away(held, gone):
    assert list(thrown(cards(held))) == cards(gone)


def test_sharp_bluffs_now_and_then_and_steady_never():
    bluffs = {}
    for level in ("steady", "sharp"):
        chance, chances = random.Random(4), []
        for _ in range(120):
            night = new_night("poker", 2)
            hand = play(night, shuffled(night.deck, chance), "check, check, stand, stand")
            if judge(hand.table.cards[DAD]).kind == Kind.HIGH_CARD:
                chances.append(choose(night.game, level, hand.view([DAD]), chance).verb == "bet")
        bluffs[level] = sum(chances) / len(chances)
    assert bluffs["steady"] == 0 and 0.1 < bluffs["sharp"] < 0.5
