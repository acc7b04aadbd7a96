"""The family's history, its people and its records."""

import csv
import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from familytable.cli import main
from familytable.engine.refusal import Refusal
from familytable.night import entries as e
from familytable.night.people import Person
from familytable.night.stakes import Stakes
from familytable.store import history, merges, nights, people, periods
from familytable.store.high_scores import records
from familytable.store.history import Filter
from familytable.store.scorekeeper import Scorekeeper
from tests.tables import (
    DAD,
    MIXED,
    MOM,
    MOM_GOES_OUT,
    NO_SALE,
    ONE_SUIT_EACH,
    QUIET,
    new_night,
    play,
)

ROOT = Path(__file__).parent.parent
NICKELS, PENNIES = Stakes("nickel", "keeps"), Stakes("penny", "treat", "Grandma")


def moms_night(players=3, **opening):
    """The first player is up 24, the second down 11 and the third down 13."""
    night = new_night("tripoley", players, **opening)
    play(night, MIXED, MOM_GOES_OUT)
    return night


def dads_night(players=3, **opening):
    """The first player is down 18, the second up 21 and the third down 21."""
    night = new_night("tripoley", players, **opening)
    play(night, ONE_SUIT_EACH, NO_SALE)
    return night


def keep(db, *played):
    for night in played:
        nights.add(db, night)


def three_summers(db):
    keep(
        db,
        dads_night(stakes=PENNIES, started="2023-07-01T19:00:00"),
        moms_night(stakes=NICKELS, started="2022-07-01T19:00:00"),
        moms_night(stakes=Stakes("quarter"), started="2024-07-01T19:00:00"),
    )


def totals(db):
    return {player.name: total for player, total in history.totals(history.read(db)).items()}


def nets(db):
    return {name: total.net_coins for name, total in totals(db).items()}


def test_money_comes_from_real_money_nights_each_at_its_own_coin(db):
    three_summers(db)
    assert list(nets(db).items()) == [("Mom", 30), ("Dad", -1), ("Sis", -47)]
    mom = totals(db)["Mom"]
    assert (mom.net_cents, mom.keeps_cents) == (24 * 5 - 18, 24 * 5)
    assert (mom.nights, mom.hands, mom.wins) == (3, 3, 2)


def test_a_bankroll_runs_in_order_of_date_and_rests_on_a_night_off(db):
    three_summers(db)
    keep(db, moms_night(["Ann", "Dad", "Sis"], started="2022-08-01T19:00:00"))
    pages = history.read(db)
    mom = next(iter(pages[0].accounts))
    assert history.bankroll(pages, mom, in_cents=False) == [0, 24, 24, 6, 30]
    assert history.bankroll(pages, mom, in_cents=True) == [0, 120, 120, 102, 102]


@pytest.mark.parametrize(
    ("chosen", "years"),
    [
        (Filter(), "2022 2023 2024"),
        (Filter(game="grandmas"), ""),
        (Filter(game="tripoley", period=periods.year(2023)), "2023"),
        (Filter(terms="keeps"), "2022"),
        (Filter(terms="fun"), "2024"),
    ],
)
def test_filters(db, chosen, years):
    three_summers(db)
    assert [page.year for page in history.read(db) if chosen.lets(page)] == years.split()


def test_neither_a_buy_in_nor_an_unfinished_hand_is_winnings(db):
    night = moms_night()
    night.enter(e.Buy(DAD, 500))
    play(night, MIXED, "keep")
    keep(db, night)
    assert nets(db) == {"Mom": 24, "Dad": -11, "Sis": -13}


def test_swaps_and_purchases_are_charged_with_the_trays_given_up(db):
    swapped, bought = new_night("tripoley"), new_night("tripoley")
    play(swapped, ONE_SUIT_EACH, "swap")
    play(bought, ONE_SUIT_EACH, "keep, pass, bid 4")
    keep(db, swapped, bought)
    mom, sis = totals(db)["Mom"], totals(db)["Sis"]
    # Mom gave up five hearts' trays and the Queen-King, of 3 coins each. Sis gained no tray.
    assert (mom.swaps, mom.swap_gain, mom.purchases) == (1, -18, 0)
    assert (sis.purchases, sis.purchase_gain, sis.swaps) == (1, -4, 0)


def test_a_computer_is_nobody_but_a_stand_in_plays_for_the_person(db):
    night = new_night("tripoley", ["Owl", "Dad", "Sis"], computers={0: "plain"})
    night.enter(e.StandIn(DAD, "sharp"))
    play(night, MIXED, MOM_GOES_OUT)
    keep(db, night, dads_night(["Owl", "Dad", "Sis"]))
    found = history.totals(history.read(db))
    assert [(p.name, p.computer, total.net_coins) for p, total in found.items()] == [
        ("Owl", True, 24),
        ("Dad", False, 10),
        ("Owl", False, -18),
        ("Sis", False, -34),
    ]


def test_records_go_by_coins_or_by_money_and_a_tie_stays_with_the_first(db):
    three_summers(db)
    keep(db, dads_night(stakes=Stakes("dime", "keeps"), started="2025-07-01T19:00:00"))
    poker = new_night("grandmas")
    play(poker, QUIET)
    keep(db, poker)
    pages = history.read(db)

    def best(in_cents):
        found = records(pages, history.totals(pages), in_cents)
        return {each.title: (each.player.name, each.feat, each.page.year) for each in found}

    assert best(False)["Best night"] == ("Mom", "24 nickels", "2022")
    assert best(True)["Best night"] == ("Dad", "$2.10", "2025")
    assert best(False)["Best poker"] == ("Dad", "A pair of Fives", "2024")
    assert list(records(pages, (), False)) == []


