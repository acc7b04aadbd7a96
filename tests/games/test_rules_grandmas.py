"""Grandma's Game, rule by rule. Mom deals; Dad holds 5 5 9 J K, Sis 2 5 7 9 Q, Mom 3 4 7 8 J."""

from familytable.engine.events import DECK, Call
from familytable.words import talk
from tests.tables import (
    DAD,
    MOM,
    QUIET,
    ROWS,
    SIS,
    cards,
    grandmas_deck,
    new_night,
    paid,
    play,
    stacks,
)

KITTY = "kitty"


def played(rules=None, **calls):
    night = new_night("grandmas", rules=rules)
    return night, play(night, grandmas_deck(*ROWS, **calls))


def called(hand, why):
    return [event.count for event in hand.events if isinstance(event, Call) and event.why == why]


def test_1_everyone_antes_one_coin_once():
    _, hand = played()
    assert paid(hand, "ante") == [(DAD, KITTY, 1), (SIS, KITTY, 1), (MOM, KITTY, 1)]


def test_2_rows_are_face_up():
    room = new_night("grandmas").deal(QUIET).view()
    assert [room.cards[seat] for seat in (DAD, SIS, MOM)] == [cards(row) for row in ROWS]


def test_2_the_best_poker_hand_takes_the_kitty():
    night, hand = played()
    assert (hand.winners, stacks(night)) == ([DAD], [99, 102, 99])


def test_2_the_dealers_row_plays_for_the_poker():
    night = new_night("grandmas")
    hand = play(night, grandmas_deck(ROWS[2], ROWS[1], ROWS[0]))
    assert (hand.winners, stacks(night)) == ([MOM], [102, 99, 99])


def test_2_equal_hands_split_the_kitty_even_card_for_card():
    night = new_night("grandmas", 4)
    hand = play(night, grandmas_deck(ROWS[0], ROWS[1], ROWS[0], ROWS[2]))
    assert (hand.winners, stacks(night)) == ([1, 3], [99, 101, 99, 101])


def test_3_each_row_with_the_rank_puts_in_the_number_called():
    night, hand = played(puts_in="5S QD . KH 2D")
    assert called(hand, "puts-in") == [1, 2, 3, 4, 5]
    assert paid(hand, "put-in") == [
        (DAD, KITTY, 1),
        (SIS, KITTY, 1),
        (SIS, KITTY, 2),
        (DAD, KITTY, 4),
        (SIS, KITTY, 5),
    ]
    assert stacks(night) == [112, 97, 91]


def test_4_each_row_with_the_rank_takes_out_the_number_called():
    night, hand = played(puts_in=". . . . 9C", takes_out="9D . QS")
    assert paid(hand, "take-out") == [(KITTY, DAD, 1), (KITTY, SIS, 1), (KITTY, SIS, 3)]
    assert paid(hand, "top-up") == []
    assert stacks(night) == [104, 98, 98]


def test_4_the_dealer_first_adds_exactly_what_is_missing():
    night, hand = played(puts_in=". . KH", takes_out=". . . 9C")
    assert hand.payments()[-3:] == (
        (MOM, KITTY, 5, "top-up"),
        (KITTY, DAD, 4, "take-out"),
        (KITTY, SIS, 4, "take-out"),
    )
    assert stacks(night) == [94, 103, 103]


def test_4_a_kitty_that_just_covers_needs_nothing():
    night, _ = played(puts_in=". . KH", takes_out=". . QS")
    assert stacks(night) == [99, 99, 102]
    assert not [line for line in talk.hand_talk(night, 0) if "short" in line]


def test_the_dealers_row_neither_puts_in_nor_takes_out():
    _, hand = played(puts_in="3H 4H", takes_out="8H 3S")
    assert paid(hand, "put-in") == paid(hand, "take-out") == []


def test_5_all_but_the_dealer_pay_each_match_and_the_count_runs_to_thirteen():
    night, hand = played(count="AS . . . . 6S . . . . JH QH KH")
    assert paid(hand, "count-match") == [
        (seat, KITTY, coins) for coins in (1, 6, 11, 12, 13) for seat in (DAD, SIS)
    ]
    assert called(hand, "count") == list(range(1, 14))
    assert len(hand.table.cards[DECK]) == 104 - 15 - 23
    assert stacks(night) == [99 + 86, 102 - 43, 99 - 43]


def test_5_a_card_one_off_the_count_is_no_match():
    _, hand = played(count="2S 3S 2H . . . . . . . QH KH AH")
    assert paid(hand, "count-match") == []


def test_6_the_dealer_collects_and_the_deal_passes_left():
    night, hand = played(puts_in=". QD", count=". . 3S")
    assert hand.payments()[-1] == (KITTY, MOM, 8, "collect")
    assert (night.coins[KITTY], night.next_deal().dealer) == (0, DAD)


def test_two_fives_pay_and_take_once():
    _, hand = played(puts_in=". 5S", takes_out=". . 5S")
    assert paid(hand, "put-in") == [(DAD, KITTY, 2), (SIS, KITTY, 2)]
    assert paid(hand, "take-out") == [(KITTY, DAD, 3), (KITTY, SIS, 3)]


def test_house_rule_matches_per_card():
    _, hand = played({"matches": "per-card"}, puts_in=". 5S", takes_out=". . 5S")
    assert paid(hand, "put-in") == [(DAD, KITTY, 4), (SIS, KITTY, 2)]
    assert paid(hand, "top-up") == [(MOM, KITTY, 3)]
    assert paid(hand, "take-out") == [(KITTY, DAD, 6), (KITTY, SIS, 3)]


def test_house_rule_doubling_changes_the_calls_but_not_the_count():
    night, hand = played(
        {"stakes": "doubling"}, puts_in=". . . . KH", takes_out=". . . QS", count=". . 3S"
    )
    assert called(hand, "puts-in") == called(hand, "takes-out") == [1, 2, 4, 8, 16]
    assert stacks(night) == [99 + 16 - 8 + 6, 102 - 16 - 3, 99 + 8 - 3]


def test_the_calls_are_in_the_familys_words():
    night, _ = played(puts_in="5S QD", takes_out="9D")
    said = set(talk.hand_talk(night, 0))
    assert {"Five puts in one!", "Queen puts in two!", "Nine takes out one!"} <= said
    assert "Dad has the best poker hand: a pair of Fives." in said
