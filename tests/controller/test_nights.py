"""Whole nights, the steps between hands, and what plays by itself."""

import subprocess
import sys

import pytest

from familytable.controller import commands as c
from familytable.controller.views import ROOM, Phase
from familytable.engine.cards import COVERED, read_cards
from familytable.engine.refusal import Refusal
from familytable.engine.requests import Move
from familytable.kit.display import Tone
from familytable.night import entries as e
from familytable.night.stakes import Stakes
from tests.damage import no_room
from tests.tables import (
    BLOCKED,
    BUSY,
    DAD,
    MIXED,
    MOM,
    ONE_SUIT_EACH,
    QUIET,
    SIS,
    stacks,
)

ALONE = {1: "plain", 2: "plain"}


@pytest.mark.parametrize("game", ["grandmas", "tripoley"])
def test_the_gold_button_alone_plays_a_whole_night(sit, game):
    table = sit(game, 4, stakes=Stakes("nickel", "keeps"))
    table.enter(e.LastHands(((),) * 4))
    while table.offered()[0] != "Finish the night":
        table.press(table.offered()[0])
    assert table.view.coming.endswith("That was the last hand.")
    assert table.offered()[1] == "One more hand"
    assert table.send(c.FinishNight("split"))
    saved = table.saved()
    assert (table.view.phase, saved.finished) == (Phase.FINISHED, True)
    assert [account.deals for account in saved.accounts] == [1, 1, 1, 1]
    assert not any(account.purchases for account in saved.accounts)
    assert sum(saved.coins.values()) == 400


def test_the_controller_loads_no_qt():
    script = "import sys, familytable.controller.controller; print('PySide6' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


def test_one_pass_sent_twice_passes_for_one(dealt):
    dealt.press("Play unseen", "Mom: Keep my hand", "Play unseen")
    step, [offer, *_] = dealt.view.step, dealt.view.offers
    assert dealt.controller.submit(ROOM, step, offer.command)
    dealt.wait()
    dealt.press("Play unseen")
    for command in (offer.command, dealt.view.offers[0].command):
        assert not dealt.controller.submit(ROOM, step, command)
    assert dealt.offered()[0] == "Sis: Pass"


def test_a_step_from_before_a_restart_is_stale(sit):
    step = (table := sit()).view.step
    table.reopen()
    assert not table.controller.submit(ROOM, step, c.DealHand())


def test_a_press_that_is_one_beat_late_still_hurries(sit):
    (table := sit()).start_deal(MIXED)
    step = table.view.step
    table.clock.ring()
    assert table.controller.submit(ROOM, step, c.Hurry())
    assert table.view.phase == Phase.HANDING_OVER


@pytest.mark.parametrize("move", [Move("bid", 0), Move("bid", 92), Move("ask", 5), Move("swap")])
def test_a_move_that_is_not_on_offer_does_nothing(dealt, move):
    dealt.look("Keep my hand", "Show my cards")
    assert not dealt.send(c.Play(DAD, move))
    assert not dealt.send(c.Play(SIS, Move("bid", 5)))
    assert dealt.send(c.Play(DAD, Move("bid", 91)))


def test_a_step_is_saved_before_anyone_is_told(sit):
    table, saved = sit(), []
    stop = table.controller.connect(DAD).subscribe(lambda _: saved.append(table.saved().hand))
    table.start_deal(MIXED)
    stop()
    table.wait()
    assert [hand and hand.deck for hand in saved] == [None, MIXED]


def test_with_no_room_the_table_waits_and_says_why(sit):
    (table := sit("grandmas")).deal(QUIET)
    table.click("Play by itself")
    with no_room():
        table.clock.ring()
    assert "the disk is full" in table.view.trouble
    assert (table.clock.due, table.night.hand.steps) == (None, [])
    table.press("Find the best hand")
    assert (table.view.trouble, len(table.saved().hand.steps)) == ("", 1)


def test_a_change_that_cannot_be_made_is_refused_whole(sit):
    table = sit()
    with pytest.raises(Refusal, match="already at the table"):
        table.send(c.Join("mom", 5))
    with pytest.raises(Refusal):
        table.enter(e.SitOut(DAD), e.Buy(DAD, 0))
    assert table.saved().entries == table.night.entries == []
    assert table.send(c.Join("Al", 5))
    assert [seat.stack for seat in table.view.seats] == [100, 100, 100, 5]


