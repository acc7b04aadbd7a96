"""A short run of tools/monkey, and proof that its checks can fail."""

import pytest
from PySide6.QtCore import QObject

from familytable.controller.state import TableState
from familytable.ui.screens.table import base
from familytable.ui.shell.window import Window
from familytable.ui.widgets.guard import Guard
from tools.monkey.monkey import Monkey


def run(folder, actions, round_):
    (monkey := Monkey(folder, 1, round_=round_)).run(actions)
    return monkey


def test_a_little_random_use_finds_no_fault(dressed, tmp_path):
    assert run(tmp_path, 120, 20).faults == []


@pytest.mark.thorough
def test_random_use_reaches_every_place_and_finds_no_fault(dressed, tmp_path):
    monkey = run(tmp_path, 700, 60)
    assert monkey.faults == []
    assert monkey.reach.keys() >= {
        *("in a private look", "with a real deck", "with phones seated", "on another board"),
        *("in the books", "on the tab", "in mid-animation", "were slow double clicks"),
        "at one of the other games",
    }


def test_the_monkey_notices_hands_left_face_up(dressed, tmp_path, monkeypatch):
    monkeypatch.setattr(TableState, "face_up", (0, 1))
    assert "secrets on show" in run(tmp_path, 2000, 60).faults[0]


def test_the_monkey_notices_a_double_click_that_counts_twice(dressed, tmp_path, monkeypatch):
    monkeypatch.setattr(Guard, "up", lambda harmless=False: False)
    monkeypatch.setattr(Guard, "is_stale", lambda *_: False)
    fault = run(tmp_path, 2000, 60).faults[0]  # A longer burst may get through first.
    assert fault.startswith(("the rest of a double click sent", "a steady rhythm sent"))


def test_the_monkey_notices_a_rhythm_that_answers_for_somebody(dressed, tmp_path, monkeypatch):
    monkeypatch.setattr(base, "plays_on", lambda _: True)
    assert "a steady rhythm sent" in run(tmp_path, 2000, 60).faults[0]


def test_the_monkey_notices_objects_that_pile_up(dressed, tmp_path, monkeypatch):
    monkeypatch.setattr(Window, "_greet", lambda window, _: QObject(window))
    assert "of QObject have piled up" in run(tmp_path, 2000, 5).faults[0]
