"""The recorded voice, and the child who plays by it."""

from itertools import combinations_with_replacement, pairwise

import miniaudio
import pytest

from familytable.controller import commands as c
from familytable.controller.pacing.playback import SLOWNESS
from familytable.controller.views import Phase
from familytable.engine.cards import PACK, RANKS, Card
from familytable.engine.events import DECK
from familytable.games.grandmas import voice
from familytable.games.grandmas.rules import CALLS
from familytable.kit.voice import NUMBERS
from familytable.night import entries as e
from familytable.ui.assets import FOLDER
from familytable.words import clips
from familytable.words.clip_lengths import SECONDS
from tests.controller.table import spoken
from tests.tables import DAD, KINGS, MIXED, MOM, SIS, grandmas_deck

STACKED = grandmas_deck(*KINGS, puts_in="5S . QH", takes_out=". 8C", count=". . 3H")
COUNT = [f"{word}." for word in "Four Five Six Seven Eight Nine Ten Eleven Twelve Thirteen".split()]
HAND = " ".join(
    [
        "Everybody puts in one coin. Five cards for everybody.",
        "A pair of Kings! Little cat! The best hand takes the kitty.",
        "Five puts in One. Six puts in Two. The dealer's cards rest. Queen puts in Three.",
    ]
)


def finish(table, press=None):
    for _ in range(5000):
        if table.view.phase == Phase.BETWEEN_HANDS:
            return
        if press and table.view.phase != Phase.SHOWING:
            table.click(table.offered()[0])
            table.clock.advance(press)
        else:
            table.clock.ring()
    raise AssertionError("the hand never ends")


def test_every_line_has_a_clip_of_its_own_whose_length_is_known():
    files = {line: FOLDER / "voice" / clips.file_name(line) for line in clips.all_lines()}
    assert sorted(files.values()) == sorted((FOLDER / "voice").glob("*.ogg"))
    lengths = {line: miniaudio.vorbis_get_file_info(str(f)).duration for line, f in files.items()}
    assert pytest.approx(lengths, abs=0.001) == SECONDS
    assert sum(file.stat().st_size for file in files.values()) < 2_000_000


def test_every_poker_hand_and_every_number_called_can_be_said():
    said = set()
    for ranks in combinations_with_replacement(RANKS, 5):
        for suits in ("CDHSC", "HHHHH"):
            said.update(voice.poker_hand(list(map(Card, ranks, suits))))
    assert said < SECONDS.keys()
    assert {count for calls in CALLS.values() for count in calls} < NUMBERS.keys()
    full_house = list(map(Card, (4, 13, 4, 13, 4), "CDHSC"))
    assert voice.poker_hand(full_house) == ["A full house!", "Those are Fours", "and Kings."]


@pytest.mark.parametrize("speed", SLOWNESS)
@pytest.mark.parametrize("press", [None, 0.1], ids=["by itself", "Enter, over and over"])
def test_the_table_waits_for_every_call(listen, speed, press):
    table = listen(speed=speed)
    table.start_deal(STACKED)
    if not press:
        table.click("Play by itself")
    finish(table, press)
    assert spoken(table).startswith(HAND)
    count = ["One. Two. Three. It's a match! Everybody puts in Three.", *COUNT]
    assert spoken(table).endswith(" ".join([*count, "Little cat! The dealer takes the kitty."]))
    for (speech, began), (_, next_began) in pairwise(table.heard.items()):
        assert next_began - began >= sum(SECONDS[line] for line in speech.lines)


def test_a_hurry_skips_what_is_not_begun_and_the_next_step_waits_for_the_rest(listen):
    table = listen()
    table.start_deal(STACKED)
    assert table.send(c.Hurry())
    assert (len(table.view.seats[SIS].cards), spoken(table)) == (5, voice.ANTE)
    table.click("Find the best hand")
    assert not table.saved().hand.steps
    table.clock.ring()
    assert spoken(table) == f"{voice.ANTE} A pair of Kings!"
    first, second = table.heard.values()
    assert second - first > SECONDS[voice.ANTE]


def test_a_tip_waits_until_what_came_before_has_been_shown(sit):
    (table := sit("grandmas")).start_deal(STACKED)
    assert table.view.beat and not table.view.tip
    table.wait()
    assert "has five cards" in table.view.tip


def test_a_tap_that_waits_for_the_voice_dims_the_button_and_is_not_lost(listen):
    table = listen(children=("Sis",))
    table.clock.advance(5)
    table.deal(STACKED)
    table.press("Pay the kitty")
    table.click("Find the best hand")  # While the voice is still asking for it.
    assert (table.view.target, table.view.offers[0].command) == (None, c.Stir())
    table.click("Listen…")
    table.clock.ring()
    assert len(table.night.hand.steps) == 1


def test_a_change_to_the_night_finishes_what_was_being_shown(sit):
    (table := sit("grandmas")).start_deal(STACKED)
    assert not table.view.seats[SIS].cards
    table.enter(e.StandIn(DAD, "plain"))
    assert len(table.view.seats[SIS].cards) == 5


def test_a_step_that_waits_for_the_voice_is_dropped_when_a_dialog_opens(listen):
    table = listen()
    table.start_deal(STACKED)
    table.click("Find the best hand")
    table.set()
    table.clock.advance(60)
    assert not table.saved().hand.steps


@pytest.mark.parametrize("off", ["voice", "sound"])
def test_with_no_voice_nothing_is_said_or_waited_for(listen, off):
    table = listen(**{off: False})
    table.start_deal(STACKED)
    table.click("Find the best hand")
    assert (len(table.saved().hand.steps), table.heard) == (1, {})
    assert not table.send(c.SayAgain())


