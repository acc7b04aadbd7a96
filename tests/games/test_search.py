"""The search of the trick games: what it imagines, how it plays that out, and what it may see."""

import random
from collections import Counter
from itertools import islice

import pytest

from familytable.bots import advise, choose
from familytable.engine.cards import shuffled
from familytable.engine.hand import Hand
from familytable.engine.table import Deal
from familytable.games import BOTS, GAMES
from familytable.games.bid_euchre import bots as bid_euchre
from familytable.games.euchre.bots import decisions as euchre
from familytable.games.hearts.bots import decisions as hearts
from familytable.kit.search.pack import each
from familytable.kit.search.standing import chance_of_winning
from familytable.kit.tricks import PLAY, WON
from tests.games.harness import any_night, steps_of_a_hand, twin_of
from tests.games.positions import position
from tests.tables import any_move, any_rules
from tools.match import Match

PLAYS = {"hearts": hearts.Play, "euchre": euchre.Play, "bid-euchre": bid_euchre.Play}
TABLES = [(key, seats) for key in PLAYS for seats in GAMES[key].seats]


def choices(key, seats, chance, hands):
    """Each real choice in hands that are played at random."""
    for _ in range(hands):
        for hand in steps_of_a_hand(any_night(key, seats, chance), chance):
            if not hand.request.forced:
                yield hand, hand.request, hand.view([hand.request.seat])


@pytest.mark.sample(count=5)
@pytest.mark.parametrize("count", [5, 30])
@pytest.mark.parametrize(("key", "seats"), TABLES)
def test_changing_only_hidden_cards_never_changes_a_choice_or_its_reason(key, seats, count):
    chance, game, compared = random.Random(seats), GAMES[key], 0
    for hand, request, view in choices(key, seats, chance, 100):
        if chance.random() < 0.15 and (twin := twin_of(hand, [request.seat], chance)) is not hand:
            other = twin.view([request.seat])
            assert choose(game, "sharp", view, chance) == choose(game, "sharp", other, chance)
            assert advise(game, view, str) == advise(game, other, str)
            if (compared := compared + 1) == count:
                return
    pytest.fail("too few hands could be rearranged")


@pytest.mark.parametrize(("key", "seats"), TABLES)
def test_the_real_deal_and_every_imagined_one_fit_what_the_seat_has_seen(key, seats):
    for hand, request, view in choices(key, seats, random.Random(seats), 3):
        if request.kind != PLAY:
            continue
        play = PLAYS[key](view, request)
        real = [play.pack.of(hand.table.cards[seat]) for seat in view.deal.seats]
        for hands in (real, *islice(play.deals(), 3)):
            assert [cards.bit_count() for cards in hands] == [cards.bit_count() for cards in real]
            assert sum(hands).bit_count() == sum(real).bit_count()
            assert hands[play.me] == real[play.me] and not sum(hands) & ~play.now.out
            for cards, known, voids in zip(hands, play.known.held, play.now.voids, strict=True):
                assert cards & known == known and not cards & voids


def test_it_remembers_its_pass_and_the_card_that_was_taken_up():
    gifts = "give QC KC AC, give 2D 3D 4D, give 2H 3H 4H, give 2S 3S 4S, 2C KC 2D 5S AC 3D 2H"
    _, view = position("hearts", "2-AC|2-AD|2-AH|2-AS", gifts)
    play = hearts.Play(view, view.request)
    assert [str(play.pack.card(card)) for card in each(play.known.held[1])] == ["QC"]
    _, view = position("euchre", "AS 9-QC|9-KS|9-KD|10-AH|9H", "trump H, discard 10H")
    play = euchre.Play(view, view.request)
    assert [str(play.pack.card(card)) for card in each(play.known.held[3])] == ["9H"]


def test_the_maker_is_thought_to_hold_the_right_bower():
    _, view = position("euchre", "AS 9-QC|9-KS|9-KD|10-AH|9H", "pass, pass, trump H, discard 10H")
    play = euchre.Play(view, view.request)
    right, deals = 1 << 23, list(islice(play.deals(), 320))
    maker, passed = (sum(bool(hands[seat] & right) for hands in deals) for seat in (2, 1))
    assert maker > 2 * passed > 0


