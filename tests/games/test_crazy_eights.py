"""The rules of Crazy Eights."""

import random

import pytest

from familytable.bots import choose
from familytable.engine.hand import Hand
from familytable.engine.refusal import Refusal
from familytable.engine.requests import read_move
from familytable.engine.table import Deal
from familytable.games import GAMES
from familytable.games.crazy_eights.rules import worth
from tests.tables import DAD, MOM, SIS, cards, go_on, new_night, play, stacked

HANDS = "2H QH AH 8S 5C", "3D 4D 9S KS 7H", "6D 7D 10S JS 6H"  # Dad, Sis, Mom.
LEVELS = "steady", "sharp"


def dealt(choices="", stock="5H", hands=HANDS, **rules):
    night = new_night("crazy-eights", len(hands), rules=rules)
    return night, play(night, stacked("crazy-eights", *hands, each=5, stock=stock), choices)


def test_an_eight_cannot_start_the_pile_and_goes_under_the_stock():
    _, hand = dealt(stock="8C 8D 5H")
    assert hand.table.cards["pile"] == cards("5H")
    assert hand.table.cards["deck"][-2:] == cards("8C 8D")


def test_an_eight_names_the_suit_that_must_follow():
    night, hand = dealt("play 8S D")
    assert [str(move) for move in hand.request.moves] == ["play 3D", "play 4D"]
    with pytest.raises(Refusal, match="they must play a diamond or an Eight"):
        night.answer(read_move("play 9S"))


def test_whoever_can_play_must():
    night, _ = dealt()
    with pytest.raises(Refusal, match="cannot draw"):
        night.answer(read_move("draw"))
    with pytest.raises(Refusal, match="they must play 8S C or play 8S D"):
        night.answer(read_move("play 8S"))


@pytest.mark.parametrize(("draw", "drawn", "played"), [("until", 3, True), ("one", 1, False)])
def test_drawing(draw, drawn, played):
    _, hand = dealt("play 5C", "5H 2D 2S 9C", draw=draw)
    sis = [e for e in hand.events if e.why == "drawn" and e.target == SIS]
    assert (len(sis), cards("9C")[0] in hand.table.cards["pile"]) == (drawn, played)


@pytest.mark.parametrize(
    ("card", "specials", "next_up", "sis_holds"),
    [("QH", "off", SIS, 5), ("QH", "on", MOM, 5), ("AH", "on", MOM, 5), ("2H", "on", MOM, 7)],
)
def test_specials(card, specials, next_up, sis_holds):
    night, hand = dealt(specials=specials)
    night.answer(read_move(f"play {card}"))
    assert (hand.request.seat, len(hand.table.cards[SIS])) == (next_up, sis_holds)
    if card == "AH":
        night.answer(hand.request.first)
        assert hand.request.seat == SIS


def test_the_card_that_starts_the_pile_is_not_special():
    _, hand = dealt(stock="QC", specials="on")
    assert hand.request.seat == DAD


def test_what_cards_are_worth():
    assert [worth([card]) for card in cards("8C KD JH 10S 7C AD")] == [50, 10, 10, 10, 7, 1]


def test_the_pile_is_turned_over_once_and_a_blocked_hand_scores_nothing():
    """With a short deck, in which only the last card of the stock is left to draw."""
    dads, moms = cards("9H 2C 3C 4C 6C 7C 10C"), cards("KH 2D 3D 4D 6D 7D 10D")
    deck = [*(card for lap in zip(dads, moms, strict=True) for card in lap), *cards("5H JS")]
    game = GAMES["crazy-eights"]
    hand = Hand(game, Deal((DAD, MOM), game.defaults, {}), deck)
    while hand.request:
        hand.answer(hand.request.first)
    drawn = [card for event in hand.events if event.why == "drawn" for card in event.cards]
    assert drawn == cards("JS 5H 9H")
    assert hand.table.cards["pile"] == cards("KH 5H 9H")
    assert "blocked" in [event.why for event in hand.events] and not hand.table.points


def test_sharp_goes_back_to_the_suit_that_the_next_player_drew_on():
    hands = "5H 9H 9C KC KH", "3D 4D 10S KS 7C", "6D 7D 9S JS 6H"
    night, hand = dealt("play 5H", "5C 2D 2S 5S", hands)
    go_on(night, "play 9S")
    moves = [choose(night.game, level, hand.view([DAD]), random.Random()) for level in LEVELS]
    assert list(map(str, moves)) == ["play 9C", "play 9H"]
