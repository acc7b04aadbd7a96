"""A double click, a held key or a press that waited out a stall counts once."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QListWidget

from familytable.controller.commands import Hurry
from familytable.controller.words import HANDS_OFF
from familytable.night.stakes import Stakes
from familytable.store.scorekeeper import Scorekeeper
from familytable.ui.screens.home import Home
from familytable.ui.widgets.guard import Guard
from tests.tables import KINGS, grandmas_deck, new_night
from tests.ui.hands import NO_BUTTON, PLAIN, Hands, Key, Type


@pytest.fixture
def hands(family, monkeypatch):
    """At the set-up of Grandma's Game, with eight seats."""
    Scorekeeper.start(family.db, new_night("grandmas", list("ABCDEFGH")))
    family.click("Start a night of Grandma's Game")
    return Hands(family.window).keep_the_time(monkeypatch)


def seated(family):
    return "".join(chair.name for chair in family.table.players.seating())


@pytest.mark.parametrize(
    ("gap", "left"), [(0.1, "BCDEFGH"), (0.46, "BCDEFGH"), (0.7, "CDEFGH")], ids=str
)
def test_a_double_click_is_one_press_however_slow(family, hands, gap, left):
    cross = hands.spot(family.find("Seat 1: remove"))
    hands.click(cross)
    hands.wait(gap)
    hands.click(cross)
    assert seated(family) == left


def test_the_systems_double_click_time_counts(family, hands):
    usual = QApplication.doubleClickInterval()
    QApplication.setDoubleClickInterval(900)
    cross = hands.spot(family.find("Seat 1: remove"))
    for _ in range(3):
        hands.click(cross)
        hands.wait(0.8)
    QApplication.setDoubleClickInterval(usual)
    assert seated(family) == "BCDEFGH"


@pytest.mark.parametrize("gap", [0.1, 1.5])
def test_clicks_that_waited_out_a_stall_were_for_the_old_buttons(family, hands, gap):
    cross = hands.spot(family.find("Seat 1: remove"))
    hands.wait(3)
    hands.click(cross, late=3)
    hands.wait(1)
    hands.click(cross, late=4 - gap)
    assert seated(family) == "BCDEFGH"


def test_the_rest_of_a_double_click_does_not_reach_the_next_screen(family, hands):
    keeps = hands.spot(family.find("Stakes: For keeps"))
    family.window.nav.home()
    hands.wait(1)
    hands.click(keeps, late=0.01)  # A game's box lies there.
    hands.wait(0.45)
    hands.click(keeps)
    assert family.table.coins.terms.value != "keeps"
    hands.wait(1)
    hands.click(keeps)
    assert family.table.coins.terms.value == "keeps"


def test_a_press_that_began_before_the_change_never_fires(family, hands):
    gold = hands.spot(family.table.next)
    hands.mouse(Type.MouseButtonPress, gold)
    hands.wait(0.1)
    Guard.raise_()
    hands.wait(2)
    hands.mouse(Type.MouseButtonRelease, gold)
    assert "Sit down and play" in family.offered()


def test_plus_can_be_tapped_quickly(family, hands):
    family.table.coins.unfold()
    more = hands.spot(family.find("Starting coins: more"))
    for _ in range(3):
        hands.click(more)
        hands.wait(0.1)
    assert family.find("Starting coins").text() == "130"


def drum(family, hands, by, presses):
    """Three times a second, on the gold button."""
    for _ in range(presses):
        hands.tap(Key.Key_Return) if by == "key" else hands.click(hands.spot(family.table.next))
        hands.wait(1 / 3)


@pytest.mark.parametrize("by", ["key", "mouse"])
@pytest.mark.parametrize(("presses", "steps"), [(2, 0), (8, 6)])
def test_a_steady_rhythm_plays_grandmas_game_but_a_double_click_does_not(
    family, hands, by, presses, steps
):
    family.sit_down(new_night("grandmas"))
    hands.wait(1)
    drum(family, hands, by, presses)
    assert len(family.night.hand.steps) == steps


@pytest.mark.parametrize(("terms", "deals"), [("fun", True), ("keeps", False)])
def test_a_rhythm_deals_no_new_hand_for_keeps(family, hands, terms, deals):
    family.sit_down(new_night("grandmas", stakes=Stakes("penny", terms)))
    family.stack(*[grandmas_deck(*KINGS)] * 2)
    hands.wait(1)
    drum(family, hands, "key", 50)
    assert (len(family.night.finished_hands), bool(family.night.hand)) == (1, deals)


