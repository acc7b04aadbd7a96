"""The family's history, its people and its records."""

import csv
import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from familytable.books import history, periods
from familytable.books.high_scores import records
from familytable.books.ledger import Filter, by_evening
from familytable.cli import main
from familytable.engine.refusal import Refusal
from familytable.night import entries as e
from familytable.night.people import Person
from familytable.night.stakes import Stakes
from familytable.store import merges, nights, people
from familytable.store.books.reading import read_books
from familytable.store.scorekeeper import Scorekeeper
from tests.laptops import (
    NICKELS,
    PENNIES,
    dads_night,
    keep,
    moms_night,
    nets,
    pages,
    player,
    rename,
    three_summers,
    totals,
)
from tests.tables import (
    DAD,
    MIXED,
    MOM,
    MOM_GOES_OUT,
    ONE_SUIT_EACH,
    QUIET,
    new_night,
    play,
)

ROOT = Path(__file__).parents[2]


def test_money_comes_from_real_money_nights_each_at_its_own_coin(db):
    three_summers(db)
    assert list(nets(db).items()) == [("Mom", 30), ("Dad", -1), ("Sis", -47)]
    mom = totals(db)["Mom"]
    assert (mom.net_cents, mom.keeps_cents) == (24 * 5 + 82, 24 * 5)
    assert (mom.nights, mom.hands, mom.wins) == (3, 3, 2)
    assert totals(db)["Nana"] == history.Total(net_cents=-300)  # She had no seat.


def test_a_bankroll_runs_in_order_of_date_and_rests_on_a_night_off(db):
    keep(db, dads_night(stakes=PENNIES, started="2023-07-01T19:00:00"))
    keep(db, moms_night(stakes=NICKELS, started="2022-07-01T19:00:00"))
    keep(db, moms_night(["Ann", "Dad", "Sis"], stakes=NICKELS, started="2022-08-01T19:00:00"))
    assert history.bankroll(by_evening(pages(db)), player(db, "Mom"), "keeps") == [0, 120, 120, 102]


@pytest.mark.parametrize(
    ("chosen", "years"),
    [
        (Filter(), "2022 2023 2024"),
        (Filter(game="grandmas"), ""),
        (Filter(game="tripoley", period=periods.year(2023)), "2023"),
        (Filter(kind="keeps"), "2022"),
        (Filter(kind="fun"), "2024"),
    ],
)
def test_filters(db, chosen, years):
    three_summers(db)
    assert [page.started[:4] for page in read_books(db).pages if chosen.lets(page)] == years.split()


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
    found = history.totals(read_books(db))
    assert [(p.name, p.computer, total.net_coins) for p, total in found.items()] == [
        ("Owl", True, 24),
        ("Dad", False, 10),
        ("Owl", False, -18),
        ("Sis", False, -34),
    ]


def test_records_go_by_coins_or_by_money_and_a_tie_stays_with_the_first(db):
    three_summers(db)
    for year in (2026, 2025):
        keep(db, dads_night(stakes=Stakes("dime", "keeps"), started=f"{year}-07-01T19:00:00"))
    poker = new_night("grandmas")
    play(poker, QUIET)
    keep(db, poker)

    def best(terms):
        books = read_books(db).only(Filter(kind=terms))
        found = records(books.pages, history.totals(books), terms)
        return {each.title: (each.player.name, each.feat, each.page.started[:4]) for each in found}

    assert best("fun")["Best night"] == ("Mom", "24 quarters", "2024")
    assert best("keeps")["Best night"] == ("Dad", "$2.10", "2025")
    assert best("fun")["Best poker"] == ("Dad", "A pair of Fives", "2024")
    assert list(records(pages(db), (), "fun")) == []


def test_a_deleted_night_counts_again_when_it_is_brought_back(db):
    keep(db, moms_night(), dads_night(id="dad"))
    nights.set_deleted(db, "dad", True)
    assert (nets(db)["Mom"], [page.id for page in read_books(db).deleted]) == (24, ["dad"])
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
    ],
)
def test_a_name_that_will_not_do_changes_nothing(db, name, cause):
    keep(db, moms_night(["Mom", "Dad", "Owl"], computers={2: "plain"}))
    before = people.everyone(db)
    with pytest.raises(Refusal, match=cause):
        people.change(db, people.find(db, "Mom"), Person(name, "#0e7c86"))
    assert people.everyone(db) == before


def test_a_computer_player_makes_way_for_somebody_who_takes_its_name(db):
    keep(db, moms_night(["Owl", "Dad", "Mom"], id="a", computers={0: "plain"}))
    rename(db, "Mom", "owl")
    assert nights.load(db, "a")[0].names == ["Owl (2)", "Dad", "owl"]


def test_merged_spellings_are_one_person_from_then_on(db):
    keep(db, moms_night(), dads_night(["Mum", "Dad", "Sis"]))
    merges.merge(db, people.find(db, "Mum"), people.find(db, "Mom"))
    keep(db, moms_night(["MUM", "Dad", "Sis"]))
    assert nets(db) == {"Mom": 30, "Dad": -1, "Sis": -47}
    with pytest.raises(Refusal, match="two of these names both mean Mom"):
        keep(db, moms_night(["Mom", "Mum", "Sis"]))
    assert len(read_books(db).pages) == 3


def test_two_who_sat_at_one_night_cannot_be_merged(db):
    keep(db, moms_night())
    with pytest.raises(Refusal, match="Sis and Mom both had a seat on 31 July 2024"):
        merges.merge(db, people.find(db, "Sis"), people.find(db, "Mom"))
    assert nets(db) == {"Mom": 24, "Dad": -11, "Sis": -13}


def test_history_as_a_table(db, capsys):
    assert (main(["history"]), capsys.readouterr().out) == (0, "No nights yet.\n")
    keep(db, moms_night(stakes=NICKELS), dads_night())
    main(["history"])
    assert capsys.readouterr().out.splitlines()[:3] == [
        "For keeps  Pocket  Coins for fun  Nights  Hands  Hands won  Swaps  Purchases  Player",
        "   +$1.20  +$1.20            −18       2      2          1                    Mom",
        "   −$0.55  −$0.55            +21       2      2          1                    Dad",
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
