"""`familytable simulate`"""

import json
import random
import signal
import subprocess
import sys
from statistics import mean, stdev
from types import SimpleNamespace

import pytest

from familytable.bots import simulation
from familytable.bots.odds import Odds
from familytable.cli import main
from familytable.commands import simulate

MIXED = "tripoley --players 3 --hands 12 --seats sharp,steady,plain"


@pytest.fixture
def run(capsys):
    def run(line, *more, status=0):
        assert main([*line.split(), *map(str, more)]) == status
        out, err = capsys.readouterr()
        assert err == ""  # And so no progress bar, away from a terminal.
        return json.loads(out) if "--json" in line else out

    return run


@pytest.mark.parametrize("with_payments", [0, 100])
@pytest.mark.parametrize(
    "table",
    [
        f"{MIXED} --coins 30 --rule sale=dealer-decides --rule combinations=played",
        f"{MIXED} --coins 30 --variant boxed --rule limit=2",
        f"{MIXED} --coins 30 --variant michigan-rummy",
        "grandmas --players 12 --hands 14 --rule stakes=doubling",
    ],
)
def test_a_record_replays_to_the_same_stacks(run, tmp_path, monkeypatch, table, with_payments):
    monkeypatch.setattr(simulate, "MOST_WITH_PAYMENTS", with_payments)
    record = tmp_path / "night.json"
    result = run(f"simulate {table} --seed 3 --json --record", record)
    replayed = run("replay --json", record)
    assert (replayed["stacks"], replayed["piles"]) == (result["stacks"], result["piles"])
    assert (len(replayed["hands"]), replayed["notes"]) == (result["hands"], [])
    assert ('"payments"' in record.read_text("utf-8")) == bool(with_payments)
    for name, net in replayed["net"].items():
        assert result["wins"][name]["mean"] == pytest.approx(net / result["hands"])


def test_an_imported_simulation_shows_in_the_history(run, tmp_path, capsys):
    record = tmp_path / "night.json"
    result = run("simulate grandmas --players 2 --hands 5 --coins 50 --json --record", record)
    assert main(["import", str(record)]) == 0
    capsys.readouterr()
    players = run("history --json")["players"]
    assert {name: 50 + each["net_coins"] for name, each in players.items()} == result["stacks"]


def test_a_seed_repeats_the_report_and_the_record(run, tmp_path):
    first, again, other = (tmp_path / name for name in "abc")
    result = run(f"simulate {MIXED} --json --record", first)
    assert run(f"simulate {MIXED} --json --seed {result['seed']} --record", again) == result
    run(f"simulate {MIXED} --seed {result['seed'] + 1} --record", other)
    assert first.read_bytes() == again.read_bytes() != other.read_bytes()


def test_a_seed_deals_the_same_decks_to_any_players(run, tmp_path):
    decks = []
    for table in (MIXED, "tripoley --players 3 --hands 12"):
        run(f"simulate {table} --seed 1 --record", record := tmp_path / "night.json")
        decks.append([hand["deck"] for hand in json.loads(record.read_text("utf-8"))["hands"]])
    assert decks[0] == decks[1]


def covers(estimate, figure):
    return abs(estimate["mean"] - figure) < 1.5 * estimate["margin"] < figure / 2


def test_the_deal_in_grandmas_game_is_worth_seven_from_each(run):
    result = run("simulate grandmas --players 3 --hands 1500 --seed 1 --json")
    assert covers(result["deal"], 2 * 7)


def test_the_odds_of_plain_tripoley(run):
    result = run("simulate tripoley --players 4 --hands 2000 --seed 1 --json")
    assert covers(result["pays"]["8-9-10"], 0.10)
    assert covers(result["pays"]["queen-king"], 0.15)
    assert covers(result["blocked"], 0.057)
    assert result["pays"]["pot"]["mean"] + result["blocked"]["mean"] == pytest.approx(1)


def test_the_odds_follow_a_variant_and_the_rules_that_change_it(run):
    line = "simulate tripoley --players 4 --hands 400 --seed 1 --variant Michigan"
    result = run(f"{line} --rule pay-cards=held --rule dealer-ante=same --json")
    assert result["board"] == {"ace": "AH", "king": "KC", "queen": "QD", "jack": "JS"}
    assert (result["rules"]["extra"], "dealer-ante" in result["rules"]) == ("dead", False)
    assert all(covers(result["pays"][tray], 42 / 52) for tray in result["board"])
    assert result["blocked"]["mean"] == 0
    assert run(line.replace("400", "1")).startswith("Michigan: 4 players")


