"""The tab, and nights with no laptop."""

import json
from collections import Counter
from contextlib import closing
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from familytable.books import boxes, history, tab
from familytable.books.ledger import Books, PaymentFact, Player, Transfer
from familytable.cli import main
from familytable.engine.refusal import Refusal
from familytable.night import entries as e
from familytable.night import settle, setup
from familytable.record.reading import read_record
from familytable.record.writing import write_record
from familytable.store import merges, night_rows, nights, people, repair
from familytable.store.backup import backups, loss_check
from familytable.store.books import payments
from familytable.store.books.reading import read_books
from familytable.store.database import BACKUPS, Damaged, Database, Shrunken
from familytable.store.sync import last_import
from familytable.store.sync.importing import import_record
from tests.laptops import (
    NICKELS,
    PENNIES,
    dads_night,
    due,
    exported,
    finished,
    imported,
    moms_night,
    nets,
    pages,
    play_on,
    player,
    pockets,
    send,
    tick,
    totals,
    write,
)
from tests.tables import DAD, new_night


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
    tick(db, "Uncle")
    assert {*tab.still_owed(read_books(db))} <= {"1", "2"}
    assert theirs and due(db) == [line for line in before if line not in theirs]

    chairs = [setup.Chair(name) for name in names[:3]]
    third = setup.new_night(
        first.game, chairs, NICKELS, 200, {}, boxes.read(read_books(db))[NICKELS]
    )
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
        assert pockets[name] == (n - 200) * 5 + p - 50 == totals(db)[name].net_cents
    kept = boxes.read(read_books(db))
    assert pockets[None] == kept[NICKELS].coins * 5 + kept[PENNIES].coins > 0
    assert dict(kept[NICKELS].trays) == settle.left_in_box(third)
    tick(db)
    assert tab.still_owed(read_books(db)) == {}
    assert main(["tab"]) == 0 and capsys.readouterr().out == "Nothing is on the tab.\n"


def test_a_real_debt_is_not_carried_into_the_next_stack(db):
    night = dads_night(coins=10, stakes=NICKELS)
    chairs = [setup.Chair(name) for name in ("Mom", "Dad", "Newcomer")]
    nights.add(db, finished(night))
    after = setup.new_night(
        night.game, chairs, NICKELS, 99, {}, boxes.read(read_books(db))[NICKELS]
    )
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
    players = [Player(str(seat), str(seat), "", "") for seat in range(len(gains))]
    gifts = [Transfer("", None, *each, "", gift=True) for each in zip(players, gains, strict=True)]
    books = Books({}, [], [], gifts, {})
    lines = tab.lines(books)
    assert len(lines) <= len(gains)
    for who, cents in zip(players, gains, strict=True):
        assert sum(x.cents * ((x.payee == who) - (x.payer == who)) for x in lines) == cents
    for paid, line in enumerate(chance.sample(lines, len(lines)), start=1):
        fact = PaymentFact(None, None, 1, "", tab.basis(books))
        books.transfers.append(Transfer(str(paid), *line[:3], "", fact=fact))
        now = tab.lines(books)
        assert [each[:3] for each in now] == [each[:3] for each in lines]
        assert sum(bool(each.tick) for each in now) == paid


def test_a_tick_is_undone_and_is_never_made_twice(db):
    write(db, Mom=30, Dad=-30)
    [line] = tab.due(read_books(db))
    ticked = payments.tick(db, [line])
    with pytest.raises(Refusal, match="the tab has changed"):
        payments.tick(db, [line])
    assert due(db) == []
    payments.take_back(db, ticked * 2)
    assert due(db) == [("Dad", "Mom", 30)]


