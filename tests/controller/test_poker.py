"""Poker on one laptop."""

from familytable.controller import commands as c
from tests.tables import DAD, cards, stacked

DECK = stacked("poker", "AC AD 5H 7S 9C", "KC KD 2H 3S 4C", "QC QD 6H 8S 10C", each=5, stock="AH")


def test_a_draw_is_seen_in_the_same_look_and_the_last_bets_need_no_curtain(sit):
    table = sit("poker", 3)
    table.deal(DECK)
    for _ in range(3):
        table.look("Check")
    table.look()
    assert table.send(c.Lift(DAD, *cards("5H")))
    table.press("Draw new cards")
    assert (table.view.hand.poker.name, table.offered()) == ("Three Aces", ["Cover my cards"])
    table.press("Cover my cards")
    for _ in range(2):
        table.look("Keep all five")
    assert table.curtain is None
    table.press("Dad: Check", "Sis: Check", "Mom: Check")
    assert table.said == "Dad wins with three Aces."
