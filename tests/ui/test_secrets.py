"""A covered card's face is nowhere in the window, and a look is only ever its owner's."""

import random
import time

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from familytable.engine.cards import shuffled
from familytable.ui.widgets.button import Guard
from tests.tables import DAD, MIXED, MOM, ONE_SUIT_EACH, new_night
from tools.driver import settle
from tools.inspection import secrets


@pytest.fixture
def dealt(family):
    family.sit_down(new_night("tripoley"))
    family.stack(MIXED)
    family.step("Deal")
    return family


@pytest.mark.parametrize("seats", [2, 4, 9])
def test_no_covered_face_is_in_the_scene_at_any_step(family, seats):
    family.sit_down(new_night("tripoley", seats))
    family.stack(shuffled(1, random.Random(seats)))
    looks = 0
    while not family.night.finished_hands:
        family.click(family.next_step)
        assert secrets(family.window) == []
        looks += family.table.look.uncovered
    assert looks > 0


def test_the_inspection_finds_a_secret(dealt):
    dealt.table.viewers_among = lambda seats: (DAD,)
    dealt.table.restage()
    assert len(secrets(dealt.window)) == 13


def test_open_hands_are_covered_as_soon_as_the_setting_changes(dealt):
    dealt.click("More", "Settings", "Tripoley hands: Open, for teaching")
    assert dealt.table.viewers == (1, 2, 0)
    dealt.click("Tripoley hands: Secret")
    assert secrets(dealt.window) == []


def test_a_lone_hand_is_covered_as_soon_as_somebody_comes_back(dealt):
    dealt.click("Players")
    for name in ("Dad", "Sis"):
        dealt.choose(f"{name}: who plays this seat", "Plain computer")
    dealt.click("Done")
    assert dealt.table.viewers == (MOM,)
    dealt.click("Players")
    dealt.choose("Dad: who plays this seat", "In person")
    assert dealt.table.viewers == ()
    assert secrets(dealt.window) == []


def test_two_deals_look_and_read_the_same_while_they_are_covered(family):
    seen = []
    for deck in (MIXED, ONE_SUIT_EACH):
        family.sit_down(new_night("tripoley"))
        family.stack(deck)
        family.step("Deal", "Mom: look and choose", "Show my cards", "Keep my hand", "Bid 1")
        widgets = family.table.findChildren(QWidget)
        told = [(w.accessibleName(), w.accessibleDescription(), w.toolTip()) for w in widgets]
        picture, words = family.picture(), family.words()
        family.click("Table talk")
        seen.append((picture, words, told, family.front.page.toPlainText()))
    assert seen[0] == seen[1]


def test_the_curtain_holds_no_card_until_it_is_asked(dealt):
    dealt.click("Mom: look and choose")
    curtain = dealt.table.look.curtain
    assert (curtain.person.name, curtain.cards) == ("Mom", [])
    dealt.qtbot.mouseClick(curtain, Qt.MouseButton.LeftButton)
    assert curtain.cards == []
    dealt.click("Show my cards")
    assert set(curtain.cards) == set(dealt.night.hand.table.cards[MOM])
    dealt.click("Keep my hand")
    assert (curtain.isVisible(), curtain.cards) == (False, [])


def test_anyone_can_look_at_their_own_hand_while_the_table_waits(dealt):
    dealt.click("Dad, 91 chips, 13 cards", "Show my cards")
    assert set(dealt.table.look.curtain.cards) == set(dealt.night.hand.table.cards[DAD])
    assert "Keep my hand" not in dealt.offered()


def lose_focus(family, monkeypatch):
    other = QWidget()
    family.qtbot.addWidget(other)
    with family.qtbot.waitActive(other):
        other.show()
        other.activateWindow()


def sleep(family, monkeypatch):
    morning = time.time() + 8 * 3600
    monkeypatch.setattr("familytable.ui.scene.curtain.time.time", lambda: morning)
    family.table.look.curtain._watch.timeout.emit()


def open_a_sheet(family, monkeypatch):
    family.click("Standings")


def press_escape(family, monkeypatch):
    family.press(Qt.Key.Key_Escape)


@pytest.mark.parametrize("interruption", [lose_focus, sleep, open_a_sheet, press_escape])
def test_a_look_covers_itself(dealt, monkeypatch, interruption):
    dealt.click("Mom: look and choose", "Show my cards")
    interruption(dealt, monkeypatch)
    settle()
    assert dealt.table.look.curtain.cards == []
    assert dealt.next_step == "Mom: look and choose"


def test_a_double_click_neither_uncovers_nor_answers_for_the_next_player(dealt, monkeypatch):
    monkeypatch.setattr(Guard, "seconds", 3600)

    def click_thrice():
        monkeypatch.setattr(Guard, "_since", float("-inf"))  # The table has waited a long time.
        for click in (dealt.qtbot.mouseClick, dealt.qtbot.mouseDClick, dealt.qtbot.mouseClick):
            click(dealt.table.next, Qt.MouseButton.LeftButton)
        dealt.catch_up()
        return dealt.next_step

    steps = [click_thrice() for _ in range(4)]
    assert steps == ["Show my cards", "Keep my hand", "Dad: pass", "Sis: pass"]


def test_a_key_held_down_counts_once(dealt):
    dealt.press(Qt.Key.Key_Return)
    for key in (Qt.Key.Key_Return, Qt.Key.Key_Space) * 5:
        for kind in (QEvent.Type.KeyRelease, QEvent.Type.KeyPress):
            repeat = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, "", True)
            QApplication.sendEvent(QApplication.focusWidget(), repeat)
    assert dealt.next_step == "Show my cards"
