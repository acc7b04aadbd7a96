"""Tripoley, rule by rule. Mom deals, and everyone has 91 coins after the ante."""

import pytest

from familytable.engine.cards import COVERED, PACK
from familytable.engine.events import Call
from familytable.engine.refusal import Refusal
from familytable.night.entries import LastHands, Ruling
from tests.tables import (
    BLOCKED,
    BROTHER,
    DAD,
    MIXED,
    MOM,
    MOM_GOES_OUT,
    NO_RED_LEFT,
    NO_SALE,
    ONE_SUIT_EACH,
    SIS,
    cards,
    go_on,
    new_night,
    paid,
    play,
    stacks,
    tripoley_deck,
)

TRAYS = "pot kitty ten jack queen king ace queen-king 8-9-10".split()
DEALER_DECIDES = {"sale": "dealer-decides"}


def played(deck, choices="", players=3, **night):
    night = new_night("tripoley", players, **night)
    return night, play(night, deck, choices)


def plays(hand):
    return [(event.source, str(event.cards[0])) for event in hand.events if event.why == "play"]


def calls(hand, *whys):
    return [(e.why, e.seat) for e in hand.events if isinstance(e, Call) and e.why in whys]


def asked(hand):
    return hand.request.seat, hand.request.options


def trays(night):
    return [night.coins_now[tray] for tray in TRAYS]


def test_1_everyone_antes_in_each_of_nine_trays():
    night, _ = played(MIXED)
    assert (stacks(night), trays(night)) == ([91] * 3, [3] * 9)


def test_coins_not_won_stay_for_the_next_hand():
    night, _ = played(ONE_SUIT_EACH, NO_SALE)
    play(night, MIXED)
    assert trays(night) == [3, 6, 6, 6, 6, 6, 6, 3, 3]


def test_2_the_whole_deck_goes_out_with_the_extra_hand_after_the_dealer():
    held = played(PACK, players=4)[1].table.cards
    order = (DAD, SIS, BROTHER, MOM, "extra")
    assert [held[place][0] for place in order] == cards("2-6C")
    assert [len(held[place]) for place in (*order, "deck")] == [11, 11, 10, 10, 10, 0]


def test_3_the_dealer_chooses_with_the_extra_hand_unseen():
    _, hand = played(ONE_SUIT_EACH)
    view = hand.view([MOM])
    assert asked(hand) == (MOM, "keep or swap")
    assert (view.cards[MOM], view.cards["extra"]) == (cards("2-AH"), [COVERED] * 13)


def test_3_a_swap_is_final_and_there_is_no_sale():
    night, hand = played(ONE_SUIT_EACH, "swap")
    assert (hand.table.cards[MOM], hand.table.cards["buried"]) == (cards("2-AS"), cards("2-AH"))
    assert stacks(night) == [79, 121, 79]


def test_4_bidding_goes_round_from_the_dealers_left_and_a_pass_is_final():
    night, hand = played(PACK, "keep", players=4)
    for seat, lowest, choice in [
        (DAD, 1, "bid 1"),
        (SIS, 2, "pass"),
        (BROTHER, 2, "bid 5"),
        (DAD, 6, "bid 6"),
        (BROTHER, 7, "pass"),
    ]:
        assert asked(hand) == (seat, f"pass or bid {lowest} or more")
        go_on(night, choice)
    assert paid(hand, "sale") == [(DAD, MOM, 6)]


def test_4_the_buyer_pays_the_dealer_and_their_old_hand_is_buried():
    night, hand = played(ONE_SUIT_EACH, "keep, pass, bid 4")
    assert (hand.table.cards[SIS], hand.table.cards["buried"]) == (cards("2-AS"), cards("2-AD"))
    assert stacks(night) == [86, 121, 75]


def test_4_the_extra_hand_is_buried_if_everyone_passes():
    _, hand = played(ONE_SUIT_EACH, NO_SALE)
    assert (hand.table.cards["buried"], paid(hand, "sale")) == (cards("2-AS"), [])


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ("bid 0", "the lowest bid is 1"),
        ("bid 3, bid 3", "the lowest bid is 4"),
        ("bid 92", "their stack is only 91"),
    ],
)
def test_4_a_bid_tops_the_last_and_fits_the_stack(choices, cause):
    night, _ = played(MIXED, "keep")
    with pytest.raises(Refusal, match=cause):
        go_on(night, choices)


@pytest.mark.parametrize(("coins", "drops_out"), [(12, True), (13, False)])
def test_4_whoever_cannot_afford_the_lowest_bid_drops_out_unasked(coins, drops_out):
    _, hand = played(MIXED, "keep, bid 3", coins=(100, 12, coins))
    assert paid(hand, "sale") == ([(DAD, MOM, 3)] if drops_out else [])
    assert (asked(hand) == (SIS, "pass or bid 4 or more")) != drops_out


