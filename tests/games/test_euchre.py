"""The rules of Euchre and Bid Euchre, on stacked decks, and what the table shows of them."""

import json
from pathlib import Path

import pytest

from familytable.cli import main
from familytable.engine.cards import write_cards
from familytable.engine.refusal import Refusal
from familytable.games import PRESENTERS
from familytable.words.speaker import Speaker
from tests.tables import BROTHER, DAD, MOM, SIS, cards, euchre_deck, go_on, new_night, play

RECORDS = Path(__file__).parents[1] / "records"
# Mom deals. Dad has five sure tricks in hearts, and the others none.
HANDS = "JH JD Q-AH", "9-QC 9S", "KC AC 10-QS", "9D 10D Q-AD"
SURE = euchre_deck(*HANDS, up="9H")
SIXES = euchre_deck("9-AH", "9-AC", "9-AS", "9-AD")


def legal(hand):
    return ", ".join(map(str, hand.request.moves))


def finish(night):
    hand = night.hand
    while night.hand:
        go_on(night, str(hand.request.first))
    return [hand.table.points[seat] for seat in night.seated]


def shown(night):
    hand = night.hand
    presenter = PRESENTERS[night.game.key](night.game, Speaker(night), hand.deal, dealt=True)
    for event in hand.view().events:
        presenter.hear(event)
    return presenter


@pytest.mark.parametrize(
    ("bidding", "points"),
    [
        ("trump H, discard 9D", [0, 2, 0, 2]),
        ("alone H, discard 9D", [0, 4, 0, 4]),
        ("pass, trump H, discard 9D", [0, 2, 0, 2]),
        ("pass, alone H", [0, 2, 0, 2]),
    ],
)
def test_a_march_a_lone_march_and_a_euchre(bidding, points):
    play(night := new_night("euchre", 4), SURE, bidding)
    assert finish(night) == points


@pytest.mark.parametrize(
    ("bidding", "points"), [("trump H", [0, 3, 0]), ("pass, trump H", [2, 2, 0])]
)
def test_with_three_the_maker_plays_against_both(bidding, points):
    hand = play(night := new_night("euchre", 3), euchre_deck(*HANDS[:3], up="9H"))
    assert legal(hand) == "pass, trump H"
    go_on(night, f"{bidding}, discard KC")
    assert finish(night) == points


def test_the_dealer_must_keep_the_card_turned_up():
    play(night := new_night("euchre", 4), SURE, "trump H")
    with pytest.raises(Refusal, match="they must keep the card that was turned up"):
        go_on(night, "discard 9H")


def test_a_dealer_who_sits_out_takes_nothing_up_and_the_first_who_plays_leads():
    hand = play(new_night("euchre", 4), SURE, "pass, alone H")
    assert (hand.request.kind, hand.request.seat, hand.table.cards[MOM]) == ("play", DAD, [])
    hand = play(new_night("euchre", 4), SURE, "pass, pass, alone H, discard 9D")
    assert hand.request.seat == SIS


def test_the_dealer_is_stuck_and_is_offered_the_longest_suit_first():
    hand = play(new_night("euchre", 4), SURE, "pass," * 7)
    assert legal(hand) == "trump D, trump C, trump S, alone D, alone C, alone S"
    assert hand.view().request.moves == ()


def test_a_free_dealer_may_pass_and_nobody_scores():
    night = new_night("euchre", 4, rules={"dealer": "free"})
    hand = play(night, SURE, "pass," * 8)
    assert (hand.request, hand.winners, hand.table.points.total()) == (None, [], 0)


def test_the_left_bower_is_a_trump_in_every_way():
    deck = euchre_deck("AD AH 9-JC", "JD 9D 9-JS", "Q-AC QS KS", "10D QD KD AS QH", up="9H")
    hand = play(night := new_night("euchre", 4), deck, "trump H, discard AS, play AH")
    assert hand.table.cards[SIS] == cards("9D 9-JS")
    hand = play(night := new_night("euchre", 4), deck, "trump H, discard AS")
    night.answer(next(move for move in hand.request.moves if str(move) == "play AD"))
    assert (legal(hand), hand.request.must) == (
        "play 9D",
        "follow diamonds, and the Jack of Diamonds is a trump",
    )
    assert write_cards(shown(night).arranged(cards("JH 9D JD AH 9S"))) == "9D 9S AH JD JH"
    assert list(map(shown(night).sorting.fan_of, cards("9D JD JH JS"))) == ["D", "H", "H", "S"]


