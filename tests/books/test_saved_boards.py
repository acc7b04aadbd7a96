"""The boards that a family saves, and how they travel."""

import sqlite3
from contextlib import closing

import pytest

from familytable.engine.refusal import Refusal
from familytable.store import boards, repair
from familytable.store.backup import backups
from familytable.store.database import Damaged, Database
from familytable.store.sync import last_import
from tests.laptops import send

OURS = boards.checked("Ours", (("pot", "out"), ("old maid", "QS")), {"fine": 1})
LONGER = boards.checked("Ours", (*OURS.trays, ("6-7-8", "6 7 8")), {"fine": 1})


def test_a_board_as_it_is_typed_is_saved_as_a_clean_one():
    trays = ((" pot ", "OUT"), ("old   maid", "qs"))
    assert boards.checked(" Ours\t", trays, {"ante": 1, "fine": 1}) == OURS


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        (" OURS", 'a board called "OURS" already'),
        ("rummoli", 'a board called "rummoli" already'),
        (" ", "cannot be empty"),
        ("x" * 31, "longer than 30"),
    ],
)
def test_a_name_that_cannot_work_is_refused(db, name, reason):
    boards.save(db, OURS)
    with pytest.raises(Refusal, match=reason):
        boards.save(db, boards.checked(name, LONGER.trays, {}))
    assert boards.saved(db) == [OURS]


def test_a_backup_brought_in_twice_adds_a_board_once_and_can_be_undone(db, other):
    boards.save(db, OURS)
    assert send(db, other, preview=True).lines == ["Adds the board Ours."]
    assert boards.saved(other) == []
    report = send(db, other)
    assert (report.lines, boards.saved(other)) == (["Added the board Ours."], [OURS])
    assert send(db, other).changed is False
    last_import.undo(other)
    assert boards.saved(other) == []
    send(db, other)
    assert boards.saved(other) == [OURS]


def test_a_change_and_a_removal_travel_and_an_older_backup_undoes_neither(db, other):
    boards.save(db, OURS)
    send(db, other)
    boards.save(db, LONGER, instead_of=OURS)
    assert send(other, db).changed is False
    report = send(db, other)
    assert report.lines == ["Removed the board Ours.", "Added the board Ours."]
    assert boards.saved(other) == [LONGER]
    last_import.undo(other)
    assert boards.saved(other) == [OURS]
    boards.remove(db, LONGER)
    assert send(db, other).lines == ["Removed the board Ours."]
    boards.save(other, OURS)
    send(other, db)
    assert boards.saved(db) == boards.saved(other) == [OURS]


def test_two_laptops_that_each_made_a_board_of_one_name_keep_both(db, other):
    boards.save(db, OURS)
    boards.save(other, LONGER)
    send(db, other)
    assert set(boards.saved(other)) == {OURS, LONGER}
    changed = boards.checked("Ours", LONGER.trays, {})
    boards.save(other, changed, instead_of=LONGER)
    assert set(boards.saved(other)) == {OURS, changed}


def test_a_damaged_board_is_noticed_and_comes_back_from_a_backup(db, tmp_path):
    boards.save(db, OURS)
    backups.write(db, good := tmp_path / "good.familytable")
    db.close()
    with closing(sqlite3.connect(db.path, isolation_level=None)) as sql:
        sql.execute("UPDATE facts SET value = replace(value, 'QS', 'KS')")
    with closing(Database(db.path)) as damaged, pytest.raises(Damaged, match="is damaged"):
        backups.check(damaged)
    repair.mend(db.path.parent, good)
    with closing(Database(db.path)) as mended:
        assert boards.saved(mended) == [OURS]
