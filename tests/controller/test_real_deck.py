"""The table with a real deck: what it asks, what it refuses, and what it keeps."""

import random

import pytest

from familytable.controller import commands as c
from familytable.controller.views import Phase
from familytable.controller.watching import Watcher
from familytable.engine.refusal import Refusal
from familytable.kit.pad import Ended, Left, PickTray, Report, TellNumber, Won
from familytable.night import entries as e
from familytable.record.reading import read_record
from familytable.record.writing import write_record
from tests.controller.table import Table
from tests.tables import (
    DAD,
    MOM,
    SIS,
    any_board,
    any_rules,
    board_night,
    new_night,
    stacks,
    variant_night,
)


class RealTable(Table):
    def __init__(self, db, night):
        super().__init__(db, night, real_decks=("tripoley",))

    def keys(self, row=1):
        return {key.words: key.command for key in self.view.pad.rows[row].keys}

    def tap(self, *names, row=1):
        for name in names:
            trays = {tray.key: tray.press for tray in self.view.trays}
            assert self.send(trays.get(name) or self.keys(row)[name])

    def type(self, letter):
        assert self.send(next(command for key, command in self.view.pad.keys if key == letter))

    @property
    def asked(self):
        return self.view.pad.rows[0].title


@pytest.fixture
def table(db):
    table = RealTable(db, new_night("tripoley"))
    table.press("Deal")
    return table


def test_every_tap_survives_a_restart(table):
    for name in ("ace", "Sis", "8-9-10", "Shared", "Dad"):
        table.tap(name)
        before = table.view.pad, stacks(table.night)
        table.reopen()
        assert (table.view.pad, stacks(table.night)) == before
    table.click("Share it")
    table.tap("Mom", "3", "1")
    table.reopen()
    assert table.view.ending.headline == "Mom wins the hand!"
    table.click("Undo")
    table.reopen()
    assert (table.asked, stacks(table.night)) == ("How many cards has Sis left?", [91, 94, 94])


def test_coins_fly_for_a_tap_and_back_for_its_undoing(table):
    table.tap("ace", "Sis")
    assert [(paid.source, paid.target) for paid in table.view.beat.events] == [("ace", SIS)]
    assert table.view.phase == Phase.SCORING  # The next tap need not wait for them.
    table.click("Undo")
    assert [(paid.source, paid.target) for paid in table.view.beat.events] == [(SIS, "ace")]


def test_what_cannot_be_is_refused_with_its_reason(table):
    table.tap("ace", "Sis", "ace")
    assert table.said == "The Ace tray has been taken already."
    table.tap("pot")
    assert table.said == "The pot is won by going out, and pays when the hand ends."
    table.tap("Dad", row=0)
    table.send(TellNumber(92))
    assert table.said == "Dad cannot pay 92, as their stack is only 91."
    assert (table.view.trouble, stacks(table.saved())) == ("", [91, 91, 94])


def test_it_asks_nothing_that_it_knows(table):
    assert list(table.keys(0)) == ["Dad", "Sis"]
    table.tap("queen")
    assert list(table.keys()) == ["Mom", "Dad", "Sis"]  # One card cannot be shared.
    table.tap("Sis", "queen-king")
    assert stacks(table.night) == [91, 91, 100]


def test_a_forgotten_tray_can_be_tapped_while_the_cards_are_counted(table):
    table.tap("Dad", "2", "ace", "Dad")
    assert table.asked == "How many cards has Mom left?"
    table.tap("5")
    assert stacks(table.night) == [86, 104, 89]


def test_sitting_out_prizes_rulings_and_misdeals(db):
    table = RealTable(db, new_night("tripoley", 4))
    table.enter(e.SitOut(DAD), e.LastHands((("king",),)))
    table.press("Deal")
    table.tap("ace", "Sis")
    table.send(c.CallMisdeal("two of them stuck together"))
    assert (stacks(table.night), "Undo" in table.offered()) == ([100] * 4, False)
    table.press("Deal")
    assert list(table.keys()) == ["Mom", "Sis", "Brother", "Blocked"]
    table.enter(e.Ruling(DAD, "king", 2, "a bet on the side"))
    table.tap("Sis", "1", "13")
    table.wait()
    assert stacks(table.night) == [78, 98, 113, 90]
    assert table.offered()[0] == "Finish the night"


def test_the_laptop_deals_while_a_computer_plays(db):
    table = RealTable(db, new_night("tripoley", computers={SIS: "plain"}))
    assert "a computer cannot hold real cards" in table.view.coming
    with pytest.raises(Refusal, match="cannot hold real cards for Sis"):
        table.send(c.UseRealDeck())
    table.enter(e.SitOut(SIS))
    table.press("Deal")
    with pytest.raises(Refusal, match="cannot hold real cards for Dad"):
        table.enter(e.StandIn(DAD, "plain"))
    table.press("Undo")
    table.enter(e.SitIn(SIS))
    table.press("Deal")
    assert table.night.hand.deck


