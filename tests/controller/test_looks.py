"""One round of looks, leads, glances and advice."""

import pytest

from familytable.controller import commands as c
from familytable.controller.views import Phase
from familytable.engine.cards import COVERED, by_suit
from familytable.night import entries as e
from familytable.night.stakes import Stakes
from familytable.store.scorekeeper import Scorekeeper
from tests.controller.table import WAIT
from tests.tables import DAD, MIXED, MOM, SIS, cards, tripoley_deck

EXTRA = tuple(by_suit(cards("5C 10-AD 4-9H AS")))
AT_A_RED_LEAD = ["Dad: Pick for me", "Hearts", "Diamonds", "Look"]


def at_dads_lead(table):
    """He holds the Five and Six of Diamonds, and the Three of Hearts."""
    for answer in ("Keep my hand", "Pass", "Pass"):
        table.look(answer)


def led(table):
    return str(table.night.hand.steps[-1].move.card)


def test_the_laptop_goes_round_once_from_the_dealer(dealt):
    looks = []
    while dealt.view.curtain:
        assert (dealt.view.hand, dealt.view.phase) == (None, Phase.HANDING_OVER)
        dealt.press("Show my cards")
        hand = dealt.view.hand
        assert set(hand.cards) == set(dealt.night.hand.table.cards[hand.seat])
        looks.append((hand.title, dealt.offered(), bool(dealt.view.amount)))
        dealt.press(dealt.offered()[0])
    assert looks == [
        ("Mom's hand", ["Keep my hand", "Swap it"], False),
        ("Dad's hand", ["Pass"], True),
        ("Sis's hand", ["Pass"], True),
    ]
    assert dealt.offered() == AT_A_RED_LEAD


def test_a_dealer_who_swaps_sees_the_new_cards_at_once_and_the_rest_still_look(dealt):
    dealt.look()
    dealt.click("Swap it")
    assert (dealt.view.hand.cards, dealt.offered()) == (EXTRA, ["Done: cover them"])
    dealt.press("Done: cover them")
    for seat in (DAD, SIS):
        assert dealt.view.coming == f"{dealt.night.names[seat]} has a look at the cards."
        assert (dealt.curtain, dealt.view.piles.get("played")) == (seat, None)
        dealt.look("Done: cover them")
    assert dealt.view.piles["played"]


def test_the_price_is_named_inside_the_dealers_look(sit):
    (table := sit(rules={"sale": "dealer-decides"}, coins=(100, 12, 100))).deal(MIXED)
    table.look()
    table.click("Keep my hand")
    assert (table.view.hand.seat, table.offered()[0]) == (MOM, "Ask 1")
    table.name(5)
    assert (table.curtain, table.tags(MOM), table.tags(DAD)) == (
        SIS,
        ["Dealer", "Asks 5"],
        ["Passed"],
    )
    table.look("Pass")
    assert table.curtain == DAD  # He could not afford to be asked, but he has his look.


def test_only_a_contested_auction_goes_on_in_public_and_the_buyer_sees_the_hand(dealt):
    dealt.look("Keep my hand")
    for bid in (1, 4):
        dealt.look()
        dealt.name(bid)
    asked = dealt.view.amount
    assert (dealt.view.curtain, dealt.offered()) == (None, ["Dad: Pass", "Look", "Undo"])
    assert (asked.least, asked.most, asked.start) == (5, 91, 5)
    assert [bidder.said.words for bidder in asked.bidders] == ["Bid or pass?", "Bids 4"]
    dealt.press("Dad: Pass", "Sold!")
    assert (dealt.curtain, dealt.view.coming) == (SIS, "Sis has new cards to see.")
    assert "played" not in dealt.view.piles
    dealt.look()
    assert dealt.view.hand.cards == EXTRA


def test_a_buyer_who_looks_at_once_sees_the_hand_that_they_bought(dealt):
    dealt.look("Keep my hand", "Show my cards")
    dealt.name(1)
    dealt.look()
    dealt.click("Pass")
    assert dealt.send(c.AskToLook(DAD, glance=True))
    assert dealt.view.hand.cards == EXTRA


def test_another_players_glance_leaves_the_last_bid_to_be_taken_back(dealt):
    dealt.look("Keep my hand", "Show my cards")
    dealt.name(1)
    dealt.look()
    dealt.click("Pass")
    dealt.send(c.AskToLook(MOM, glance=True))
    assert "Undo" not in dealt.offered()
    dealt.send(c.Cover())
    dealt.press("Undo")
    assert dealt.offered()[0] == "Sis: Pass"


@pytest.mark.parametrize("apart", [0.05, 0.5, 1.4])
def test_no_run_of_presses_uncovers_a_hand(sit, apart):
    (table := sit()).start_deal(MIXED)
    for _ in range(60):
        table.clock.advance(apart)
        table.send(table.view.offers[0].command)
        assert not table.send(c.Uncover())
        assert table.view.hand is None
    assert (table.offered()[0], table.view.curtain.ready) == (WAIT, False)
    table.clock.advance(1.5)
    assert (table.offered()[0], table.clock.due) == ("Show my cards", None)


