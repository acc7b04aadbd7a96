"""The worked examples in records/, each with its right result."""

import json
from pathlib import Path

import pytest

from familytable.cli import main

EXPECTED = sorted((Path(__file__).parents[1] / "records").glob("*.expected.json"))


@pytest.mark.parametrize("expected", EXPECTED, ids=lambda path: path.name.split(".")[0])
def test_example_replays_to_its_result(expected, capsys):
    record = expected.with_name(expected.name.replace(".expected", ""))
    assert main(["replay", str(record), "--json"]) == 0
    result, right = json.loads(capsys.readouterr().out), json.loads(expected.read_text("utf-8"))
    assert {key: result[key] for key in right} == right
