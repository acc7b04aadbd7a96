"""Blackjack at the table, where nothing is hidden but the dealer's second card."""

from familytable.engine.cards import COVERED
from tests.controller.table import Table
from tests.tables import DAD, MOM, blackjack_deck, new_night


def table_of(db, deck, rules=None, **settings):
    (table := Table(db, new_night("blackjack", 2, rules=rules), **settings)).deal(deck)
    return table


def notes(table):
    return {zone.place: (zone.note and zone.note.words, zone.wager) for zone in table.view.zones}


def test_a_split_hand_from_its_bet_to_its_payment(db):
    table = table_of(db, blackjack_deck("8S 8H", "KC 6D", draws="3D KD AC 4C"))
    assert table.offered() == ["Dad: Bet 1", "Bet 2", "Bet 3", "Bet 4", "Bet 5"]
    table.press("Bet 2")
    assert table.offered() == ["Dad: Stand", "Hit", "Double", "Split"]
    assert table.view.piles["bank"][1] == table.seat(MOM).piles["bank"][1] == COVERED
    table.press("Split")
    assert "Dad splits, for 2 chips more." in table.talk()
    assert table.offered() == ["Dad: Hit", "Stand", "Double"]  # Enter does not stand on 11.
    table.press("Double")
    assert (table.view.pointed, table.view.coming) == ("second:1", "Dad has soft 19. Another card?")
    table.press("Dad: Stand", "Mom: Turn it over", "Mom: Draw a card")
    assert notes(table) == {
        DAD: ("21 · Wins", 4),
        MOM: (None, 0),
        "second:1": ("19 · Loses", 2),
        "bank": ("20", 0),
    }
    assert (table.said, table.tags(DAD)) == ("Dad comes out ahead.", ["+2"])


def test_a_stand_can_be_taken_back_and_a_hit_cannot(db):
    table = table_of(db, blackjack_deck("9S 4H", "KC 6D", draws="2C"))
    table.press("Dad: Bet 1", "Dad: Stand", "Undo", "Hit")
    assert "Undo" not in table.offered()


def test_a_high_limit_takes_any_bet(db):
    table = table_of(db, blackjack_deck("9S 4H", "KC 6D"), {"limit": 10})
    assert table.offered() == ["Dad: Bet 1", "Bet 2", "Bet 5", "Bet 10"]
    table.name(7)
    assert notes(table)[DAD] == ("13", 7)


def test_the_gold_button_hits_when_that_is_the_advice(db):
    table = table_of(db, blackjack_deck("10S 2H", "7C KD"), advice=True)
    table.press("Dad: Bet 1")
    assert (table.view.advice[:4], table.offered()[:2]) == ("Hit:", ["Dad: Hit", "Stand"])


def test_advice_never_makes_the_gold_button_spend(db):
    table = table_of(db, blackjack_deck("5S 6H", "6C KD"), advice=True)
    table.press("Dad: Bet 1")
    assert table.view.advice.startswith("Double: ")
    assert (table.offered()[0], table.offered(DAD)[0]) == ("Dad: Hit", "Hit")
