"""A short run of tools/kills, and proof that its audit can fail."""

from contextlib import closing

from familytable.store.database import Database
from familytable.store.scorekeeper import Scorekeeper
from tests.tables import MIXED, new_night, play
from tools.kills import __main__ as kills
from tools.kills import audit


def test_the_app_survives_being_killed_at_each_kind_of_work(capsys):
    assert kills.main(len(kills.WORK)) == 0, capsys.readouterr().out


def test_the_audit_finds_each_kind_of_loss(data_dir):
    def faults(*said):
        return "\n".join(audit.audit(data_dir, list(said)))

    with closing(Database()) as db:
        keeper = Scorekeeper.start(db, new_night("tripoley", id="a"))
        with keeper.step() as night:
            play(night, MIXED, "keep")
        books = audit.state_of_books(db)
    saved, other = ("shown", "a", audit.state_of(night)), ("shown", "a", "another state")
    assert faults(saved, ("shown", audit.BOOKS, books), ("begun", ["b"])) == ""
    assert faults(other, ("saving", *saved[1:])) == faults(saved, ("saving", *other[1:])) == ""
    assert "shown of a is not" in faults(("saving", *saved[1:]), saved, other)
    assert "shown of b is not" in faults(("shown", "b", saved[2]))
    assert "shown of the books is not" in faults(("shown", audit.BOOKS, "another state"))
    assert "came in with [0] hands" in faults(("begun", ["a"]))
    assert "came in with [] hands" in faults(("done", ["b"]))
    assert "has gone" in faults(("done", []))
    assert "lost its seat" in faults(("seated", "a", ["secret"]))
    for release in audit.RELEASES.values():
        found = "\n".join(audit.audit_upgrade(data_dir, [("upgrading",)], release))
        assert "history is not the release's" in found and "that was left alone" in found
    assert "failed by itself" in faults(("stopped",))
    (data_dir / audit.BACKUP).write_bytes(b"PK")
    assert "it is damaged" in faults(saved)
    with closing(Database()) as db:
        db.run("UPDATE nights SET accounts = json_set(accounts, '$[0].net', 1)")
    assert "a night in" in faults(saved)
