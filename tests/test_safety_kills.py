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
            hand = play(night, MIXED, "keep")
    deck, coins = audit.facts(hand)
    assert faults(saved := ["shown", "a", 0, deck, len(hand.steps), coins], ["begun", ["b"]]) == ""
    assert "not saved" in faults(["shown", "a", 0, deck, len(hand.steps) + 1, coins])
    assert "not saved" in faults(["shown", "a", 0, deck, len(hand.steps), coins[::-1]])
    assert "came in with [0] hands" in faults(["begun", ["a"]])
    assert "came in with [] hands" in faults(["done", ["b"]])
    assert "has gone" in faults(["done", []])
    assert "3 ticks were shown" in faults(["counted", "ticks", 3])
    assert "1 merges were shown" in faults(["counted", "merges", 1])
    assert "lost its seat" in faults(["seated", "a", ["secret"]])
    assert list(audit.audit_upgrade(data_dir, [["upgrading"]])) == [
        "the history is not the release's"
    ]
    assert "failed by itself" in faults(["stopped"])
    (data_dir / audit.BACKUP).write_bytes(b"PK")
    assert "it is damaged" in faults(saved)
    with closing(Database()) as db:
        db.run("UPDATE nights SET accounts = json_set(accounts, '$[0].net', 1)")
    assert "a night in" in faults(saved)