def test_a_deleted_night_counts_again_when_it_is_brought_back(db):
    keep(db, moms_night(), dads_night(id="dad"))
    nights.set_deleted(db, "dad", True)
    assert (nets(db)["Mom"], [page.id for page in history.read(db, deleted=True)]) == (24, ["dad"])
    nights.set_deleted(db, "dad", False)
    assert nets(db)["Mom"] == 6


def test_an_undone_arrival_leaves_nobody_behind(db):
    keep(db, moms_night(["Ann", "Dad", "Sis"]))
    keeper = Scorekeeper.start(db, moms_night())
    for name in ("Typo", "Ann"):
        with keeper.step() as night:
            night.join(name, 10)
        with keeper.step():
            night.undo()
    assert people.names(db) == sorted(nets(db)) == ["Ann", "Dad", "Mom", "Sis"]


def test_a_new_name_holds_in_every_night_and_frees_the_old_one(db):
    keep(db, moms_night(id="first"))
    people.change(db, people.find(db, "mom"), Person(" Мама ", "#0e7c86", hidden=True))
    mom = nights.load(db, "first")[0].people[MOM]
    assert (mom.name, mom.color, mom.hidden) == ("Мама", "#0e7c86", True)
    assert people.names(db) == ["Dad", "Sis"]
    keep(db, dads_night())
    assert (nets(db)["Мама"], nets(db)["Mom"]) == (24, -18)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("DAD", "already have Dad"),
        (" ", "cannot be empty"),
        ("x" * 41, "longer than 40"),
        ("owl", "computer player called owl"),
    ],
)
def test_a_name_that_will_not_do_changes_nothing(db, name, cause):
    keep(db, moms_night(["Mom", "Dad", "Owl"], computers={2: "plain"}))
    before = people.everyone(db)
    with pytest.raises(Refusal, match=cause):
        people.change(db, people.find(db, "Mom"), Person(name, "#0e7c86"))
    assert people.everyone(db) == before


def test_merged_spellings_are_one_person_from_then_on(db):
    keep(db, moms_night(), dads_night(["Mum", "Dad", "Sis"]))
    merges.merge(db, people.find(db, "Mum"), people.find(db, "Mom"))
    keep(db, moms_night(["MUM", "Dad", "Sis"]))
    assert nets(db) == {"Mom": 30, "Dad": -1, "Sis": -47}
    with pytest.raises(Refusal, match="two of these names both mean Mom"):
        keep(db, moms_night(["Mom", "Mum", "Sis"]))
    assert len(history.read(db)) == 3


def test_two_who_sat_at_one_night_cannot_be_merged(db):
    keep(db, moms_night())
    with pytest.raises(Refusal, match="Sis and Mom both had a seat on 31 July 2024"):
        merges.merge(db, people.find(db, "Sis"), people.find(db, "Mom"))
    assert nets(db) == {"Mom": 24, "Dad": -11, "Sis": -13}


def test_history_as_a_table(db, capsys):
    assert (main(["history"]), capsys.readouterr().out) == (0, "No nights yet.\n")
    keep(db, moms_night(stakes=NICKELS))
    main(["history"])
    assert capsys.readouterr().out.splitlines()[:3] == [
        "Coins   Money  Nights  Hands  Wins  Swaps  Purchases  Player",
        "  +24  +$1.20       1      1     1                    Mom",
        "  −11  −$0.55       1      1     0                    Dad",
    ]


def test_history_as_json_keeps_computers_apart(db, capsys):
    keep(db, moms_night(stakes=NICKELS), dads_night(["MOM", "Owl", "Sis"], computers={1: "plain"}))
    main(["history", "--json"])
    found = json.loads(capsys.readouterr().out)
    assert list(found["players"]) == ["Mom", "Dad", "Sis"]
    mom = found["players"]["Mom"]
    assert (mom["hands"], mom["net_coins"], mom["keeps_cents"]) == (2, 6, 120)
    assert found["computers"]["Owl"]["net_coins"] == 21


def test_history_as_csv_has_accents_and_no_formula(db, capsysbinary):
    keep(db, moms_night(['Zoë, "Z"', "=1+1", "@Sis"], stakes=NICKELS))
    main(["history", "--csv"])
    data = capsysbinary.readouterr().out
    assert data.startswith(b"\xef\xbb\xbfplayer,")
    rows = csv.DictReader(io.StringIO(data.decode("utf-8-sig")))
    assert [(row["player"], row["net_coins"], row["net_cents"]) for row in rows] == [
        ('Zoë, "Z"', "24", "120"),
        ("'=1+1", "-11", "-55"),
        ("'@Sis", "-13", "-65"),
    ]


def test_the_commands_need_no_qt():
    script = (
        "import sys; from familytable.cli import main;"
        "assert main(['import', 'tests/records/tripoley-blocked.json']) == main(['history']) == 0;"
        "print('PySide6' in sys.modules)"
    )
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True, cwd=ROOT)
    assert ran.stdout.split()[-1] == b"False"


def test_a_treat_follows_its_host_through_a_renaming_and_a_merge(db):
    keep(db, moms_night(id="a", stakes=Stakes("penny", "treat", "MOM")))
    keep(db, moms_night(["Olga", "Dad", "Sis"]))
    people.change(db, people.find(db, "Mom"), Person("Бабушка", "#3f4fb0"))
    assert nights.load(db, "a")[0].stakes.host == "Бабушка"
    merges.merge(db, people.find(db, "Бабушка"), people.find(db, "Olga"))
    assert nights.load(db, "a")[0].stakes.host == "Olga"