def test_what_was_paid_counts_when_its_night_is_corrected_or_removed(db):
    write(db, Mom=30, Dad=-30)
    tick(db, "Dad")
    write(db, Mom=60, Dad=-60)
    assert due(db) == [("Dad", "Mom", 30)]
    tick(db, "Dad")  # The same people, amount and night as before.
    assert due(db) == []
    write(db, Mom=60, Uncle=-60)
    assert due(db) == [("Uncle", "Dad", 60)]
    nights.set_deleted(db, "written-a", True)
    assert due(db) == [("Mom", "Dad", 60)]


def test_undoing_an_import_that_finished_a_night_takes_it_off_the_tab(db):
    imported(db, night := moms_night(id="a", stakes=NICKELS))
    imported(db, finished(night, paid=False))
    assert due(db) == [("Sis", "Mom", 65), ("Dad", "Mom", 55)]
    last_import.undo(db)
    assert due(db) == []


def test_ticks_follow_renames_merges_and_their_undoing(db):
    write(db, Mum=-30, Dad=30)
    tick(db, "Mum")
    write(db, "b", Mom=-20, Dad=20)
    merged = merges.merge(db, people.find(db, "Mum"), key := people.find(db, "Mom"))
    people.change(db, key, replace(people.everyone(db)[key], name="Ann"))
    assert due(db) == [("Ann", "Dad", 20)]
    merges.part(db, merged)
    assert due(db) == [("Ann", "Dad", 20)]
    assert read_books(db).transfers[0].source.name == "Mum"


def test_a_backup_brought_in_twice_ticks_once_and_can_be_undone(db, other):
    write(db, Mom=50, Dad=-30, Sis=-20)
    send(db, other)
    tick(db, "Dad")
    report = send(db, other)
    assert report.lines == ["Added 1 payment."]
    assert send(db, other).changed is False
    assert due(other) == [("Sis", "Mom", 20)]
    last_import.undo(other)
    assert len(due(other)) == 2
    send(db, other)
    assert due(other) == [("Sis", "Mom", 20)]


def test_books_with_every_new_key_come_in_twice_and_go_out_again(db, other):
    scored = {"trays": {"queen": ["Sis"]}, "out": "Mom", "left": {"Dad": 4, "Sis": 2}}
    record = {
        **{"format": 1, "id": "lake", "game": "tripoley", "players": ["Mom", "Dad", "Sis"]},
        **{"coins": 200, "stakes": {"coin": "nickel", "terms": "keeps"}},
        **{"hands": [{"scored": scored}], "after": [{"do": "finish", "paid": False}]},
    }
    import_record(db, read_record(json.dumps(record).encode()))
    write(db, Mom=30, Uncle=-30)
    tick(db, "Uncle")
    write(other, "theirs", Sis=7, Dad=-7)
    before = due(other), nets(other)
    send(db, other)
    assert send(db, other).changed is False
    owed = [read_books(each).owed()[player(each, "Mom")] for each in (db, other)]
    assert (pockets(db)["Mom"], owed) == (45, [40, 40])  # Uncle paid her 5, and the rest to others.
    exported = json.loads(write_record(nights.load(other, "lake")[0]))
    assert exported["hands"][0]["scored"] == scored and exported["after"][0]["paid"] is False
    last_import.undo(other)
    assert (due(other), nets(other)) == before and people.names(other) == ["Dad", "Sis"]


def test_one_payment_ticked_on_two_laptops_counts_once(db, other):
    write(other, "theirs", Sis=5, Mom=-5, paid=True)  # So its people have other numbers and ids.
    write(db, Mom=50, Dad=-30, Sis=-20)
    send(db, other)
    people.change(
        other, key := people.find(other, "Dad"), replace(people.everyone(other)[key], name="Pa")
    )
    write(other, "later", date(1999, 1, 1), Mom=7, Uncle=-7)
    tick(db, "Dad")
    tick(other, "Pa")
    for pair in ((db, other), (other, db)):
        send(*pair)
    assert due(db) == due(other) == [("Sis", "Mom", 20), ("Uncle", "Mom", 7)]
    payments.take_back(db, [each.id for each in read_books(db).transfers])
    for pair in ((other, db), (db, other)):
        send(*pair)
    assert ("Pa", "Mom", 30) in due(db) and ("Pa", "Mom", 30) in due(other)


