"""Other boards at the table: the betting, the showdown, and who is barred."""

import random

import pytest
from msgspec.structs import replace

from familytable.controller import commands as c
from familytable.controller.views import ROOM, Phase
from familytable.engine.cards import PACK, shuffled
from familytable.engine.requests import Move
from familytable.games import GAMES
from familytable.games.tripoley.codes import Ask
from tests.controller.table import Table
from tests.tables import (
    DAD,
    MIXED,
    MOM,
    ONE_SUIT_EACH,
    RANKED,
    SIS,
    any_board,
    any_move,
    any_rules,
    board_night,
    cards,
    paid,
    stacks,
    tripoley_deck,
    variant_night,
)

VARIANTS = GAMES["tripoley"].variants


@pytest.fixture
def sit_at(sit):
    def sit_down(variant, **more):
        chosen = VARIANTS[variant]
        return sit(board=chosen.board, rules=dict(chosen.rules), **more)

    return sit_down


@pytest.fixture
def betting(sit_at):
    """Everyone has had their look, and Mom is to speak."""
    (table := sit_at("boxed", settings={"advice": True})).deal(RANKED)
    table.go_round()
    return table


def until_the_showdown(table):
    while not (table.view.center.poker and table.view.phase == Phase.RUNNING):
        table.clock.ring()
    return table.view.center.poker


def test_a_first_look_shows_the_best_five_and_the_room_never_does(sit_at):
    (table := sit_at("boxed")).deal(RANKED)
    assert (table.view.hand, table.view.poker) == (None, None)
    table.look()
    five = table.view.hand.poker
    assert (five.name, five.cards[::-1]) == ("A straight flush to the Queen", (*cards("8-QH"),))
    assert table.seat(DAD).hand.poker.name == "A straight flush to the King"


def test_a_bet_is_one_press_with_no_passing_of_the_laptop(betting):
    assert (betting.offered(), betting.curtain) == (["Mom: Check", "Look"], None)
    assert (betting.view.amount.least, betting.view.amount.most) == (1, 5)
    betting.name(2)
    assert betting.offered() == ["Dad: Fold", "Call 2", "Look", "Undo"]
    betting.press("Call 2")
    betting.name(7)
    assert betting.view.coming == "Mom: fold, call for 5 chips, or raise?"
    said = [bidder.said.words for bidder in betting.view.amount.bidders]
    assert said == ["Deciding", "Calls 2", "Raises to 7"]
    betting.press("Mom: Fold", "Mom: Yes, fold", "Call 5")
    while betting.view.phase == Phase.CLAIMING:
        betting.press("Nobody? Find it")
    assert stacks(betting.night) == [128, 72, 91]


def test_folding_takes_a_second_press_and_calling_is_as_large(betting):
    betting.name(2)
    assert [offer.large for offer in betting.view.offers] == [False, True, False, False]
    steps = len(betting.night.hand.steps)
    betting.press("Dad: Fold")
    assert betting.offered()[:2] == ["Dad: Yes, fold", "Call 2"]
    assert len(betting.night.hand.steps) == steps
    betting.press("Dad: Yes, fold")
    assert betting.offered()[0] == "Sis: Fold"


def test_the_gold_button_folds_though_the_advice_is_to_raise(betting):
    betting.name(1)
    betting.press("Call 1", "Look", "Show my cards")
    assert betting.view.hand.advice.startswith("Bet 6 chips: with a straight flush to the Ace")
    assert (betting.offered()[0], betting.view.amount.start) == ("Fold", 6)


def test_the_last_call_can_be_taken_back_until_the_cards_are_shown(betting):
    betting.name(3)
    betting.press("Dad: Fold", "Dad: Yes, fold")
    before = stacks(betting.night)
    betting.click("Call 3")
    betting.catch_up()
    betting.press("Undo")
    assert (stacks(betting.night), betting.offered()[0]) == (before, "Sis: Fold")
    betting.click("Call 3")
    until_the_showdown(betting)
    assert "Undo" not in betting.offered()


def test_the_showdown_has_each_five_its_name_and_why_the_winner_wins(betting):
    betting.name(1)
    betting.press("Call 1")
    betting.press("Sis: Fold")
    betting.click("Sis: Yes, fold")
    poker = until_the_showdown(betting)
    assert [(five.seat, five.name, set(five.cards)) for five in poker.hands] == [
        (DAD, "A straight flush to the King", set(cards("9-KC"))),
        (MOM, "A straight flush to the Queen", set(cards("8-QH"))),
    ]
    assert (poker.winners, poker.headline, poker.why) == (
        (DAD,),
        "Dad wins the poker with a straight flush to the King.",
        "The top two both have a straight flush, and the King beats the Queen.",
    )


