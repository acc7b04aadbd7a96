"""Choices that need no reading, in the window: a card's back, an animal and a suit's sign."""

import random

from PySide6.QtCore import Qt

from familytable.engine.cards import shuffled
from tests.tables import DAD, MOM, SIS, cards, new_night, stacked

COMPUTERS = {MOM: "plain", SIS: "plain"}


def dealt(family, game, deck, **opening):
    family.sit_down(new_night(game, 3, **opening))
    family.stack(deck)
    family.click("Deal")
    family.catch_up()


def test_a_card_is_taken_by_its_back(family):
    deck = shuffled(new_night("old-maid").deck, random.Random(1))
    dealt(family, "old-maid", deck)
    fan = family.night.hand.request.fan
    assert [name for name in family.offered() if name.startswith("Take card")][-1].endswith(
        str(len(fan))
    )
    family.click("Take card 3")
    assert family.night.hand.steps[0].move.card == fan[2]


def test_a_card_and_then_an_animal(family):
    hands = "7C 7D 2C 3C 4C 5C 6C", "7H 8S 9C 9D 10C JC QC", ""
    dealt(family, "go-fish", stacked("go-fish", *hands, each=7), computers=COMPUTERS)
    family.tap(DAD, "7D")
    family.click("Ask Sis for Sevens")
    assert cards("7H")[0] in family.night.hand.table.cards[DAD]


def test_an_eight_and_its_suit_from_the_keyboard(family):
    deck = stacked("crazy-eights", "8S 2H 4C 6C 7C", "9-KD", "9-KS", each=5, stock="5H")
    dealt(family, "crazy-eights", deck, computers=COMPUTERS)
    family.find("Eight of Spades").setFocus()
    family.press(Qt.Key.Key_Return)
    assert family.window.focusWidget().accessibleName() == "Make it clubs"
    family.press(Qt.Key.Key_Tab)
    family.press(Qt.Key.Key_Return)
    assert str(family.night.hand.steps[0].move) == "play 8S D"
