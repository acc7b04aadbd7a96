"""A row of choices, by keyboard and by ear."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible

from tools.inspection import misfits


def test_a_row_of_choices_is_radio_buttons_and_one_stop_at_the_chosen_one(family):
    family.window.nav.settings()
    speeds = family.front.choices["speed"].buttons
    role = QAccessible.queryAccessibleInterface(speeds["brisk"]).role()
    assert role == QAccessible.Role.RadioButton
    assert [stop for stop in family.front.tab_order() if stop in speeds.values()] == [
        speeds["steady"]
    ]
    speeds["steady"].setFocus()
    family.press(Qt.Key.Key_Right)
    assert family.window.settings.speed == "brisk"


def test_a_real_deck_that_is_chosen_with_the_arrow_keys_is_played_with(family):
    family.window.nav.set_up("hearts")
    family.find("Play with: Laptop").setFocus()
    family.press(Qt.Key.Key_Right)
    assert family.find("Play with: Real deck").isChecked()
    family.click("Sit down and play")
    assert family.view.real_deck and not family.window.phones.on


def test_away_from_a_table_the_rules_of_any_game_can_be_picked(family):
    family.window.resize(1024, 600)
    family.press(Qt.Key.Key_F1)
    family.choose("Game", "Bid Euchre")
    assert "How to play Bid Euchre" in family.words()
    assert misfits(family.window) == []
