"""Nobody is paid another's money, and what was undone stays undone, on any laptop."""

import json
import shutil
from contextlib import closing

import pytest

from familytable.books import history
from familytable.books.high_scores import records
from familytable.cli import main
from familytable.engine.refusal import Refusal
from familytable.night import entries as e
from familytable.progress import Canceled
from familytable.record.reading import read_record
from familytable.record.writing import write_record
from familytable.store import merges, night_index, nights, people
from familytable.store.backup import backups, loss_check
from familytable.store.books.reading import read_books
from familytable.store.database import Database
from familytable.store.scorekeeper import Scorekeeper
from familytable.store.sync import importing, last_import
from tests.folders import FIXTURES
from tests.laptops import (
    NICKELS,
    backup_of,
    dads_night,
    everything,
    exported,
    imported,
    keep,
    merge,
    moms_night,
    nets,
    pages,
    pass_the_names_on,
    play_on,
    rename,
    send,
    step,
    stored,
    tick,
    write,
)
from tests.tables import DAD, MIXED, MOM, NO_SALE, ONE_SUIT_EACH, SIS, go_on, new_night

RELEASED = FIXTURES / "release-folder"


def undo(night):
    night.undo()


def ruling(night):
    night.enter(e.Ruling(DAD, MOM, 5, "A slip"))


@pytest.mark.parametrize("by", ["backup", "record"])
@pytest.mark.parametrize("met", ["through a file", "as strangers"])
def test_money_follows_the_person_when_names_are_passed_on(db, other, by, met):
    keep(db, moms_night(id="a"))
    if met == "as strangers":
        keep(other, moms_night(id="a"))
        importing.bring_in(other, backup_of(db))
        importing.bring_in(db, backup_of(other))
    else:
        imported(other, nights.load(db, "a")[0])
    keep(other, later := moms_night(stakes=NICKELS))
    pass_the_names_on(db)
    report = importing.bring_in(db, backup_of(other)) if by == "backup" else imported(db, later)
    assert nets(db) == {"Grandma": 48, "Dad": -22, "Mom": -26}
    assert list(map(str, report.gains)) == ["Grandma: +$1.20", "Dad: −$0.55", "Mom: −$0.65"]
    assert report.unclear == []


def test_a_night_that_both_have_shows_who_is_who_without_identities(db, other):
    keep(db, moms_night(id="a"))
    keep(other, moms_night(id="a"), moms_night())
    pass_the_names_on(db)
    importing.bring_in(db, backup_of(other))
    assert nets(db) == {"Grandma": 48, "Dad": -22, "Mom": -26}


def test_the_command_says_what_is_unclear_and_can_be_told(db, tmp_path, capsys):
    keep(db, moms_night())
    pass_the_names_on(db)
    (path := tmp_path / "night.json").write_bytes(write_record(moms_night(stakes=NICKELS)))
    before = everything(db)
    assert main(["import", str(path), "--dry-run"]) == 0
    said = capsys.readouterr().out
    assert "Mom in the file is taken for Mom, but may be Grandma." in said
    assert "Sis in the file is taken for somebody new, but may be Mom." in said
    assert "  Sis (new): −$0.65" in said
    assert main(["import", str(path), "--who", "Mom=Nobody"]) == 2
    assert everything(db) == before

    assert main(["import", str(path)]) == 0
    assert "but may be Grandma" in capsys.readouterr().out
    last_import.undo(db)
    assert main(["import", str(path), "--who", "mom=Grandma", "--who", "Sis=Mom"]) == 0
    assert nets(db) == {"Grandma": 48, "Dad": -22, "Mom": -26}


def test_two_laptops_that_each_seated_a_latecomer_do_not_mix_them_up(db, other):
    for laptop, name in ((db, "Ann"), (other, "Ben")):
        keep(laptop, moms_night(id="a"))
        step(laptop, lambda night, name=name: night.join(name, 50))
    step(other, play_on)
    said = send(other, db, "As this laptop").lines
    assert "about who was there" in said[1]
    assert nets(db)["Ann"] == 0 and "Ben" not in nets(db)


