import pytest

from tests.tables import MIXED


@pytest.fixture
def dealt(sit):
    """Mom has dealt, and the curtain is drawn for her."""
    (table := sit()).deal(MIXED)
    return table


@pytest.fixture
def listen(sit):
    """A table, whose `heard` has each speech with the time at which it was begun."""

    def sit_down(game="grandmas", rules=None, **settings):
        table = sit(game, rules=rules, settings={"voice": True, **settings})
        table.heard = {}

        def note(view):
            if view.speech:
                table.heard.setdefault(view.speech, table.clock.time)

        table.controller.connect().subscribe(note)
        return table

    return sit_down
