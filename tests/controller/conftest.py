import pytest

from tests.controller.table import Table
from tests.tables import MIXED, new_night


@pytest.fixture
def sit(db):
    db.run("PRAGMA synchronous = OFF")  # These tests take many steps, and none cuts the power.

    def sit_down(game="tripoley", players=3, settings=None, **opening):
        return Table(db, new_night(game, players, **opening), **settings or {})

    return sit_down


@pytest.fixture
def dealt(sit):
    """Mom has dealt, and the curtain is drawn for her."""
    (table := sit()).deal(MIXED)
    return table
