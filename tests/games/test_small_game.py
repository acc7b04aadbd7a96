"""The small game in docs/architecture.md, run from that page as a game of the registry."""

import pytest

from tests.games import harness


@pytest.mark.parametrize("check", harness.CHECKS)
@pytest.mark.parametrize("seats", [2, 6])
def test_it_passes_the_harness(small_game, check, seats, db):
    harness.run(check, small_game, seats, db)
