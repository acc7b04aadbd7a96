"""Computers, advice and the review of a hand think apart from the table, which never waits."""

import pytest

from familytable.controller import commands as c
from familytable.controller.views import Phase
from familytable.controller.watching import Watcher
from tests.controller.table import Preferences, Table
from tests.tables import BROTHER, DAD, MOM, SIS, euchre_deck, go_on, hearts_deck, new_night, play
from tools.fake_clock import FakeClock

NO_PASSING = {"passing": "off"}
# After Dad's Two of Clubs, Sis has one club to follow with, or else two.
ONE_CLUB, TWO_CLUBS = (hearts_deck("2C 2-KD", sis, "", "") for sis in ("3C 2-KS", "3C KC 2-QS"))
DADS_MARCH = euchre_deck("JH JD AH KH AS", "9-QC 9S", "KC AC 10-QS", "9D 10D Q-AD", up="9H")


def slow_table(db, game, deck, computers, rules=None, **settings):
    night = new_night(game, 4, rules=rules, computers=dict.fromkeys(computers, "sharp"))
    table = Table(db, night, **settings)
    table.clock.slow = True
    table.start_deal(deck)
    table.catch_up()
    return table


def test_a_computer_that_has_not_decided_in_time_moves_when_it_has(db):
    table = slow_table(db, "euchre", DADS_MARCH, [DAD, SIS, BROTHER])
    table.clock.ring()
    assert (table.view.phase, table.night.hand.steps) == (Phase.RUNNING, [])
    table.clock.finish_work()
    assert table.said == "Dad goes alone in hearts!"


def test_a_late_move_waits_for_a_table_that_has_been_paused(db):
    table = slow_table(db, "euchre", DADS_MARCH, [DAD, SIS, BROTHER])
    table.clock.ring()
    table.click("Pause")
    table.clock.finish_work()
    assert (table.view.phase, table.night.hand.steps) == (Phase.PAUSED, [])


def test_a_thought_that_is_in_time_changes_no_view_and_no_wait(db, other):
    """Or the room would learn that the seat had a choice."""
    heard = []
    for books, deck in ((db, ONE_CLUB), (other, TWO_CLUBS)):
        table = slow_table(books, "hearts", deck, [DAD, SIS, BROTHER], NO_PASSING)
        times = []
        table.controller.connect().subscribe(lambda _, t=table, at=times: at.append(t.clock.now()))
        while len(table.night.hand.steps) < 2:
            table.clock.finish_work()
            table.clock.ring()
        heard.append(times)
    assert heard[0] == heard[1] and len(heard[0]) > 2


def test_the_question_is_put_at_once_and_its_advice_follows(db):
    table = slow_table(db, "euchre", DADS_MARCH, [MOM, SIS, BROTHER], advice=True)
    assert (table.view.advice, table.offered()[0]) == ("", "Pass")
    table.clock.finish_work()
    assert table.view.advice.startswith("Go alone in hearts: with four trumps with both bowers")
    assert table.offered()[0] == "Go alone"
    assert table.clock.due is None


def trumped_ace():
    """Brother trumps his partner's Ace, and Dad makes it all the same."""
    deck = euchre_deck("AS JH AH 9C 9D", "9S 10S K-AC 10D", "JD 9H Q-AD", "J-KS 10C JC", up="10H")
    night = new_night("euchre", 4)
    hand = play(night, deck, "trump H, discard 10C, play AS, play 9S, play JD")
    while night.hand:
        go_on(night, str(hand.request.first))
    return night, hand


@pytest.mark.parametrize("slow", [False, True])
def test_a_hand_that_is_watched_again_marks_its_costliest_plays(slow):
    (night, hand), clock = trumped_ace(), FakeClock(slow)
    table = Watcher(night, 0, hand, Preferences(), clock).connect()

    def press(words):
        [offer] = (offer for offer in table.view().offers if offer.words == words)
        assert table.submit(table.view().step, offer.command)

    def marked():
        return [s.name for s in table.view().seats if "Costly" in [tag.words for tag in s.tags]]

    while clock.due:
        clock.ring()
    if slow:
        assert table.view().coming == "Weighing the plays…"
        clock.finish_work()
        press("A costly play")
    view = table.view()
    assert (view.phase, marked()) == (Phase.PAUSED, ["Brother"])
    assert view.said[0] == "Brother plays the Jack of Diamonds."
    assert view.coming.startswith("On what Brother knew, that costs about")
    assert view.advice.startswith("Better to play the Queen of Diamonds: your partner is winning")
    stops = 1
    while c.Pause(False) in [offer.command for offer in table.view().offers]:
        press("Play on")
        while clock.due:
            clock.ring()
        stops += bool(marked())
    assert stops <= 2