def test_a_deal_is_told_beat_by_beat(sit):
    (table := sit()).start_deal(MIXED)
    told = []
    while beat := table.view.beat:
        told.append((beat.words, round(table.view.deadline - table.clock.now(), 2)))
        table.clock.ring()
    assert told == [
        ("The cards are shuffled.", 0.9),
        ("Dad, Sis and Mom each put 1 chip in every tray.", 1.4),
        ("Mom deals, with one extra hand.", 0.86),
        ("", 1.7),
    ]
    assert (table.said, table.view.heading) == (
        "Mom deals, with one extra hand.",
        "Tripoley  ·  hand 1  ·  chips, for fun",
    )


@pytest.mark.parametrize(("speed", "seconds"), [("leisurely", 1.44), ("brisk", 0.45)])
def test_the_speed_sets_the_pace(sit, speed, seconds):
    (table := sit(settings={"speed": speed})).start_deal(MIXED)
    assert table.clock.due - table.clock.now() == pytest.approx(seconds)


def test_nothing_happens_under_a_dialog(sit):
    (table := sit(computers={0: "plain"})).start_deal(MIXED)
    table.send(c.Hold())
    assert (table.view.beat, table.clock.due) == (None, None)
    assert not table.send(c.Hurry())
    table.send(c.Hold(False))
    assert (table.view.coming, table.view.seats[MOM].active) == ("Mom thinks…", True)
    assert table.clock.due - table.clock.now() == pytest.approx(1.2)
    table.click("Hurry along")
    assert table.said == "Mom keeps the hand dealt."


def test_a_night_that_is_carried_on_waits_for_a_word(dealt):
    for answer in ("Keep my hand", "Pass"):
        dealt.look(answer)
    dealt.click("Show my cards")
    dealt.click("Pass")
    dealt.reopen()
    assert (dealt.view.phase, dealt.clock.due) == (Phase.PAUSED, None)
    assert "Hold a name" in dealt.view.coming
    dealt.click("Carry on")
    dealt.clock.ring()
    dealt.click("Pause")
    assert (dealt.offered()[0], dealt.clock.due) == ("Carry on", None)


def test_a_computers_bid_is_watched_and_cannot_be_made_for_it(sit):
    (table := sit(computers={DAD: "plain"})).deal(MIXED)
    table.press("Show my cards")
    table.click("Keep my hand")
    table.catch_up()
    assert (table.view.amount.seat, table.view.amount.open) == (DAD, False)
    assert not table.send(c.Play(DAD, Move("bid", 5)))
    assert table.view.seats[DAD].press is None
    assert table.tags(DAD) == ["Computer", "13 cards"]


def test_grandmas_game_plays_by_itself_until_it_is_paused(sit):
    (table := sit("grandmas", settings={"tapping": ("grandmas",)})).deal(BUSY)
    table.click("Play by itself")
    while table.view.phase != Phase.BETWEEN_HANDS:
        table.clock.ring()
    assert stacks(table.night) == [104, 98, 98]
    assert table.view.coming == "Dad deals. The table goes on by itself."
    table.clock.advance(4.1)
    assert table.night.hand
    table.click("Pause")
    assert (table.offered()[0], table.clock.due) == ("Find the best hand", None)


def test_the_next_card_can_be_turned_while_the_last_is_still_moving(sit):
    (table := sit("grandmas")).deal(BUSY)
    for words in ("Find the best hand", "Turn the next card", "Turn the next card"):
        table.click(words)
    assert [seat.stack for seat in table.view.seats] == [99, 101, 98]
    assert len(table.view.piles["puts-in"]) == 2


