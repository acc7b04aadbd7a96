"""Poker hands from two packs, and the best five from one."""

import random
from itertools import combinations, pairwise

import pytest
import treys

from familytable.engine.cards import PACK
from familytable.kit.poker import best_five, judge, telling, why_it_wins
from tests.tables import cards

BEST_FIRST = {
    "AC AC AD AH AS": "five Aces",
    "2C 2C 2D 2H 2S": "five Twos",
    "10-AS": "a straight flush to the Ace",
    "2-6H": "a straight flush to the Six",
    "AH 2-5H": "a straight flush to the Five",
    "AC AC AD AD 2S": "four Aces",
    "6C 6C 6D 6D AS": "four Sixes",
    "6C 6C 6D 6D KS": "four Sixes",
    "3C 3C 3D 2S 2S": "a full house, Threes over Twos",
    "2C 2C 2D AS AS": "a full house, Twos over Aces",
    "AD AD 4D 3D 2D": "a flush, Ace high",
    "AD KD KD QD QD": "a flush, Ace high",
    "AD KD QD JD 9D": "a flush, Ace high",
    "AD 7D 5D 3D 2D": "a flush, Ace high",  # Card by card: the Ace beats the pairs below.
    "KD KD QD QD JD": "a flush, King high",
    "6D 5D 4D 2D 2D": "a flush, Six high",  # It spans five ranks, but is no straight.
    "10-KS AD": "a straight to the Ace",
    "2-5S 6D": "a straight to the Six",
    "AD 2-5S": "a straight to the Five",
    "9C 9C 9D AS 2S": "three Nines",
    "9C 9C 9D KS QS": "three Nines",
    "AC AC 2D 2D 3S": "two pair, Aces and Twos",
    "KC KC QD QD 3S": "two pair, Kings and Queens",
    "KC KC QD QD 2S": "two pair, Kings and Queens",
    "KC KC JD JD AS": "two pair, Kings and Jacks",
    "3C 3C 6D 5D 2S": "a pair of Threes",
    "2C 2C AD KD QS": "a pair of Twos",
    "QC KC AD 2D 3S": "Ace high",  # A straight does not go round the corner.
    "7C 5C 4D 3D 2S": "Seven high",
}


@pytest.mark.parametrize(("better", "worse"), list(pairwise(BEST_FIRST)))
def test_the_order_of_hands(better, worse):
    better, worse = judge(cards(better)), judge(cards(worse))
    assert better > worse
    assert better.score > worse.score


def test_the_names_of_hands():
    assert {hand: judge(cards(hand)).name for hand in BEST_FIRST} == BEST_FIRST


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("10-AS", "10-AC"),
        ("KD KD 9D 4D 2D", "2H 4H KH 9H KH"),
        ("5C 5C 9H JS KC", "KD JD 9S 5H 5S"),
    ],
)
def test_suits_and_order_never_break_a_tie(one, other):
    assert judge(cards(one)) == judge(cards(other))


def test_one_pack_hands_rank_as_treys_ranks_them():
    chance, evaluator = random.Random(1), treys.Evaluator()
    theirs = {c: treys.Card.new(c.letter.replace("10", "T") + c.suit.lower()) for c in PACK}
    # Small parts of the pack make the rare hands common.
    parts = [PACK, cards("2-AH"), cards("2-6C AC 2-6D AD"), cards("J-AC J-AD J-AH J-AS")]
    hands = [chance.sample(part, 5) for part in parts for _ in range(1500)]
    ranked = sorted((judge(h), -evaluator.evaluate([theirs[c] for c in h], [])) for h in hands)
    assert len({ours.kind for ours, _ in ranked}) == 9
    for (low, their_low), (high, their_high) in pairwise(ranked):
        assert their_low == their_high if low == high else their_low < their_high


def test_the_best_five_are_the_best_of_every_five():
    chance = random.Random(2)
    parts = [PACK, cards("2-AH 2-AS"), cards("2-6C AC 2-6D AD 2-6H"), cards("J-AC J-AD J-AH J-AS")]
    kinds = set()
    for held in (chance.sample(part, chance.randint(5, 10)) for part in parts * 150):
        hand, five = best_five(held)
        assert hand == judge(five) == max(map(judge, combinations(held, 5)))
        assert len(set(five) & set(held)) == 5
        kinds.add(hand.kind)
    assert len(kinds) == 9


def test_with_fewer_than_five_there_is_no_straight_or_flush_and_a_missing_card_is_lowest():
    best_first = {
        "2C 2D 2H 2S": "four Twos",
        "3C 3D 3H 2S": "three Threes",
        "3C 3D 3H": "three Threes",
        "3C 3D 2H 2S": "two pair, Threes and Twos",
        "2C 2D": "a pair of Twos",
        "J-AH": "Ace high",
        "KC 4D": "King high",
        "KS": "King high",
        "QC JC 10C 9C 7D": "Queen high",
    }
    hands = [best_five(cards(held))[0] for held in best_first]
    assert [hand.name for hand in hands] == list(best_first.values())
    assert all(better > worse for better, worse in pairwise(hands))
    assert telling(cards("3C 3D 2S")) == cards("3C 3D")


@pytest.mark.parametrize(
    ("better", "worse", "why"),
    [
        ("2C 4C 6C 8C 10C", "10-KS AD", "A flush beats a straight."),
        ("6C 6D 2S", "5C 5D AS", "The top two both have a pair, and Sixes beat Fives."),
        (
            "3-7H",
            "AS 2-5S",
            "The top two both have a straight flush, and the Seven beats the Five.",
        ),
        ("KC KD 9S 9H", "KH KS 8S 8H", "The top two both have two pair, and Nines beat Eights."),
        ("KC 4D", "KS", "King high, so the other cards decide: the Four beats no card at all."),
        ("KC KD 9S", "KH KS 8S", "Kings, so the other cards decide: the Nine beats the Eight."),
        ("KC", "KS", "The hands are equal, and suits never break a tie."),
    ],
)
def test_why_the_winner_wins(better, worse, why):
    assert why_it_wins(best_five(cards(better))[0], best_five(cards(worse))[0]).endswith(why)
