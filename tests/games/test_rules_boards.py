"""Other boards and their house rules, rule by rule. Mom deals, and everyone starts with 100.

Stacks are listed as the table sits: Mom, Dad, Sis.
"""

import pytest

from familytable.engine.refusal import Refusal
from familytable.engine.requests import Move
from familytable.night.entries import LastHands
from tests.tables import (
    BLOCKED,
    DAD,
    MOM,
    NO_RED_LEFT,
    NO_SALE,
    ONE_SUIT_EACH,
    RANKED,
    SIS,
    board_night,
    go_on,
    new_night,
    paid,
    play,
    said,
    stacks,
    tripoley_deck,
)

POT, POKER = {"pot": "out"}, {"pot": "out", "poker": "poker"}
# Two players. Dad opens, runs his diamonds, leads the 4 of clubs and is left with only clubs.
ODD_CLUBS = tripoley_deck("2-AD 2C 4C 6C 8C 10C", "2-AH QC AC 2S 3S", "")


def played(board, deck, choices="", players=3, coins=100, piles=None, **rules):
    rules = {key.replace("_", "-"): value for key, value in rules.items()}
    night = board_night(board, players, coins, rules, piles=piles or {})
    return night, play(night, deck, choices)


def result(night):
    assert night.hand is None
    return stacks(night), {
        tray: night.coins[tray] for tray in night.game.piles if night.coins[tray]
    }


def asked(hand):
    return hand.request.seat, hand.request.options


def shown(hand):
    return [event.seat for event in hand.events if event.why == "shows"]


def test_a_pay_card_takes_each_of_its_trays_when_it_is_played():
    board = POT | {"first": "2C", "last": "AC", "again": "AC", "unplayed": "AD", "buried": "AS"}
    night, _ = played(board, ONE_SUIT_EACH, NO_SALE)
    assert result(night) == ([94 - 13, 94 + 4 * 3 + 26, 94 - 13], {"unplayed": 3, "buried": 3})


@pytest.mark.parametrize(
    ("rule", "coins", "left"),
    [
        ("held", [96 + 2 - 13, 96 + 2 + 26, 96 + 2 + 3 - 13], {"apart": 3, "four": 2}),
        ("played", [96 - 13, 96 + 3 + 5 + 26, 96 - 13], {"apart": 3, "three": 3}),
    ],
)
def test_the_rule_for_combinations_governs_them_all(rule, coins, left):
    board = {"apart": "2C 2D", "three": "2D 5D AD", "two": "K A", "four": "2 3 4 5"}
    night, _ = played(board, ONE_SUIT_EACH, NO_SALE, piles={"four": 2}, combinations=rule)
    assert result(night) == (coins, left)


def test_a_combination_of_mixed_suits_is_won_with_its_last_card():
    choices = f"{NO_SALE}, lead 2S"  # Dad's 2 of spades runs on to Mom's 3 and 4.
    night, hand = played({"mix": "QH 3S"}, RANKED, choices, opener="left", combinations="played")
    assert paid(hand, "completed") == [("mix", MOM, 3)]
    assert result(night) == ([99 + 3 + 12 + 13, 99 - 12, 99 - 13], {})


@pytest.mark.parametrize(
    ("opener", "coins", "left"),
    [("dealer", [99 + 3 + 26, 86, 86], {}), ("left", [86, 99 + 26, 86], {"kitty": 3})],
)
def test_with_no_out_tray_the_winner_still_gets_a_coin_a_card(opener, coins, left):
    night, _ = played({"kitty": "dealer out"}, ONE_SUIT_EACH, NO_SALE, opener=opener)
    assert result(night) == (coins, left)


def test_with_no_out_tray_there_is_no_fine_and_a_blocked_hand_costs_nothing():
    night, hand = played({"ace": "AH"}, BLOCKED, NO_RED_LEFT, players=2, fine=1)
    assert (result(night), hand.winners) == (([99, 99], {"ace": 2}), [])


