"""Comings and goings, rulings and endings, through the window's dialogs."""

from itertools import product

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt

from familytable.games import GAMES
from familytable.night import entries as e
from familytable.night.entries import Finish, Ruling
from familytable.night.people import Person
from familytable.night.stakes import Stakes
from familytable.store import people
from familytable.store.scorekeeper import Scorekeeper
from familytable.ui.widgets.heaps import Heap
from tests.tables import (
    MIXED,
    NO_SALE,
    ONE_SUIT_EACH,
    QUIET,
    new_night,
    play,
    said,
    stacks,
)
from tools.driver import settle


def after_one_hand(family, coins=100, **opening):
    """Mom has lost 18, Dad has won 21, Sis has lost 21, and 18 lie in the trays."""
    night = new_night("tripoley", coins=coins, **opening)
    play(night, ONE_SUIT_EACH, NO_SALE)
    family.sit_down(night)


def test_people_join_change_seats_and_leave(family):
    after_one_hand(family, stakes=Stakes("nickel", "keeps"))
    family.click("Players", "Someone joins")
    family.type("Name", "mom")
    family.click("Pull up a chair")
    assert "Mom is already at the table." in family.words()
    family.type("Name", "Åsa")
    family.click("Pull up a chair", "Åsa: move up one seat", "Dad: Leave")
    assert "Dad cashes out: 121 nickels ($6.05), up $1.05 on the night." in family.words()
    family.step("Leave and cash out", "Done")
    assert [family.night.names[seat] for seat in family.night.seated] == ["Mom", "Åsa", "Sis"]
    assert "Åsa, 100 nickels ($5.00), Dealer" in " ".join(family.offered())
    family.click("Players", "Standings")
    assert "Dad cashed out up $1.05" in " ".join(family.words().split())


def everybody_leaves(family):
    family.click("Players")
    for name in family.night.names:
        family.step(f"{name}: Leave", "Leave and cash out" if family.night.for_coins else "Leave")
    family.step("Done")


@pytest.mark.sample(game="tripoley")
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("real_deck", [False, True])
def test_a_table_that_everybody_has_left_is_drawn_read_out_and_carried_on(family, game, real_deck):
    family.set(real_decks=(game,) * real_deck)
    family.sit_down(new_night(game, max(3, GAMES[game].info.seats[0])))
    everybody_leaves(family)
    for key in (Qt.Key.Key_F2, Qt.Key.Key_F3, Qt.Key.Key_F4, Qt.Key.Key_F5):
        family.press(key)
    family.reopen()
    family.click("Carry on", "Players", "Someone joins")
    family.type("Name", "Åsa")
    family.step("Pull up a chair", "Done")
    assert [seat.name for seat in family.view.seats] == ["Åsa"]


def test_a_night_that_everybody_has_left_is_finished_with_every_coin(family):
    after_one_hand(family)
    night = family.night.opening.id
    everybody_leaves(family)
    family.click("Players", "Standings")
    assert "Dad cashed out up 21" in " ".join(family.words().split())
    family.press(Qt.Key.Key_Escape)
    family.click("Finish")
    assert "Everybody has left, so the 18 chips in the trays stay" in family.words()
    assert not any("Split" in each or "Play" in each for each in family.offered())
    family.click("Finish now")
    saved = Scorekeeper.resume(family.db, night).night
    assert saved.finished
    assert [account.net for account in saved.accounts] == [-18, 21, -21]


def test_a_debt_shows_as_owed_and_offers_a_buy_in_but_never_stops_play(family):
    after_one_hand(family, coins=20)
    assert "Sis owes 1 chip." in family.words()
    assert family.next_step == "Deal the next hand"
    family.step("Buy more coins", "Add the coins")
    assert stacks(family.night) == [2, 41, 20]
    assert family.night.accounts[2].net == -21


def test_on_a_treat_no_child_owes(family):
    after_one_hand(family, coins=20, stakes=Stakes("penny", "treat", "Grandma"))
    assert stacks(family.night) == [2, 41, 0]
    family.click("Finish", "Finish now")
    assert "Grandma's treat came to 61 pennies ($0.61)." in family.words()


