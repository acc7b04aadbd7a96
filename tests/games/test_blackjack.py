"""The rules of Blackjack, on stacked decks. Dad plays first, and Mom is the bank."""

import pytest

from familytable.engine.cards import COVERED
from familytable.engine.refusal import Refusal
from familytable.games.blackjack.rules import total
from tests.tables import DAD, MOM, blackjack_deck, cards, go_on, new_night, play, stacks


@pytest.mark.parametrize(("held", "count"), [("AS KH", 21), ("AS AH 9C", 21), ("AS 6H 9C", 16)])
def test_an_ace_is_eleven_unless_that_is_too_many(held, count):
    assert total(cards(held)) == count


@pytest.mark.parametrize(
    ("dad", "mom", "draws", "choices", "gain", "drawn"),
    [
        pytest.param("AS KH", "9C 5D", "", "", 6, 2, id="a blackjack pays double, unplayed"),
        pytest.param("AS KH", "KC AD", "", "", 0, 2, id="two blackjacks tie"),
        pytest.param("5S 6H", "AC KD", "", "", -3, 2, id="the dealer's ends the hand"),
        pytest.param("KS 9H", "AC 6D", "4C", "stand", 3, 2, id="the dealer stands on soft 17"),
        pytest.param("KS 8H", "KC 6D", "2C", "stand", 0, 3, id="an equal hand keeps its bet"),
        pytest.param("KS 2H", "KC 6D", "9C", "stand", 3, 3, id="the dealer goes over"),
        pytest.param("KS 6H", "KC 2D", "9C", "hit", -3, 2, id="nobody is left to draw for"),
        pytest.param("KS 6H", "KC QD", "5C", "hit", 3, 2, id="21 stands unasked, for even money"),
        pytest.param("5S 6H", "KC 7D", "2C", "double", -6, 2, id="a double takes one card"),
        pytest.param("AS AH", "KC 9D", "KD 5C", "split", 0, 2, id="split Aces get one each"),
        pytest.param("KS 10H", "KC 8D", "AD 9C", "split, stand", 6, 2, id="no blackjack if split"),
        pytest.param(
            "8S 8H", "KC 8D", "3D KD 8C 9C", "split, double, hit", 3, 2, id="a split is doubled"
        ),
    ],
)
def test_a_hand(dad, mom, draws, choices, gain, drawn):
    night = new_night("blackjack", 2)
    hand = play(night, blackjack_deck(dad, mom, draws=draws), f"bet 3,{choices}")
    assert not night.hand
    assert (stacks(night), len(hand.table.cards["bank"])) == ([100 - gain, 100 + gain], drawn)
    assert hand.winners == ([DAD] if gain > 0 else [MOM] if gain else [])
    assert COVERED not in hand.view().cards["bank"]


def test_not_even_the_dealer_sees_the_second_card_and_a_hand_is_split_only_once():
    night = new_night("blackjack", 2)
    hand = play(night, blackjack_deck("8S 8H", "KC 8D", draws="8C"), "bet 1, split")
    assert hand.view([MOM]).cards["bank"] == [*cards("KC"), COVERED]
    assert hand.table.cards["second:1"] == cards("8H")  # Its second card must wait.
    assert hand.request.options == "stand or hit or double"


def test_a_bet_may_go_into_debt_but_not_over_the_limit():
    night = new_night("blackjack", 2, coins=0, rules={"limit": 2})
    night.deal(blackjack_deck("5S 6H", "AC KD"))
    with pytest.raises(Refusal, match="the highest bet is 2"):
        go_on(night, "bet 3")
    go_on(night, "bet 2")
    assert stacks(night) == [2, -2]


def test_with_a_limit_of_one_the_bet_is_no_choice():
    night = new_night("blackjack", 2, rules={"limit": 1})
    play(night, blackjack_deck("KS 9H", "KC 8D"), "stand")
    assert night.entries[-1].choices == ((DAD, "stand"),)