def test_children_pay_by_tapping_and_get_a_hint_after_a_while(sit):
    table = sit("grandmas")
    table.press("We'll tap our cards")
    table.deal(BUSY)
    table.press("Find the best hand")
    table.click("Turn the next card")
    table.click("Turn the next card")  # Too soon: nobody has paid for the Five.
    assert (table.view.phase, len(table.view.piles["puts-in"])) == (Phase.SPOTTING, 1)
    assert {(tap.seat, str(tap.card)) for tap in table.view.taps} == {
        (DAD, "5C"),
        (DAD, "5D"),
        (SIS, "5H"),
    }
    assert [seat.press for seat in table.view.seats] == [None, c.Pay(DAD), c.Pay(SIS)]
    assert not table.send(c.Pay(MOM))
    assert table.send(c.Pay(DAD))
    table.catch_up()
    assert (table.view.trays[0].coins, table.view.seats[SIS].lit) == (1, ())
    table.clock.advance(6)
    assert (table.view.seats[SIS].lit, table.clock.due) == (read_cards("5H"), None)
    table.press("Do it for us")
    assert (table.view.trays[0].coins, table.view.center.banner[1]) == (
        2,
        "A match for Dad and Sis",
    )
    while table.view.phase != Phase.SPOTTING:
        table.press("Turn the next card")
    assert table.view.seats[SIS].lit == ()


def test_a_computer_player_pays_without_a_tap(sit):
    table = sit("grandmas", computers={DAD: "plain"}, settings={"tapping": ("grandmas",)})
    table.deal(BUSY)
    table.press("Find the best hand", "Turn the next card")
    assert {tap.seat for tap in table.view.taps} == {SIS}


def test_what_comes_next_between_hands(sit):
    table = sit(coins=20)
    assert (table.said, table.view.coming, table.offered()) == (
        "The table is ready.",
        "Mom deals.",
        ["Deal", "Play face up"],
    )
    assert table.tags(MOM) == ["Dealer"]
    table.deal(ONE_SUIT_EACH)
    table.go_round()
    assert table.view.coming.endswith("Dad deals. Sis owes 1 chip.")
    assert table.offered() == ["Deal the next hand", "Buy more coins", "Play face up"]
    assert table.view.offers[1].command == c.Open(c.Destination.BUY, SIS)
    assert (table.view.seats[SIS].holds, table.tags(SIS)) == ("owes 1 chip", ["−21"])
    assert "hand 1" in table.view.heading
    table.enter(e.Buy(SIS, 5), e.LastHands((("ace",), ())))
    assert table.view.coming == "Dad deals, with 2 hands to go. The prize is the Ace tray."
    assert [tray.key for tray in table.view.trays if tray.prize] == ["ace"]
    assert "hand 2" in table.view.heading
    table.enter(e.LastHands(((),)))
    assert table.view.coming == "Dad deals the last hand."
    table.enter(e.SitOut(MOM), e.SitOut(DAD))
    assert (table.offered()[0], table.tags(MOM)) == ("Choose who plays", ["Sitting out"])
    table.press("Undo")
    assert table.saved().away == {MOM}


def test_a_treats_debts_are_shown_and_then_made_up(sit):
    (table := sit(coins=5, stakes=Stakes("penny", "treat", "Gran"))).deal(ONE_SUIT_EACH)
    assert table.view.seats[SIS].holds == "4 on the treat"
    table.go_round()
    assert table.view.seats[SIS].holds == "0 · $0.00"
    assert table.tags(SIS) == ["−21"]


def test_a_misdeal_sends_the_coins_back_across_the_felt(dealt):
    assert dealt.send(c.CallMisdeal("a slip"))
    assert dealt.view.beat.events
    assert dealt.said == "Misdeal. Every coin of that hand has gone back."
    assert (dealt.view.curtain, [seat.stack for seat in dealt.view.seats]) == (None, [100] * 3)


def test_finishing_in_mid_hand_gives_its_coins_back(dealt):
    assert dealt.send(c.FinishNight("box"))
    assert (dealt.saved().finished, stacks(dealt.saved())) == (True, [100] * 3)


def test_a_ruling_in_mid_hand_is_shown_and_can_be_taken_back(dealt):
    dealt.enter(e.Ruling(MOM, "pot", 9, "Peeked"))
    assert dealt.view.beat.words == "Ruling: 9 chips from Mom to the pot (Peeked)."
    assert "That undoes a ruling: 9 chips" in dealt.controller.tonight().rulings
    dealt.wait()
    dealt.click("Undo")
    assert (dealt.said, dealt.view.trays[0].coins) == ("That is taken back.", 3)


