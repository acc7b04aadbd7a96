"""Seats whose cards are on phones."""

import random
import re

import pytest
from msgspec.structs import replace

from familytable.controller import commands as c
from familytable.controller.views import Phase
from familytable.engine.cards import COVERED, read_cards, shuffled
from familytable.engine.requests import Move
from familytable.games import DEALT, GAMES
from familytable.night.entries import SitIn, SitOut
from familytable.night.stakes import Stakes
from tests.phones.house import on_board
from tests.phones.moments import any_command
from tests.tables import BUSY, DAD, KINGS, MIXED, MOM, SIS, grandmas_deck, tripoley_deck


def on_phones(table, deck, seats=(MOM, DAD, SIS)):
    table.controller.set_phones(seats)
    table.deal(deck)
    return table


def no_sale(table):
    for seat, words in ((MOM, "Keep my hand"), (DAD, "Pass"), (SIS, "Pass")):
        table.click(words, seat)
        table.catch_up()


def tap(table, seat):
    [only] = table.seat(seat).taps
    assert table.send(only.command, seat)


@pytest.fixture
def phones(sit):
    return on_phones(sit(), MIXED)


def test_each_phone_has_its_own_cards_and_words_and_the_laptop_has_none(phones):
    assert (phones.view.curtain, phones.view.hand) == (None, None)
    assert [seat.press for seat in phones.view.seats] == [None] * 3
    assert phones.tags(MOM) == ["Dealer", "Phone", "13 cards"]
    assert phones.offered() == ["Waiting for a phone", "Answer for them"]
    mom, dad = phones.seat(MOM), phones.seat(DAD)
    assert (mom.you, mom.said, mom.hand.title) == (
        MOM,
        ("You deal, with one extra hand.",),
        "Your hand",
    )
    assert (dad.said, dad.offers) == (("Mom deals, with one extra hand.",), ())
    assert set(dad.hand.cards) == set(phones.night.hand.table.cards[DAD])
    assert "Dad is on a phone." in phones.talk()


def test_the_laptop_never_shows_a_hand_that_is_on_a_phone(sit):
    table = on_phones(sit(settings={"open_hands": True}), MIXED, [DAD])
    assert [COVERED in seat.cards for seat in table.view.seats] == [False, True, False]


def test_a_seat_moves_either_way_in_mid_hand(dealt):
    dealt.look()
    dealt.controller.set_phones([MOM])
    assert (dealt.view.hand, dealt.said) == (None, "Mom is on a phone.")
    dealt.controller.set_phones([MOM, SIS], quietly=True)
    assert "Sis is on a phone." not in dealt.talk()
    dealt.controller.set_phones([DAD])
    assert dealt.curtain == MOM
    assert "Mom is back at the laptop." in dealt.talk()
    assert dealt.seat(DAD).coming == "Mom has a look at the cards."


def test_the_holder_taps_the_card_that_is_called_and_it_glows_after_a_while(phones):
    no_sale(phones)
    phones.wait()
    assert phones.view.coming == "Who has the Two of Clubs?"
    assert not phones.view.seats[DAD].active
    assert (phones.seat(SIS).taps, phones.seat(DAD).hand.lit, phones.offered(DAD)) == ((), (), [])
    phones.clock.advance(6)
    assert (phones.seat(DAD).hand.lit, phones.clock.due) == (read_cards("2C"), None)
    assert (phones.view.seats[DAD].lit, phones.offered(DAD)) == ((), ["Play the Two"])
    tap(phones, DAD)
    phones.catch_up()
    called = phones.seat(SIS)
    assert (called.phase, called.hand.lit) == (Phase.CALLING, ())
    phones.clock.ring()
    assert phones.controller.submit(SIS, called.step, called.taps[0].command)


def test_until_the_beat_is_over_a_buried_card_is_asked_for_like_any_other(sit):
    decks = [
        tripoley_deck("2C 2-KD", "3C 2-KH", "2-KS AD", "4-AC AH AS"),
        tripoley_deck("2C 2-KD", "4C 2-KH", "2-KS AD", "3C 5-AC AH AS"),
    ]
    seen = []
    for deck in decks:
        no_sale(table := on_phones(sit(), deck))
        table.wait()
        tap(table, DAD)
        views = []
        for _ in range(2):
            views += [replace(table.seat(viewer), beat=None) for viewer in (None, MOM, DAD)]
            table.clock.ring()
        seen.append((views, table.view.coming))
    assert seen[0][0] == seen[1][0]
    assert seen[0][0][-3].coming == seen[0][1] == "Who has the Three of Clubs?"
    assert seen[1][1].startswith("The Three of Clubs is buried.")


def test_cards_can_be_played_for_a_phone_by_its_own_choice_or_by_the_laptop(phones):
    assert phones.send(phones.seat(SIS).preference.command, SIS)
    assert phones.seat(SIS).preference.words == "I'll play my cards"
    phones.press("Answer for them", "Answer for them", "Answer for them", "Play it for them")
    assert phones.view.coming == "Who has the Four of Clubs?"
    phones.press("Play it for them")
    assert set(phones.seat(DAD).hand.lit) == set(read_cards("3H 5D"))
    phones.press("Answer for them")
    assert phones.view.coming == "Who has the Six of Diamonds?"


def test_a_phone_sits_out_after_this_hand_and_comes_back(sit):
    table = on_phones(sit("grandmas"), grandmas_deck(*KINGS))
    out = table.seat(DAD).sitting
    assert out.words == "Sit out after this hand" and table.send(out.command, DAD)
    assert table.said == "Dad sits out after this hand."
    assert table.controller.tonight().wishes == (SitOut(DAD),)
    assert table.seat(SIS).sitting is None  # Mom would be left alone.
    assert not table.send(out.command, SIS) and not table.send(out.command)
    table.click("Play by itself")
    while not table.night.finished_hands or not table.night.hand:
        table.clock.ring()
    assert table.night.hand.deal.seats == (MOM, SIS)
    assert table.send(table.seat(DAD).sitting.command, DAD)
    assert table.controller.tonight().wishes == (SitIn(DAD),)
    assert table.send(table.seat(DAD).sitting.command, DAD)
    assert table.controller.tonight().wishes == ()