def test_the_wait_begins_again_when_the_curtain_is_for_somebody_else(sit):
    (table := sit()).start_deal(MIXED)
    table.click("Hurry along")
    table.clock.advance(1.4)
    table.send(c.AskToLook(DAD))
    table.clock.advance(1.4)
    assert (table.curtain, table.offered()) == (DAD, [WAIT, "Not now"])


def test_a_first_look_that_is_interrupted_comes_again(dealt):
    dealt.look()
    dealt.send(c.Cover())
    assert (dealt.curtain, dealt.view.hand) == (MOM, None)
    dealt.wait()
    dealt.look()
    dealt.send(c.Hold())
    assert dealt.view.curtain is None
    dealt.send(c.Hold(False))
    assert (dealt.curtain, dealt.view.hand, dealt.offered()[0]) == (MOM, None, WAIT)


def test_a_look_stays_for_as_long_as_it_takes_but_covers_when_the_laptop_sleeps(dealt):
    dealt.look()
    step = dealt.view.step
    dealt.clock.advance(600)
    assert (dealt.view.step, dealt.view.phase) == (step, Phase.LOOKING)
    dealt.clock.time += 5
    dealt.clock.ring()
    assert dealt.view.hand is None


def test_after_a_look_the_run_waits_for_the_laptop_to_be_turned_back(dealt):
    for answer in ("Keep my hand", "Pass"):
        dealt.look(answer)
    dealt.look()
    dealt.click("Pass")
    waits = []
    while len(waits) < 3:
        dealt.catch_up()
        waits.append(round(dealt.clock.due - dealt.clock.now(), 2))
        dealt.clock.ring()
    assert waits == [3.4, 1.2, 0.38]


def test_whoever_plays_unseen_can_still_look_at_their_lead(dealt):
    dealt.press("Play unseen", "Mom: Keep my hand", "Play unseen", "Dad: Pass")
    dealt.press("Play unseen", "Sis: Pass", "Look", "Show my cards")
    assert set(dealt.view.hand.lit) == {tap.card for tap in dealt.view.taps} == {*cards("3H 5D")}
    assert dealt.view.coming.endswith("Dad leads a red suit.")
    dealt.click("Lead hearts")
    assert (led(dealt), dealt.view.curtain) == ("3H", None)


@pytest.mark.parametrize(
    ("button", "card"), [("Hearts", "3H"), ("Diamonds", "5D"), ("Dad: Pick for me", "5D")]
)
def test_a_lead_is_a_suit_named_from_memory_even_after_a_restart(dealt, button, card):
    at_dads_lead(dealt)
    assert dealt.view.coming.endswith("Dad: hearts or diamonds?")
    dealt.reopen()
    dealt.click(button)
    assert (led(dealt), dealt.view.curtain) == (card, None)


def test_a_lead_with_no_choice_takes_no_press(sit):
    (table := sit()).deal(tripoley_deck("2-4C 2-4H 2-8S", "6-AC 5-8H", "2-AD", "5C 9-AH 9-AS"))
    table.go_round()
    assert "Dad leads hearts." in table.controller.tonight().hand_talk(0)


def test_a_hand_saved_with_plans_goes_on_after_another_look(dealt):
    at_dads_lead(dealt)
    with Scorekeeper(dealt.db, dealt.night).step() as night:
        night.hand.memo = '{"lone":null,"seen":{"0":[13,["H"]]}}'
    dealt.reopen()
    dealt.wait()
    dealt.look("Done: cover them")
    dealt.look()
    assert dealt.offered() == ["Lead hearts", "Lead diamonds"]


def test_a_glance_is_one_step_and_leaves_the_table_as_it_was(dealt):
    at_dads_lead(dealt)
    offered = dealt.offered()
    assert dealt.send(c.AskToLook(SIS, glance=True))
    assert (dealt.view.hand.seat, dealt.view.curtain.glance) == (SIS, True)
    assert (dealt.offered(), dealt.view.taps) == (["Cover my cards"], ())
    assert not dealt.send(c.AskToLook(MOM, glance=True))
    dealt.send(c.Cover())
    assert (dealt.view.hand, dealt.offered()) == (None, offered)


def test_with_stops_a_lead_with_no_choice_looks_like_any_other(sit):
    deck = tripoley_deck("2-4C 2-4H 2-8S", "6-AC 5-8H", "2-AD", "5C 9-AH 9-AS")
    (table := sit(settings={"stop_at_leads": True})).deal(deck)
    table.go_round()
    assert table.offered() == AT_A_RED_LEAD
    table.click("Diamonds")
    assert table.said == "Dad cannot lead diamonds. Have a look!"
    table.press("Look", "Show my cards")
    assert table.offered() == ["Lead hearts", "Cover my cards"]
    table.press("Cover my cards")
    table.click("Dad: Pick for me")
    assert led(table) == "2H"


def test_the_gold_button_agrees_with_the_advice(sit):
    (table := sit(settings={"advice": True})).deal(MIXED)
    at_dads_lead(table)
    table.press("Look", "Show my cards")
    advised = table.view.offers[0].command.move.card
    assert table.view.hand.advice.startswith(f"Lead the {advised.name}")
    table.press("Cover my cards")
    table.click("Dad: Pick for me")
    assert led(table) == str(advised)