def test_the_dealer_antes_double():
    night, _ = played(POKER, RANKED, ante=3, dealer_ante="double")
    assert stacks(night) == [100 - 2 * 6, 100 - 2 * 3, 100 - 2 * 3]
    assert night.coins_now["pot"] == night.coins_now["poker"] == 12


class TestNoPayCard:
    BOARD = (*POT.items(), ("hers", "AH"), ("his", "AC"), ("pair", "QD KD"))

    def test_only_sis_may_bid_as_a_combination_bars_nobody(self):
        night, hand = played(self.BOARD, ONE_SUIT_EACH, "bid 2", extra="no-pay-card")
        coins = [96 + 2 - 13, 96 + 3 + 3 + 26, 96 - 2 - 13]
        assert result(night) == (coins, {"hers": 3, "pair": 3})
        assert hand.written().choices == ((SIS, "bid 2"),)

    def test_a_barred_dealer_can_still_sell(self):
        rules = {"extra": "no-pay-card", "sale": "dealer-decides"}
        _, hand = played(self.BOARD, ONE_SUIT_EACH, "ask 7, bid 7", **rules)
        assert paid(hand, "sale") == [(SIS, MOM, 7)]

    def test_the_barred_are_asked_in_turn_and_only_they_can_tell(self):
        barred = board_night(self.BOARD, rules={"extra": "no-pay-card"}).deal(ONE_SUIT_EACH)
        free = board_night(self.BOARD, rules={"extra": "no-pay-card"}).deal(
            tripoley_deck("2-AS", "2-AH", "2-AD", "2-AC")
        )
        for seat, wanted, must in ((MOM, Move("swap"), "keep"), (DAD, Move("bid", 1), "pass")):
            assert barred.view() == free.view()
            assert barred.view([seat]).request.forced
            assert not free.view([seat]).request.forced
            with pytest.raises(Refusal, match=f"they must {must}$"):
                barred.answer(wanted)
            barred.answer(Move(must))
            free.answer(Move(must))


def test_a_dead_extra_hand_is_buried_with_nobody_asked():
    night, hand = played(POT | {"ace": "AS"}, ONE_SUIT_EACH, extra="dead", sale="dealer-decides")
    assert result(night) == ([98 - 13, 98 + 3 + 26, 98 - 13], {"ace": 3})
    assert hand.written().choices == ()


@pytest.mark.parametrize(("opener", "mom"), [("left", 82 + 15), ("dealer", 91 + 19 + 6 + 26)])
def test_held_pay_cards_pay_before_the_runs_and_only_then(opener, mom):
    night = new_night("tripoley", rules={"pay-cards": "held", "opener": opener})
    hand = play(night, ONE_SUIT_EACH, NO_SALE)
    assert (stacks(night)[MOM], paid(hand, "heart")) == (mom, [])


def test_a_held_pay_card_goes_to_whoever_has_it_after_the_sale():
    _, hand = played(
        {"given": "AD", "got": "AS"}, ONE_SUIT_EACH, "keep, pass, bid 1", pay_cards="held"
    )
    assert paid(hand, "held") == [("got", SIS, 3)]


@pytest.mark.parametrize(
    ("opener", "winner"),
    [("lowest-club", SIS), ("dealer", MOM), ("left", DAD), ("poker-winner", DAD)],
)
def test_whoever_opens_runs_their_suit_and_is_out(opener, winner):
    night, _ = played(POT, tripoley_deck("2-AD", "2-AC", "2-AH", ""), NO_SALE, opener=opener)
    assert stacks(night) == [99 + 3 + 26 if seat == winner else 86 for seat in (MOM, DAD, SIS)]


