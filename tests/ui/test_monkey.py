"""A short run of tools/monkey: bursts of clicks, keys and resizes, in mid-animation too."""

import pytest

from familytable.controller.state import TableState
from familytable.games import GAMES
from tools.monkey.monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_random_use_finds_no_fault(dressed, tmp_path, seed):
    monkey = Monkey(tmp_path, seed)
    monkey.run(600)
    assert monkey.faults == []
    assert monkey.seen["in mid-animation"] > 50


def test_the_monkey_notices_hands_left_face_up(dressed, tmp_path, monkeypatch):
    monkeypatch.setattr(TableState, "face_up", (0, 1))
    monkeypatch.setattr(
        "familytable.ui.screens.setup.screen.GAMES", {"tripoley": GAMES["tripoley"]}
    )
    monkey = Monkey(tmp_path, 2)
    monkey.run(600)
    assert "secrets on show" in monkey.faults[0]
