"""Haggling over the extra hand."""

import random

import pytest

from familytable.bots import advise, choose
from familytable.controller import commands as c
from familytable.engine.refusal import Refusal
from familytable.engine.requests import Move, read_move
from familytable.night import entries as e
from familytable.record.writing import export
from tests.tables import DAD, MIXED, MOM, SIS, new_night, paid


def dad_bids(table, coins=1):
    table.deal(MIXED)
    table.look("Keep my hand", "Show my cards")
    table.name(coins)
    table.look("Pass")
    return table


def haggled(*moves, **opening):
    night = new_night("tripoley", 3, rules={"sale": "haggle"}, **opening)
    hand = night.deal(MIXED)
    for move in ("keep", "bid 2", "pass", *moves):
        night.answer(read_move(move))
    return hand


@pytest.mark.parametrize(
    ("moves", "price"),
    [
        (["sell"], 2),
        (["withhold"], None),
        (["ask 5", "bid 5"], 5),
        (["ask 5", "pass", "sell"], 2),
        (["ask 5", "pass", "withhold"], None),
    ],
)
def test_each_way_that_a_haggle_ends(moves, price):
    hand = haggled(*moves, "begin")
    assert paid(hand, "sale") == ([(DAD, MOM, price)] if price else [])


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        (["ask 2"], "the lowest ask is 3"),
        (["ask 92"], "the highest ask is 91"),
        (["ask 5", "bid 4"], "the lowest bid is 5"),
        (["ask 5", "bid 6"], "the highest bid is 5"),
        (["ask 5", "pass", "ask 4"], "they must sell or withhold"),
    ],
)
def test_what_a_haggle_does_not_allow(moves, cause):
    with pytest.raises(Refusal, match=cause):
        haggled(*moves)


def test_a_dealer_cannot_ask_for_more_than_the_bidder_has_or_than_999():
    assert haggled(coins=(100, 11, 100)).request.options == "sell or withhold"
    assert haggled(coins=5000).request.amounts[-1] == 999


def test_the_table_waits_at_the_sale_and_mom_wants_more(sit, tmp_path):
    table = dad_bids(sit())
    assert (table.said, table.clock.due) == ("Sold to Dad for 1 chip!", None)
    assert table.offered() == ["Sold!", "Mom wants more", "Undo"]
    table.press("Mom wants more")
    assert table.said == "The table agrees to haggle, from this hand on."
    table.reopen()
    assert table.offered()[:2] == ["Mom: Sell for 1", "Do not sell"]
    table.name(3)
    assert table.offered()[:2] == ["Dad: Pass", "Pay 3"]
    table.press("Pay 3")
    while not table.view.ending:
        table.press(table.offered()[0])
    assert table.saved().entries[0] == e.ChangeRule("sale", "haggle")
    export(table.night, record := tmp_path / "night.json")
    assert '["Mom","ask3"],["Dad","bid3"]' in "".join(record.read_text("utf-8").split())


def test_a_sale_that_stands_changes_no_rule_and_a_computer_never_objects(sit):
    (table := dad_bids(sit())).press("Sold!")
    assert (table.curtain, table.night.rules["sale"]) == (DAD, "must-sell")
    assert not table.send(c.Amend())
    (table := sit(computers={MOM: "plain"})).deal(MIXED)
    table.look()
    table.name(1)
    table.look("Pass")
    assert table.curtain == DAD


def test_phones_haggle_and_the_laptop_sells_for_a_dealer_who_is_away(sit):
    (table := sit()).controller.set_phones([MOM, DAD, SIS])
    table.deal(MIXED)
    for seat, move in ((MOM, "keep"), (DAD, "bid 1"), (SIS, "pass")):
        assert table.send(c.Play(seat, read_move(move)), seat)
        table.wait()
    assert (table.offered(MOM), table.offered(DAD)) == (["Sold!", "I want more"], [])
    table.click("I want more", MOM)
    assert table.send(c.Play(MOM, Move("ask", 4)), MOM)
    table.wait()
    assert table.offered(DAD) == ["Pass", "Pay 4"]
    table.press("Answer for them", "Answer for them")
    assert paid(table.night.hand, "sale") == [(DAD, MOM, 1)]


@pytest.mark.parametrize("sale", ["dealer-decides", "haggle"])
def test_a_dealers_gold_button_never_calls_a_sale_off(sit, sale):
    (table := sit(rules={"sale": sale})).deal(MIXED)
    while table.night.hand.request.kind != "play":
        if table.view.amount and table.view.amount.seat == DAD:
            table.name(1)
        else:
            table.press(table.offered()[0])
    assert paid(table.night.hand, "sale") == [(DAD, MOM, 1)]


@pytest.mark.parametrize(("level", "asks"), [("plain", False), ("steady", True), ("sharp", True)])
def test_computers_ask_more_for_a_rich_board_and_sell_after_a_pass(level, asks):
    rich = {"piles": dict.fromkeys(["ten", "jack", "queen"], 60)}
    hand = haggled(**rich)
    move = choose(hand.game, level, hand.view([MOM]), random.Random(1))
    assert move.verb == ("ask" if asks else "sell")
    hand = haggled("ask 5", "pass", **rich)
    assert choose(hand.game, level, hand.view([MOM]), random.Random(1)) == Move("sell")
    assert advise(hand.game, hand.view([MOM]), str).startswith("Sell: ")
