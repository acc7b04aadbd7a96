"""A record that is wrong is refused in one line, which names the hand and the cause."""

import json
from pathlib import Path

import pytest

from familytable.cli import main

RECORDS = Path(__file__).parents[1] / "records"


def replayed(tmp_path, capsys, game, change):
    record = json.loads((RECORDS / f"{game}.json").read_text(encoding="utf-8"))
    change(record["hands"][0])
    (file := tmp_path / "record.json").write_text(json.dumps(record), encoding="utf-8")
    return main(["replay", str(file), "--json"]), capsys.readouterr()


@pytest.mark.parametrize(
    ("game", "at", "choice", "cause"),
    [
        ("old-maid", 0, "take 5D", "Dad cannot take 5D, they must take a card from the player on"),
        ("old-maid", 0, "take 2", "Dad cannot take 2; name the card that was taken"),
        ("old-maid", 0, "take QD", "Dad cannot take QD"),
        ("go-fish", 0, "ask 3 Mom", "Dad cannot ask 3 Mom, they must ask another player who has"),
        ("go-fish", 0, "ask 7 Dad", "Dad cannot ask 7 Dad, they must ask another player"),
        ("go-fish", 0, "ask 7 Bob", '"Bob" is not one of the players'),
        ("go-fish", 0, "ask 7s Mom", '"7s" is not a rank'),
        ("go-fish", 0, "ask 7", "Dad cannot ask 7, they must ask another player"),
        ("crazy-eights", 0, "play 3H", "they must play a diamond, another Seven or an Eight"),
        ("crazy-eights", 0, "play KC", "they do not hold KC"),
        ("crazy-eights", 3, "play 8H", "they must play 8H C or play 8H D or play 8H H or"),
        ("fan-tan", 0, "play JC", "they must play a Seven, or the next card up or down on a row"),
        ("poker", 0, "bet 6", "the highest bet is 5"),
        ("poker", 4, "discard 9H 9H", "9H is named twice"),
        ("poker", 4, "discard 6D 10H 9H 10S", "they must stand or discard 1 to 3 of their cards"),
    ],
)
def test_a_wrong_choice(tmp_path, capsys, game, at, choice, cause):
    def change(hand):
        hand["choices"][at][1] = choice

    status, printed = replayed(tmp_path, capsys, game, change)
    [line] = printed.err.splitlines()
    assert status == 2 and f"hand 1, choice {at + 1}: " in line and cause in line


@pytest.mark.parametrize("game", ["old-maid", "go-fish", "crazy-eights", "fan-tan", "poker"])
def test_choices_are_read_in_any_letter_case_and_spacing(tmp_path, capsys, game):
    def change(hand):
        hand["choices"] = [[who, f" {move.swapcase()}  "] for who, move in hand["choices"]]

    assert replayed(tmp_path, capsys, game, change) == replayed(tmp_path, capsys, game, id)


def test_a_deck_with_the_card_that_is_left_out(tmp_path, capsys):
    def change(hand):
        hand["deck"] += " QD"

    status, printed = replayed(tmp_path, capsys, "old-maid", change)
    assert (
        status == 2 and "hand 1: the deck has 52 cards, not 51, and has an extra QD" in printed.err
    )
