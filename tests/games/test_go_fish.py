"""The rules of Go Fish, and what its computer players remember."""

import random

import pytest

from familytable.bots import choose
from familytable.engine.cards import shuffled
from familytable.engine.requests import read_move
from tests.tables import DAD, MOM, SIS, cards, go_on, new_night, play, stacked

HANDS = "7C 7D 2C 3C 4C 5C 6C", "7H 7S 9C 9D 10C JC QC", "2D 3D 4D 5D 6D 8C KC"  # Dad, Sis, Mom.
LEVELS = "plain", "steady", "sharp"


def dealt(choices, stock="AC", hands=HANDS, **rules):
    night = new_night("go-fish", len(hands), rules=rules)
    return night, play(night, stacked("go-fish", *hands, each=7, stock=stock), choices)


@pytest.mark.parametrize(("players", "each"), [(2, 7), (3, 7), (4, 5), (6, 5)])
def test_the_deal(players, each):
    night = new_night("go-fish", players)
    hand = night.deal(stacked("go-fish", *[""] * players, each=each))
    assert len(hand.table.cards["deck"]) == 52 - players * each


def test_an_asker_gets_them_all_lays_down_the_book_and_goes_again():
    _, hand = dealt("ask 7 @2")
    assert hand.table.cards[f"books:{DAD}"] == cards("7C 7D 7H 7S")
    assert (hand.table.points[DAD], hand.request.seat) == (1, DAD)


@pytest.mark.parametrize(("stock", "next_up", "shown"), [("AC", SIS, False), ("2H", DAD, True)])
def test_only_the_rank_asked_for_is_shown_and_earns_another_turn(stock, next_up, shown):
    _, hand = dealt("ask 2 @2", stock)
    seen = {card for event in hand.view().events for card in event.cards}
    assert (hand.request.seat, cards(stock)[0] in seen) == (next_up, shown)


def test_empty_hands_take_a_card_the_asker_first_and_that_is_not_fishing():
    hands = "2C 2D 3C 3D 4C 4D 9C", "5C 5D 6C 6D 7C 7D 9D"
    _, hand = dealt("", "KC AC", hands, book=2)  # Dad can only ask for Nines.
    assert [e.seat for e in hand.events if e.why.endswith("book")][:7] == [DAD] * 3 + [MOM] * 3 + [
        DAD
    ]
    refills = [(e.target, e.cards[0]) for e in hand.events if e.why == "refill"]
    assert refills[:2] == [(DAD, *cards("KC")), (MOM, *cards("AC"))]


@pytest.mark.parametrize("level", ["steady", "sharp"])
def test_a_computer_remembers_what_was_asked(level):
    night, hand = dealt("ask 2 @2, ask 9 @0")
    assert choose(night.game, level, hand.view([MOM]), random.Random()) == read_move("ask 2 @1")


def test_sharp_remembers_longer_than_steady():
    night, hand = dealt("ask 2 @2, ask 9 @0, ask 8 @2, ask 7 @0, ask Q @0", "AC AD AH AS 8D")
    asks = [choose(night.game, level, hand.view([MOM]), random.Random()) for level in LEVELS[1:]]
    assert [ask == read_move("ask 2 @1") for ask in asks] == [False, True]
    go_on(night, "ask 2 @1")


@pytest.mark.parametrize("level", LEVELS)
def test_computers_never_ask_in_a_circle(level):
    for seed in range(4):
        night, chance = new_night("go-fish", 3 + seed), random.Random(seed)
        hand, asked = night.deal(shuffled(night.deck, chance)), set()
        while request := hand.request:
            move = choose(night.game, level, hand.view([request.seat]), chance)
            position = request.seat, move, str(dict(hand.table.cards))
            assert position not in asked
            asked.add(position)
            night.answer(move)
        assert hand.table.points.total() == 13
