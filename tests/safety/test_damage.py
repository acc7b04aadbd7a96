"""Damage is found, told plainly and set aside, and never reaches the backups."""

import os
import random
from contextlib import closing

import pytest

from familytable.books import boxes
from familytable.cli import main
from familytable.night import entries as e
from familytable.night.people import Person
from familytable.store import night_index, people, repair, settings
from familytable.store.backup import archive, auto_backup, backups, loss_check
from familytable.store.books.reading import read_books
from familytable.store.database import FILE, Damaged, Database
from familytable.store.scorekeeper import Scorekeeper
from tests.damage import (
    DAMAGE,
    IN_THE_FILE,
    overwrite,
)
from tests.effort import tries
from tests.folders import (
    FORMATS,
    backups_in,
    contents,
    expected,
    furnish,
    killed_after,
    on_day,
    summary,
)
from tests.laptops import due
from tests.tables import new_night


@pytest.fixture
def path(data_dir):
    """Books with an automatic backup."""
    with closing(Database(furnish(data_dir))) as db:
        auto_backup.make(db)
    return db.path


@pytest.mark.parametrize("damage", DAMAGE)
def test_damaged_books_are_not_backed_up_but_are_mended_and_set_aside(path, data_dir, damage):
    DAMAGE[damage](path)
    before, good = contents(data_dir), backups_in(data_dir)
    with pytest.raises(Damaged), closing(Database()) as db:
        auto_backup.make(db)
    assert (contents(data_dir), backups_in(data_dir)) == (before, good)

    said = repair.mend(data_dir, repair.good_backup(data_dir))
    with closing(Database()) as db:
        backups.check(db)
        assert summary(db) == expected()
        assert settings.load(db).speed == "brisk"
        assert people.find(db, "Mum") == people.find(db, "Mom")
    if before:
        [aside] = data_dir.glob("damaged *")
        assert {name: data for name, data in contents(aside).items() if name in before} == before
        assert str(aside) in said[-1]


@pytest.mark.parametrize("damage", IN_THE_FILE)
def test_the_commands_refuse_damaged_books_and_change_nothing(path, data_dir, damage, capsys):
    DAMAGE[damage](path)
    before = contents(data_dir)
    for command in (["history"], ["import", str(FORMATS[0] / "record.json")]):
        assert main(command) == 2
        out, err = capsys.readouterr()
        assert (out, err.count("\n")) == ("", 1)
        assert "damaged" in err or "missing or empty" in err
    assert contents(data_dir) == before


def test_mending_keeps_what_was_played_since_the_backup(path, data_dir):
    with closing(Database()) as db:
        with Scorekeeper.resume(db, "waiting").step() as night:
            night.answer(night.hand.request.moves[0])
        Scorekeeper.start(db, new_night("grandmas", id="later"))
        whole, steps = summary(db), len(night.hand.steps)
        Scorekeeper.start(db, new_night("grandmas", id="lost"))
    killed_after(path, "UPDATE nights SET opening = '' WHERE id IN ('eventful', 'lost')")
    assert repair.mend(data_dir, repair.good_backup(data_dir))[:3] == [
        f"{len(whole['nights']) - 1} nights could still be read.",
        "1 night came from the backup, as things stood then.",
        "1 night could not be brought back.",
    ]
    with closing(Database()) as db:
        assert summary(db) == whole
        assert len(Scorekeeper.resume(db, "waiting").night.hand.steps) == steps


def test_somebody_renamed_since_the_backup_is_mended_as_one_person(path, data_dir):
    with closing(Database()) as db:
        people.change(db, people.find(db, "Dad"), Person("Papa", "#3f4fb0"))
        everyone = [person.name for person in people.everyone(db).values()]
    killed_after(path, "UPDATE nights SET opening = '' WHERE id = 'eventful'")
    repair.mend(data_dir, repair.good_backup(data_dir))
    with closing(Database()) as db:
        assert [person.name for person in people.everyone(db).values()] == everyone