def test_under_a_dialog_the_phones_wait(phones):
    keep = phones.seat(MOM).offers[0].command
    phones.send(c.Hold())
    assert (phones.seat(MOM).phase, phones.seat(MOM).coming) == (Phase.HELD, "The table waits.")
    assert not phones.send(keep, MOM)


def test_in_grandmas_game_the_dealer_turns_the_cards_and_each_taps_their_match(sit):
    table = sit("grandmas")
    table.controller.set_phones([MOM, DAD])
    assert (table.offered(MOM), table.offered(DAD)) == (["Deal"], [])
    table.deal(BUSY)
    for words in ("Find the best hand", "Turn the next card"):
        table.click(words, MOM)
        table.catch_up()
    assert [{str(each.card) for each in table.seat(s).taps} for s in range(3)] == [
        set(),
        {"5C", "5D"},
        set(),
    ]
    assert table.send(c.Pay(DAD), DAD)
    assert table.view.trays[0].coins == 2


def test_with_no_secrets_the_laptop_can_turn_the_cards_for_a_dealer_on_a_phone(sit):
    table = sit("grandmas")
    table.controller.set_phones([MOM])
    table.deal(BUSY)
    assert table.offered()[:2] == ["Find the best hand", "Play by itself"]


def test_a_card_that_cannot_be_led_is_dimmed_with_the_reason(phones):
    phones.press(*["Answer for them"] * 3, *["Play it for them"] * 3)
    view = phones.seat(DAD)
    assert set(view.choice.dimmed) == set(view.hand.cards) - set(read_cards("3H 5D"))
    assert view.choice.why_not == "You must lead your lowest card of a red suit."


def test_only_those_with_a_card_to_tap_are_told_to_tap_it(sit):
    table = sit("grandmas", 4)
    table.enter(SitOut(3))
    table.controller.set_phones(range(4))
    table.deal(BUSY)
    for words in ("Find the best hand", "Turn the next card"):
        table.click(words, MOM)
        table.catch_up()

    def told():
        return [seat for seat in range(4) if "Tap" in table.seat(seat).coming]

    assert told() == [DAD, SIS]
    assert table.send(c.Pay(DAD), DAD)
    table.catch_up()
    assert told() == [SIS]


def test_a_pause_is_in_a_phones_own_words(sit):
    table = on_phones(sit(), MIXED, [DAD])
    while "Pause" not in table.offered():
        table.click(table.offered()[table.offered()[0] == "Waiting for a phone"])
        while table.view.curtain and not table.view.curtain.ready:
            table.clock.ring()
        table.catch_up()
    table.click("Pause")
    assert "Hold a name" in table.view.coming and table.seat(DAD).coming.endswith("table waits.")


def test_cards_come_to_a_phone_when_the_laptop_deals_them(sit):
    table = sit("grandmas", settings={"children": ("Sis",)})
    table.controller.set_phones([DAD, SIS])
    table.deal(grandmas_deck(*KINGS))
    assert table.seat(SIS).target.words == "Pay the kitty"
    assert [table.seat(seat).hand.cards for seat in (DAD, SIS)] == [(), ()]
    table.click("Pay the kitty", SIS)
    table.catch_up()
    assert [len(table.seat(seat).hand.cards) for seat in (DAD, SIS)] == [5, 5]


def test_a_bet_comes_with_its_price_the_pot_and_the_high_bid(sit):
    table = on_phones(sit(stakes=Stakes("nickel", "keeps"), **on_board("boxed")), MIXED)
    table.click("Keep my hand", MOM)
    table.wait()
    assert table.send(c.Play(DAD, Move("bid", 7)), DAD)
    table.wait()
    assert table.seat(SIS).center.high_bid == (DAD, 7)
    while not ((asked := table.seat(MOM).amount) and asked.verb == "bet"):
        table.press(table.offered()[table.offered()[0] == "Waiting for a phone"])
    assert table.send(c.Play(MOM, Move("bet", 3)), MOM)
    table.wait()
    view = table.seat(DAD)
    assert (view.center.high_bid, view.center.pot) == (None, "pot")
    assert "call for 3 nickels ($0.15)" in view.coming


def test_the_first_person_deals_for_a_computer(sit):
    table = sit(computers={MOM: "plain"})
    table.controller.set_phones([DAD, SIS])
    assert (table.offered(DAD), table.offered(SIS)) == (["Deal"], [])


@pytest.mark.parametrize("game", DEALT)
def test_the_laptop_names_whom_it_waits_for_and_a_phone_is_never_told_to_use_it(sit, game):
    """Dad has a phone, and the others share the laptop."""
    table, chance = sit(game, max(3, GAMES[game].seats[0])), random.Random(2)
    table.controller.set_phones([DAD])
    table.start_deal(shuffled(table.night.deck, chance=chance))
    for _ in range(150):
        room, own = table.view, table.seat(DAD)
        if not table.night.hand:
            break
        assert not re.search("press|click|hold a|hold your|enter", own.coming.lower())
        if table.offered()[0] == "Waiting for a phone":
            assert "Dad" in room.coming
        if command := any_command(own, chance):
            assert table.send(command, DAD)
        elif table.clock.due and not room.hand:
            table.clock.ring()
        else:
            assert table.send(room.offers[0].command)