def test_a_ruling_in_mid_hand_and_then_a_misdeal(family):
    family.sit_down(new_night("tripoley"))
    family.stack(MIXED)
    family.step("Deal", "More", "A ruling", "Move the coins")
    assert "A reason cannot be empty." in family.words()
    family.type("The reason", "<i>cake</i>")
    family.choose("To", "the pot")
    family.step("Coins to move: more", "Move the coins")
    assert "Ruling: 2 chips from Mom to the pot (<i>cake</i>)." in family.words()
    assert family.view.trays[0].name == "The pot: 5 chips"
    family.step("More", "Misdeal")
    assert "That undoes a ruling: 2 chips from Mom to the pot" in family.words()
    family.step("Call a misdeal")
    assert stacks(family.night) == [100, 100, 100]
    assert "The pot: 0 chips" in family.offered()
    assert "Every coin of that hand has gone back.\nMom deals." in family.words()
    family.click("More", "Table talk")
    assert "Mom gets back 11 chips" in family.front.page.toPlainText()


def test_a_house_rule_changes_between_hands_and_shows_on_the_rules_page(family):
    after_one_hand(family)
    family.step("More", "House rules", "Coins in each tray: 3", "Play by these", "More", "Rules")
    assert "Coins in each tray: 3." in family.words()
    family.step("Done", "Deal the next hand", "Play unseen")
    assert "The Ace tray: 12 chips" in family.offered()
    assert family.find("The Ace tray: 12 chips").accessibleDescription() == (
        "Won by playing the Ace of Hearts. It has been growing for 2 hands."
    )


def test_finishing_offers_to_play_the_round_out(family):
    night = new_night("grandmas")
    play(night, QUIET)
    family.sit_down(night)
    family.click("Finish", "Last hands")
    assert "Next to deal: Dad and Sis." in family.words()
    family.step("Play the round out")
    for _ in range(60):
        if family.next_step != "Finish the night":
            family.step(family.next_step)
    assert [account.deals for account in family.night.accounts] == [1, 1, 1]


def test_the_trays_can_be_played_for(family):
    after_one_hand(family)
    family.stack(ONE_SUIT_EACH)
    family.step("Finish", "Play for them", "Call the last hands", "Deal the next hand")
    while family.night.hand:
        family.step(family.next_step)
    assert "Sis takes the Ace tray as the prize: 6 chips." in said(family.night)
    assert sum(stacks(family.night)) == 300


@pytest.mark.parametrize(
    ("piles", "second"),
    [({}, {"queen-king"}), ({"ace": 4}, {"queen-king", "ace"})],
)
def test_two_hands_for_the_trays_have_a_prize_each(family, piles, second):
    family.sit_down(new_night("tripoley", piles={"queen-king": 24, "8-9-10": 20, **piles}))
    family.step("Finish", "Play for them", "How many more hands: 2", "Call the last hands")
    assert [set(prize) for prize in family.night.last_hands] == [{"8-9-10"}, second]


def test_prizes_that_were_chosen_outlast_a_change_in_the_number_of_hands(family):
    family.sit_down(new_night("tripoley", piles={"ace": 4}))
    family.step("Finish", "Play for them", "First hand: the Ten tray", "How many more hands: 2")
    family.step("Call the last hands")
    assert family.night.last_hands == [("ten", "ace"), ()]