def test_the_opener_leads_as_the_rule_for_leads_says():
    _, hand = played(POT, RANKED, NO_SALE, opener="dealer")
    assert asked(hand) == (MOM, "lead 2H or lead 3S")
    night, _ = played(POT, RANKED, NO_SALE, opener="dealer", lead="lowest-of-colour")
    assert result(night) == ([99 + 3 + 26, 86, 86], {})
    _, hand = played(POT, RANKED, NO_SALE, opener="left", lead="lowest-of-colour")
    assert asked(hand) == (DAD, "lead 2C or lead 2S")


@pytest.mark.parametrize(
    ("change", "lead", "choices", "left"),
    [
        ("suit", "choose-suit", "lead 2D", 10),  # Dad must leave clubs, and is left with them.
        ("none", "choose-suit", "lead 4C, lead 9S", 7),  # He may stay in clubs.
        ("none", "lowest-of-colour", "", 10),  # His 2 of spades is lower than his 4 of clubs.
    ],
)
def test_the_suits_that_may_follow_a_stop(change, lead, choices, left):
    night, _ = played(POT, BLOCKED, f"keep, pass,{choices}", players=2, change=change, lead=lead)
    assert result(night) == ([99 + 2 + left, 99 - left], {})


def test_a_hand_is_blocked_when_all_hold_only_the_suit_that_stopped():
    night, _ = played(POT, ODD_CLUBS, "keep, pass, lead 2H, lead 2S", players=2, change="suit")
    assert result(night) == ([99 - 1, 99 - 3], {"pot": 6})
    assert (
        "Nobody has anything but clubs: the hand is blocked, and cards left pay the pot."
        in said(night)
    )


def test_everybody_is_fined_when_the_hand_is_blocked_from_whoever_played_last():
    night, hand = played(POT, BLOCKED, NO_RED_LEFT, players=2, fine=1)
    assert paid(hand, "fine") == [(DAD, "pot", 1), (MOM, "pot", 1), (DAD, "pot", 1)]
    assert result(night) == ([99 - 1 - 1, 99 - 2 - 17], {"pot": 23})


def test_the_winner_takes_the_fines_with_the_tray():
    choices = "keep, pass, lead 2H, lead QC"
    night, _ = played(POT, ODD_CLUBS, choices, players=2, change="suit", fine=1)
    assert result(night) == ([99 + 2 + 1 + 3, 99 - 1 - 3], {})


