"""The rules that both games share."""

import random
from collections import Counter

import pytest

from familytable.engine.cards import PACK, shuffled
from familytable.engine.refusal import Refusal
from familytable.night.entries import SitIn, SitOut
from tests.tables import (
    BROTHER,
    DAD,
    MOM,
    NO_SALE,
    ONE_SUIT_EACH,
    QUIET,
    SIS,
    grandmas_deck,
    new_night,
    paid,
    play,
    stacks,
)

both_games = pytest.mark.parametrize(
    ("game", "deck", "choices"),
    [("grandmas", QUIET, ""), ("tripoley", ONE_SUIT_EACH, NO_SALE)],
    ids=["grandmas", "tripoley"],
)


@both_games
def test_the_first_listed_deals_and_the_deal_passes_left(game, deck, choices):
    night = new_night(game)
    assert [play(night, deck, choices).deal.dealer for _ in range(4)] == [MOM, DAD, SIS, MOM]


@both_games
def test_the_deal_skips_whoever_sits_out(game, deck, choices):
    night = new_night(game, 4)
    night.enter(SitOut(MOM))
    assert play(night, deck, choices).deal.seats == (SIS, BROTHER, DAD)
    night.enter(SitIn(MOM))
    night.enter(SitOut(SIS))
    assert play(night, deck, choices).deal.seats == (MOM, DAD, BROTHER)


@both_games
def test_sitting_out_means_no_cards_and_no_payments(game, deck, choices):
    night = new_night(game, 4)
    night.enter(SitOut(SIS))
    hand = play(night, deck, choices)
    assert not [event for event in hand.events if getattr(event, "target", None) == SIS]
    assert (night.coins[SIS], night.accounts[SIS].hands) == (100, 0)


@both_games
def test_a_hand_needs_two_players(game, deck, choices):
    night = new_night(game, 2)
    night.enter(SitOut(DAD))
    with pytest.raises(Refusal, match="a hand needs two players"):
        night.deal(deck)


@pytest.mark.parametrize("packs", [1, 2])
def test_every_shuffle_is_fresh_and_whole(packs):
    decks = set()
    for _ in range(3):
        random.seed(1)  # Real play must not depend on it.
        decks.add(shuffled(PACK * packs))
    assert len(decks) == 3
    assert all(Counter(deck) == Counter(PACK * packs) for deck in decks)


@pytest.mark.parametrize(
    ("game", "deck", "firsts"),
    [
        ("grandmas", PACK * 2, ["2C 5C", "3C 6C", "4C 7C"]),
        ("tripoley", PACK, ["2C 6C", "3C 7C", "4C 8C"]),
    ],
)
def test_cards_go_out_one_at_a_time_from_the_dealers_left(game, deck, firsts):
    held = new_night(game).deal(deck).table.cards
    assert [f"{held[seat][0]} {held[seat][1]}" for seat in (DAD, SIS, MOM)] == firsts


@both_games
def test_no_coin_appears_or_vanishes(game, deck, choices):
    night = new_night(game)
    play(night, deck, choices)
    assert stacks(night) != [100, 100, 100]
    assert sum(night.coins.values()) == 300


def test_a_player_who_cannot_pay_owes_and_plays_on():
    night = new_night("tripoley", coins=0)
    play(night, ONE_SUIT_EACH, "keep")
    assert stacks(night) == [-18, 21, -21]
    assert night.next_deal().seats == (SIS, MOM, DAD)


def test_odd_coins_stay_in_a_split_pile():
    deck = grandmas_deck("AC AD 9H 5S 2C", "AH AS 9D 5C 2D", "3C 4D 7H 8S JD")
    hand = play(new_night("grandmas"), deck)
    assert paid(hand, "poker-won") == [("kitty", DAD, 1), ("kitty", SIS, 1)]
    assert paid(hand, "collect") == [("kitty", MOM, 1)]