def test_5_combinations_pay_before_play_and_the_cards_stay_in_hand():
    _, hand = played(MIXED, NO_SALE)
    assert paid(hand, "held") == [("queen-king", MOM, 3), ("8-9-10", MOM, 3)]
    assert len(hand.table.cards[MOM]) == 13


def test_5_two_sequences_in_one_hand_are_one_share():
    deck = tripoley_deck("8-10C 8-10D", "8-10S QH", "KH 8H", "9H")
    night, hand = played(deck, NO_SALE)
    assert paid(hand, "held") == [("8-9-10", DAD, 1), ("8-9-10", SIS, 1)]
    assert night.coins_now["8-9-10"] == 1


def test_5_mixed_suits_and_buried_cards_win_nothing():
    deck = tripoley_deck("8C 9D 10H QS KS", "9C 8D 9S", "10C 10D 8S", "QH KH 8H")
    assert paid(played(deck, NO_SALE)[1], "held") == []


def test_5_combinations_count_after_the_sale():
    deck = tripoley_deck("2-AC", "2-AD", "2-AS", "2-AH")
    assert ("queen-king", SIS, 3) in paid(played(deck, "keep, pass, bid 1")[1], "held")


@pytest.mark.parametrize(
    ("hands", "opening"),
    [
        (("3C", "4C", "2C", ""), (MOM, "2C")),
        (("5C 2D", "4C", "", "2C 3C"), (SIS, "4C")),
        (("2-AS", "2-AD", "2-AH", "2-AC"), (SIS, "2D")),
    ],
)
def test_6_the_lowest_club_about_opens_or_else_the_lowest_diamond(hands, opening):
    assert plays(played(tripoley_deck(*hands), NO_SALE)[1])[0] == opening


def test_7_a_run_goes_from_hand_to_hand_until_the_next_card_is_buried():
    _, hand = played(MIXED, NO_SALE)
    assert plays(hand) == [(DAD, "2C"), (SIS, "3C"), (DAD, "4C")]
    assert hand.events[-1] == Call("stop-buried", cards=tuple(cards("5C")))


def test_7_an_ace_stops_a_run_and_so_does_a_card_already_played():
    night, hand = played(MIXED, f"{NO_SALE}, lead 5D, lead 9C")
    assert (plays(hand)[-1], len(calls(hand, "stop-ace"))) == ((DAD, "AC"), 1)
    go_on(night, "lead 2D")
    assert plays(hand)[-1] == (SIS, "4D")
    assert hand.events[-1] == Call("stop-played", cards=tuple(cards("5D")))


def test_8_the_last_player_leads_their_lowest_in_a_suit_of_the_other_color():
    night, hand = played(MIXED, NO_SALE)
    assert asked(hand) == (DAD, "lead 3H or lead 5D")
    for wrong in ("6D", "2S", "2D"):
        with pytest.raises(Refusal, match=f"cannot lead {wrong}"):
            go_on(night, f"lead {wrong}")
    go_on(night, "lead 3H")
    assert asked(hand) == (DAD, "lead 2S or lead 9C")


def test_8_the_lead_passes_left_to_the_first_who_has_the_color():
    _, hand = played(MIXED, f"{NO_SALE}, lead 5D, lead 9C")
    assert asked(hand) == (SIS, "lead 2D or lead 10H")  # Mom has hearts too.


def test_8_the_lead_passes_round_beyond_the_dealer():
    _, hand = played(tripoley_deck("3-AS 4C", "2-AD", "2C 3C 5-AC 2S", "2-AH"), NO_SALE)
    assert calls(hand, "cannot-lead", "lead") == [
        ("cannot-lead", MOM),
        ("cannot-lead", DAD),
        ("lead", SIS),
    ]


def test_9_each_high_heart_takes_its_tray_even_as_the_last_card():
    _, hand = played(MIXED, MOM_GOES_OUT)
    assert plays(hand)[-1] == (MOM, "AH")
    assert paid(hand, "heart") == [
        ("ten", SIS, 3),
        ("jack", SIS, 3),
        ("queen", MOM, 3),
        ("king", MOM, 3),
        ("ace", MOM, 3),
    ]


def test_10_out_takes_the_pot_and_a_coin_a_card_but_not_the_kitty():
    night, hand = played(ONE_SUIT_EACH, NO_SALE)
    assert (hand.winners, stacks(night)) == ([DAD], [82, 121, 79])
    assert trays(night) == [0, 3, 3, 3, 3, 3, 3, 0, 0]  # Hearts only held win nothing.


def test_10_a_dealer_who_goes_out_takes_the_kitty_too():
    night, hand = played(MIXED, MOM_GOES_OUT)
    assert paid(hand, "cards-left") == [(DAD, MOM, 2), (SIS, MOM, 10)]
    assert (stacks(night), trays(night)) == ([124, 89, 87], [0] * 9)