def test_the_words_give_the_same_figures(run):
    line = "simulate tripoley --players 2 --hands 40 --seed 1"
    result, said = run(f"{line} --json"), " ".join(run(line).split())
    assert said.startswith("Tripoley: 2 players, 40 hands, seed 1")
    assert "ace {mean:.1%} ± {margin:.1%}".format(**result["pays"]["ace"]) in said
    assert "blocked {mean:.1%} ± {margin:.1%}".format(**result["blocked"]) in said
    assert "dealer {mean:+.2f} ± {margin:.2f}".format(**result["deal"]) in said
    assert "Plain 2 {mean:+.2f} ± {margin:.2f}".format(**result["wins"]["Plain 2"]) in said


def test_a_few_hands_give_no_interval(run):
    said = run("simulate tripoley --players 4 --hands 1")
    assert "Too few hands" in said
    assert "±" not in said


def test_intervals_come_from_batches_of_hands():
    chance, odds = random.Random(1), Odds(2)
    spells = [chance.randint(-9, 9) for _ in range(50)]
    deal = SimpleNamespace(seats=(0, 1), dealer=1, coins={0: 0, 1: 0})
    game = SimpleNamespace(scoring=None)
    for won in spells:  # Eight hands alike say no more than one.
        table = SimpleNamespace(coins={0: won, 1: -won}, points={0: 0, 1: 0})
        for _ in range(8):
            odds.add(SimpleNamespace(game=game, deal=deal, table=table, winners=[0], events=[]))
    assert odds.wins(0) == pytest.approx((mean(spells), 2.0096 * stdev(spells) / 50**0.5), 1e-3)
    assert odds.blocked() == (0, 3 / 400)


def test_ctrl_c_tells_and_records_the_hands_so_far(run, tmp_path, monkeypatch):
    hands, usual = simulation.hands, signal.getsignal(signal.SIGINT)

    def interrupted(night, seed):
        for number, hand in enumerate(hands(night, seed), start=1):
            if number == 5:
                signal.raise_signal(signal.SIGINT)
            yield hand

    monkeypatch.setattr(simulation, "hands", interrupted)
    record = tmp_path / "night.json"
    assert "Stopped after 5 of 12 hands." in run(f"simulate {MIXED}", status=130)
    result = run(f"simulate {MIXED} --json --record", record, status=130)
    assert (result["hands"], result["stopped"]) == (5, True)
    assert run("replay --json", record)["stacks"] == result["stacks"]
    assert list(tmp_path.iterdir()) == [record]
    assert signal.getsignal(signal.SIGINT) is usual


def test_a_terminal_gets_a_progress_bar(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(f"simulate {MIXED}".split()) == 0
    assert "0/12" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("bridge --players 4 --hands 5", 'no game "bridge"'),
        ("tripoley --players 10 --hands 5", "2 to 9 players, not 10"),
        ("grandmas --players 99999999999 --hands 5", "2 to 12 players"),
        ("tripoley --players 4 --hands 0", "--hands is from 1"),
        ("tripoley --players 4 --hands many", "--hands"),
        ("tripoley --players 4 --hands 5 --coins -1", "--coins is from 0"),
        ("tripoley --players 4 --hands 5 --coins 1000001", "--coins is from 0"),
        ("tripoley --players 2 --hands 5 --seats sharp", "each of 2 players, not 1"),
        ("tripoley --players 2 --hands 5 --seats sharp,sly", 'no level "sly"'),
        ("tripoley --players 2 --hands 5 --variant poch", 'no variant "poch"; it has family,'),
        ("grandmas --players 2 --hands 5 --variant boxed", 'no variant "boxed"; it has none'),
        ("tripoley --players 2 --hands 5 --rule ante", "KEY=VALUE"),
        ("tripoley --players 2 --hands 5 --rule ante=6", 'cannot be "6"'),
        ("grandmas --players 2 --hands 5 --rule ante=1", 'no house rule "ante"'),
        ("tripoley --players 2 --hands 5 --rule ante=2 --rule ANTE=3", "given twice"),
        ("tripoley --players 2 --hands 50001 --record night.json", "50,000 hands at most"),
        ("tripoley --players 2 --hands 5 --record nowhere/night.json", "cannot write"),
        ("tripoley --players 2 --hands 5 --record .", "not a file"),
    ],
)
def test_bad_input_is_refused_before_any_play(capsys, tmp_path, monkeypatch, line, cause):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delattr(simulation, "hands")
    assert main(["simulate", *line.split()]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n"), list(tmp_path.iterdir())) == ("", 1, [])
    assert cause in err


def test_it_never_imports_qt():
    script = (
        "import sys; from familytable.cli import main;"
        "sys.exit(main(sys.argv[1:]) or 'PySide6' in sys.modules)"
    )
    command = [sys.executable, "-c", script, "simulate", *MIXED.split()]
    assert subprocess.run(command, capture_output=True, check=False).returncode == 0
