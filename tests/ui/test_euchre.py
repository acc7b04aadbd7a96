"""Euchre in the window: choosing partners, the books' pairs, and watching a hand again alone."""

from itertools import pairwise

import pytest

from familytable.books.pairs import pairs
from familytable.night.entries import Reseat
from familytable.store.books.reading import read_books
from familytable.ui.screens.alone import AloneScreen
from familytable.ui.screens.watch import WatchScreen
from tests.laptops import finished, keep, send
from tests.tables import BROTHER, DAD, MOM, NAMES, SIS, euchre_deck, go_on, new_night, play
from tests.ui.books import choose, open_books, rows
from tools.inspection import misfits

# The dealer's left, or else the next, has five sure tricks in hearts.
SURE, REST = "JH JD Q-AH", ("9-QC 9S", "KC AC 10-QS", "9D 10D Q-AD")


def win_a_game(night, seat):
    games = len(night.games)
    while len(night.games) == games:
        place = night.next_deal().seats.index(seat)
        deck = euchre_deck(*REST[:place], SURE, *REST[place:], up="9H")
        hand = play(night, deck, "pass," * place + "trump H")
        while night.hand:
            go_on(night, str(hand.request.first))


def test_choosing_a_partner_seats_them_opposite(family):
    family.window.nav.set_up("euchre")
    for seat, name in enumerate(NAMES[:4], start=1):
        family.type(f"Seat {seat}: name", name)
    assert family.find("Partners").currentText() == "Mom with Sis"
    choose(family, "Partners", "Mom with Dad")
    assert family.find("Partners").currentText() == "Mom with Dad"
    family.click("Sit down and play")
    assert family.night.names == ["Mom", "Sis", "Dad", "Brother"]


@pytest.mark.parametrize(("key", "removed"), [("hearts", []), ("euchre", ["Seat 4: remove"])])
def test_without_partners_set_up_does_not_ask(family, key, removed):
    family.window.nav.set_up(key)
    family.click(*removed)
    with pytest.raises(AssertionError, match="no 'Partners'"):
        family.find("Partners")


def test_a_computer_can_take_a_chair_in_a_game_for_exactly_four(family):
    family.window.nav.set_up("bid-euchre")
    family.click("Seat 4: remove", "Sit down and play")
    assert "Bid Euchre is for 4 players, not 3." in family.words()
    family.click(family.offered()[-1], "Add a computer", "Sit down and play")
    assert family.night.computers == {3: "steady"}


def test_another_game_keeps_the_people(family):
    family.window.nav.set_up("euchre")
    family.type("Seat 1: name", "Zoe")
    family.click("Pick another game", "Start a night of Hearts", "Sit down and play")
    assert (family.view.game, family.night.names[0]) == ("hearts", "Zoe")


@pytest.mark.parametrize("passes", [4, 7])
def test_the_second_round_of_bidding_fits_a_look_and_shows_nothing_before_it(family, passes):
    family.stack(euchre_deck(SURE, *REST, up="9H"))
    family.sit_down(new_night("euchre", 4))
    family.window.resize(1024, 600)
    family.step("Deal")
    for _ in range(passes):
        family.look("Pass")
    family.click("Not now")
    assert not family.view.tiles
    family.step(family.next_step)
    family.look()
    assert sorted(tile.suit for tile in family.view.tiles) == ["C", "D", "S"]
    assert [button.text() for button in family.controls()].count("Alone") == 3
    assert not misfits(family.window)
    family.click("Spades")
    assert family.view.center.suit == "S"


def test_the_books_rank_the_pairs_across_nights_seatings_and_laptops(family, other):
    first, second = new_night("euchre", 4), new_night("euchre", ["Sis", "Dad", "Mom", "Brother"])
    win_a_game(first, MOM)
    first.enter(Reseat((MOM, SIS, DAD, BROTHER)))
    win_a_game(first, DAD)
    win_a_game(second, second.seat_of("Mom"))
    keep(family.db, finished(first), finished(second))
    send(family.db, other)
    ranked = [(p.one.name, p.other.name, p.won, p.games) for p in pairs(read_books(other).pages)]
    assert ranked == [
        ("Mom", "Sis", 2, 2),
        ("Dad", "Mom", 1, 1),
        ("Brother", "Sis", 0, 1),
        ("Brother", "Dad", 0, 2),
    ]
    open_books(family)
    family.click("Partners")
    assert rows(family)[0] == "Mom and Sis, Won: 2, Lost: 0"


def test_somebody_alone_can_watch_the_last_hand_again_and_come_back(family):
    family.window.nav.play_alone("euchre")
    assert "Watch again" not in family.offered()
    while not family.view.ending:
        family.step(family.next_step)
    family.click("Watch again")
    assert isinstance(family.table, WatchScreen)
    family.click("Back to the night")
    assert isinstance(family.table, AloneScreen) and family.view.ending


def test_somebody_alone_is_told_who_her_partner_is(family):
    family.click("More games", "Play alone", "Play Euchre alone")
    partners = [
        seat.name for seat in family.view.seats if "Partner" in [t.words for t in seat.tags]
    ]
    assert partners == [family.view.seats[2].name]


def test_the_left_bower_is_fanned_with_the_trumps(family):
    deck = euchre_deck("9C QD JD 10H JH", "10-QC 9S 10S", "KC AC J-KS", "9D 10D KD AD AS", up="9H")
    family.stack(deck)
    family.sit_down(new_night("euchre", 4))
    family.step("Deal")
    family.look("Order it up")
    family.look()
    family.pick("AS")
    family.look()
    spots = family.table.curtain.spots()
    assert [str(spot.card) for spot in spots] == ["9C", "QD", "10H", "JD", "JH"]
    overlaps = [after.x - spot.x < spot.width for spot, after in pairwise(spots)]
    assert overlaps == [False, False, True, True]