def test_trumps_the_maker_the_tricks_and_the_last_trick_are_in_sight():
    play(night := new_night("euchre", 4), SURE, "alone H, discard 9D, play JH, play 9C")
    presenter = shown(night)
    middle = presenter.center()
    assert (middle.suit, middle.suit_as) == ("H", "Trumps: Dad is alone")
    assert middle.facts[-1] == "Tricks: makers 1, others 0"
    assert middle.recalled == tuple(zip((DAD, SIS, MOM), cards("JH 9C 9H"), strict=True))
    assert [presenter.status(seat).words for seat in (DAD, BROTHER)] == ["Maker took 1", "Sits out"]


def test_a_game_of_euchre_ends_at_ten_and_partners_win_it_together():
    night = new_night("euchre", 4)
    for hands in range(3):
        place = night.next_deal().seats.index(DAD)
        deck = euchre_deck(*HANDS[1 : place + 1], HANDS[0], *HANDS[place + 1 :], up="9H")
        assert len(night.games) == 0 and night.points.get(DAD, 0) == 4 * hands
        play(night, deck, "pass," * place + "alone H")
        finish(night)
    assert night.games[0].winners == [DAD, BROTHER]


def test_each_bid_must_be_higher_and_the_dealer_must_bid_after_three_passes():
    assert legal(play(new_night("bid-euchre", 4), SIXES, "bid 4")) == "pass, bid 5, bid 6"
    assert legal(play(new_night("bid-euchre", 4), SIXES, "pass," * 3)).startswith("bid 3")
    assert play(new_night("bid-euchre", 4), SIXES, "bid 6").request.kind == "trump"


@pytest.mark.parametrize(
    ("choices", "points"),
    [
        ("bid 3, pass, pass, pass, trump none", [0, 6, 0, 6]),
        ("bid 4, pass, pass, pass, trump H", [1, 5, 1, 5]),  # Mom has the left bower.
        ("bid 6, trump H", [1, -6, 1, -6]),
    ],
)
def test_every_trick_scores_unless_the_bidders_are_set(choices, points):
    play(night := new_night("bid-euchre", 4), SIXES, choices)
    assert finish(night) == points


def test_with_no_trumps_a_jack_is_below_the_queen():
    deck = euchre_deck("JH 9-KC", "QH AC 9-QS", "9H 10H KS AS 9D 10D", "J-AD KH AH")
    night = new_night("bid-euchre", 4)
    hand = play(night, deck, "bid 6, trump none, play JH, play 9H, play KH")
    assert (shown(night).center().suit, shown(night).center().suit_as) == (
        "",
        "No trumps: Dad bid 6",
    )
    assert hand.request.seat == MOM and hand.request.kind == "play"


@pytest.mark.parametrize(
    ("record", "was", "now", "cause"),
    [
        ("euchre", "alone S", "alone C", "hand 1, choice 5: Dad cannot alone C, they must pass or"),
        ("euchre", "discard JD", "discard QS", "hand 2, choice 4: Dad cannot discard QS, they do"),
        ("bid-euchre", "bid 3", "bid 7", "hand 1, choice 1: Dad cannot bid 7, they must pass or"),
        ("bid-euchre", '"JC AH', '"2C AH', "the deck lacks JC and has an extra 2C"),
    ],
)
def test_a_wrong_record_is_refused_in_one_line(record, was, now, cause, tmp_path, capsys):
    text = (RECORDS / f"{record}.json").read_text(encoding="utf-8").replace(was, now, 1)
    (path := tmp_path / "wrong.json").write_text(text, encoding="utf-8")
    assert main(["replay", str(path)]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line


def test_no_trumps_is_read_in_any_letter_case(tmp_path, capsys):
    record = {"format": 1, "game": "bid-euchre", "players": ["A", "B", "C", "D"]}
    hand = play(night := new_night("bid-euchre", record["players"]), SIXES, "bid 6, trump none")
    finish(night)
    choices = [[night.names[seat], move.upper()] for seat, move in hand.written().choices]
    record["hands"] = [{"deck": write_cards(SIXES), "choices": choices}]
    (path := tmp_path / "night.json").write_text(json.dumps(record))
    assert main(["replay", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["points"] == {"A": 0, "B": 6, "C": 0, "D": 6}
