"""Whole hands of both games, played as people play them."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from familytable.engine.cards import COVERED, read_cards
from familytable.night import entries as e
from tests.tables import (
    BUSY,
    DAD,
    HELD,
    MIXED,
    MOM,
    NO_SALE,
    ONE_SUIT_EACH,
    RANKED,
    ROWS,
    SIS,
    grandmas_deck,
    new_night,
    play,
    said,
    stacks,
    tripoley_deck,
    variant_night,
)

KEY = Qt.Key
# Dad wins the poker. Both rows put in 1 for a Five, Sis takes out 1 for a Queen, and then Sis
# takes out 2 more, of which the dealer adds 1. The third card of the count matches.


def test_enter_alone_starts_a_night_and_plays_on(family):
    for _ in range(200):
        family.press(KEY.Key_Return)
        if hasattr(family.table, "felt") and len(family.night.finished_hands) == 2:
            break
    assert family.night.names == ["Player 1", "Player 2", "Player 3", "Player 4"]
    assert len(family.night.finished_hands) == 2
    assert sum(family.night.coins.values()) == 200


@pytest.mark.parametrize("game", ["Grandma's Game", "Tripoley"])
def test_the_first_card_is_dealt_within_three_clicks(family, game):
    family.click(f"Start a night of {game}", "Sit down and play", "Deal")
    assert family.night.game.title == game
    assert family.night.hand.table.cards[0]


def test_the_set_up_remembers_the_last_table(family):
    family.click("Start a night of Tripoley", "Seat 4: remove")
    family.click("House rules", "The extra hand: Dealer sets a price", "Done")
    for seat, name in enumerate(["Zoë", "<b>Al</b>", "奶奶"], start=1):
        family.type(f"Seat {seat}: name", name)
    family.click(
        "Seat 3: move up",
        "Change the coins",
        "Coins: Dimes",
        "Starting coins: more",
        "Sit down and play",
    )
    family.click("More", "Home", "Start a new night", "Sit down and play")
    assert family.night.names == ["Zoë", "奶奶", "<b>Al</b>"]
    assert family.night.rules["sale"] == "dealer-decides"
    assert (stacks(family.night), family.night.stakes.coin) == ([210] * 3, "dime")


@pytest.mark.parametrize(
    ("name", "clicks", "cause"),
    [
        (" player  2", [], "Two players are called Player 2"),
        ("x" * 41, [], "longer than 40 characters"),
        ("Al", ["Stakes: A treat"], "name of whoever is treating"),
        ("Al", ["Change the coins", "Coins: Chips", "Stakes: For keeps"], "Chips have no value"),
    ],
)
def test_a_slip_in_the_set_up_is_named_and_nothing_typed_is_lost(family, name, clicks, cause):
    family.click("Start a night")
    family.type("Seat 1: name", name)
    family.click(*clicks, "Sit down and play")
    assert cause in family.words()
    family.click("Done")
    assert family.find("Seat 1: name").text() == name
    assert family.db.run("SELECT * FROM nights") == []


def test_a_hand_of_grandmas_game_by_clicking(family):
    family.sit_down(new_night("grandmas"))
    family.stack(BUSY)
    family.step("Deal", "Find the best hand")
    assert family.lit() == {(DAD, "5C"), (DAD, "5D")}
    assert "Dad takes 3 chips for the poker." in family.words()
    family.step("Turn the next card")
    assert family.lit() == {(DAD, "5C"), (DAD, "5D"), (SIS, "5H"), ("puts-in", "5S")}
    assert "The kitty: 2 chips" in family.offered()
    family.step(*["Turn the next card"] * 9, "Count to thirteen", "Go on counting")
    family.step("Collect the kitty")
    assert stacks(family.night) == [104, 98, 98]
    assert "The kitty is short, so Mom adds 1 chip as dealer." in said(family.night)
    assert "Dad, 98 chips, −2" in " ".join(family.offered())
    assert family.next_step == "Deal the next hand"


def test_grandmas_game_plays_by_itself_until_it_is_paused(family):
    family.no_waiting()
    family.sit_down(new_night("grandmas"))
    family.step("Deal")
    family.click("Play by itself")
    family.qtbot.waitUntil(lambda: len(family.night.finished_hands) >= 2, timeout=60_000)
    # Found and pressed with no event between: its place changes as the table goes on.
    [pause] = [each for each in family.table.others if each.isVisible() and each.text() == "Pause"]
    family.qtbot.mouseClick(pause, Qt.MouseButton.LeftButton)
    assert "Pause" not in family.offered()
    assert not family.clock.isActive()


def test_children_who_tap_their_own_cards_get_the_same_result(family):
    family.sit_down(new_night("grandmas"))
    family.stack(BUSY)
    family.step("We'll tap our cards", "Deal", "Find the best hand", "Turn the next card")
    assert family.lit() == {("puts-in", "5S")}
    family.tap(DAD, "KC")  # The wrong card costs nothing, and nor does the wrong name.
    family.click(next(name for name in family.offered() if name.startswith("Mom,")))
    assert "The kitty: 0 chips" in family.offered()
    family.tap(DAD, "5D")
    assert "The kitty: 1 chip" in family.offered()
    family.ring()  # After a while, a hint.
    assert (SIS, "5H") in family.lit()
    family.tap(SIS, "5H")
    while family.night.hand:
        family.step(family.next_step)
    assert stacks(family.night) == [104, 98, 98]


def test_a_hand_of_tripoley_by_clicking(family):
    family.sit_down(new_night("tripoley"))
    family.stack(MIXED)
    family.step("Deal")
    family.go_round()
    assert "The Five of Clubs is buried." in family.words()
    family.step("Look", "Show my cards")
    family.pick("5D")
    family.lead("Clubs")
    family.lead("Hearts")
    assert stacks(family.night) == [124, 89, 87]
    assert "Mom wins the hand!" in family.words()
    shown = [sprite.spot.card for held in family.table.felt.cards.values() for sprite in held]
    assert COVERED not in shown
    assert set(read_cards("5C AD 4H AS")) < set(shown)  # The buried hand too.


def test_a_money_card_is_claimed_with_a_click_on_its_holders_name(family):
    family.sit_down(new_night("tripoley"))
    family.stack(HELD)
    family.step("Deal")
    family.look("Keep my hand")
    family.look("Pass")
    family.look()
    family.click("Pass")
    family.hurry(passing=())
    family.click("Mom, 92 chips, Dealer, 13 cards")
    assert "Mom does not have it." in family.words()
    family.click(next(name for name in family.offered() if name.startswith("Sis, ")))
    assert "Sis takes 3 chips for the Ten of Hearts." in said(family.night)


def test_face_up_after_the_sale_is_chosen_at_set_up_and_every_card_is_tapped(family):
    family.stack(MIXED)
    family.click("Start a night of Tripoley", "Seat 4: remove", "Play with: Face up")
    family.step("Sit down and play", "Deal")
    family.go_round()
    assert not any(COVERED in seat.cards for seat in family.view.seats)
    places = {s.spot.card: s.spot.x for s in family.table.felt.cards[1]}
    family.tap(1, "4C")
    assert "That is the Four of Clubs." in family.words()
    for seat, card in ((1, "2C"), (2, "3C"), (1, "4C"), (1, "3H")):
        family.tap(seat, card)
    assert [str(card) for card in family.view.piles["played"]] == ["2C", "3C", "4C", "3H"]
    assert {s.spot.card: s.spot.x for s in family.table.felt.cards[1]}.items() < places.items()


def test_call_is_as_large_as_the_gold_button_that_folds(family):
    family.sit_down(variant_night("boxed"))
    family.stack(RANKED)
    family.step("Deal")
    family.go_round()
    family.step("Bet 1")
    assert family.find("Call 1").width() >= family.table.next.width()


def test_a_bid_can_be_taken_back_and_a_swap_cannot(family):
    family.sit_down(new_night("tripoley"))
    family.stack(ONE_SUIT_EACH, ONE_SUIT_EACH)
    family.step("Deal")
    family.look("Keep my hand")
    family.look("Coins: more", "Bid 2")
    family.step("Undo", "Bid 1")
    family.look("Bid 2")
    family.step("Dad: pass")
    assert "Sis pays Mom 2 chips for the extra hand." in said(family.night)
    family.look("Done: cover them")
    family.step("Deal the next hand")
    family.look("Swap it")
    assert "Undo" not in family.offered()
    assert {spot.card.suit for spot in family.table.curtain.spots()} == {"S"}


def test_a_face_up_hand_is_played_by_tapping_it(family):
    family.set(open_hands=True)
    family.sit_down(new_night("tripoley"))
    family.stack(ONE_SUIT_EACH)
    family.step("We'll tap our cards", "Deal", "Mom: keep my hand", "Dad: pass", "Sis: pass")
    family.tap(DAD, "3C")  # Not yet.
    assert family.night.hand.table.cards["played"] == []
    for rank in "2 3 4 5 6 7 8 9 10 J Q K A".split():
        family.tap(DAD, f"{rank}C")
    assert stacks(family.night) == [82, 121, 79]


def tab_to(family, name):
    for _ in range(60):
        if QApplication.focusWidget().accessibleName().startswith(name):
            return
        family.press(KEY.Key_Tab)
    raise AssertionError(f"the Tab key never reaches {name}")


def test_both_games_by_keyboard_alone(family):
    family.stack(MIXED, grandmas_deck(*ROWS))

    def choose(*names):
        for name in names:
            while (
                family.next_step in ("Hurry along", "Nobody? Find it") and not family.window.dialogs
            ):
                family.press(KEY.Key_Space)
            if family.next_step == "Turn the laptop…":
                family.ring()
            tab_to(family, name)
            family.press(KEY.Key_Space)

    choose("Start a night of Tripoley", "Seat 4: remove", "Sit down and play", "Deal")
    choose("Show my cards", "Keep my hand", "Show my cards")
    for key in (KEY.Key_1, KEY.Key_7, KEY.Key_Return):
        family.press(key)
    assert said(family.night)[-1] == "Player 1 keeps the hand dealt."
    choose("Bid 17")
    assert said(family.night)[-1] == "Player 2 bids 17 nickels."
    family.press(KEY.Key_Z, Qt.KeyboardModifier.ControlModifier)
    choose("Player 2: pass", "Show my cards", "Pass")
    choose("Look", "Show my cards", "Lead diamonds", "Clubs", "Hearts")
    choose("Finish", "Finish now")
    assert "The night goes to Player 1!" in family.words()
    choose("Good night", "Start a night of Grandma's Game", "Sit down and play")
    while not family.night.finished_hands:
        family.press(KEY.Key_Return)
    assert stacks(family.night) == [49, 52, 49]


def outbid_dad(family):
    family.sit_down(new_night("tripoley"))
    family.stack(MIXED)
    family.step("Deal")
    for answer in ("Keep my hand", "Bid 1", "Bid 2"):
        family.look(answer)


def test_an_answer_takes_the_place_of_its_question_while_it_is_told(family):
    outbid_dad(family)
    family.click("Dad: pass")
    bidding = family.table.bidding
    assert bidding.isVisible()
    assert [each.said.words for each in bidding.bidders.sale.bidders] == ["Passed", "Bids 2"]


def test_the_same_auction_comes_back_covered(family):
    outbid_dad(family)
    before = family.picture()
    family.step("Look", "Show my cards")
    family.reopen()
    family.click("Carry on")
    assert family.picture() == before
    assert family.next_step == "Dad: pass"
    assert family.night.hand.deck == MIXED


def test_a_night_carried_on_after_a_long_run_tells_only_its_last_card(family):
    night = new_night("tripoley")
    play(night, tripoley_deck("2-9C 2-4D 2-3H", "5-AD 4-6H", "7-AH 2-6S", "10-AC 7-AS"), NO_SALE)
    family.sit_down(night)
    assert family.table.said.text() == "Dad plays the Nine of Clubs."


def test_a_click_on_a_name_lets_typing_replace_it(family):
    family.click("Start a night")
    family.qtbot.mouseClick(field := family.find("Seat 2: name"), Qt.MouseButton.LeftButton)
    family.qtbot.waitUntil(field.hasSelectedText)
    family.qtbot.keyClicks(field, "Dad")
    assert field.text() == "Dad"


def test_the_same_count_comes_back(family):
    family.sit_down(new_night("grandmas"))
    family.stack(BUSY)
    family.step("Deal", "Find the best hand", *["Turn the next card"] * 10, "Count to thirteen")
    before = family.picture()
    family.reopen()
    family.click("Carry on")
    assert family.picture() == before
    family.step("Go on counting", "Collect the kitty")
    assert stacks(family.night) == [104, 98, 98]


def test_several_nights_wait_at_once(family):
    for names in (["Al", "Bo"], ["Cy", "Di"], ["Ed", "Flo"]):
        family.sit_down(new_night("tripoley", names))
    family.click("More", "Home", "All waiting nights")
    family.qtbot.mouseClick(family.controls()[2], Qt.MouseButton.LeftButton)
    assert family.night.names == ["Al", "Bo"]


@pytest.mark.sample(game="tripoley")
@pytest.mark.parametrize("game", ["grandmas", "tripoley"])
def test_one_person_plays_against_three_computers_with_no_curtain(family, game):
    family.sit_down(new_night(game, 4, computers={1: "plain", 2: "steady", 3: "sharp"}))
    family.step("Deal")
    assert COVERED not in family.view.seats[MOM].cards
    while len(family.night.finished_hands) < 4:
        assert not family.table.curtain.isVisible()
        family.step(family.next_step)
    assert sum(family.night.coins_now.values()) == 400
    assert "Computer" in next(name for name in family.offered() if name.startswith("Dad,"))


def test_the_computer_stands_in_for_somebody_in_mid_hand(family):
    family.sit_down(new_night("tripoley"))
    family.stack(MIXED)
    family.step("Deal", "Show my cards", "Keep my hand")
    family.click("Players")
    family.choose("Dad: who plays this seat", "Plain computer")
    family.step("Done")
    assert family.night.entries == [e.StandIn(DAD, "plain")]
    assert family.table.curtain.accessibleName() == "For Sis only"


def test_advice_is_off_until_asked_for_and_only_in_the_look(family):
    family.sit_down(new_night("tripoley"))
    family.stack(ONE_SUIT_EACH)
    family.step("Deal", "Show my cards")
    assert family.table.curtain.hand.advice == ""
    family.press(KEY.Key_Escape)
    family.step("More", "Settings", "More settings", "Advice on a choice: Yes, please", "Done")
    family.look()
    assert family.table.curtain.hand.advice.startswith("Keep")
    family.press(KEY.Key_Escape)
    assert family.table.curtain.hand is None


def test_only_the_first_hand_explains_itself(family):
    family.sit_down(new_night("tripoley"))
    family.stack(ONE_SUIT_EACH, ONE_SUIT_EACH)
    family.step("Deal")
    assert "The dealer looks first" in family.words()
    while not family.night.hand or not family.night.finished_hands:
        family.step(family.next_step)
    assert "The dealer looks first" not in family.words()
    family.sit_down(new_night("grandmas"))
    family.click("Skip the tips")
    family.reopen()
    family.click("Carry on")
    assert "Skip the tips" not in family.offered()
