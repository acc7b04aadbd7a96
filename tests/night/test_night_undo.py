"""A slip can be taken back until it has shown anyone something new."""

import pytest

from familytable.engine.refusal import Refusal
from familytable.engine.requests import Move, read_move
from familytable.night import entries as e
from tests.tables import (
    DAD,
    MIXED,
    MOM,
    MOM_GOES_OUT,
    NO_SALE,
    QUIET,
    SIS,
    books,
    go_on,
    new_night,
    play,
)


def table(night):
    return night.hand.deck, list(night.hand.events), night.hand.request


@pytest.mark.parametrize(
    ("earlier", "slip"),
    [
        ("", "keep"),
        ("keep", "bid 9"),
        ("keep", "pass"),
        ("keep, bid 2", "pass"),  # It ends the auction, but no card has changed hands.
        (NO_SALE, "lead 5D"),  # Named, and not yet played.
    ],
)
def test_a_choice_that_has_shown_nothing_can_be_taken_back(earlier, slip):
    night = new_night("tripoley")
    play(night, MIXED, earlier)
    before = table(night)
    night.answer(read_move(slip))
    night.undo()
    assert table(night) == before


@pytest.mark.parametrize(
    "choices", ["", "keep, bid 2, pass", NO_SALE, f"{NO_SALE}, lead 5D", MOM_GOES_OUT]
)
def test_a_deal_a_sale_a_run_and_a_finished_hand_cannot(choices):
    night = new_night("tripoley")
    play(night, MIXED, choices)
    assert not night.can_undo
    with pytest.raises(Refusal, match="nothing to take back"):
        night.undo()


def test_a_swap_cannot_be_taken_back_even_at_once():
    night = new_night("tripoley")
    night.deal(MIXED)
    night.answer(Move("swap"))
    assert not night.can_undo


def test_nothing_in_a_hand_of_grandmas_game_can():
    night = new_night("grandmas")
    hand = night.deal(QUIET)
    while hand.request:
        night.answer(hand.request.moves[0])
        assert not night.can_undo


def test_a_computers_answer_goes_back_with_the_slip():
    night = new_night("tripoley", computers={SIS: "plain"})
    play(night, MIXED, "keep")
    before = table(night)
    go_on(night, "bid 1, bid 2")
    night.undo()
    assert table(night) == before


def test_a_ruling_goes_back_first_and_then_the_bid():
    night = new_night("tripoley")
    play(night, MIXED, "keep")
    before = table(night)
    go_on(night, "bid 1")
    night.enter(e.Ruling(DAD, MOM, 3, "slip"))
    night.undo()
    assert (night.coins_now[DAD], night.hand.request.seat) == (91, SIS)
    night.undo()
    assert table(night) == before


@pytest.mark.parametrize(
    "act",
    [
        e.SitOut(DAD),
        e.Leave(DAD),
        e.Buy(DAD, 5),
        e.Reseat((SIS, DAD, MOM)),
        e.ChangeRule("ante", 3),
        e.Ruling(DAD, "pot", 2, "slip"),
        e.LastHands((("ace",),)),
        "join",
    ],
)
def test_an_act_between_hands_can_be_taken_back(act):
    night = new_night("tripoley")
    play(night, MIXED, MOM_GOES_OUT)
    before = books(night)
    night.join("Ann", 5) if act == "join" else night.enter(act)
    night.undo()
    assert (books(night), night.can_undo) == (before, False)