def test_a_larger_treat_is_a_larger_heap(family):
    night = new_night("grandmas", coins=50, stakes=Stakes("penny", "treat", "Jo"))
    night.enter(e.Ruling(0, 1, 19, "a wager"))
    night.enter(e.Finish())
    Scorekeeper.start(family.db, night)
    family.window.nav.summary(night.opening.id)
    settle()

    def copper(heap):
        picture = heap.grab().toImage()
        picture = picture.copy(0, picture.height() * 2 // 5, picture.width(), picture.height() // 3)
        dots = product(range(0, picture.width(), 3), range(0, picture.height(), 3))
        return sum((dot := picture.pixelColor(*at)).red() > dot.green() + 30 for at in dots)

    of_31, of_69, of_50 = map(copper, family.front.findChildren(Heap))
    assert of_31 * 1.3 < of_50 < of_69 / 1.2


@pytest.mark.parametrize(
    ("trays", "next_time", "in_the_trays"),
    [("Leave them in the game box", [82, 121, 79], 18), ("Split them evenly", [88, 127, 85], 0)],
)
def test_a_later_night_starts_from_the_box(family, trays, next_time, in_the_trays):
    after_one_hand(family)
    family.click("Finish", f"The coins in the trays: {trays}", "Finish now", "Good night")
    family.click("Start a night", "Change the coins")
    family.choose("Start from", "The box")
    family.click("Sit down and play")
    assert stacks(family.night) == next_time
    assert sum(family.night.coins.values()) - sum(next_time) == in_the_trays


def test_real_money_in_the_box_is_still_offered_after_other_nights(family):
    for stakes, trays in (("keeps", "box"), ("keeps", "split"), *[("fun", "box")] * 7):
        night = new_night("tripoley", stakes=Stakes("nickel", stakes))
        play(night, ONE_SUIT_EACH, NO_SALE)
        night.enter(Finish(trays))
        Scorekeeper.start(family.db, night)
    family.click("Start a night of Tripoley")
    assert "There is $0.90 in the game box" in family.words()
    family.click("Change the coins")
    start = family.find("Start from")
    real = [n for n in range(start.count()) if "$" in start.itemText(n)]
    assert start.itemText(real[0]) == "The game box, for keeps: 18 nickels ($0.90)"
    start.setCurrentIndex(real[0])
    family.click("Sit down and play")
    assert (family.night.stakes.terms, family.night.coins["ace"]) == ("keeps", 3)
    family.click("More", "Home", "Start a new night", "Change the coins")
    assert "$" not in family.find("Start from").itemText(1)


def test_adding_a_computer_makes_the_night_one_for_fun(family):
    family.click("Start a night of Tripoley", "Stakes: For keeps", "Add a computer")
    assert "tonight is for fun" in family.words()
    family.click("Sit down and play")
    assert (family.night.names[-1], family.night.computers) == ("Owl", {4: "steady"})


def test_real_money_is_never_said_to_be_for_fun(family):
    family.click("Start a night of Tripoley", "Add a computer", "Stakes: For keeps")
    assert "tonight is for fun" in family.words()
    family.click("Seat 5: remove", "Stakes: For keeps")
    assert "tonight is for fun" not in family.words()


def test_tab_goes_straight_down_the_names(family):
    family.click("Start a night of Tripoley")
    for name in ("Mom", "Aunt Jo", "Uncle Al", "Sis"):
        family.press(Qt.Key.Key_Tab)
        family.qtbot.keyClicks(family.window.focusWidget(), name)
    family.click("Sit down and play")
    assert family.night.names == ["Mom", "Aunt Jo", "Uncle Al", "Sis"]


@pytest.mark.parametrize(
    ("hidden", "seated"), [(["Dad"], ["Mom", "Sis"]), (["Dad", "Mom"], ["Sis", "Player 2"])]
)
def test_hidden_people_get_no_seat_at_the_next_night(family, hidden, seated):
    Scorekeeper.start(family.db, new_night("tripoley"))
    for name in hidden:
        people.change(family.db, people.find(family.db, name), Person(name, "#3f4fb0", True))
    family.click("Start a night of Tripoley", "Sit down and play")
    assert family.night.names == seated


def test_undo_does_not_name_what_still_stands(family):
    after_one_hand(family)
    family.step("Players", "Dad: Sit out", "Sis: Sit out", "Done", "Undo")
    assert family.night.away == {1}
    assert family.table.said.text() == "That is taken back."


def test_a_long_run_of_payments_takes_both_lines(family):
    night = new_night("tripoley", ["Mom", "Dr. Bob", "Sis", "Al", "Jo"])
    family.sit_down(night)
    names = ["Sis", "Dr. Bob", "Al"]
    said = tuple(f"{name} pays Mom {n} chips for cards left." for n, name in enumerate(names, 2))
    family.table.draw(replace(family.view, said=said, coming=""))
    assert (family.table.said.text(), family.table.coming.text()) == (said[0], " ".join(said[1:]))


def test_the_pot_is_never_suggested_as_a_prize(family):
    night = new_night("tripoley")
    night.enter(Ruling(0, "pot", 9, "a blocked hand"))
    night.enter(Ruling(0, "ace", 1, "luck"))
    family.sit_down(night)
    family.step("Finish", "Last hands", "Call the last hands")
    assert family.night.last_hands == [("ace",), ()]
