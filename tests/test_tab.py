"""The tab, and nights with no laptop."""

import json
from collections import Counter
from contextlib import closing
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from familytable.cli import main
from familytable.engine.refusal import Refusal
from familytable.night import entries as e
from familytable.night import setup, written
from familytable.night.stakes import Stakes
from familytable.night.written import Purse
from familytable.record.reading import read_record
from familytable.record.writing import write_record
from familytable.store import (
    corrections,
    debts,
    history,
    merges,
    nights,
    people,
    repair,
    reversals,
    tab,
    undoing,
)
from familytable.store.backup import backups, shortfall
from familytable.store.database import BACKUPS, FILE, Damaged, Database, Shrunken
from familytable.store.debts import Share
from familytable.store.imports.importing import bring_in, import_record
from familytable.store.payments import Payment
from tests.tables import DAD, new_night
from tests.test_books import NICKELS, dads_night, moms_night
from tests.test_books_copies import play_on

PENNIES = Stakes("penny", "keeps")


def write(db, night_id="a", day=date(1998, 7, 4), stakes=PENNIES, paid=False, **nets):
    purses = [Purse(name, 500, 500 + net) for name, net in nets.items()]
    night = written.write_in("tripoley", day, stakes, purses, paid, f"written-{night_id}")
    corrections.write_in(db, night)
    return night


def due(db):
    found = tab.read(db)
    assert debts.any_owed(db) == bool(found.due)
    return [(found.name(a), found.name(b), cents) for a, b, cents, _ in found.due]


def settle_part(db, name):
    key = people.find(db, name)
    return tab.tick(db, [line for line in tab.read(db).due if line.involves(key)])


def nets(db):
    return {p.name: total.net_cents for p, total in history.totals(history.read(db)).items()}


def record_of(db, night_id):
    undone = reversals.of_acts(db, night_id)
    return read_record(write_record(nights.load(db, night_id)[0], undone=undone))


@pytest.fixture
def other(tmp_path):
    with closing(Database(tmp_path / "other" / FILE)) as opened:
        yield opened


@pytest.fixture
def send(tmp_path):
    def send(source, target):
        backups.write(source, path := tmp_path / "sent.familytable")
        return bring_in(target, path)

    return send


