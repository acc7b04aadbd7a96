"""Games for points in the books, where points are never added to money."""

import json

import pytest

from familytable.books import boxes
from familytable.cli import main
from familytable.store.books.reading import read_books
from tests.laptops import NICKELS, due, finished, keep, moms_night, play_on, pockets, send
from tests.tables import new_night
from tests.ui.books import choose, open_books, pick, rows, view


def hearts(seed=0, stake=0, **opening):
    """One whole game to 50."""
    rules = {"target": 50} | ({"stake": stake} if stake else {})
    night = new_night("hearts", 4, rules=rules, **opening)
    while not night.games:
        play_on(night, seed=seed + len(night.finished_hands))
    [winner] = night.games[0].winners
    return finished(night, paid=not stake), night.names[winner]


def test_a_night_for_points_is_ranked_by_games_and_shows_no_coin(family, capsys):
    night, winner = hearts()
    keep(family.db, night)
    open_books(family)
    assert f"{winner} has won 1 game." in family.words()
    assert view(family).reading().startswith(f"Games won: {winner} 1, ")
    family.click("Show: Family table")
    account, hands = night.accounts[night.seat_of(winner)], len(night.finished_hands)
    assert rows(family)[0].startswith(
        f"{winner}, Games won: 1, Games: 1, Points a hand: {account.points / hands:.1f}, Nights: 1"
    )
    family.click("Show: Records")
    assert f"Most games in a night: {winner}, 1 game" in family.offered()
    family.click("Keepsake")
    first = family.front.contents.rankings["The standings"][0]
    assert (first.name, first.figure, first.note) == (
        winner,
        "won 1 game",
        f"{account.points} points",
    )
    family.click("Never mind", "Show: Nights")
    assert "Hearts for points" in rows(family)[0]
    pick(family, 0)
    assert f"{winner} {account.points}" in view(family).reading()
    family.click("Show: Hands")
    assert len(rows(family)) == hands and "chip" not in family.words()
    assert (boxes.read(read_books(family.db)), pockets(family.db)) == ({}, {})
    assert main(["ledger", "--json"]) == 0 and json.loads(capsys.readouterr().out) == {"lines": []}


@pytest.mark.parametrize(
    ("kind", "said"), [("For fun", "Mom is up 24 coins."), ("For points", "has won")]
)
def test_points_and_coins_are_ranked_apart(family, kind, said):
    keep(family.db, hearts()[0], moms_night())
    open_books(family)
    choose(family, "Fun or keeps", kind)
    assert said in family.words() and "1 night" in family.words()


def test_a_stake_for_keeps_is_money_too_and_the_night_travels(db, other):
    night, winner = hearts(stake=5, stakes=NICKELS)
    keep(db, night)
    report = send(db, other)
    assert str(report.gains[0]) == f"{winner} (new): +$0.75, and +1 in games won"
    assert pockets(other)[winner] == 75 and [cents for *_, cents in due(other)] == [25] * 3
