"""How few taps each game's score takes."""

import pytest

from tests.controller.table import Table
from tests.tables import new_night


@pytest.mark.parametrize(
    ("game", "taps", "points"),
    [
        ("old-maid", ["Sis"], [1, 1, 0, 1]),
        ("go-fish", ["5", "0", "6", "Write 2"], [5, 0, 6, 2]),
        ("crazy-eights", ["Dad", "6", "4", "Write 64"], [0, 64, 0, 0]),
        ("crazy-eights", ["Blocked"], [0, 0, 0, 0]),
        ("euchre", ["Sis", "Euchred"], [0, 2, 0, 2]),
        ("euchre", ["Sis", "All five, alone"], [4, 0, 4, 0]),
        ("bid-euchre", ["Dad", "5", "4"], [2, -5, 2, -5]),
    ],
)
def test_a_hand_is_scored_and_its_last_tap_taken_back(db, game, taps, points):
    def tap(words):
        keys = {key.words: key.command for key in table.view.pad.rows[1].keys}
        assert table.send(
            keys.get(words) or table.view.offers[table.offered().index(words)].command
        )

    table = Table(db, new_night(game, 4), real_decks=(game,))
    table.click("Score the hand")
    for words in taps[:-1]:
        tap(words)
    asked = table.view.pad.about
    tap(taps[-1])
    table.catch_up()
    assert [account.points for account in table.saved().accounts] == points
    assert table.view.sheet.dealer == 1
    table.click("Undo")
    assert table.view.pad.about == asked and not table.saved().finished_hands


def test_a_real_deck_is_chosen_for_each_game(db):
    table = Table(db, new_night("hearts", 4), real_decks=("euchre", "hearts"))
    table.click("Let the laptop deal")
    assert (table.preferences.settings.real_decks, table.view.sheet) == (("euchre",), None)
    assert table.offered()[0] == "Deal"
