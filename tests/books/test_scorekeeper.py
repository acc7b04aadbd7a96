"""Every step is on disk before it is shown, or it has not happened."""

import sqlite3
from contextlib import closing

import pytest

from familytable.engine.refusal import Refusal
from familytable.night import entries as e
from familytable.store import night_index, night_rows
from familytable.store.database import FILE, Damaged, Database
from familytable.store.scorekeeper import Scorekeeper
from tests.tables import DAD, MIXED, MOM, NO_SALE, books, go_on, new_night, play, said, stacks


@pytest.fixture
def keeper():
    with closing(Database()) as db:
        yield Scorekeeper.start(db, new_night("tripoley"))


def reopened(keeper):
    """The night as another launch would find it, with this one never closed."""
    with closing(Database()) as db:
        return Scorekeeper.resume(db, keeper.night.opening.id).night


def table(night):
    return books(night), night.hand and (night.hand.deck, night.hand.view(night.seated))


def test_the_same_table_comes_back_in_mid_auction(keeper, data_dir):
    with keeper.step() as night:
        play(night, MIXED, "keep, bid 2")
    assert keeper.db.path == data_dir / FILE
    assert table(reopened(keeper)) == table(night)
    assert reopened(keeper).hand.request.options == "pass or bid 3 or more"


@pytest.mark.parametrize(
    ("ready", "step"),
    [
        ("", lambda night: night.join("Ann", 5)),
        ("", lambda night: night.deal(MIXED)),
        ("", lambda night: night.undo()),
        ("keep", lambda night: go_on(night, "bid 2")),
        ("keep", lambda night: night.misdeal("the cat")),
        (f"{NO_SALE}, lead 5D, lead 9C", lambda night: go_on(night, "lead 10H")),
    ],
    ids=["join", "deal", "undo", "bid", "misdeal", "going out"],
)
def test_a_step_that_cannot_be_saved_has_not_happened(keeper, ready, step):
    with keeper.step() as night:
        night.join("Ben", 5)
        night.enter(e.SitOut(3))
        if ready:
            play(night, MIXED, ready)
    before = table(night)
    keeper.db.run("PRAGMA query_only = ON")
    with pytest.raises(Refusal, match=r"cannot save .* read-only"), keeper.step():
        step(night)
    assert table(night) == table(reopened(keeper)) == before

    keeper.db.run("PRAGMA query_only = OFF")
    with keeper.step():
        step(night)
    assert table(night) == table(reopened(keeper)) != before


def test_a_step_that_is_refused_halfway_has_not_happened(keeper):
    with pytest.raises(Refusal), keeper.step() as night:
        night.enter(e.Buy(MOM, 5))
        night.enter(e.Buy(DAD, 0))
    assert stacks(night) == stacks(reopened(keeper)) == [100] * 3


def test_a_stale_copy_cannot_overwrite_the_night(keeper):
    stale = Scorekeeper.resume(keeper.db, keeper.night.opening.id)
    with keeper.step() as night:
        night.enter(e.Buy(MOM, 5))
    with pytest.raises(Refusal, match="changed from elsewhere"), stale.step() as night:
        night.enter(e.Buy(DAD, 5))
    assert stacks(reopened(keeper)) == [105, 100, 100]


def test_a_saved_hand_that_no_longer_replays_is_refunded_once(keeper):
    with keeper.step() as night:
        play(night, MIXED, "keep, bid 2")
    [row] = night_rows.select(keeper.db)
    hand = row.unfinished_hand.replace("bid 2", "bid 0")
    night_rows.write(keeper.db, row._replace(unfinished_hand=hand))
    for _ in range(2):
        night = reopened(keeper)
        assert (night.hand, stacks(night), len(said(night))) == (None, [100] * 3, 1)


def test_several_nights_wait_and_a_person_is_the_same_in_each(keeper):
    other = Scorekeeper.start(keeper.db, new_night("grandmas", ["'; DROP --", "MOM"]))
    assert other.night.people[1] == keeper.night.people[MOM]
    assert [spine.game for spine in night_index.waiting(keeper.db, 9)] == ["grandmas", "tripoley"]
    with other.step() as night:
        night.enter(e.Finish())
    assert [spine.game for spine in night_index.waiting(keeper.db, 9)] == ["tripoley"]


def test_a_newer_schema_is_refused_and_left_untouched(tmp_path):
    path = tmp_path / FILE
    with closing(sqlite3.connect(path)) as sql:
        sql.executescript("CREATE TABLE novelty (x); PRAGMA user_version = 999")
    before = path.read_bytes()
    with pytest.raises(Refusal, match="newer Family Table"):
        Database(path)
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], before)


def test_a_damaged_file_is_not_overwritten(tmp_path):
    path = tmp_path / FILE
    path.write_bytes(b"not a database" * 100)
    with pytest.raises(Damaged):
        Database(path)
    assert path.read_bytes() == b"not a database" * 100