ACTS = [
    ruling,
    lambda night: night.enter(e.Buy(MOM, 5)),
    lambda night: night.enter(e.Leave(SIS)),
    lambda night: night.enter(e.ChangeRule("sale", "dealer-decides")),
    lambda night: night.join("Typo", 5),
]


@pytest.mark.parametrize("act", ACTS)
def test_an_undone_act_stays_undone_in_both_directions(db, other, act):
    keep(db, moms_night(id="a"))
    step(db, act)
    importing.bring_in(other, stale := backup_of(db))
    record = nights.load(db, "a")[0]
    step(db, undo)
    assert "stays undone" in importing.bring_in(db, stale).lines[-1]
    imported(db, record)
    importing.bring_in(other, backup_of(db))
    for laptop in (db, other):
        assert (len(stored(laptop, record).entries), len(people.names(laptop))) == (1, 3)

    step(db, act)  # Doing it again is later still.
    importing.bring_in(db, backup_of(other))
    importing.bring_in(other, backup_of(db))
    assert stored(db, record).entries == stored(other, record).entries == record.entries


def test_a_record_carries_its_undoing_and_the_hands_that_followed(db, other):
    keep(db, moms_night(id="a"))
    step(db, ruling)
    imported(other, nights.load(db, "a")[0])
    step(db, undo), step(db, play_on)
    imported(other, *exported(db, "a"))
    assert nets(other) == nets(db)


def test_hands_played_on_from_an_undone_ruling_come_in(db, other):
    keep(db, moms_night(id="a"))
    step(db, ruling)
    importing.bring_in(other, backup_of(db))
    step(db, undo), step(other, play_on)
    send(other, db), send(db, other)
    assert len(nights.load(db, "a")[0].finished_hands) == 2
    assert nets(db) == nets(other)


def test_a_ruling_undone_in_mid_hand_stays_undone(db):
    keep(db, moms_night(id="a"))
    step(db, lambda night: night.deal(MIXED)), step(db, ruling)
    stale = backup_of(db)
    step(db, undo)
    importing.bring_in(db, stale)
    assert nights.load(db, "a")[1].rulings == ()


def test_deleting_and_bringing_back_travel_and_the_later_one_holds(db, other):
    keep(db, moms_night(id="a"))
    importing.bring_in(other, backup_of(db))
    nights.set_deleted(db, "a", True)
    importing.bring_in(db, backup_of(other))
    importing.bring_in(other, deleted := backup_of(db))
    assert nets(db) == nets(other) == {}
    nights.set_deleted(other, "a", False)
    importing.bring_in(other, deleted)
    importing.bring_in(db, backup_of(other))
    assert nets(db)["Mom"] == nets(other)["Mom"] == 24


def test_the_file_of_an_undone_import_can_come_in_again(db, other):
    keep(other, dads_night(["Ann", "Ben", "Cy"]))
    keep(db, moms_night())
    send(other, db)
    last_import.undo(db)
    assert people.names(db) == ["Dad", "Mom", "Sis"]
    send(other, db)
    assert nets(db)["Ben"] == 21


def test_an_import_is_undone_after_a_restart_and_leaves_the_books_as_they_were(other):
    with closing(Database()) as db:
        keep(db, moms_night(id="a"), moms_night(id="b"))
        step(db, lambda night: night.deal(MIXED))
        before = everything(db)
        keep(
            other, play_on(moms_night(id="a")), moms_night(id="b"), dads_night(["Ann", "Dad", "Cy"])
        )
        nights.set_deleted(other, "b", True)
        importing.bring_in(db, backup_of(other))
        assert nets(db) == nets(other)
    with closing(Database()) as db:
        last_import.undo(db)
        assert (everything(db), last_import.undoable(db)) == (before, None)


def a_move(night):
    night.answer(night.hand.request.moves[0])


