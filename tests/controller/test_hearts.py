"""Hearts at the table: picking cards, several at once, and a wait that tells nothing."""

import pytest

from familytable.controller import commands as c
from familytable.controller.views import Phase
from familytable.engine.requests import Move
from tests.controller.table import Table
from tests.tables import BROTHER, DAD, MOM, MOON, SIS, cards, hearts_deck, new_night

COMPUTERS = dict.fromkeys([DAD, SIS, BROTHER], "steady")
# After Dad's Two of Clubs, Sis has one club to follow with, or else two.
ONE_CLUB, TWO_CLUBS = (hearts_deck("2C 2-KD", sis, "", "") for sis in ("3C 2-KS", "3C 4C 2-QS"))


def table_of(db, deck, phones=(), rules=None, computers=None, **settings):
    table = Table(db, new_night("hearts", 4, rules=rules, computers=computers or {}), **settings)
    table.controller.set_phones(phones, quietly=True)
    table.deal(deck)
    return table


def lift(table, seat, held, sender):
    for card in cards(held):
        assert table.send(c.Lift(seat, card), sender)


def test_the_laptop_goes_round_for_the_pass(db):
    table = table_of(db, MOON)
    assert (table.curtain, table.view.hand, table.view.choice) == (DAD, None, None)
    table.look()
    assert table.offered() == ["Pick for me", "Cover my cards"]
    lift(table, DAD, "2C 5C 9C KC", None)
    assert list(table.view.choice.lifted) == cards("5C 9C KC")
    table.press("Pass them left")
    assert (table.curtain, table.view.choice) == (SIS, None)
    table.press("Not now", "Undo")
    assert (table.curtain, len(table.night.hand.table.cards[DAD])) == (DAD, 13)


def test_a_curtain_that_is_sent_away_waits_to_be_asked_for(db):
    table = table_of(db, MOON)
    table.press("Not now")
    assert (table.curtain, table.offered(), table.view.taps) == (None, ["Dad: Look and play"], ())
    table.press("Dad: Look and play")
    assert table.curtain == DAD


def test_phones_pick_at_once_and_no_answer_makes_another_late(db):
    table = table_of(db, MOON, phones=range(4))
    assert table.view.coming.startswith("Waiting for Dad, Sis, Brother and Mom")
    gifts = {MOM: "Q-AS", BROTHER: "2-4H", DAD: "3-5C", SIS: "2-4D"}
    for seat, gift in gifts.items():
        lift(table, seat, gift, seat)
    step = table.view.step
    for seat, gift in gifts.items():
        assert table.seat(seat).coming == "Pick three cards to pass to the left."
        assert table.controller.submit(
            seat, step, c.Play(seat, Move("give", cards=tuple(cards(gift))))
        )
    table.wait()
    assert dict(table.seat(DAD).hand.marks) == dict.fromkeys(cards("Q-AS"), "New")


def test_a_phone_passes_while_somebody_is_looking_at_the_laptop(db):
    table = table_of(db, MOON, phones=[SIS])
    table.look()
    lift(table, DAD, "3C 4C", None)
    table.click("Pick for me", SIS)
    table.click("Pass them left", SIS)
    assert (table.view.phase, table.view.hand.seat) == (Phase.LOOKING, DAD)
    assert list(table.view.choice.lifted) == cards("3C 4C")
    assert table.night.hand.asked == [DAD, BROTHER, MOM]


def test_a_half_made_pass_is_carried_on(db):
    table = table_of(db, MOON, phones=[MOM])
    table.click("Pick for me", MOM)
    table.click("Pass them left", MOM)
    table.reopen()
    assert table.night.hand.asked == [DAD, SIS, BROTHER]


@pytest.mark.parametrize("who", ["laptop", "phone", "computer"])
def test_one_legal_card_looks_like_a_choice(db, who):
    def watched(deck):
        table = Table(db, new_night("hearts", 4, rules={"passing": "off"}, computers=computers))
        table.controller.set_phones([SIS] * (who == "phone"), quietly=True)
        table.start_deal(deck)
        while table.view.beat or not table.night.hand.steps:
            table.clock.ring()
        view = table.view
        wait = view.deadline and round(view.deadline - table.clock.now(), 3)
        return table.night.hand.request.forced, (view.phase, view.coming, view.offers, wait)

    computers = {SIS: "steady"} if who == "computer" else {}
    (forced, shown), (also_forced, also_shown) = watched(ONE_CLUB), watched(TWO_CLUBS)
    assert (forced, also_forced, shown) == (True, False, also_shown)


def test_only_its_own_seat_is_told_why_a_card_is_dimmed(db):
    table = table_of(db, TWO_CLUBS, phones=range(4), rules={"passing": "off"})
    own = table.seat(SIS)
    assert (own.choice.why_not, list(own.choice.dimmed)) == (
        "You must follow clubs.",
        cards("2-QS"),
    )
    assert [tap.card for tap in own.taps] == cards("3C 4C")
    assert table.view.choice is table.seat(DAD).choice is None
    assert not table.send(c.Play(SIS, Move("play", cards=tuple(cards("2S")))), SIS)


def test_the_laptop_answers_for_a_silent_phone(db):
    table = table_of(db, MOON, phones=range(4))
    table.press("Answer for them")
    assert table.night.hand.asked == [SIS, BROTHER, MOM]


def test_alone_the_queen_and_the_moon_are_occasions_and_the_score_follows(db):
    table = Table(db, new_night("hearts", 4, rules={"passing": "off"}, computers=COMPUTERS))
    table.start_deal(MOON)
    banners = {}
    while table.view.phase != Phase.BETWEEN_HANDS:
        view = table.view
        assert not view.curtain
        if view.center.held_up and view.beat:
            banners[view.center.banner] = len(view.center.held_up), view.beat.cheers
        table.clock.ring() if view.deadline else table.click(table.offered()[0])
    assert banners == {
        ("The Queen of Spades!", "13 points for Dad"): (1, ()),
        ("The moon is shot!", "26 points for everyone but Dad"): (14, (DAD,)),
    }
    view = table.view
    assert (view.ending.headline, [seat.points for seat in view.seats]) == (
        "Dad has shot the moon! Dad is in the lead.",
        [26, 0, 26, 26],
    )
    assert (view.heading, view.trays, view.seats[MOM].holds) == (
        "Hearts  ·  game 1  ·  hand 1",
        (),
        "",
    )


def test_advice_has_its_reason_and_is_what_is_picked(db):
    table = table_of(db, hearts_deck("", "", "", "QS AH KH 2-JC"), computers=COMPUTERS, advice=True)
    assert table.view.advice.startswith("Pass the Queen of Spades, the King of Hearts and the Ace")
    table.click("Pick for me")
    assert list(table.view.choice.lifted) == cards("QS KH AH")


def test_every_phone_is_told_which_suit_was_led(db):
    table = table_of(db, TWO_CLUBS, [MOM, DAD, SIS, BROTHER], {"passing": "off"})
    while not table.view.piles:
        table.press(table.offered()[-1])
    assert table.seat(MOM).center.facts[0] == "Clubs were led"