def test_playing_alone_says_nothing_of_a_real_deck(db):
    table = RealTable(db, new_night("tripoley", computers={DAD: "plain", SIS: "plain"}))
    assert "real" not in table.view.coming


def test_grandmas_game_is_dealt_by_the_laptop_and_says_nothing_of_a_real_deck(db):
    table = RealTable(db, new_night("grandmas"))
    assert "real" not in table.view.coming
    table.press("Deal")
    assert table.night.hand and not table.view.pad


def dealt(db, night):
    table = RealTable(db, night)
    table.press("Deal")
    return table


def taken(table):
    """Each tray that has paid, and whom."""
    won = table.saved().scoring.score.won
    return {tray: " ".join(table.night.names[seat] for seat in won[tray]) for tray in won}


def test_the_queen_and_the_king_bring_queen_king_and_one_undo_takes_it_back(table):
    table.tap("queen", "Sis", "king", "Sis")
    table.catch_up()
    assert (stacks(table.saved()), table.night.coins_now["queen-king"]) == ([91, 91, 100], 0)
    assert "Queen-King" in table.said
    table.click("Undo")
    assert taken(table) == {"queen": "Sis"}


@pytest.mark.parametrize(
    ("variant", "rules", "taps", "follow"),
    [
        ("family", {}, "queen Sis king Dad", ""),
        ("family", {"combinations": "played"}, "king Sis queen Sis", "queen-king"),
        ("family", {}, "queen-king Sis", ""),  # She may never get to play them.
        ("family", {}, "queen-king Sis Dad", ""),
        ("family", {}, "queen-king Sis Sis", "queen king"),  # She went out.
        ("family", {}, "Sis queen-king Sis", "queen king"),
        ("family", {}, "queen-king Sis queen", "king"),
        ("family", {}, "queen-king Sis king", "queen"),
        ("family", {}, "queen-king Sis jack Dad Mom", "queen king"),  # The run went on.
        ("family", {}, "queen-king Sis jack Dad Dad", ""),  # The Jack may have been his last.
        ("family", {"combinations": "played"}, "queen-king Sis", "queen king"),
        ("boxed", {}, "queen-king Sis", "queen king"),
        ("boxed", {}, "queen Sis king Sis", "queen-king"),
        ("boxed", {"combinations": "played"}, "queen Sis king Sis", ""),
        ("boxed", {"combinations": "played"}, "queen Sis king Sis Sis", "queen-king"),
        ("michigan-rummy", {}, "queen-king Sis", "queen"),  # Its King is the King of Clubs.
        ("michigan-rummy", {}, "queen Sis king Sis", ""),
        ("rummoli", {}, "ace Sis king Sis", ""),
    ],
)
def test_a_tray_is_paid_when_the_others_prove_it_and_only_then(db, variant, rules, taps, follow):
    table = dealt(db, variant_night(variant, rules=rules))
    table.tap(*taps.split())
    unasked = {tray: who for tray, who in taken(table).items() if tray not in taps.split()}
    assert unasked == dict.fromkeys(follow.split(), "Sis")


def test_on_a_familys_own_board_one_tray_can_bring_several(db):
    board = {"royals": "JS QH KD", "pair": "JS QH", "twin": "QH JS", "other": "QH AC"}
    table = dealt(db, board_night(board))
    table.tap("royals", "Dad")
    assert taken(table) == {"royals": "Dad", "pair": "Dad", "twin": "Dad"}


def test_a_tray_that_is_proved_comes_before_the_prize(db):
    table = RealTable(db, new_night("tripoley"))
    table.enter(e.LastHands((("queen-king",),)))
    table.press("Deal")
    table.tap("queen", "Sis", "king", "Sis", "Dad", "1", "1")
    assert stacks(table.night) == [90, 96, 99]


@pytest.mark.parametrize(
    ("board", "taps"),
    [
        ({"nine": "9H", "ten": "10H", "run": "9 10"}, "nine Sis ten Sis"),
        ({"long": "8 9 10", "run": "9 10"}, "long Sis"),
    ],
)
def test_ranks_of_any_suit_are_asked_for_as_another_may_share_them(db, board, taps):
    table = dealt(db, board_night(board))
    table.tap(*taps.split())
    table.reopen()
    assert table.asked == "Who won the Run tray?" and "Sis" in table.view.coming
    table.tap("Dad")
    assert table.said == "Sis had the cards for the Run tray, and shares it."
    table.tap("Shared", "Dad", "Sis")
    table.click("Share it")
    assert taken(table)["run"] == "Dad Sis"


def test_ranks_that_must_be_played_go_to_whoever_was_first(db):
    board = {"nine": "9H", "ten": "10H", "run": "9 10"}
    table = dealt(db, board_night(board, rules={"combinations": "played"}))
    table.tap("nine", "Sis", "ten", "Sis")
    assert table.asked == "Who won the Run tray?"
    table.tap("Dad")
    assert taken(table)["run"] == "Dad"