@pytest.mark.parametrize(
    "since",
    [
        lambda db: step(db, play_on),
        lambda db: step(db, a_move),
        lambda db: tick(db),
        lambda db: rename(db, "Mom", "Ann"),
    ],
    ids=["a hand", "a move", "a payment", "a name"],
)
def test_an_import_cannot_be_undone_once_anything_else_has_changed(db, other, since):
    keep(other, moms_night(id="a"))
    step(other, lambda night: night.deal(MIXED))
    write(other, Mom=5, Dad=-5)
    send(other, db)
    since(db)
    before = everything(db)
    with pytest.raises(Refusal, match="the books have changed since that import"):
        last_import.undo(db)
    assert everything(db) == before


@pytest.mark.parametrize("stop", range(4))
def test_work_that_is_canceled_at_any_point_changes_nothing(db, other, tmp_path, stop):
    def canceling():
        left = iter(range(stop))

        def progress(done, total):
            if next(left, None) is None:
                raise Canceled

        return progress

    keep(other, moms_night(), moms_night(), moms_night())
    with pytest.raises(Canceled):
        importing.bring_in(db, backup_of(other), progress=canceling())
    with pytest.raises(Canceled):
        backups.write(other, tmp_path / "backup", canceling())
    assert not any(everything(db))
    assert {path.name for path in tmp_path.iterdir()} == {"data", "other"}


def test_a_merge_is_undone_with_the_nights_since_and_stays_undone(db, other):
    keep(db, moms_night(), dads_night(["Mum", "Dad", "Sis"]))
    made = merge(db, "Mum", "Mom")
    keep(db, dads_night(["Mum", "Dad", "Sis"]), moms_night())
    importing.bring_in(other, stale := backup_of(db))
    merges.part(db, made)
    importing.bring_in(db, stale)
    importing.bring_in(other, backup_of(db))
    for laptop in (db, other):
        assert (nets(laptop)["Mom"], nets(laptop)["Mum"]) == (48, -36)


def test_merges_can_be_undone_in_any_order(db):
    keep(db, *(moms_night([name, "Dad", "Sis"]) for name in ("Mum", "Mom", "Mom", "Olga")))
    before, made = nets(db), [merge(db, "Mum", "Mom"), merge(db, "Mom", "Olga")]
    for each in made:
        merges.part(db, each)
    assert nets(db) == before


@pytest.mark.parametrize(
    ("name", "alike"),
    [
        ("D'Arcy", "D\u2019Arcy"),
        ("D'Arcy", "D\u02bcARCY"),
        ("D'Arcy", "D\u00b4Arcy"),
        ("Mom", "Mom\u200e"),
        ("Mom", "\u202aM\u200bom\u202c"),
        ("Mom", "M\u043em"),
        ("Jo-Ann", "Jo\u2011Ann"),
        ("Jo-Ann", "Jo\u2013Ann"),
        ("Aunt Jo", "Aunt\u00a0Jo"),
        ("Zoë", "Zoe\u200d\u0308"),
        ("Gran \u2764", "Gran \u2764\ufe0f"),
    ],
)
def test_names_that_look_the_same_are_one_person(db, name, alike):
    imported(db, moms_night([name, "Dad", "Sis"]))
    imported(db, moms_night([alike, "Dad", "Sis"]))
    keep(db, moms_night([alike, "Dad", "Sis"]))
    assert nets(db) == {name: 72, "Dad": -33, "Sis": -39}


def test_look_alikes_at_one_table_stay_two_and_near_ones_are_offered_for_merging(db):
    imported(db, moms_night(["D'Arcy", "D\u2019Arcy", "İpek"]))
    said = imported(db, moms_night(["D\u2019Arcy", "D'Arcy", "ipek"])).lines
    assert nets(db) == {"D'Arcy": 13, "D\u2019Arcy": 13, "İpek": -13, "ipek": -13}
    assert len(said) == 2 and said[1].startswith("İpek and ipek may be one person")


