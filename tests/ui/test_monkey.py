"""A short run of tools/monkey: bursts of clicks, keys and resizes, in mid-animation too."""

from collections import Counter

from familytable.controller.state import TableState
from tools.monkey.monkey import Monkey


def runs(tmp_path):
    """The clock has a say too, so any one run may never reach a table."""
    for seed in range(1, 20):
        (folder := tmp_path / str(seed)).mkdir()
        monkey = Monkey(folder, seed)
        monkey.run(600)
        yield monkey


def test_random_use_finds_no_fault(dressed, tmp_path):
    seen = Counter()
    for monkey in runs(tmp_path):
        assert monkey.faults == []
        if (seen := seen + monkey.seen)["in mid-animation"] > 200:
            break
    assert seen["in mid-animation"] > 200


def test_the_monkey_notices_hands_left_face_up(dressed, tmp_path, monkeypatch):
    monkeypatch.setattr(TableState, "face_up", (0, 1))
    assert any("secrets on show" in fault for monkey in runs(tmp_path) for fault in monkey.faults)