def test_a_hand_that_was_saved_with_a_tray_owed_asks_before_it_ends(db):
    night = new_night("tripoley")
    night.deal_real_deck()
    for mark in (Won("queen", (SIS,)), Won("king", (SIS,)), Ended(MOM), Left(DAD, 1)):
        night.mark(mark)
    table = RealTable(db, night)
    assert (table.asked, list(table.keys())) == ("Who won the Queen-King tray?", ["Sis"])


def test_bets_are_entered_before_the_poker_pays(db):
    table = dealt(db, variant_night("boxed"))
    table.tap("pot")
    assert table.offered()[:2] == ["Never mind", "Bets"]
    table.click("Bets")
    table.click("Everybody")
    table.tap("2")
    table.click("Bets")
    table.tap("Dad", "Sis")
    table.click("How much?")
    table.tap("5", "pot", "Sis")
    assert (stacks(table.night), "Bets" in table.offered()) == ([89, 84, 103], False)


def test_the_poker_is_asked_for_if_it_was_forgotten(db):
    table = dealt(db, variant_night("michigan-rummy"))
    table.tap("Dad")
    assert (table.asked, list(table.keys())) == (
        "Who won the Poker tray?",
        ["Mom", "Sis", "Shared"],
    )
    table.tap("Sis", "1", "1")
    assert stacks(table.night) == [81, 97, 94]


def test_of_two_players_the_one_with_cards_left_wins_their_poker_unasked(db):
    table = dealt(db, variant_night("michigan-rummy", 2))
    table.tap("Dad")
    assert (table.asked, stacks(table.night)) == ("How many cards has Mom left?", [85, 91])
    table.click("Undo")
    assert (stacks(table.night), table.night.scoring.score.marks) == ([82, 91], [])


def test_a_blocked_hand_fines_everybody(db):
    table = dealt(db, variant_night("rummoli"))
    table.tap("poker", "Mom")
    table.click("Fines")
    table.tap("Dad")
    table.click("Fines")
    table.tap("Blocked", "1", "2", "3")
    assert (stacks(table.night), table.night.coins["rummoli"]) == ([90, 88, 88], 13)


def test_it_offers_no_sale_block_or_fine_that_the_rules_leave_out(db):
    table = dealt(db, variant_night("rummoli", rules={"extra": "dead", "change": "none"}))
    assert (table.keys(0), list(table.keys())) == ({}, ["Mom", "Dad", "Sis"])
    assert table.offered() == ["The hand is over", "Undo"]


def test_a_letter_typed_again_picks_the_next_thing_that_begins_with_it(db):
    table = dealt(db, board_night({"Eight": "8H", "eleven": "JH"}))
    asked = []
    for _ in range(4):
        table.type("e")
        asked.append(table.asked)
    trays = ["Who won the Eight tray?", "Who won the Eleven tray?"]
    assert asked == [*trays, "Who bought the extra hand?", trays[0]]


def test_a_phone_shows_the_board_and_can_report_nothing(table):
    table.controller.set_phones([DAD])
    view = table.seat(DAD)
    assert (view.hand, view.pad, view.offers, view.trays[0].coins) == (None, None, (), 3)
    for command in (Report(Won("ace", (DAD,))), Report(Ended(DAD)), PickTray("ace")):
        assert not table.send(command, DAD)


def test_a_past_hand_can_be_watched(table):
    table.tap("ace", "Sis", "Mom", "3", "1")
    night, [past] = table.night, table.night.finished_hands
    hand = night.replayed(past.deal, past.played)
    watched = Watcher(night, 0, hand, table.preferences, table.clock).connect()
    while not watched.view().ending:
        table.clock.ring()
    assert watched.view().real_deck and watched.view().ending.winners == (MOM,)
    assert [seat.stack for seat in watched.view().seats] == stacks(night)


@pytest.mark.parametrize("seed", range(10))
def test_any_taps_keep_every_coin_and_a_record_that_replays(db, seed):
    chance = random.Random(seed)
    rules = any_rules("tripoley", chance)
    table = RealTable(db, board_night(any_board(chance), chance.randint(2, 9), rules=rules))
    coins = sum(table.night.coins.values())
    for _ in range(150):
        view = table.view
        offers = [
            o.command for o in view.offers if not isinstance(o.command, c.UseRealDeck | c.Open)
        ]
        keys = [key.command for row in view.pad.rows for key in row.keys] if view.pad else []
        trays = [tray.press for tray in view.trays if tray.press]
        assert table.send(
            chance.choice(chance.choice([o for o in (offers, keys, keys, trays) if o]))
        )
        assert not table.view.trouble
        assert sum(table.night.coins_now.values()) == coins
    assert table.saved().coins_now == table.night.coins_now
    reading = read_record(write_record(table.night))
    assert reading.night.finished_hands
    assert (reading.notes, reading.night.coins) == ([], table.night.coins)