def test_a_week_in_nickels_and_pennies_balances_to_the_cent(db, capsys):
    names = ["Mom", "Dad", "Sis", "Uncle"]
    first = play_on(new_night("tripoley", names, 200, id="1", stakes=NICKELS), 3)
    first.enter(e.Finish(paid=False))
    second = play_on(new_night("grandmas", names, 50, id="2", stakes=PENNIES), 2)
    second.enter(e.Leave(3))
    play_on(second, 2).enter(e.Finish(paid=False))
    for night in (first, second):
        nights.add(db, night)
    pockets = Counter()

    def pay(lines):
        for payer, payee, cents in lines:
            pockets[payer] -= cents
            pockets[payee] += cents

    before = due(db)
    pay(theirs := [line for line in before if "Uncle" in line])
    settle_part(db, "Uncle")
    assert tab.read(db).nights == ["1", "2"]
    assert theirs and due(db) == [line for line in before if line not in theirs]

    chairs = [setup.Chair(name) for name in names[:3]]
    third = setup.new_night(first.game, chairs, NICKELS, 200, {}, first, for_keeps=True)
    assert third.opening.stacks == tuple(first.coins[seat] for seat in range(3)) != (200,) * 3
    play_on(third, 3).enter(e.Finish(paid=False))
    nights.add(db, third)

    assert main(["tab", "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)["payments"]
    assert 0 < len(printed) <= 3 and not any("Uncle" in each.values() for each in printed)
    pay((each["from"], each["to"], each["cents"]) for each in printed)
    # Counted from the coins on the table, and not from the books.
    nickels = [*(third.coins[seat] for seat in range(3)), first.coins[3]]
    pennies = [*(second.coins[seat] for seat in range(3)), second.accounts[3].takes_home]
    for name, n, p in zip(names, nickels, pennies, strict=True):
        assert pockets[name] == (n - 200) * 5 + p - 50 == nets(db)[name]
    assert pockets[None] == setup.coins_in(third) * 5 + setup.coins_in(second) > 0
    tab.tick(db, tab.read(db).due)
    assert tab.read(db).nights == []
    assert main(["tab"]) == 0 and capsys.readouterr().out == "Nothing is on the tab.\n"


def test_a_real_debt_is_not_carried_into_the_next_stack():
    night = dads_night(coins=10, stakes=NICKELS)
    chairs = [setup.Chair(name) for name in ("Mom", "Dad", "Newcomer")]
    after = setup.new_night(night.game, chairs, NICKELS, 99, {}, night, for_keeps=True)
    assert night.coins[0] < 0 and after.opening.stacks == (0, night.coins[DAD], 99)


def test_the_command_speaks_of_the_game_box(db, capsys):
    write(db, Mom=30, Dad=-50)
    write(db, "paid", paid=True, Mom=-400, Dad=400)
    main(["tab"])
    assert capsys.readouterr().out == "Dad pays Mom $0.30.\nDad puts $0.20 in the game box.\n"
    write(db, "b", Mom=0, Dad=90)
    main(["tab", "--json"])
    assert json.loads(capsys.readouterr().out) == {
        "payments": [
            {"from": None, "to": "Dad", "cents": 40},
            {"from": None, "to": "Mom", "cents": 30},
        ]
    }


@settings(max_examples=150, deadline=None)
@given(st.lists(st.integers(-9, 9), min_size=2, max_size=12), st.randoms())
def test_payments_are_few_and_none_moves_when_another_is_ticked(gains, chance):
    shares = [Share("a", seat, seat, cents) for seat, cents in enumerate(gains)]
    lines, paid = tab._lines(shares, []), []
    assert len(lines) <= len(gains)
    for seat, cents in enumerate(gains):
        assert sum(x.cents * ((x.payee == seat) - (x.payer == seat)) for x in lines) == cents
    for line in chance.sample(lines, len(lines)):
        paid.append(Payment(str(len(paid)), *line[:3], "", "", "", tab._basis(shares)))
        now = tab._lines(shares, paid)
        assert [each[:3] for each in now] == [each[:3] for each in lines]
        assert sum(bool(each.tick) for each in now) == len(paid)


def test_a_tick_is_undone_and_is_never_made_twice(db):
    write(db, Mom=30, Dad=-30)
    [line] = tab.read(db).due
    ticked = tab.tick(db, [line])
    with pytest.raises(Refusal, match="the tab has changed"):
        tab.tick(db, [line])
    assert due(db) == []
    tab.untick(db, ticked * 2)
    assert due(db) == [("Dad", "Mom", 30)]


def test_what_was_paid_counts_when_its_night_is_corrected_or_removed(db):
    write(db, Mom=30, Dad=-30)
    settle_part(db, "Dad")
    write(db, Mom=60, Dad=-60)
    assert due(db) == [("Dad", "Mom", 30)]
    settle_part(db, "Dad")  # The same people, amount and night as before.
    assert due(db) == []
    write(db, Mom=60, Uncle=-60)
    assert due(db) == [("Uncle", "Dad", 60)]
    nights.set_deleted(db, "written-a", True)
    assert due(db) == [("Mom", "Dad", 60)]


def test_a_night_that_is_reopened_comes_off_the_tab(db):
    night = moms_night(id="a", stakes=NICKELS)
    import_record(db, read_record(write_record(night)))
    night.enter(e.Finish(paid=False))
    report = import_record(db, read_record(write_record(night)))
    assert due(db) == [("Sis", "Mom", 65), ("Dad", "Mom", 55)]
    settle_part(db, "Sis")
    undoing.undo(db, report.change)
    assert due(db) == [("Mom", "Sis", 65)]


def test_ticks_follow_renames_merges_and_their_undoing(db):
    write(db, Mum=-30, Dad=30)
    settle_part(db, "Mum")
    write(db, "b", Mom=-20, Dad=20)
    merged = merges.merge(db, people.find(db, "Mum"), key := people.find(db, "Mom"))
    people.change(db, key, replace(people.everyone(db)[key], name="Ann"))
    assert due(db) == [("Ann", "Dad", 20)]
    undoing.undo(db, merged)
    assert due(db) == [("Ann", "Dad", 20)]
    assert tab.read(db).name(tab.read(db).paid[0].payer) == "Mum"


def test_a_backup_brought_in_twice_ticks_once_and_can_be_undone(db, other, send):
    write(db, Mom=50, Dad=-30, Sis=-20)
    send(db, other)
    settle_part(db, "Dad")
    report = send(db, other)
    assert report.lines == ["Ticked 1 payment on the tab as paid."]
    assert send(db, other).change is None
    assert due(other) == [("Sis", "Mom", 20)]
    undoing.undo(other, report.change)
    assert len(due(other)) == 2
    send(db, other)
    assert due(other) == [("Sis", "Mom", 20)]


def test_books_with_every_new_key_come_in_twice_and_go_out_again(db, other, send):
    scored = {"trays": {"queen": ["Sis"]}, "out": "Mom", "left": {"Dad": 4, "Sis": 2}}
    record = {
        **{"format": 1, "id": "lake", "game": "tripoley", "players": ["Mom", "Dad", "Sis"]},
        **{"coins": 200, "stakes": {"coin": "nickel", "terms": "keeps"}},
        **{"hands": [{"scored": scored}], "after": [{"do": "finish", "paid": False}]},
    }
    import_record(db, read_record(json.dumps(record).encode()))
    write(db, Mom=30, Uncle=-30)
    settle_part(db, "Uncle")
    write(other, "theirs", Sis=7, Dad=-7)
    before = due(other), nets(other)
    report = send(db, other)
    assert send(db, other).change is None
    owed = [tab.read(each).balances[people.find(each, "Mom")] for each in (db, other)]
    assert (nets(db)["Mom"], owed) == (45, [40, 40])  # Uncle paid her 5, and the rest to others.
    exported = json.loads(write_record(nights.load(other, "lake")[0]))
    assert exported["hands"][0]["scored"] == scored and exported["after"][0]["paid"] is False
    undoing.undo(other, report.change)
    assert (due(other), nets(other)) == before and people.names(other) == ["Dad", "Sis"]


def test_one_payment_ticked_on_two_laptops_counts_once(db, other, send):
    write(other, "theirs", Sis=5, Mom=-5, paid=True)  # So its people have other numbers and ids.
    write(db, Mom=50, Dad=-30, Sis=-20)
    send(db, other)
    people.change(
        other, key := people.find(other, "Dad"), replace(people.everyone(other)[key], name="Pa")
    )
    write(other, "later", date(1999, 1, 1), Mom=7, Uncle=-7)
    ticked = settle_part(db, "Dad")
    settle_part(other, "Pa")
    for pair in ((db, other), (other, db)):
        send(*pair)
    assert due(db) == due(other) == [("Sis", "Mom", 20), ("Uncle", "Mom", 7)]
    tab.untick(db, ticked)
    for pair in ((other, db), (db, other)):
        send(*pair)
    assert ("Dad", "Mom", 30) in due(db) and ("Pa", "Mom", 30) in due(other)


def test_like_payments_for_different_nights_both_count(db, other, send):
    for books, night in ((db, "a"), (other, "b")):
        write(books, night, Mom=30, Dad=-30)
        settle_part(books, "Dad")
    send(other, db)
    assert due(db) == [] and len(tab.read(db).paid) == 2


def test_a_lost_tick_is_noticed_and_mended(data_dir):
    with closing(Database()) as db:
        write(db, Mom=50, Dad=-30, Sis=-20)
        settle_part(db, "Dad")
        (data_dir / BACKUPS).mkdir()
        backups.write(db, data_dir / BACKUPS / "000001 day.familytable")
        db.run("DELETE FROM payments")
        with pytest.raises(Shrunken):
            shortfall.glance(db)
    repair.mend(data_dir, repair.good_backup(data_dir))
    with closing(Database()) as db:
        shortfall.glance(db)
        assert due(db) == [("Sis", "Mom", 20)]


@pytest.mark.parametrize("fault", ["cents = 'x'", "cents = -1", "made = ''", "payer = 99"])
def test_a_spoiled_tick_is_damage(db, fault):
    write(db, Mom=30, Dad=-30)
    settle_part(db, "Dad")
    db.run("PRAGMA foreign_keys = OFF")
    db.run(f"UPDATE payments SET {fault}")
    with pytest.raises(Damaged):
        tab.read(db)


def test_only_a_night_for_keeps_goes_on_the_tab():
    record = json.loads(write_record(moms_night())) | {"after": [{"do": "finish", "paid": False}]}
    with pytest.raises(Refusal, match="after 1: only a night for keeps"):
        read_record(json.dumps(record).encode())


def test_taking_a_played_night_off_the_tab_travels(db, other, send):
    (night := moms_night(id="a", stakes=NICKELS)).enter(e.Finish(paid=False))
    nights.add(db, night)
    send(db, other)
    corrections.set_paid(db, "a", True)
    assert "later correction" in send(other, db).lines[-1]
    send(db, other)
    assert due(db) == due(other) == []


@pytest.mark.parametrize(("mom", "box"), [(30, 0), (10, 20), (45, 0), (-500, 530)])
def test_a_written_night_is_a_record_of_released_keys(db, other, tmp_path, capsys, mom, box):
    night = write(db, paid=True, Mom=mom, Dad=-30, Sis=0)
    (path := tmp_path / "night.json").write_bytes(write_record(night))
    assert b'"paid"' not in path.read_bytes()
    assert main(["replay", str(path), "--json"]) == 0
    replayed = json.loads(capsys.readouterr().out)
    assert (replayed["net"], replayed["box"]) == ({"Mom": mom, "Dad": -30, "Sis": 0}, box)
    import_record(other, read_record(path.read_bytes()))
    totals = history.totals(history.read(other))
    assert {p.name: (t.nights, t.net_cents) for p, t in totals.items()} == {
        "Mom": (1, mom),
        "Dad": (1, -30),
        "Sis": (1, 0),
    }


@pytest.mark.parametrize("by", ["record", "backup"])
def test_the_later_correction_stands_on_both_laptops(db, other, send, by):
    def pass_on(source, target):
        if by == "backup":
            return send(source, target)
        return import_record(target, record_of(source, "written-a"))

    write(db, Mom=30, Dad=-30)
    pass_on(db, other)
    write(db, day=date(1997, 1, 1), Uncle=30, Dad=-30)
    pass_on(other, db)
    report = pass_on(db, other)
    assert report.lines[0].startswith("Corrected the night of Tripoley")
    assert nets(db) == nets(other) == {"Uncle": 30, "Dad": -30}
    assert people.names(other) == ["Dad", "Uncle"] and history.read(other)[0].year == "1997"
    undoing.undo(other, report.change)
    assert nets(other) == {"Mom": 30, "Dad": -30}


@pytest.mark.parametrize("theirs", [{"Mom": 50, "Dad": -50}, {"Dad": 40, "Mom": -40}])
def test_two_different_corrections_are_pointed_out(db, other, send, theirs):
    write(db, Mom=30, Dad=-30)
    send(db, other)
    write(db, Mom=40, Dad=-40)
    write(other, **theirs)
    assert "Left out the night" in send(other, db).lines[-1]
    assert nets(db) == {"Mom": 40, "Dad": -40}


@pytest.mark.parametrize(
    ("how", "why"),
    [
        ({"Mom": 1}, "2"),
        ({"Mom": 1, "MOM": -1}, "two players are called"),
        ({"Mom": 1, "Dad": -1, "day": date.max}, "has not come yet"),
    ],
)
def test_a_night_that_cannot_have_been_is_refused(db, how, why):
    with pytest.raises(Refusal, match=why):
        write(db, **how)
    assert nights.ids(db) == []
