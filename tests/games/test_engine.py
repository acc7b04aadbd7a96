"""What the engine offers to games that are still to be written."""

import pytest
from msgspec.structs import replace

from familytable.engine.cards import COVERED, PACK, read_cards
from familytable.engine.events import Cards, Points
from familytable.engine.game import Game, for_points
from familytable.engine.hand import Hand
from familytable.engine.info import GameInfo
from familytable.engine.refusal import Refusal
from familytable.engine.requests import Move, Pick, Request, only, read_move
from familytable.engine.scoring import Scoring
from familytable.engine.table import Deal
from familytable.engine.zones import HAND, SeenBy, Shape, Zone
from familytable.kit.dealing import deal_round

NAMES = ["Mom", "Aunt Jo", "Zoë"]
TWO, THREE = read_cards("2C 3C")


def hand_of(play, scoring=None):
    zones = (Zone(HAND, SeenBy.OWNER, Shape.FAN, per_seat=True),)
    game = Game("trial", GameInfo("Trial", "", range(4, 5), ""), zones, play)
    game = for_points(game, scoring) if scoring else game
    return Hand(game, Deal((0, 1, 2, 3), game.defaults, {}), PACK)


def seat_of(name):
    return next((seat for seat, each in enumerate(NAMES) if each.lower() == name.lower()), None)


@pytest.mark.parametrize(
    ("text", "move", "written"),
    [
        ("GIVE qs 2c 9d", Move("give", cards=read_cards("2C 9D QS")), "give 2C 9D QS"),
        ("play 8c h", Move("play", cards=read_cards("8C"), suit="H"), "play 8C H"),
        ("trump s", Move("trump", suit="S"), "trump S"),
        ("ask 10 aunt jo", Move("ask", rank=10, seat=1), "ask 10 Aunt Jo"),
        ("ask k ZOË", Move("ask", rank=13, seat=2), "ask K Zoë"),
        ("challenge mom", Move("challenge", seat=0), "challenge Mom"),
        ("ask 10", Move("ask", 10), "ask 10"),
    ],
)
def test_a_move_is_read_in_any_case_and_stored_without_names(text, move, written):
    assert read_move(text, seat_of) == move
    assert move.written(NAMES) == written
    assert read_move(str(move)) == move


@pytest.mark.parametrize("text", ["", "play 8C 3", "3 bid", "bid -1"])
def test_what_is_no_move_is_refused(text):
    with pytest.raises(Refusal, match="is not a choice"):
        read_move(text, seat_of)


def test_a_move_that_names_a_stranger_says_so():
    with pytest.raises(Refusal, match='"Nobody" is not one of the players'):
        read_move("ask 10 Nobody", seat_of)


def test_a_card_that_was_seen_to_go_into_a_hand_is_not_followed_out_of_it():
    def play(table, deal):
        yield from deal_round(table, deal.seats, each=1)
        yield Cards((TWO,), 0, 1, "shown", face_up=True)
        yield only(0, "wait")
        yield Cards((TWO,), 1, 2, "drawn")
        yield Cards((THREE,), 1, 2, "drawn")
        yield only(0, "wait")

    hand = hand_of(play)
    assert hand.view([3]).events[-1].cards == (TWO,)
    assert hand.view([0]).cards[1] == [COVERED] * 2
    hand.answer(Move("wait"))
    assert (hand.view([0]).cards[1], hand.view([0]).cards[2]) == ([], [COVERED] * 3)
    assert {TWO, THREE} < {*hand.view([2]).cards[2]}


def test_the_choices_of_a_request_are_hidden_unless_it_is_declared_open():
    request = Request(0, "ask", (Move("ask", rank=7, seat=1),), must="ask for a rank you hold")
    assert request.seen([1]) == Request(0, "ask")
    assert request.seen([0]) == request
    assert replace(request, open=True).seen([1]).moves == request.moves
    assert request.forced and not request.plainly_forced


def test_a_pick_is_of_any_few_cards_each_once():
    request = Request(0, "discard", (Move("stand"),), pick=Pick((TWO, THREE), range(1, 3)))
    allowed = ["stand", "discard 2C", "discard 3C 2C"]
    assert all(request.allows(read_move(move)) for move in allowed)
    refused = ["discard", "discard 2C 2C", "discard 4C", "give 2C", "discard 2C H"]
    assert not any(request.allows(read_move(move)) for move in refused)
    assert request.options == "stand or discard 1 to 2 of their cards"


def test_partners_sit_opposite_and_each_has_the_points_of_the_side():
    def play(table, deal):
        yield Points(1, 2)

    hand = hand_of(play, Scoring(target=2, partners=True))
    assert (dict(hand.table.points), hand.winners) == ({1: 2, 3: 2}, [1, 3])
    assert [event.seat for event in hand.events if event.why == "game-won"] == [1, 3]


def test_a_hand_in_which_all_score_alike_has_no_winner():
    def play(table, deal):
        yield from (Points(seat, 1) for seat in deal.seats)

    assert hand_of(play, Scoring(target=9)).winners == []