def test_10_going_out_ends_the_hand_in_mid_run():
    deck = tripoley_deck("2-7C", "8C", *[""] * 8)
    _, hand = played(deck, "swap", players=9)
    assert (hand.winners, plays(hand)[-1]) == ([DAD], (DAD, "7C"))


def test_11_a_blocked_hand_has_no_winner_and_cards_left_go_to_the_pot():
    night, hand = played(BLOCKED, NO_RED_LEFT, players=2)
    assert (hand.winners, stacks(night)) == ([], [91, 75])
    assert trays(night) == [20, 2, 2, 2, 2, 2, 2, 2, 0]


def test_the_winner_takes_the_prize_trays_for_that_hand_only():
    night = new_night("tripoley")
    night.enter(LastHands((("ace", "kitty"),)))
    assert paid(play(night, ONE_SUIT_EACH, NO_SALE), "prize") == [
        ("ace", DAD, 3),
        ("kitty", DAD, 3),
    ]
    assert paid(play(night, ONE_SUIT_EACH, NO_SALE), "prize") == []


def test_winning_a_tray_in_the_ordinary_way_comes_before_the_prize():
    night = new_night("tripoley")
    night.enter(LastHands((("queen-king", "pot"),)))
    play(night, ONE_SUIT_EACH, NO_SALE)
    assert stacks(night) == [82, 121, 79]


def test_a_blocked_hands_prize_stays_up_with_the_next():
    night = new_night("tripoley", 2)
    night.enter(LastHands((("ace",), ("king",))))
    assert paid(play(night, BLOCKED, NO_RED_LEFT), "prize") == []
    # Dad deals. Mom runs the clubs, then the diamonds that she holds.
    hand = play(night, tripoley_deck("2-AC 2-6D", "2-AS 7-10D", "2-AH J-AD"), "keep, pass")
    assert paid(hand, "prize") == [("ace", MOM, 4), ("king", MOM, 4)]
    assert night.prize() == ()


@pytest.mark.parametrize("ante", [1, 2, 3, 4, 5])
def test_house_rule_ante(ante):
    night, _ = played(MIXED, rules={"ante": ante})
    assert (stacks(night), trays(night)) == ([100 - 9 * ante] * 3, [3 * ante] * 9)


def test_house_rule_dealer_decides_and_withholds():
    night, hand = played(ONE_SUIT_EACH, "keep, withhold", rules=DEALER_DECIDES)
    assert (hand.table.cards["buried"], stacks(night)) == (cards("2-AS"), [82, 121, 79])


def test_house_rule_dealer_decides_and_the_auction_binds_from_that_price():
    night, hand = played(ONE_SUIT_EACH, "keep, ask 7", rules=DEALER_DECIDES)
    assert asked(hand) == (DAD, "pass or bid 7 or more")
    go_on(night, "pass, bid 7")
    assert stacks(night) == [89, 121, 72]


def test_house_rule_dealer_decides_on_a_price_from_1_to_999():
    night, _ = played(ONE_SUIT_EACH, "keep", rules=DEALER_DECIDES)
    for price, cause in ((0, "lowest ask is 1"), (1000, "highest ask is 999")):
        with pytest.raises(Refusal, match=cause):
            go_on(night, f"ask {price}")
    go_on(night, "ask 999")  # Nobody can afford it.
    assert stacks(night) == [82, 121, 79]


def test_house_rule_lowest_of_color_leaves_no_choice():
    _, hand = played(MIXED, NO_SALE, rules={"lead": "lowest-of-colour"})
    assert plays(hand)[3:5] == [(DAD, "3H"), (DAD, "2S")]


def test_house_rule_lowest_of_color_chooses_between_equal_ranks():
    deck = tripoley_deck("2C 2D 2H", "", "", "3C")
    _, hand = played(deck, NO_SALE, rules={"lead": "lowest-of-colour"})
    assert asked(hand) == (DAD, "lead 2D or lead 2H")


def test_house_rule_combinations_played_pays_nothing_for_holding():
    night, hand = played(ONE_SUIT_EACH, NO_SALE, rules={"combinations": "played"})
    assert paid(hand, "completed") == [("8-9-10", DAD, 3)]
    assert (stacks(night), night.coins["queen-king"]) == ([78, 123, 78], 3)


def test_house_rule_combinations_played_pays_once_and_on_top_of_the_hearts():
    night, hand = played(MIXED, f"{NO_SALE}, lead 5D", rules={"combinations": "played"})
    night.enter(Ruling(DAD, "8-9-10", 5, "refills the tray that Mom has won"))
    go_on(night, "lead 9C, lead 10H")
    assert paid(hand, "completed") == [("8-9-10", MOM, 3), ("queen-king", MOM, 3)]
    assert stacks(night) == [124, 84, 87]
