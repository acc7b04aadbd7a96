"""Nights from elsewhere: game records and backups."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest
from msgspec.structs import replace

from familytable.cli import main
from familytable.engine.refusal import Refusal
from familytable.night import entries as e
from familytable.night.night import Night
from familytable.night.people import Person
from familytable.record.reading import read_record
from familytable.record.writing import write_record
from familytable.store import merges, nights, people
from familytable.store.backup import backups
from familytable.store.books.reading import read_books
from familytable.store.database import FILE
from familytable.store.scorekeeper import Scorekeeper
from familytable.store.sync import importing
from familytable.store.sync.importing import import_record
from tests.laptops import (
    NICKELS,
    answering,
    dads_night,
    everything,
    keep,
    merge,
    moms_night,
    nets,
    play_on,
    send,
    stored,
)
from tests.tables import DAD, MIXED, MOM, ONE_SUIT_EACH, SIS, books, new_night, play

ROOT = Path(__file__).parents[2]
TITLE = "the night of Tripoley on 31 July 2024"


def eventful_night():
    night = play_on(new_night("tripoley", ["Zoë", "Kitty", "=1+1"], stakes=NICKELS), 2)
    night.join("Бабушка", 40)
    for act in (
        e.SitOut(DAD),
        e.Buy(SIS, 30),
        e.Reseat((3, 1, 0, 2)),
        e.ChangeRule("sale", "dealer-decides"),
        e.Ruling(MOM, "kitty", 2, "Peeked"),
        e.StandIn(SIS, "steady"),
        e.LastHands((("8-9-10",), ())),
    ):
        night.enter(act)
    night.deal(MIXED)
    night.misdeal("the cat")
    night.deal(MIXED)
    night.enter(e.Ruling("pot", SIS, 1, "Dropped"))
    play_on(night, 2, seed=1)
    night.enter(e.Leave(MOM))
    night.enter(e.Finish("split", "2024-07-31T22:00:00"))
    return night


def bring(db, night):
    return import_record(db, read_record(write_record(night))).lines


def test_everything_about_a_night_survives_export_and_import(db, other):
    keep(db, night := eventful_night())
    people.change(db, people.find(db, "Kitty"), Person("Kitty", "#3f4fb0", hidden=True))
    night = stored(db, night)
    assert bring(other, night) == [f"Added {TITLE}: 4 hands."]
    arrived = stored(other, night)
    assert (arrived.opening, books(arrived)) == (night.opening, books(night))
    assert read_books(other) == read_books(db)


def test_a_hand_whose_money_is_kept_keeps_its_feats(db):
    night = new_night("tripoley")
    play(night, ONE_SUIT_EACH, "swap")
    played = night.entries[0]
    older = replace(played, payments=(*played.payments, (MOM, DAD, 1, "old rule")))
    night = Night(night.opening, night.people, [older])
    assert "hand 1: this version would play it differently" in bring(db, night)[1]
    assert stored(db, night).accounts == night.accounts
    assert night.accounts[MOM].swap_gain == -18


def test_a_night_from_an_overflowing_box_survives_but_a_fresh_one_has_its_limit(db):
    night = new_night(
        "tripoley", coins=(1_000_024, -1_000_001, 5), piles={"box": 1_000_001}, box="earlier"
    )
    bring(db, play_on(night))
    assert stored(db, night).opening == night.opening
    record = json.loads(write_record(night))
    del record["box"]
    with pytest.raises(Refusal, match="stacks: a night starts with at most 1,000,000"):
        read_record(json.dumps(record).encode())


def test_the_same_night_or_a_shorter_copy_adds_nothing(db):
    bring(db, night := play_on(moms_night(id="a")))
    before = everything(db)
    for copy in (night, moms_night(id="a")):
        assert bring(db, copy) == [f"Nothing added: {TITLE} is already in the books."]
    assert everything(db) == before


def test_a_longer_copy_adds_its_new_hands_whatever_the_names_and_clocks_say(db):
    first = moms_night(["Mother", "Dad", "Sis"], id="a")
    entries = [replace(first.entries[0], time="2024-07-31T19:05:00", feats=())]
    keep(db, Night(first.opening, first.people, entries))
    longer = moms_night(id="a", started="2024-08-01T01:00:00")
    longer.join("Ann", 50)
    assert bring(db, play_on(longer, 2)) == [
        f"Added 2 new hands to {TITLE}.",
        "Mom in the file is Mother here.",
    ]
    night = stored(db, longer)
    assert (night.names, night.accounts) == (["Mother", "Dad", "Sis", "Ann"], longer.accounts)
    assert night.entries == [*entries, *longer.entries[1:]]
    assert "Mom" not in nets(db)


def test_a_hand_left_unfinished_here_gives_way_to_the_night_as_it_went_on(db):
    night = moms_night(id="a")
    play(night, MIXED, "keep")
    keep(db, night)
    assert "Nothing added" in bring(db, moms_night(id="a"))[0]
    assert nights.load(db, "a")[1] == night.hand.written()
    assert "unfinished here is put away" in bring(db, play_on(moms_night(id="a")))[-1]
    assert nights.load(db, "a")[1] is None


def with_act(night, act):
    night.enter(act)
    return night


@pytest.mark.parametrize(
    ("copy", "place"),
    [
        (play_on(dads_night(id="a"), 3), "hand 1"),
        (play_on(moms_night(id="a"), 3, seed=9), "hand 2"),
        (play_on(with_act(moms_night(id="a"), e.Buy(MOM, 1))), "hand 2"),
        (with_act(play_on(moms_night(id="a")), e.Finish("split")), "after hand 2"),
        (moms_night(id="a", stakes=NICKELS), "before hand 1"),
    ],
)
def test_copies_that_disagree_are_refused_at_the_first_such_hand(db, copy, place):
    bring(db, with_act(play_on(moms_night(id="a")), e.Finish()))
    before = everything(db)
    with pytest.raises(Refusal, match=f"^{place}: this copy of {TITLE} disagrees"):
        bring(db, copy)
    assert everything(db) == before


def test_importing_a_deleted_night_brings_it_back(db):
    bring(db, moms_night(id="a"))
    nights.set_deleted(db, "a", True)
    assert bring(db, moms_night(id="a")) == [f"Brought back {TITLE}, which had been deleted."]
    assert nets(db)["Mom"] == 24


def test_a_deleted_night_makes_room_for_a_copy_that_disagrees_and_is_not_lost(db):
    bring(db, moms_night(id="a"))
    nights.set_deleted(db, "a", True)
    bring(db, dads_night(id="a"))
    [binned] = read_books(db).deleted
    night, _ = nights.load(db, binned.id)
    assert (nets(db)["Mom"], night.accounts[MOM].net, night.opening.id) == (-18, 24, binned.id)


def test_the_import_command_is_whole_or_nothing(db, tmp_path, capsys):
    source = ROOT / "tests" / "records" / "tripoley-last-two-hands.json"
    record = json.loads(source.read_text("utf-8"))
    record["hands"][-1]["choices"].append(["Mom", "pass"])
    (spoilt := tmp_path / "spoilt.json").write_text(json.dumps(record))
    assert main(["import", str(spoilt)]) == 2
    assert capsys.readouterr().err.startswith("hand 6, choice ")
    assert not any(everything(db))

    assert main(["import", str(source)]) == main(["import", str(source)]) == 0
    added, again = capsys.readouterr().out.splitlines()
    assert added.endswith(": 6 hands.")
    assert again.startswith("Nothing added")
    stacks = json.loads(source.with_suffix(".expected.json").read_text("utf-8"))["stacks"]
    assert nets(db) == {name: stack - record["coins"] for name, stack in stacks.items()}


@pytest.fixture
def saved(other, tmp_path):
    """A backup from the other laptop."""
    waiting = moms_night(["Mum", "Dad", "Sis"], id="waiting")
    play(waiting, MIXED, "keep, bid 2")
    keep(other, eventful_night(), waiting, dads_night(id="binned"), play_on(moms_night(id="a")))
    nights.set_deleted(other, "binned", True)
    merges.merge(other, people.find(other, "Mum"), people.find(other, "Mom"))
    backups.write(other, path := tmp_path / "books.familytable")
    return path


def test_a_backup_carries_everything_to_a_new_laptop(db, other, saved):
    assert importing.bring_in(db, saved).lines == [
        "Added 3 nights.",
        "Added 1 night to the deleted nights.",
    ]
    assert read_books(db) == read_books(other)
    assert Scorekeeper.resume(db, "waiting").night.hand.request.options == "pass or bid 3 or more"
    assert people.find(db, "Mum") == people.find(db, "Mom")
    before = everything(db)
    assert importing.bring_in(db, saved).lines == ["Nothing added: it is all already in the books."]
    assert everything(db) == before


def test_a_backup_adds_to_what_is_there_and_replaces_nothing(db, other, saved):
    keep(db, moms_night(id="a"), dads_night(id="waiting"), dads_night(id="binned"))
    keep(db, moms_night(id="ours"))
    people.change(db, people.find(db, "Dad"), Person("Dad", "#3f4fb0"))
    said = importing.bring_in(db, saved, answering("Decide later")).lines
    assert said[:2] == ["Added 1 night.", "Brought 1 night up to date."]
    assert f"Deleted {TITLE}, as the file had." in said
    assert said[-1].startswith("Hand 1: this copy") and said[-1].endswith("laptop's as it is.")
    hands = {page.id: page.hands for page in read_books(db).pages + read_books(db).deleted}
    assert [hands[key] for key in ("a", "waiting", "binned", "ours")] == [2, 1, 1, 1]
    night, _ = nights.load(db, "waiting")
    assert (night.accounts[DAD].net, night.people[DAD].color) == (21, "#3f4fb0")


def test_two_who_are_merged_here_and_have_sat_together_there_are_two(db, other):
    keep(db, moms_night(), moms_night(["Mum", "Dad", "Sis"]))
    merge(db, "Mum", "Mom")
    keep(other, together := moms_night(["Ann", "Mom", "Mum"]))
    before = everything(db)
    with pytest.raises(Refusal, match="two of these names both mean Mom"):
        bring(db, together)
    assert everything(db) == before
    assert "Mum and Mom have sat at one table, so they are two people." in send(other, db).lines
    assert (nets(db)["Mom"], nets(db)["Mum"]) == (24 - 11, 24 - 13)


def altered(statement):
    def spoil(path):
        with ZipFile(path) as packed:
            inside = packed.extract(FILE, path.parent / "inside")
        with closing(sqlite3.connect(inside)) as sql:
            sql.executescript(statement)
        with ZipFile(path, "w") as packed:
            packed.write(inside, FILE)

    return spoil


def garble(path):
    """More than one bit, as deflate has several ways to write the same bytes."""
    data = bytearray(path.read_bytes())
    middle = slice(len(data) // 2, len(data) // 2 + 32)
    data[middle] = bytes(byte ^ 0xFF for byte in data[middle])
    path.write_bytes(data)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.unlink(), "cannot read"),
        (lambda path: path.write_bytes(b""), "not a Family Table backup"),
        (lambda path: path.write_bytes(write_record(moms_night())), "not a Family Table backup"),
        (lambda path: ZipFile(path, "w").close(), "not a Family Table backup"),
        (lambda path: path.write_bytes(path.read_bytes()[:-900]), "damaged"),
        (garble, "damaged"),
        (altered("DROP TABLE nights"), "not a Family Table backup"),
        (altered("UPDATE entries SET entry = '{' WHERE night = 'a'"), "damaged"),
        (altered("ALTER TABLE nights RENAME TO evenings; PRAGMA user_version = 99"), "newer"),
    ],
)
def test_a_file_that_will_not_do_changes_nothing(db, saved, spoil, cause):
    keep(db, dads_night())
    before = everything(db)
    spoil(saved)
    with pytest.raises(Refusal, match=cause) as refusal:
        importing.bring_in(db, saved)
    assert '"books.familytable"' in str(refusal.value)
    assert everything(db) == before


def test_a_backup_that_fails_leaves_the_good_one(db, saved, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    good, beside = saved.read_bytes(), set(saved.parent.iterdir())
    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(Refusal, match=r"cannot write .* No space left"):
        backups.write(db, saved)
    assert (saved.read_bytes(), set(saved.parent.iterdir())) == (good, beside)


def test_a_backup_never_lands_on_the_books_themselves(db):
    keep(db, moms_night())
    with pytest.raises(Refusal, match="the books themselves"):
        backups.write(db, db.path)
    assert db.path.read_bytes().startswith(b"SQLite")


def test_a_backup_knows_people_who_were_renamed_or_merged(db, other, tmp_path):
    keep(db, moms_night(id="both"), moms_night(["Mike", "Ann", "Ben"]))
    keep(other, moms_night(id="both"), moms_night(), moms_night(["Mike", "Dad", "Sis"]))
    keep(other, moms_night(["Michael", "Dad", "Sis"]))
    people.change(other, people.find(other, "Mom"), Person("Olga", "#3f4fb0"))
    merges.merge(other, people.find(other, "Mike"), people.find(other, "Michael"))
    backups.write(other, path := tmp_path / "books")
    assert importing.bring_in(db, path).lines == [
        "Added 3 nights.",
        "Olga in the file is Mom here.",
        "Michael in the file is Mike here.",
    ]
    assert (nets(db)["Mom"], nets(db)["Mike"], len(nets(db))) == (2 * 24, 3 * 24, 6)


def test_a_name_that_has_passed_to_another_person_loses_no_night(db, other, tmp_path):
    keep(db, moms_night(id="both"))
    keep(other, moms_night(id="both"))
    people.change(other, people.find(other, "Mom"), Person("Grandma", "#3f4fb0"))
    keep(other, moms_night(["Grandma", "Mom", "Sis"]))
    backups.write(other, path := tmp_path / "books")
    assert importing.bring_in(db, path).lines == [
        "Added 1 night.",
        "Grandma in the file is Mom here.",
        "Mom in the file is Mom (2) here.",
        "Mom in the file is taken for somebody new, but may be Mom.",
    ]
    assert (nets(db)["Mom"], nets(db)["Mom (2)"]) == (48, -11)