def test_nobody_is_called_the_winner_while_hands_are_still_to_be_shown(betting):
    betting.press("Mom: Check", "Dad: Check")
    betting.click("Sis: Check")
    stages = []
    while not (stages and stages[-1][1]):
        betting.clock.ring()
        if poker := betting.view.center.poker:
            stages.append((len(poker.hands), poker.winners, bool(poker.why)))
    assert stages[-1] == (3, (SIS,), True)
    assert {stage[1:] for stage in stages[:-1]} == {((), False)}
    assert poker.ladder[:2] == (("Straight flush", (SIS, DAD, MOM)), ("Four of a kind", ()))


def test_a_phone_bets_for_its_own_seat_alone(sit_at):
    (table := sit_at("boxed")).controller.set_phones({MOM, DAD, SIS})
    table.deal(RANKED)
    for seat, words in ((MOM, "Keep my hand"), (DAD, "Pass"), (SIS, "Pass")):
        table.click(words, seat)
        table.wait()
    assert (table.offered(MOM), table.offered(DAD)) == (["Check"], [])
    assert not table.send(c.Play(MOM, Move("bet", 2)), DAD)
    assert not table.send(c.Play(MOM, Move("bet", 6)), MOM)
    assert table.send(c.Play(MOM, Move("bet", 2)), MOM)
    table.wait()
    assert table.offered(DAD) == ["Fold", "Call 2"]


def test_only_the_barred_learn_it_and_they_cannot_bid(sit_at):
    (table := sit_at("michigan-rummy")).deal(RANKED)
    table.look()
    assert table.view.hand.advice == "You hold a pay card, so you cannot swap."
    assert not table.send(c.Play(MOM, Move("swap")))
    table.press("Keep my hand", "Show my cards")
    assert (table.offered(), table.view.amount) == (["Pass"], None)
    assert not table.send(c.Play(DAD, Move("bid", 1)))
    table.press("Pass", "Show my cards")
    assert table.view.amount.open


@pytest.mark.parametrize("way", ["looks", "unseen", "phones", "computers"])
def test_nobody_else_can_tell_a_barred_player_from_a_free_one(sit, way):
    """Sis has the same cards in both deals. In one, Mom and Dad have the pay cards."""

    def watched(deck):
        computers = dict.fromkeys((MOM, DAD), "plain") if way == "computers" else {}
        board = (("hers", "AH"), ("his", "AC"))
        table = sit(board=board, rules={"extra": "no-pay-card"}, computers=computers)
        if way == "phones":
            table.controller.set_phones({MOM, DAD})
        table.start_deal(deck)
        views = []
        while (asked := table.night.hand.request.seat) != SIS:
            for view in map(table.seat, (ROOM, SIS)):
                if view.phase != Phase.LOOKING:
                    views.append(replace(view, beat=view.beat and view.beat.seconds))
            if table.clock.due and table.view.phase != Phase.LOOKING:
                table.clock.ring()
            elif way == "phones":
                table.click(table.offered(asked)[0], asked)
            else:
                table.click(table.offered()[way == "unseen" and bool(table.view.curtain)])
        return views

    free = tripoley_deck("2-KC 2S", "2-AD", "2-KH 3S", "")
    assert watched(ONE_SUIT_EACH) == watched(free)


@pytest.mark.parametrize("seed", range(12))
def test_the_gold_button_never_spends_and_always_gets_to_the_end(db, seed):
    """Mom only presses it, while the others do anything."""
    chance = random.Random(seed)
    board = {name: way for name, way in any_board(chance).items() if way != "poker"}
    rules = any_rules("tripoley", chance) | {"poker": "betting"}
    night = board_night([("bets", "poker"), *board.items()][:12], 4, 60, rules)
    (table := Table(db, night, advice=True)).deal(shuffled(PACK, chance))
    hand = table.night.hand
    while request := hand.request:
        if request.kind == "bet" and request.seat != MOM and not table.view.curtain:
            table.send(c.Consider())
            assert table.send(c.Play(request.seat, any_move(request, chance)))
            table.wait()
        else:
            table.press(table.offered()[0])
    assert MOM not in [payer for why in ("bet", "sale") for payer, _, _ in paid(hand, why)]


def test_those_who_tap_their_cards_are_not_asked_for_a_step_that_has_no_card(db):
    table = Table(db, variant_night("michigan-rummy"), open_hands=True)
    table.send(c.ToggleTapping())
    table.deal(MIXED)
    asked = set()
    while table.night.hand:
        asked.add(table.night.hand.request.kind)
        table.press(table.offered()[0])
    assert Ask.PLAY in asked and not asked & {Ask.SHOW, Ask.GO_ON}
