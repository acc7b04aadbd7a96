"""The run stops at a card that wins a tray, and hands that lie face up after the sale."""

import pytest
from msgspec.structs import replace

from familytable.controller.views import Phase
from familytable.engine.cards import COVERED
from tests.tables import DAD, HELD, MIXED, MOM, RANKED, SIS, cards, tripoley_deck

# Dad opens, and leads his Nine of Hearts. Sis has the Ten, or else it is buried.
BURIED = tripoley_deck("2C 9H 2-QS", "AS 4-AC KS", "2-AD", "3C 2-8H 10-AH")
CALLED = "Who has the Ten of Hearts? Press your name."


def at_the_ten(table, deck, phones=()):
    table.controller.set_phones(phones)
    table.deal(deck)
    while table.view.phase != Phase.CLAIMING:
        table.press(
            "Answer for them" if "Answer for them" in table.offered() else table.offered()[0]
        )
    return table


def press_name(table, seat):
    assert table.send(table.view.seats[seat].press)


def test_the_holder_claims_the_card_and_the_coins_come_home(sit):
    table = at_the_ten(sit(), HELD)
    assert (table.view.coming, table.offered(), table.clock.due) == (
        CALLED,
        ["Nobody? Find it"],
        None,
    )
    assert [table.view.seats[seat].active for seat in (MOM, DAD, SIS)] == [True] * 3
    before = table.view.seats[SIS].stack
    press_name(table, SIS)
    table.catch_up()
    assert table.view.seats[SIS].stack == before + 3


@pytest.mark.parametrize("deck", [HELD, BURIED])
def test_a_wrong_claim_costs_nothing(sit, deck):
    table = at_the_ten(sit(), deck)
    seats = table.view.seats
    press_name(table, MOM)
    assert (table.said, table.view.coming) == ("Mom does not have it.", CALLED)
    assert table.view.seats == seats


@pytest.mark.parametrize("phones", [(), (MOM,), (SIS,)])
def test_the_table_looks_the_same_whether_the_card_is_held_or_buried(sit, phones):
    tables = [at_the_ten(sit(), deck, phones) for deck in (HELD, BURIED)]
    held, buried = (replace(table.view, step=0, turn=0) for table in tables)
    assert held == buried


@pytest.mark.parametrize(
    ("deck", "told"), [(HELD, "Sis takes 3 chips"), (BURIED, "The Ten of Hearts is buried.")]
)
def test_the_gold_button_finds_it(sit, deck, told):
    table = at_the_ten(sit(), deck)
    table.click("Nobody? Find it")
    table.catch_up()
    assert told in f"{table.said} {table.view.coming}"


def test_hurrying_stops_at_a_buried_card_as_at_a_held_one(sit):
    (table := sit()).deal(BURIED)
    table.look("Keep my hand", "Show my cards", "Pass", "Show my cards")
    table.click("Pass")
    while table.offered()[0] == "Hurry along":
        table.click("Hurry along")
    assert table.view.coming == CALLED


def test_a_phone_claims_by_a_tap_and_a_computer_by_itself(sit):
    table = at_the_ten(sit(), HELD, [SIS])
    assert table.view.seats[SIS].press is None
    assert [tap.card for tap in table.seat(SIS).taps] == [*cards("10H")]
    (table := sit(computers={SIS: "plain"})).deal(HELD)
    table.go_round()
    assert "Sis takes 3 chips for the Ten of Hearts." in table.controller.tonight().hand_talk(0)


def covered(table):
    return [COVERED in seat.cards for seat in table.view.seats]


def test_face_up_the_sale_is_secret_and_then_everybody_taps_their_own(sit):
    table = sit()
    table.press("Play face up")
    table.deal(MIXED)
    for answer in ("Keep my hand", "Pass", "Pass"):
        assert covered(table) == [True] * 3
        table.look(answer)
    assert (covered(table), table.said) == ([False] * 3, "Everybody's cards are laid face up.")
    table.reopen()
    played = 0
    while not table.view.ending:
        assert not (table.view.curtain or any(covered(table)))
        assert table.send(table.view.taps[0].command)
        played += 1
        table.wait()
    assert played == len(table.view.piles["played"])
    assert table.offered()[:2] == ["Deal the next hand", "Keep hands secret"]


def test_face_up_a_lead_is_played_at_once(sit):
    (table := sit(settings={"lay_out": ("tripoley",)})).deal(MIXED)
    table.go_round()
    table.press("Play the Two", "Play the Three", "Play the Four")
    table.click("Lead hearts")
    table.catch_up()
    assert table.clock.due - table.clock.now() < 0.1


def test_face_up_nobody_needs_a_look_who_is_not_asked(sit):
    (table := sit(settings={"lay_out": ("tripoley",)})).deal(MIXED)
    table.look("Swap it", "Done: cover them")
    assert (table.view.curtain, covered(table)) == (None, [False] * 3)


def test_face_up_hands_stay_secret_through_the_betting_and_on_phones(sit):
    boxed = sit().night.game.variants["boxed"]
    table = sit(board=boxed.board, rules=dict(boxed.rules), settings={"lay_out": ("tripoley",)})
    table.controller.set_phones([SIS])
    table.deal(RANKED)
    while not table.view.piles.get("played"):
        if table.night.hand.request.kind in ("keep", "bid", "bet"):
            assert covered(table) == [True] * 3
        table.press(table.offered()[table.offered()[0] == "Waiting for a phone"])
    assert covered(table) == [False, False, True]


def test_a_hand_dealt_in_secret_is_not_laid_out(dealt):
    dealt.set(lay_out=("tripoley",))
    dealt.wait()
    dealt.go_round()
    assert covered(dealt) == [True] * 3
