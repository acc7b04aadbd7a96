"""A real deck in the window: by few taps, or by the keyboard alone."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from tests.tables import new_night, stacks
from tools.driver import settle


def sit_down(family):
    family.set(real_decks=("tripoley",))
    family.sit_down(new_night("tripoley", 4))


def tap(family, name):
    """A key of the pad, or a tray or a name on the felt."""
    spot = family.table.hotspots.at.get(name)
    family.click(spot.accessibleName() if spot else name)


def type_(family, keys):
    for key in keys:
        family.qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return if key == "⏎" else key)
        settle()


def test_a_usual_hand_of_four_takes_fifteen_taps(family):
    sit_down(family)
    taps = [
        "Deal",
        "Bought the extra hand: Dad",
        "How many chips did Dad pay for the extra hand? 3",
        *("ten", "Who won the Ten tray? Brother"),
        *("jack", "Who won the Jack tray? Dad"),
        *("queen", "Who won the Queen tray? Sis"),
        *("ace", 0),
        "Went out: Mom",
        "How many cards has Dad left? 4",
        "How many cards has Sis left? 2",
        "How many cards has Brother left? 6",
    ]
    for name in taps:
        tap(family, name)
    assert len(taps) == 15
    assert (family.night.hand, stacks(family.night)) == (None, [118, 88, 93, 89])
    family.hurry()
    assert family.table.said.text() == "Mom wins the hand!"
    assert family.next_step == "Deal the next hand"


def test_a_hand_from_the_keyboard_with_slips_put_right(family):
    sit_down(family)
    type_(family, "⏎e13⏎t4j2k")
    family.press(Qt.Key.Key_Escape)
    type_(family, "q1")
    family.press(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    type_(family, "q3⏎120⏎")
    assert family.table.said.text().startswith("Dad cannot have 20 cards left, as no hand")
    type_(family, "4⏎2⏎6⏎")
    assert (family.night.hand, stacks(family.night)) == (None, [114, 88, 93, 89])


def test_a_tray_is_shared_and_a_large_price_is_typed(family):
    sit_down(family)
    family.click("Deal", "Bought the extra hand: Sis")
    family.type("Price", "25")
    family.click("Pay")
    tap(family, "8-9-10")
    family.click("Who won the 8-9-10 tray? Shared")
    family.click(*(f"Who shares the 8-9-10 tray? {name}" for name in ("Mom", "Dad")), "Share it")
    assert stacks(family.night) == [118, 93, 66, 91]


def test_it_is_chosen_at_set_up_and_changed_between_hands(family):
    family.window.nav.set_up("tripoley")
    family.click("Play with: Real deck", "Sit down and play", "Deal")
    assert family.night.scoring and family.table.pad.isVisible()
    family.click("Undo", "Let the laptop deal")
    family.click("More", "A real deck", "Use a real deck", "Deal", "Went out: Player 2")
    type_(family, "1⏎1⏎1⏎")
    family.hurry()
    family.click("Let the laptop deal")
    family.step("Deal the next hand")
    assert family.night.hand.deck and not family.table.pad.isVisible()
    assert family.next_step == "Show my cards"