def test_deals_that_fit_the_voids_are_equally_likely():
    """Dealing to one seat after another would favor some."""
    chance = random.Random(5)
    for _, request, view in choices("hearts", 4, chance, 20):
        if request.kind == PLAY and len(view.cards[request.seat]) == 3:
            play = hearts.Play(view, request)
            drawn = Counter(islice(play.known.deals(play.now.voids), 4000))
            if 8 <= len(drawn) <= 20 and len({*play.now.voids}) == 4:
                assert max(drawn.values()) < 1.5 * min(drawn.values())
                return
    pytest.fail("no such ending came up")


@pytest.mark.parametrize(("key", "seats"), TABLES)
def test_a_playout_is_the_hand_that_the_rules_allow_and_give(key, seats):
    """So the search's own copy of the rules cannot drift from the game's."""
    chance, game = random.Random(seats), GAMES[key]
    for number in range(25):
        deal = Deal(tuple(range(seats)), any_rules(key, chance), {}, number=number)
        hand = Hand(game, deal, shuffled(game.deck(seats), chance))
        while hand.request.kind != PLAY or chance.random() < 0.7 * (len(hand.steps) < 12):
            hand.answer(any_move(hand.request, chance))
        play = PLAYS[key](hand.view([hand.request.seat]), hand.request)
        thumb, pack, at = play.thumb, play.pack, play.now
        if key == "hearts":
            thumb.shooter = chance.randrange(-1, seats)
        taken = thumb.play_out(at, [pack.of(hand.table.cards[seat]) for seat in deal.seats])
        while request := hand.request:
            if request.kind == PLAY:
                card = thumb.choice(at, pack.of(hand.table.cards[request.seat]))
                [move] = (move for move in request.moves if move.card == pack.card(card))
                at = thumb.played(at, card)
            hand.answer(move if request.kind == PLAY else request.first)
        assert taken == [*at.taken] == [pack.of(hand.table.cards[WON.of(s)]) for s in deal.seats]


def test_at_hearts_it_keeps_the_queen_from_somebody_whom_she_would_put_out():
    """The game would end, and with it the chance of catching the leader."""
    hands = "2C AC 2-7D 2-6S|3C QS 7-9S 8-JD 2-5H|4-8C 10S JS KS 6-10H|9-KC Q-AD AS J-AH"
    for points, thrown in (((40, 20, 50, 50), True), ((90, 30, 5, 50), False)):
        game, view = position("hearts", hands, "2C 3C 8C KC 9C AC", points, passing="off")
        assert (str(choose(game, "sharp", view, random.Random())) == "play QS") == thrown


def test_the_chance_of_winning_follows_the_score():
    chances = [chance_of_winning([mine, 6], 10, 0.9, 1) for mine in (0, 6, 9, 10)]
    assert 0 < chances[0] < chances[1] == 0.5 < chances[2] < chances[3] == 1
    assert chance_of_winning([20, 20, 100], 100, 7, 5, low_wins=True) == 0.5


def test_a_review_blames_a_blunder_and_not_what_sharp_would_do():
    hands = "2-5C 2-6D QS 2-4H|6-8C KS 4S 7-10D 5-8H|9-JC 2S 3S 5S JD QD 9-KH|Q-AC 6-JS AS KD AD AH"
    _, view = position("hearts", hands, "2C 8C JC AC 7S QS", passing="off")
    duck, take = (BOTS["hearts"].review(view, view.request, move) for move in view.request.moves)
    assert duck is None and 9 < take.cost < 15 and "Four of Spades" in take.advice


@pytest.mark.parametrize(("key", "seats"), TABLES)
def test_steady_beats_plain(key, seats):
    game, chance = GAMES[key], random.Random(1)
    match, deal = Match(game, "steady", "plain", 0, 0), Deal(tuple(range(seats)), game.defaults, {})
    deals = 8 if key == "hearts" else 40
    result = sum(match.result(deal, shuffled(game.deck(seats), chance)) for _ in range(deals))
    assert result / deals < 0.8 * 26 / seats if key == "hearts" else result > 0


@pytest.mark.sample(key="euchre", seats=4)
@pytest.mark.parametrize(("key", "seats"), TABLES)
def test_any_move_can_be_reviewed(key, seats):
    chance, slips = random.Random(1), []
    for _, request, view in choices(key, seats, chance, 1 if key == "hearts" else 3):
        if key != "hearts" or chance.random() < 0.4:
            slips.append(BOTS[key].review(view, request, any_move(request, chance)))
    assert any(slips) and not all(slips)
    assert all(slip.cost > 0 and slip.advice.endswith(".") for slip in slips if slip)
