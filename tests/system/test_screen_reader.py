"""The real app, heard through Orca and walked through AT-SPI."""

import re
from contextlib import ExitStack

import pytest

from tests.servers import need
from tools.listening.desktop import Desktop
from tools.listening.listener import PROGRAMS, Listener

RANKS = "Two|Three|Four|Five|Six|Seven|Eight|Nine|Ten|Jack|Queen|King|Ace"
SUITS = "Clubs|Diamonds|Hearts|Spades"
A_CARD = re.compile(rf"({RANKS}) of ({SUITS})|({SUITS}): ({RANKS})")


@pytest.fixture
def listener(tmp_path_factory):
    need(*PROGRAMS)
    with ExitStack() as stack:
        yield Listener(Desktop(stack, tmp_path_factory.mktemp("home")))


def press(listener, *keys, until):
    listener.press(*keys)
    heard = "\n".join(listener.hear(until, quiet=1))
    assert re.search(until, heard)
    return heard


def names(listener):
    tree = listener.tree()
    assert [node for node in tree if re.search("</?[a-z]+", node["name"])] == []
    assert [node for node in tree if node["role"] == "push button" and node["showing"]] != []
    return [node["name"] for node in tree if node["showing"]]


# One test, as only one Orca can run at a time.
@pytest.mark.realtime
def test_both_games_are_in_the_tree_and_are_spoken_and_no_secret_is_until_asked(listener):
    listener.open_the_app()
    assert press(listener, until="Pick a game").count("Pick a game") == 1
    press(listener, "Return", until="Who is playing Grandma's Game")
    press(listener, "Return", until="The table is ready")
    press(listener, "Return", until="Who has the best poker hand")
    seats = [name for name in names(listener) if re.match(r"Player \d, 49 pennies", name)]
    assert [len(A_CARD.findall(seat)) for seat in seats] == [5] * 4
    assert "F3" in press(listener, "F3", until="The kitty: 4 pennies")  # Orca stops for the key.
    press(listener, "Return", until="turns a card")
    press(listener, "Return", until=f"({RANKS}) puts in one!")
    press(listener, "F4", until=r"Player 1: \d+ pennies")

    tab_to(listener, "More")
    press(listener, "Return", until="At the table")
    tab_to(listener, "Home")
    press(listener, "Return", until="Carry on")
    tab_to(listener, "Start a night of Tripoley")
    press(listener, "Return", until="Who is playing Tripoley")
    press(listener, "Return", until="The table is ready")
    assert len([name for name in names(listener) if re.fullmatch("The .*: 0 nickels", name)]) == 9
    heard = press(listener, "Return", until="Show my cards")
    assert "Hurry along" not in heard
    assert "Player 2, 191 nickels, 11 cards" in names(listener)
    heard += press(listener, "Return", until="Your cards are on the screen")
    heard += press(listener, "Tab", "Tab", "F5", until="Player 4, 191 nickels")
    assert not A_CARD.search("\n".join([heard, *names(listener)]))
    assert A_CARD.search(press(listener, "F2", until="Player 1's hand"))


def tab_to(listener, button):
    for _ in range(40):
        if f"{button} push button" in press(listener, "Tab", until=r"tab\n."):
            return
    pytest.fail(f"Tab never reaches {button}")