def test_like_payments_for_different_nights_both_count(db, other):
    for books, day in ((db, 4), (other, 5)):
        write(books, str(day), date(1998, 7, day), Mom=30, Dad=-30)
        tick(books, "Dad")
    send(other, db)
    assert due(db) == [] and len(read_books(db).transfers) == 2


def test_a_lost_tick_is_noticed_and_mended(data_dir):
    with closing(Database()) as db:
        write(db, Mom=50, Dad=-30, Sis=-20)
        tick(db, "Dad")
        (data_dir / BACKUPS).mkdir()
        backups.write(db, data_dir / BACKUPS / "000001 day.familytable")
        db.run("DELETE FROM facts WHERE kind = 'payment'")
        with pytest.raises(Shrunken):
            loss_check.glance(db)
    repair.mend(data_dir, repair.good_backup(data_dir))
    with closing(Database()) as db:
        loss_check.glance(db)
        assert due(db) == [("Sis", "Mom", 20)]


@pytest.mark.parametrize(
    "fault", [("30", "31"), ("30", "-1"), ('"made": "2', '"made": "3'), ("payer", "payee")]
)
def test_a_spoiled_tick_is_damage(db, fault):
    write(db, Mom=30, Dad=-30)
    tick(db, "Dad")
    db.run("UPDATE facts SET value = replace(value, ?, ?) WHERE kind = 'payment'", *fault)
    with pytest.raises(Damaged):
        due(db)


def test_only_a_night_for_keeps_goes_on_the_tab():
    record = json.loads(write_record(moms_night())) | {"after": [{"do": "finish", "paid": False}]}
    with pytest.raises(Refusal, match="after 1: only a night for keeps"):
        read_record(json.dumps(record).encode())


def test_taking_a_played_night_off_the_tab_travels(db, other):
    (night := moms_night(id="a", stakes=NICKELS)).enter(e.Finish(paid=False))
    nights.add(db, night)
    send(db, other)
    payments.settle(db, "a")
    assert not send(other, db).changed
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
    totals = history.totals(read_books(other))
    assert {p.name: (t.nights, t.net_cents) for p, t in totals.items()} == {
        "Mom": (1, mom),
        "Dad": (1, -30),
        "Sis": (1, 0),
    }


@pytest.mark.parametrize("by", ["record", "backup"])
def test_the_later_correction_stands_on_both_laptops(db, other, by):
    def pass_on(source, target):
        if by == "backup":
            return send(source, target)
        return imported(target, *exported(source, "written-a"))

    write(db, Mom=30, Dad=-30)
    pass_on(db, other)
    write(db, day=date(1997, 1, 1), Uncle=30, Dad=-30)
    pass_on(other, db)
    report = pass_on(db, other)
    assert report.lines[0].startswith("Corrected the night of Tripoley")
    assert nets(db) == nets(other) == {"Uncle": 30, "Dad": -30}
    assert people.names(other) == ["Dad", "Uncle"] and pages(other)[0].started[:4] == "1997"
    last_import.undo(other)
    assert nets(other) == {"Mom": 30, "Dad": -30}


@pytest.mark.parametrize("theirs", [{"Mom": 50, "Dad": -50}, {"Dad": 40, "Mom": -40}])
def test_two_different_corrections_are_pointed_out(db, other, theirs):
    write(db, Mom=30, Dad=-30)
    send(db, other)
    write(db, Mom=40, Dad=-40)
    write(other, **theirs)
    [question] = send(other, db, preview=True).unanswered
    assert [each[:16] for each in sorted(question.answers.values())][:2] == [
        "As the file has ",
        "As this laptop h",
    ]
    send(other, db, "Decide later")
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
    assert night_rows.ids(db) == []