@pytest.mark.parametrize("by", ["key", "mouse"])
def test_a_rhythm_hurries_the_deal_and_stops_at_the_curtain(family, hands, by):
    family.sit_down(new_night("tripoley"))
    hands.wait(1)
    drum(family, hands, by, 4)
    assert family.view.curtain
    family.ring()
    drum(family, hands, by, 6)
    assert family.view.curtain.ready and not family.view.hand


def test_the_curtain_shows_its_wait_and_says_why_it_starts_over(family, hands):
    family.sit_down(new_night("tripoley"))
    hands.wait(1)
    drum(family, hands, "mouse", 1)
    family.table.send(Hurry())
    gold = family.table.next
    family.clock.stop()
    family.qtbot.waitUntil(lambda: gold.filled > 0.2, timeout=60_000)
    assert HANDS_OFF not in family.words()
    filled = gold.filled
    drum(family, hands, "mouse", 1)
    assert gold.filled < filled and HANDS_OFF in family.words()
    family.ring()
    assert gold.filled is None and HANDS_OFF not in family.words()


def three_dialogs(family, hands):
    for title in "abc":
        family.window.tell(title, "words")
    hands.wait(1)


@pytest.mark.parametrize("key", [Key.Key_Return, Key.Key_Enter, Key.Key_Space, Key.Key_Escape])
@pytest.mark.parametrize("marked", [True, False], ids=["marked", "as a busy X11 sends it"])
def test_a_held_key_counts_once_until_it_is_let_go(family, hands, key, marked):
    three_dialogs(family, hands)
    hands.key(Type.KeyPress, key)
    for pause in (0.66, *[0.04] * 30):
        hands.wait(pause)
        hands.key(Type.KeyRelease, key, repeat=marked)
        hands.key(Type.KeyPress, key, repeat=marked)
    hands.key(Type.KeyRelease, key)
    assert len(family.window.dialogs) == 2
    hands.wait(1)
    hands.tap(key)
    assert len(family.window.dialogs) == 1


@pytest.mark.parametrize("key", [Key.Key_Return, Key.Key_Escape])
def test_keys_that_waited_out_a_stall_count_once(family, hands, key):
    three_dialogs(family, hands)
    hands.wait(4)
    for late in (4, 3.5, 3):
        hands.tap(key, late)
        hands.wait(0.6)
    assert len(family.window.dialogs) == 2


def test_an_event_clock_that_jumps_locks_nobody_out(family, hands):
    hands.wait(3600)
    Guard.raise_()
    hands.wait(1)
    hands.click(hands.spot(family.find("Home")), late=3000)
    assert isinstance(family.front, Home)


def test_the_wheel_changes_nothing(family):
    family.click("Start a night of Tripoley", "Add a computer", "Change the coins")
    controls = [*family.controls(QComboBox), family.find("Starting coins")]
    for control in controls:
        control.setFocus()
        for notch in (120, -120, -120):
            turn = QPoint(0, notch)
            at, phase = QPointF(5, 5), Qt.ScrollPhase.NoScrollPhase
            wheel = QWheelEvent(at, at, turn, turn, NO_BUTTON, PLAIN, phase, False)
            QApplication.sendEvent(control, wheel)
    assert (controls[0].currentText(), controls[1].text()) == ("Steady", "200")


@pytest.fixture
def suggesting(family):
    Scorekeeper.start(family.db, new_night("tripoley", ["Al", "Alice", "Bo", "Cy"]))
    family.click("Start a night of Tripoley")
    family.type("Seat 1: name", "Al")
    [names] = [each for each in family.window.findChildren(QListWidget) if each.isVisible()]
    return names


def test_suggested_names_never_swallow_a_click(family, suggesting):
    assert QApplication.activePopupWidget() is None
    hands = Hands(family.window)
    hands.click(hands.spot(family.find("Seat 3: remove")))
    assert seated(family) == "AlAliceCy"
    assert not family.window.findChildren(QListWidget)


@pytest.mark.parametrize("by", ["mouse", "keys"])
def test_a_suggested_name_can_be_taken(family, suggesting, by):
    if by == "mouse":
        hands = Hands(family.window)
        hands.click(hands.spot(suggesting))
    else:
        family.press(Key.Key_Down)
        family.press(Key.Key_Return)
    assert family.find("Seat 1: name", QLineEdit).text() == "Alice"
    assert not family.window.findChildren(QListWidget)