def test_the_recorded_voice_says_nothing_in_a_game_with_secrets(listen):
    table = listen("tripoley", children=("Sis",))
    table.deal(MIXED)
    table.go_round()
    table.send(c.SayAgain())
    assert (table.heard, table.view.childproof, table.view.target) == ({}, False, None)


def at_the_queen(table):
    """Sis is to find her Queen, and put in three."""
    table.clock.advance(5)
    table.deal(STACKED)
    in_time(table, "Do it for us", "Find the best hand", "Turn the next card", "Do it for us")
    in_time(table, "Turn the next card", "Turn the next card")


def in_time(table, *offers):
    """Press each, and hear the voice out."""
    for words in offers:
        table.press(words)
        table.clock.advance(5)


def test_a_child_pays_by_finding_her_card(listen):
    table = listen(children=("sis",))
    assert (table.view.target.place, spoken(table)) == (DECK, "Tap the deck to deal.")
    at_the_queen(table)
    assert spoken(table).endswith("Queen puts in Three. Little rabbit! Can you find your Queen?")
    assert (table.view.target.place, table.view.target.command) == (SIS, None)
    [tap] = table.view.taps
    before = table.view.seats[SIS].stack
    assert table.saved().coins_now[SIS] == before - 3
    assert table.send(tap.command)
    table.catch_up()
    assert spoken(table).endswith("You found it!")
    assert table.said == "Sis puts in 3 chips for the Queen."
    assert (table.view.seats[SIS].stack, table.view.target.place) == (before - 3, DECK)


def test_say_again_repeats_the_call_and_what_to_do_but_not_over_itself(listen):
    at_the_queen(table := listen(children=("Sis",)))
    table.heard = {}
    assert table.send(c.SayAgain())
    assert table.send(c.SayAgain())
    assert spoken(table) == "Queen puts in Three. Little rabbit! Can you find your Queen?"


def test_a_child_who_does_nothing_is_reminded_three_times_and_then_left_in_peace(listen):
    at_the_queen(table := listen(children=("Sis",)))
    before, asked = spoken(table), len(table.heard)
    table.clock.advance(600)
    assert spoken(table) == before + " Little rabbit! Can you find your Queen?" * 3
    first, second = list(table.heard.values())[asked - 1 : asked + 1]
    assert 8 < second - first < 20
    assert table.view.deadline is None
    assert table.send(table.view.taps[0].command)
    table.clock.advance(20)
    assert spoken(table).endswith("You found it! Tap the deck.")


@pytest.mark.parametrize("children", [("Dad",), ("Mom",)])
def test_only_a_child_is_reminded_at_the_curtain_and_in_her_look(listen, children):
    table = listen("go-fish", children=children)
    table.deal(PACK)
    assert table.curtain == DAD
    for phase in (Phase.HANDING_OVER, Phase.LOOKING):
        told = len(table.heard)
        table.clock.advance(200)
        assert (table.view.phase, len(table.heard) - told) == (phase, 3 * ("Dad" in children))
        table.send(c.Uncover())


def test_nobody_is_reminded_behind_a_dialog_or_with_the_voice_off(listen):
    at_the_queen(table := listen(children=("Sis",)))
    before = spoken(table)
    table.send(c.Hold())
    table.clock.advance(100)
    table.set(voice=False)
    table.clock.advance(100)
    assert (spoken(table), table.view.deadline) == (before, None)


def test_a_rank_that_only_the_dealer_holds_is_not_said_to_be_nobodys(listen):
    table = listen()
    table.deal(grandmas_deck(*KINGS, puts_in="6C 10C"))
    in_time(table, "Find the best hand", "Turn the next card")
    assert table.view.center.banner == ("Six puts in one!", "The dealer's cards rest")
    in_time(table, "Turn the next card")
    assert table.view.center.banner == ("Ten puts in two!", "No match")
    assert spoken(table).endswith(
        "Six puts in One. The dealer's cards rest. Ten puts in Two. Nobody has one."
    )


def test_children_take_turns_and_each_can_play_from_her_own_view(listen):
    table = listen(children=("Sis", "Dad"))
    table.clock.advance(5)
    table.deal(STACKED)
    assert [table.offered(seat) for seat in (MOM, DAD, SIS)] == [[], ["Pay the kitty"], []]
    assert [bool(table.seat(seat).target) for seat in (MOM, DAD, SIS)] == [False, True, False]
    assert not table.send(c.Pay(SIS), SIS)
    table.click("Pay the kitty", DAD)
    table.click("Pay the kitty", SIS)
    table.clock.advance(20)
    in_time(table, "Find the best hand", "Turn the next card")
    [tap] = table.seat(SIS).taps
    assert table.send(tap.command, SIS)
    assert [seat.stack for seat in table.view.seats] == [102, 99, 98]


@pytest.mark.parametrize("speaking", [True, False])
def test_enter_alone_plays_a_hand_for_children_and_every_coin_shown_is_as_saved(listen, speaking):
    rules = {"stakes": "doubling", "matches": "per-card"}
    table = listen(rules=rules, children=("Mom", "Dad", "Sis"), voice=speaking)
    table.clock.advance(5)
    table.start_deal(grandmas_deck(*KINGS, puts_in=". . . . 5S", takes_out=". 8C", count=". . 3H"))
    shown = []
    table.controller.connect().subscribe(lambda view: shown.append(view.seats[DAD].stack))
    finish(table, press=0.2)
    assert list(dict.fromkeys(shown)) == [100, 99, 67, 64]
    assert [seat.stack for seat in table.view.seats] == [table.saved().coins[s] for s in range(3)]