class TestThePoker:
    """With RANKED, and apart from the poker, Mom ends with 85, Dad with 97 and Sis with 115."""

    def betting(self, bets="", **more):
        return played(POKER, RANKED, f"{NO_SALE},{bets}", poker="betting", **more)

    def test_everyone_shows_and_the_best_takes_the_tray(self):
        night, hand = played(POKER, RANKED, NO_SALE)
        assert (result(night), shown(hand)) == (([85, 97, 115 + 3], {}), [DAD, SIS, MOM])
        assert hand.winners == [SIS]

    def test_the_pokers_winner_opens(self):
        night, _ = played(POKER, RANKED, NO_SALE, opener="poker-winner")
        assert result(night) == ([85, 85, 98 + 3 + 3 + 26], {})

    def test_equal_hands_split_and_the_first_from_the_dealers_left_opens(self):
        deck = tripoley_deck("2-KC 2S", "2-AD", "2-AH", "")
        night, _ = played(POKER, deck, NO_SALE, opener="poker-winner")
        assert result(night) == ([98 + 1 - 13, 85, 98 + 1 + 3 + 26], {"poker": 1})

    @pytest.mark.parametrize(
        ("bets", "gains", "showing"),
        [
            ("check, check, check", (0, 0, 3), [DAD, SIS, MOM]),
            ("bet 2, call, bet 7, fold, call", (-2, -7, 3 + 2 + 7), [DAD, SIS]),
            ("check, bet 1, fold, call", (-1, 3 + 1, 0), [DAD, MOM]),
            ("check, check, bet 3, bet 4, fold, call", (-4, 0, 3 + 4), [SIS, MOM]),
            ("bet 5, fold, fold", (3, 0, 0), []),
            ("bet 1, bet 2, bet 3, bet 4, call, call", (-4, -4, 3 + 8), [DAD, SIS, MOM]),
        ],
    )
    def test_a_round_of_betting_after_which_everybody_plays(self, bets, gains, showing):
        night, hand = self.betting(bets)
        coins = [stack + gain for stack, gain in zip((85, 97, 115), gains, strict=True)]
        assert (result(night), shown(hand), hand.winners) == ((coins, {}), showing, [SIS])

    def test_the_dealer_speaks_first_and_coins_go_in_as_they_are_put_up(self):
        night, hand = self.betting()
        assert (asked(hand), hand.request.amounts) == ((MOM, "check or bet 1 or more"), range(1, 6))
        go_on(night, "bet 2, bet 6, call")
        assert (hand.request.seat, hand.request.amounts) == (MOM, range(7, 12))
        assert (stacks(night), night.coins_now["poker"]) == ([96, 92, 92], 3 + 14)

    @pytest.mark.parametrize(
        ("bets", "more", "reason"),
        [
            ("fold", {}, "they must check or bet"),
            ("call", {}, "they must check or bet"),
            ("bet 0", {}, "the lowest bet is 1"),
            ("bet 6", {}, "the highest bet is 5"),
            ("bet 2", {"limit": 1}, "the highest bet is 1"),
            ("bet 10, bet 21", {"limit": 10}, "the highest bet is 20"),
            ("bet 2, bet 2", {}, "the lowest bet is 3"),
            ("bet 2, check", {}, "they must fold or call or bet"),
            ("bet 1, bet 2, bet 3, bet 4, bet 5", {}, "they must fold or call$"),
            ("bet 4", {"coins": 5}, "their stack is only 3"),
            ("bet 2, bet 3, call, bet 6", {"coins": 7}, "their stack is only 3"),
        ],
    )
    def test_what_cannot_be_bet(self, bets, more, reason):
        with pytest.raises(Refusal, match=reason):
            self.betting(bets, **more)

    def test_what_is_already_put_up_counts_toward_a_raise(self):
        night, _ = self.betting("bet 2, bet 3, call, bet 5", coins=7)
        assert stacks(night) == [0, 2, 2]

    def test_a_call_may_go_into_debt_and_a_check_with_nothing_to_bet_is_no_choice(self):
        night, hand = self.betting("bet 5, fold, call", coins=(2, 100, 100))
        assert [move for _, move in hand.written().choices[3:]] == ["bet 5", "fold", "call"]
        assert result(night) == ([0 - 5 - 13, 97 + 3 + 5, 115], {})

    def test_whoever_is_left_in_wins_the_poker_and_so_opens(self):
        _, hand = self.betting("bet 1, fold, fold", opener="poker-winner")
        assert asked(hand) == (MOM, "lead 2H or lead 3S")

    def test_leftovers_are_judged_at_the_end_without_whoever_went_out(self):
        night, hand = played(POKER, RANKED, NO_SALE, poker="leftovers")
        assert (result(night), shown(hand)) == (([85 + 3, 97, 115], {}), [DAD, MOM])

    def test_leftovers_pay_in_a_blocked_hand(self):
        night, _ = played(POKER, BLOCKED, NO_RED_LEFT, players=2, poker="leftovers")
        assert result(night) == ([98 - 1, 98 + 2 - 17], {"pot": 20})

    def test_leftovers_come_before_a_prize_and_the_dealers_left_opens(self):
        night = board_night(POKER, rules={"poker": "leftovers", "opener": "poker-winner"})
        night.enter(LastHands((("poker",),)))
        play(night, ONE_SUIT_EACH, NO_SALE)
        assert result(night) == ([98 + 1 - 13, 98 + 1 + 3 + 26, 98 + 1 - 13], {})

    def test_with_no_poker_tray_there_is_no_betting(self):
        night, hand = played(POT, ONE_SUIT_EACH, NO_SALE, poker="betting")
        assert (result(night), shown(hand)) == (([86, 128, 86], {}), [])