def test_a_new_name_frees_the_old_one_and_all_that_look_like_it(data_dir):
    shutil.copytree(RELEASED / "data", data_dir)
    with closing(Database()) as db:
        merge(db, "Mom\u200e", "Mom")
        rename(db, "Mom", "Grandma")
        assert people.find(db, "Mom") is None
        assert people.find(db, "Mum") == people.find(db, "Grandma")


def family_history(capsys):
    assert main(["history", "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_data_folder_of_the_first_release_opens_whole(data_dir, capsys):
    shutil.copytree(RELEASED / "data", data_dir)
    released = json.loads((RELEASED / "history.json").read_bytes())
    assert family_history(capsys) == released
    with closing(Database()) as db:
        loss_check.check(db)
        assert [(a.name, b.name) for a, b in people.look_alikes(db)] == [
            ("Mom", "Mom\u200e"),
            ("D'Arcy", "D\u2019Arcy"),
            ("İpek", "ipek"),
        ]
        assert people.find(db, "Mum") == people.find(db, "Mom")
        assert Scorekeeper.resume(db, "waiting").night.hand.request.options.startswith("pass or")
        # One of these has a night that was deleted, and a ruling whose undoing was never noted.
        reports = [
            importing.bring_in(db, x, preview=True) for x in loss_check.latest_first(data_dir)
        ]
        gains = [list(map(str, report.gains)) for report in reports]
        assert gains == [[], [], [], []]
        assert "stays undone" in reports[1].notes[-1]
        on_disk = str([db.run("SELECT * FROM entries"), db.run("SELECT * FROM nights")])
        assert "Fives" not in on_disk and "finished first" not in on_disk
        record = write_record(nights.load(db, "poker")[0]).decode()
        assert '"a pair of Fives"' in record and '"reason": "the night finished first"' in record
        assert read_record(record.encode()).night.entries == nights.load(db, "poker")[0].entries
    assert family_history(capsys) == released


def test_a_backup_of_the_first_release_keeps_its_people_apart_on_a_new_laptop(db, capsys):
    importing.bring_in(db, loss_check.latest_first(RELEASED / "data")[0])
    assert family_history(capsys) == json.loads((RELEASED / "history.json").read_bytes())


def test_only_play_counts_in_the_records(db):
    night = new_night("tripoley")
    night.deal(ONE_SUIT_EACH)
    night.enter(e.Ruling(SIS, DAD, 50, "A bet"))
    for move in NO_SALE.split(", "):
        go_on(night, move)
    night.enter(e.Ruling(DAD, MOM, 60, "Pity"))
    night.enter(e.Finish("split"))
    keep(db, night)
    best = {
        each.title: each.feat for each in records(pages(db), history.totals(read_books(db)), "fun")
    }
    assert "Greatest comeback" not in best
    assert (best["Best night"], best["Best hand"]) == ("21 chips", "21 chips")


@pytest.mark.parametrize(
    ("stack", "lost", "won", "comeback"),
    [(100, 18, 20, 20), (100, 18, 17, 0), (50, 9, 30, 0), (200, 19, 30, 0)],
)
def test_a_comeback_wins_back_all_of_a_deep_loss(stack, lost, won, comeback):
    night = new_night("tripoley", 3, stack)
    night.enter(e.Played("", MOM, ((MOM, DAD, lost, "cards"),)))
    night.enter(e.Played("", DAD, ((DAD, MOM, won, "cards"),)))
    assert night.accounts[MOM].comeback == comeback


def test_practice_does_not_displace_the_familys_table(db):
    alone = {"players": ["Sis", "Owl", "Fox"], "computers": {1: "plain", 2: "plain"}}
    nights.add(db, new_night("grandmas", id="first", **alone), "2024-01-01")
    assert night_index.latest(db) == "first"
    nights.add(db, moms_night(id="family"), "2024-01-02")
    nights.add(db, moms_night(**alone), "2024-01-03")
    found = [night_index.latest(db, game) for game in (None, "tripoley", "grandmas")]
    assert found == ["family", "family", None]
