"""The rules of Hearts, on stacked decks, and its computer players."""

import json
import random
from pathlib import Path

import pytest
from msgspec.structs import replace

from familytable.bots import advise, choose
from familytable.cli import main
from familytable.engine.cards import PACK, write_cards
from familytable.engine.requests import read_move
from familytable.games import GAMES
from familytable.games.hearts.rules import passing
from tests.tables import (
    BROTHER,
    DAD,
    MOM,
    MOON,
    SIS,
    cards,
    go_on,
    hearts_deck,
    new_night,
    play,
    play_out,
)

EXAMPLE = Path(__file__).parents[1] / "records" / "hearts.json"
NO_PASSING = {"passing": "off"}


def legal(hand):
    return write_cards(move.card for move in hand.request.moves)


@pytest.mark.parametrize(("players", "left_out"), [(3, "2D"), (4, ""), (5, "2C 2D")])
def test_the_deck_comes_out_even_and_the_lowest_club_leads(players, left_out):
    night = new_night("hearts", players, rules=NO_PASSING)
    assert write_cards(sorted({*PACK} - {*night.deck})) == left_out
    hand = night.deal(night.deck)
    assert legal(hand) == ("3C" if players == 5 else "2C")


@pytest.mark.parametrize(
    ("players", "places"), [(4, [1, -1, 2, 0, 1]), (3, [1, -1, 0, 1, -1]), (5, [1, -1, 0, 1, -1])]
)
def test_the_pass_goes_left_right_across_and_not_at_all(players, places):
    deal = new_night("hearts", players).next_deal()
    assert [passing(replace(deal, number=number)) for number in range(5)] == places


def test_nobody_gets_a_card_until_all_have_picked_in_whatever_order():
    night = new_night("hearts", 4)
    hand = night.deal(MOON)
    gifts = {MOM: "AS KS QS", SIS: "2D 3D 4D", BROTHER: "2H 3H 4H", DAD: "AC KC QC"}
    for seat, gift in gifts.items():
        assert {card.suit for card in hand.table.cards[DAD]} == {"C"}
        night.answer(read_move(f"give {gift}"), seat)
    assert sorted(hand.table.cards[DAD]) == sorted(cards("2-JC Q-AS"))
    while hand.request:
        night.answer(hand.request.first)
    assert [seat for seat, _ in night.entries[-1].choices[:4]] == [DAD, SIS, BROTHER, MOM]


def test_no_points_on_the_first_trick_unless_there_is_nothing_else():
    deck = hearts_deck("2-AC", "2-QD QS 2H", "3-AH KD", "")
    hand = play(night := new_night("hearts", 4, rules=NO_PASSING), deck)
    assert legal(hand) == write_cards(cards("2-QD"))
    go_on(night, "play 2D")  # The King of Diamonds is forced.
    assert hand.table.cards["trick:3"] == cards("KD")
    hand = play(new_night("hearts", 4, rules=NO_PASSING), MOON, "play 2D")
    assert legal(hand) == write_cards(cards("2-AH"))


def test_a_heart_is_not_led_until_one_has_been_played():
    deck = hearts_deck("2-JC QS 2H 3H", "2-AD", "4-AH 2S 3S", "Q-AC 4-JS KS AS")
    night = new_night("hearts", 4, rules=NO_PASSING)
    hand = play(night, deck, "play 2D, play 2S, play AC, play 4S")  # Dad's Queen is forced.
    go_on(night, "play 3D")
    assert hand.request.seat == DAD
    assert "H" not in legal(hand)  # The Queen of Spades has not broken them.
    go_on(night, "play 3C, play 4D, play 4H, play QC, play 5S, play 4C, play 5D, play 5H")
    assert hand.request.seat == MOM
    go_on(night, "play KC, play 5C, play 6D, play 6H")
    assert [card.suit for card in hand.table.cards["won:0"]].count("H") == 3


def test_whoever_takes_every_point_shoots_the_moon():
    night = new_night("hearts", 4, rules=NO_PASSING)
    hand = play_out(night, MOON)
    assert night.points == {MOM: 26, DAD: 0, SIS: 26, BROTHER: 26}
    assert (hand.winners, [feat.why for feat in night.entries[-1].feats]) == ([DAD], ["moon"])


def test_the_jack_of_diamonds_counts_after_the_moon():
    night = new_night("hearts", 4, rules=NO_PASSING | {"jack": "on"})
    play_out(night, MOON)
    assert night.points == {MOM: 26, DAD: -10, SIS: 26, BROTHER: 26}


@pytest.mark.parametrize(
    ("number", "choice", "refusal"),
    [
        (0, "give QD JH", "choice 1: Dad cannot give JH QD, they must give 3 of their cards"),
        (0, "give QD JH AS", "choice 1: Dad cannot give JH QD AS, they do not hold AS"),
        (0, "give QD QD JH", "choice 1: Dad cannot give JH QD QD, QD is named twice"),
        (4, "play 9S", "choice 5: Aunt Jo cannot play 9S, they must follow clubs"),
        (1, None, "choice 2: Zoë cannot give 4S QH AC, Aunt Jo must give 3 of their cards"),
        (-1, None, "choice 45: the choices run out; Dad must play"),
    ],
)
def test_a_wrong_record_is_refused_in_one_line(number, choice, refusal, tmp_path, capsys):
    record = json.loads(EXAMPLE.read_text("utf-8"))
    choices = record["hands"][0]["choices"]
    if choice:
        choices[number][1] = choice
    else:
        del choices[number]
    (file := tmp_path / "wrong.json").write_text(json.dumps(record))
    assert main(["replay", str(file)]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert line.startswith(f"hand 1, {refusal}")


def test_steady_is_rid_of_the_queen_at_the_first_chance_and_says_why():
    deck = hearts_deck("2-AC", "2-QD QS 2H", "3-AH KD", "")
    night = new_night("hearts", 4, rules=NO_PASSING)
    hand = play(night, deck, "play 2D, play 2S, play 3C")
    view = hand.view([SIS])
    assert str(choose(GAMES["hearts"], "steady", view, random.Random())) == "play QS"
    assert advise(GAMES["hearts"], view, str).startswith("Play the Queen of Spades: you cannot")