def test_advice_may_swap_and_ask_for_the_gold_button_but_never_bid(sit):
    table = sit(rules={"sale": "dealer-decides", "ante": 5}, settings={"advice": True})
    table.deal(tripoley_deck("2C 4C 6C QC 2D 4D 6D QD 2H 4H 2S 4S 6S", "", "10-AH", ""))
    table.look()
    table.click("Keep my hand")
    assert table.view.hand.advice.startswith(f"{table.offered()[0]} chips")
    table.name(1)
    table.look()
    assert table.view.hand.advice.startswith(f"Bid {table.view.amount.start} chip")
    assert table.offered()[0] == "Pass"
    table.name(2)
    table.look()
    table.name(3)
    assert table.view.amount.start == table.view.amount.least  # The room is given no advice.


def test_a_face_up_hand_is_offered_advice_in_a_look_of_its_own(sit):
    (table := sit(computers={1: "plain", 2: "plain"}, settings={"advice": True})).deal(MIXED)
    table.click("Advice")
    assert (table.view.hand.advice[:4]) == "Keep"


def test_for_keeps_advice_begins_with_the_next_deal_and_the_talk_says_so(sit):
    (table := sit(stakes=Stakes("nickel", "keeps"))).deal(MIXED)
    table.set(advice=True)
    assert table.said == "That begins with the next deal."
    table.reopen()
    table.wait()
    table.look()
    assert (table.view.hand.advice, "Advice is on for this hand." in table.talk()) == ("", False)
    table.send(c.CallMisdeal("again"))
    table.start_deal(MIXED)
    assert table.said == "The cards are shuffled. Advice is on for this hand."
    table.wait()
    table.look()
    assert table.view.hand.advice
    assert "Advice is on for this hand." in table.talk()


def test_for_fun_advice_begins_at_once(dealt):
    dealt.set(advice=True)
    assert dealt.said == "Mom deals, with one extra hand."
    dealt.wait()
    dealt.look()
    assert dealt.view.hand.advice
    assert not dealt.night.hand.advised


def covered(table):
    return [COVERED in seat.cards for seat in table.view.seats]


def test_a_hand_dealt_in_secret_stays_covered(dealt):
    dealt.set(open_hands=True)
    assert (covered(dealt), dealt.said) == ([True] * 3, "That begins with the next deal.")
    dealt.set(speed="brisk")
    assert dealt.said == "Mom deals, with one extra hand."
    dealt.enter(e.StandIn(DAD, "plain"), e.StandIn(SIS, "plain"))
    dealt.reopen()
    assert covered(dealt) == [True] * 3


def test_a_hand_dealt_face_up_to_one_person_is_covered_while_another_is_back(sit):
    table = sit()
    table.enter(e.StandIn(DAD, "plain"), e.StandIn(SIS, "plain"))
    assert "We'll tap our cards" in table.offered()
    table.deal(MIXED)
    table.reopen()
    assert (covered(table), table.view.you) == ([False, True, True], None)
    table.enter(e.StandIn(DAD))
    assert covered(table) == [True] * 3
    table.enter(e.StandIn(MOM, "plain"))
    assert covered(table) == [True] * 3


def marks(table, seat):
    table.send(c.AskToLook(seat, glance=True))
    found = {str(card): words for card, words in table.view.hand.marks}
    table.send(c.Cover())
    return found


def test_an_odd_coin_left_by_a_split_is_not_there_to_be_won(sit):
    (table := sit()).deal(tripoley_deck("2C 8-10D 3H 2S", "8-10S 4C AH", "9C 9H", "3C 8H"))
    assert marks(table, SIS)["10S"] == "Worth 3"
    table.wait()
    table.go_round()
    assert {tray.key: tray.coins for tray in table.view.trays}["8-9-10"] == 1
    assert marks(table, SIS) == {"AH": "Worth 3"}


def test_a_combination_that_another_has_played_is_not_there_to_be_won(sit):
    table = sit(rules={"combinations": "played"})
    table.deal(tripoley_deck("2-10C 2-3D 2-3H", "8-10S 4-7H", "", "JC"))
    assert marks(table, SIS)["10S"] == "Worth 3"
    table.wait()
    table.go_round()
    table.enter(e.Ruling(MOM, "8-9-10", 4, "late"))
    assert "10S" not in marks(table, SIS)


def test_with_open_hands_the_room_is_still_told_what_is_asked(sit):
    (table := sit(settings={"open_hands": True})).deal(MIXED)
    assert "may keep that hand, or swap it" in table.view.coming


def test_a_dealer_who_takes_up_trumps_discards_in_the_same_look(sit):
    table = sit("euchre", 4)
    table.deal(table.night.deck)
    for _ in range(3):
        table.look("Pass")
    table.look()
    table.press(next(o.words for o in table.view.offers if o.suit))
    assert (table.view.hand.seat, table.night.hand.request.kind) == (MOM, "discard")