def test_the_dialogs_are_not_given_the_hand_in_play(dealt):
    tonight = dealt.controller.tonight()
    assert (tonight.night.hand, tonight.in_hand, tonight.coins[MOM]) == (None, True, 91)
    assert tonight.talk[-1] == "Mom deals, with one extra hand."


def test_a_tray_says_how_long_it_has_grown(sit):
    table = sit()
    assert table.view.trays[0].about.endswith("It is empty.")
    for _ in range(2):
        table.deal(ONE_SUIT_EACH)
        about = {tray.key: tray.about for tray in table.view.trays}
        table.go_round()
    assert about["pot"].endswith("It is new this hand.")
    assert about["ace"] == "Won by playing the Ace of Hearts. It has been growing for 2 hands."
    assert about["ace"] in [tray.about for tray in table.view.trays]


def test_only_the_first_hand_is_explained(sit):
    table = sit()
    assert table.view.tip.startswith("Everyone puts coins")
    table.deal(ONE_SUIT_EACH)
    assert "The dealer looks first" in table.view.tip
    table.go_round()
    assert table.view.tip.startswith("Every hand is shown")
    table.deal(MIXED)
    assert (table.view.tip, table.preferences.settings.explained) == ("", ("tripoley",))


def test_alone_the_words_say_you_and_you_play_your_own_cards(sit):
    (table := sit(computers=ALONE)).deal(MIXED)
    assert (table.view.you, table.view.curtain) == (MOM, None)
    assert table.said == "You deal, with one extra hand."
    assert [COVERED in seat.cards for seat in table.view.seats] == [False, True, True]
    assert {str(card): words for card, words in table.view.marks} == {
        "QH": "Worth 3",
        "KH": "Worth 6",
        "AH": "Worth 3",
        "10S": "Worth 3",
    }
    assert table.offered() == ["Keep my hand", "Swap it"]
    table.press("Keep my hand")
    [tap] = table.view.taps
    assert table.view.coming == f"Your {tap.card.name} is next. Tap it."
    assert (table.view.seats[MOM].lit, table.clock.due) == ((tap.card,), None)
    assert table.send(tap.command)
    assert table.said == f"You play the {tap.card.name}."


def test_alone_your_cards_can_be_played_for_you(sit):
    table = sit(computers=ALONE)
    table.press("Play my cards for me")
    assert table.offered() == ["Deal", "I'll play my cards"]
    table.deal(ONE_SUIT_EACH)
    table.press("Keep my hand")
    assert table.view.ending.heartbreak.startswith("You took the Queen-King")


def test_open_hands_are_tapped_and_a_chosen_lead_is_not_asked_for_twice(sit):
    table = sit(settings={"open_hands": True})
    table.press("We'll tap our cards")
    table.deal(MIXED)
    table.press("Mom: Keep my hand", "Dad: Pass", "Sis: Pass")
    assert (table.view.coming, table.view.seats[DAD].lit) == (
        "Who has the Two of Clubs? Tap it.",
        (),
    )
    table.clock.advance(6)
    assert table.view.seats[DAD].lit == read_cards("2C")
    table.press("Play the Two", "Play the Three", "Play the Four")
    assert set(table.view.seats[DAD].lit) == set(read_cards("3H 5D"))
    table.press("Lead diamonds")
    assert table.offered()[0] == "Play the Six"


def test_a_player_who_is_close_to_going_out_stands_out(dealt):
    for answer in ("Keep my hand", "Pass", "Pass"):
        dealt.look(answer)
    tones = set()
    while dealt.night.hand:
        tags = [tag for seat in dealt.view.seats for tag in seat.tags if "card" in tag.words]
        tones |= {(int(tag.words.split()[0]), tag.tone) for tag in tags}
        dealt.click(dealt.offered()[0])
    assert {(2, Tone.URGENT), (3, Tone.PLAIN)} <= tones


def test_a_last_hand_that_is_blocked_offers_one_more_for_its_prize(sit):
    table = sit(players=2)
    table.enter(e.LastHands((("ace",),)))
    table.deal(BLOCKED)
    while not table.view.ending:
        table.press("Spades" if "Spades" in table.offered() else table.offered()[0])
    assert table.view.coming.endswith("Nobody won the Ace tray. Play one more for it?")
    assert table.offered() == ["One more hand", "Finish the night"]
