"""The harness, on every game in the registry."""

import re
from pathlib import Path

import pytest

import familytable
from familytable.games import CATALOG
from tests.games import harness

TABLES = [
    pytest.param(key, seats, marks=[] if at_an_end else pytest.mark.thorough)
    for key, info in CATALOG.items()
    if info.dealt
    for seats in info.seats
    for at_an_end in [seats in (info.seats[0], info.seats[-1])]
]


@pytest.mark.parametrize("check", harness.CHECKS)
@pytest.mark.parametrize(("key", "seats"), TABLES)
def test_every_game(check, key, seats, db):
    harness.run(check, key, seats, db)


def test_no_shared_code_has_a_game_by_name():
    """Import-linter sees imports. This sees a key in quotes, and on the page too."""
    root = Path(familytable.__file__).parent
    quoted = re.compile(rf"""["'](?:{"|".join(CATALOG)})["']""")
    found = [
        file.relative_to(root).as_posix()
        for file in [*root.rglob("*.py"), *root.rglob("*.js")]
        if not {"games", "migrations"} & {*file.relative_to(root).parts}
        if quoted.search(file.read_text(encoding="utf-8"))
    ]
    assert found == ["kit/poker.py"]  # There it is a feat, in any game that has the hands.
