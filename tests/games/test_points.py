"""Games for points within a night: their end, their stake, their seats and their record."""

import json

import pytest

from familytable.cli import main
from familytable.commands.replay import result
from familytable.engine.refusal import Refusal
from familytable.night import entries as e
from familytable.night import settle
from familytable.record.reading import read_record
from familytable.record.writing import write_record
from tests.tables import BROTHER, DAD, MOM, MOON, SIS, new_night, play_out, said, stacks


def two_moons(**rules):
    """Dad shoots one and then Sis, which takes the other two to 52."""
    night = new_night("hearts", 4, rules={"passing": "off", "target": 50, **rules})
    play_out(night, MOON)
    play_out(night, MOON)
    return night


def test_equal_totals_share_the_game_and_the_next_begins_from_nothing():
    night = two_moons()
    [game] = night.games
    assert (game.winners, game.points) == ([DAD, SIS], {MOM: 52, DAD: 26, SIS: 26, BROTHER: 52})
    assert (night.points, night.next_deal().number, night.next_deal().dealer) == ({}, 0, SIS)
    assert [(each.games, each.games_won) for each in night.accounts] == [
        (1, 0),
        (1, 1),
        (1, 1),
        (1, 0),
    ]
    assert settle.ahead(night) == [DAD, SIS]
    assert said(night)[-1].endswith("share the game, with 26 points!")
    assert (stacks(night), night.for_coins) == ([100] * 4, False)


def test_the_others_pay_the_stake_and_the_winners_split_it():
    night = two_moons(stake=5)
    assert (stacks(night), night.coins["pot"], night.for_coins) == ([95, 105, 105, 95], 0, True)


@pytest.mark.parametrize(
    "act", [e.SitOut(DAD), e.Leave(DAD), e.Reseat((1, 0, 2, 3)), e.Join(4, 10)], ids=repr
)
def test_the_same_people_play_a_game_until_it_is_given_up(act):
    play_out(night := new_night("hearts", 4, rules={"passing": "off"}), MOON)
    with pytest.raises(Refusal, match="the same people play all of a game"):
        night.enter(act)
    night.enter(e.StandIn(DAD, "plain"))
    night.enter(e.GiveUp())
    assert (night.points, night.games) == ({}, [])
    night.enter(act)
    night.undo()
    night.undo()
    assert night.points[MOM] == 26


def test_there_must_be_a_game_to_give_up_and_enough_to_play_one():
    night = new_night("hearts", 3)
    with pytest.raises(Refusal, match="no unfinished game"):
        night.enter(e.GiveUp())
    night.enter(e.SitOut(DAD))
    with pytest.raises(Refusal, match="a hand needs three players"):
        night.next_deal()


def test_the_trays_of_a_game_with_none_can_be_split():
    (night := new_night("blackjack")).enter(e.Finish("split"))
    assert (night.finished, stacks(night)) == (True, [100] * 3)


def record_of(night, payments=True):
    return json.loads(write_record(night, payments))


def read(record):
    return read_record(json.dumps(record).encode())


def test_a_record_has_its_games_and_the_giving_up_of_one():
    night = two_moons()
    play_out(night, MOON)
    night.enter(e.GiveUp())
    record = record_of(night, payments=False)
    assert record["after"] == [{"do": "give-up"}]
    del record["coins"]
    told = result(read(record))
    totals = {"Mom": 52, "Dad": 26, "Sis": 26, "Brother": 52}
    assert told["games"] == [{"winners": ["Dad", "Sis"], "points": totals}]
    assert told["points"] == told["stacks"] == dict.fromkeys(totals, 0)
    with pytest.raises(Refusal, match='missing key "coins"'):
        read(record | {"rules": {"stake": 1}})


def test_recorded_points_are_the_truth_where_the_payments_are_recorded():
    record = record_of(two_moons())
    record["hands"][0]["points"]["Mom"] = 25
    reading = read(record)
    assert (reading.night.games[0].points[MOM], len(reading.notes)) == (51, 1)
    del record["hands"][0]["payments"]
    with pytest.raises(Refusal, match="hand 1: the points listed are not the ones"):
        read(record)


def test_the_deck_is_the_one_for_those_in_the_hand():
    record = record_of(two_moons(), payments=False)
    record["hands"][0]["away"] = ["Sis"]
    with pytest.raises(Refusal, match="hand 1: the deck has 52 cards, not 51, and has an extra 2D"):
        read(record)


def test_simulate_counts_the_games_that_its_record_has(tmp_path, capsys):
    file = str(tmp_path / "night.json")
    command = "simulate hearts --players 3 --hands 40 --seed 2 --rule stake=1 --json --record"
    assert main([*command.split(), file]) == 0
    simulated = json.loads(capsys.readouterr().out)
    assert main(["replay", file, "--json"]) == 0
    replayed = json.loads(capsys.readouterr().out)
    assert simulated["games"] == len(replayed["games"]) > 1
    assert simulated["stacks"] == replayed["stacks"]


def test_with_no_stake_the_commands_speak_of_no_coin(tmp_path, capsys):
    file = str(tmp_path / "night.json")
    assert main([*"simulate hearts --players 4 --hands 12 --record".split(), file]) == 0
    assert main(["replay", file]) == 0
    told = capsys.readouterr().out
    assert "points a hand" in told
    assert not any(word in told for word in ("chip", "coin", "tray"))