def test_a_damaged_backup_gives_way_to_the_one_before(path, data_dir, monkeypatch):
    on_day(monkeypatch, 1)
    with closing(Database()) as db:
        auto_backup.make(db)
    latest, earlier = loss_check.latest_first(data_dir)
    assert repair.good_backup(data_dir) == latest
    overwrite(latest, 500, b"junk")
    assert repair.good_backup(data_dir) == earlier
    earlier.write_bytes(b"")
    assert repair.good_backup(data_dir) is None


def test_the_last_five_days_are_kept_even_if_the_clock_goes_back(path, data_dir, monkeypatch):
    with closing(Database()) as db:
        for day in (11, 12, 13, 13, 14, 15, 2):
            on_day(monkeypatch, day)
            auto_backup.make(db)
    assert [
        each.stem[-2:] for each in loss_check.latest_first(data_dir)
    ] == "02 15 14 13 12".split()


def test_a_save_starts_one_backup_and_closing_makes_the_last(data_dir):
    with closing(Database(furnish(data_dir))) as db:
        auto_backup.Backups(db).close()
        assert backups_in(data_dir) == {}
        with closing(auto_backup.Backups(db)) as rota:
            db.on_saved = rota.saved
            Scorekeeper.start(db, new_night("grandmas"))
            rota._thread.join()
            first = backups_in(data_dir)
            Scorekeeper.start(db, new_night("grandmas"))
            rota._thread.join()
            assert first == backups_in(data_dir) != {}
        with archive.unpacked(repair.good_backup(data_dir), data_dir) as books:
            assert summary(books) == summary(db)


def test_old_drafts_are_cleared_away(path, data_dir):
    old, new = (data_dir / "backups" / f".familytable.{name}.part" for name in "ab")
    for draft in (old, new):
        draft.touch()
    os.utime(old, (0, 0))
    with closing(Database()) as db:
        auto_backup.make(db)
    assert (old.exists(), new.exists()) == (False, True)


def test_damaged_books_never_replace_a_backup_made_by_hand(path, tmp_path):
    (good := tmp_path / "good").write_bytes(b"good")
    DAMAGE["a bad night"](path)
    with closing(Database()) as db, pytest.raises(Damaged):
        backups.write(db, good)
    assert good.read_bytes() == b"good"


def use(folder):
    """Every way in which the app reads the books."""
    with closing(Database(folder / FILE)) as db:
        settings.load(db), night_index.waiting(db, 9), night_index.latest(db)
        people.names(db), boxes.read(read_books(db)), due(db), summary(db)
        backups.check(db)


def test_any_wrong_byte_is_harmless_or_is_called_damage(tmp_path):
    sound, chance, found = (FORMATS[-1] / FILE).read_bytes(), random.Random(0), 0
    in_use = [place for place, byte in enumerate(sound) if byte and place >= 100]
    for number in range(count := tries(30, 100)):
        path = furnish(tmp_path / str(number))
        overwrite(path, chance.choice(in_use), chance.randbytes(1))
        try:
            use(path.parent)
        except Damaged:
            found += 1
            repair.mend(path.parent, FORMATS[-1] / "backup.familytable")
            use(path.parent)
    assert found > count / 2


@pytest.mark.parametrize(
    "another",
    [lambda night: night.enter(e.Buy(0, 5)), lambda night: night.join("Ben", 5)],
    ids=["another entry", "the same entry for another person"],
)
def test_one_step_cannot_both_undo_and_add(another):
    with closing(Database()) as db:
        keeper = Scorekeeper.start(db, new_night("tripoley", id="a"))
        with keeper.step() as night:
            night.join("Ann", 5)
        with pytest.raises(RuntimeError, match="undo or add"), keeper.step():
            night.undo()
            another(night)
        for each in (night, Scorekeeper.resume(db, "a").night):
            assert (each.entries, each.names[3]) == ([e.Join(3, 5)], "Ann")
