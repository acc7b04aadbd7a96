"""Grandma's Game at the table: what it says, the count, and a child's wins."""

from itertools import pairwise

import pytest

from familytable.controller import commands as c
from familytable.controller.views import Phase
from familytable.engine.cards import read_cards
from familytable.kit.voice import TAKE_HOME, TO_TAKE
from tests.controller.table import spoken
from tests.tables import DAD, KINGS, MOM, SIS, grandmas_deck

TURN = "Turn the next card"


def play_to(table, there):
    """By the gold button, hearing everything out."""
    for _ in range(200):
        table.wait()
        table.clock.advance(5)
        if there(table.view):
            return
        table.click(table.offered()[0])
    raise AssertionError("it never comes")


def a_win(view):
    return view.target and view.target.win


def test_the_prompt_tells_of_the_card_that_is_moving_and_not_of_the_next(sit):
    (table := sit("grandmas")).start_deal(grandmas_deck(*KINGS, puts_in=". . . . 5S"))
    assert table.view.coming == ""
    table.wait()
    table.press("Find the best hand")
    for rule, next_round in (("a match pays.", "five that take."), ("takes.", "to thirteen.")):
        table.press(*[TURN] * 4)
        table.click(TURN)
        while table.view.beat:
            assert table.view.coming.endswith(rule)
            table.clock.ring()
        assert table.view.coming.endswith(next_round)


def test_the_count_runs_by_itself_and_stops_for_each_match(sit):
    (table := sit("grandmas")).deal(grandmas_deck(*KINGS, count="AH . . 4H"))
    table.press("Find the best hand", *[TURN] * 10)
    for words, turned in (("Count to thirteen", 1), ("Go on counting", 4), ("Go on counting", 13)):
        table.press(words)
        assert (len(table.view.piles["count"]), table.clock.due) == (turned, None)
    assert table.offered()[0] == "Collect the kitty"


def test_the_dealers_phone_has_no_button_while_the_count_runs(sit):
    (table := sit("grandmas")).deal(grandmas_deck(*KINGS))
    table.press("Find the best hand", *[TURN] * 10)
    table.click("Count to thirteen", MOM)
    while table.view.phase != Phase.BETWEEN_HANDS:  # An empty kitty needs no press either.
        assert table.offered(MOM) == []
        table.clock.ring()


@pytest.mark.parametrize(
    ("rows", "under", "lit"),
    [
        (("KS KH QD 4C 2D", "KC KD JS 6H 3S"), "Dad: the Queen beats the Jack", "KS KH QD"),
        (("AS 9H 7D 4C 2D", "AC 9D 6S 4H 3S"), "Dad: the Seven beats the Six", "AS 7D"),
        (("KS KH QD 4C 2D", "KC KD QS 4H 2S"), "A tie for Dad and Sis", "KS KH"),
        (("KS KH QD 4C 2D", "QC QH AS 4H 2S"), "Dad", "KS KH"),
    ],
)
def test_the_card_that_breaks_a_tie_at_poker_is_lit_and_named(sit, rows, under, lit):
    (table := sit("grandmas")).deal(grandmas_deck(*rows, "2C 3D 5S 7H 9S"))
    table.press("Find the best hand")
    assert table.view.center.banner[1] == under
    assert set(table.view.seats[DAD].lit) == set(read_cards(lit))


def test_a_child_scoops_up_the_poker_with_no_card_to_find(listen):
    (table := listen(children=("Mom",))).clock.advance(5)
    table.deal(grandmas_deck(*KINGS))
    play_to(table, a_win)
    assert (table.view.target.win, table.seat(MOM).target.win) == ("Mom gets 3!", "You get 3!")
    assert not table.view.taps
    for _ in range(9):  # Quick taps are counted in turn, and never move more than is due.
        table.click("Scoop them up", MOM)
    assert table.view.target.coins == 2
    table.catch_up()
    assert f"Little cat! The best hand takes the kitty. {TO_TAKE} One. Two. Three." in spoken(table)
    assert table.view.seats[MOM].stack == 102


@pytest.mark.parametrize(
    ("count", "coins", "last_words"),
    [
        (". . . . . . 7H", 14, "Twelve. Thirteen. Fourteen."),
        (". . . . . 6S . . 9H", 30, f"{TO_TAKE} {TAKE_HOME}"),
    ],
)
def test_a_child_who_deals_scoops_up_the_kitty_in_handfuls(listen, count, coins, last_words):
    (table := listen(children=("Mom",))).clock.advance(5)
    table.deal(grandmas_deck(*KINGS, count=count))
    play_to(table, lambda view: len(view.piles.get("count", ())) == 13)
    assert (table.view.target.win, table.view.ending) == (f"Mom gets {coins}!", None)
    stacks = [table.view.seats[MOM].stack]
    while a_win(table.view):
        table.catch_up()
        table.click("Scoop them up")
        stacks.append(table.view.seats[MOM].stack)
    assert (len(stacks) - 1, stacks[-1] - stacks[0]) == (12, coins)
    assert all(before < after for before, after in pairwise(stacks))
    assert (table.view.beat.cheers, table.tags(MOM)[-1]) == ((MOM,), f"+{coins}")
    assert spoken(table).endswith(last_words)


@pytest.mark.parametrize("by", ["a grown-up", "closing the laptop"])
def test_her_scooping_can_be_finished_for_her(sit, by):
    (table := sit("grandmas", settings={"children": ("Sis",)})).deal(
        grandmas_deck(*KINGS, takes_out=". . 8C")
    )
    play_to(table, a_win)
    table.press("Scoop them up")
    table.press("Do it for us") if by == "a grown-up" else table.reopen()
    assert table.said == "Sis takes out 3 chips for the Eight."
    assert table.view.seats[SIS].stack == table.saved().coins_now[SIS] == 102


def test_with_children_gold_is_lit_only_when_a_press_does_something(sit):
    table = sit("grandmas", settings={"children": ("Sis",)})
    table.start_deal(grandmas_deck(*KINGS, puts_in=". QH", takes_out=". . 8C", count=". . . 4H"))
    while (view := table.view).phase != Phase.BETWEEN_HANDS:
        due = table.clock.due
        table.clock.advance(0.01)
        table.click(table.offered()[0])
        if view.offers[0].command == c.Stir():
            assert (view.target, table.clock.due) == (None, due)  # Nor does it hold things up.
            table.clock.ring()
        else:
            assert view.target and (table.view.beat, table.view.target) != (view.beat, view.target)
            table.catch_up() if a_win(table.view) else table.clock.advance(0)
