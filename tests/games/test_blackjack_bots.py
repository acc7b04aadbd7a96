"""`sharp` at Blackjack, against odds that are worked out exactly, card by card."""

import random
from collections import Counter
from functools import cache

import pytest

from familytable import bots
from familytable.engine.cards import PACK, read_cards
from familytable.engine.requests import Move
from familytable.games.blackjack.bots import sharp
from familytable.games.blackjack.rules import DOUBLE, HIT, STAND, value
from tests.tables import new_night


def asked(held, up, beside="", hole="4S"):
    """The view of somebody who holds these against the dealer, with a neighbor's cards beside."""
    hands = [read_cards(each) for each in (held, beside, f"{up} {hole}") if each]
    top = [card for lap in zip(*hands, strict=True) for card in lap]
    night = new_night("blackjack", len(hands))
    hand = night.deal([*top, *(Counter(PACK * 2) - Counter(top)).elements()])
    while hand.request.kind != "play":
        night.answer(hand.request.first)
    return night.game, hand.view([hand.request.seat])


def exactly(held, up):
    """What standing, hitting and doubling are worth, with every card drawn taken out."""

    def count(cards):
        return sum(cards) + 10 * (1 in cards and sum(cards) <= 11)

    def draws(gone, but=0):
        left = {c: (32 if c == 10 else 8) - gone.count(c) for c in range(1, 11) if c != but}
        return [(card, n / sum(left.values())) for card, n in left.items() if n > 0]

    @cache
    def dealer(mine, theirs):
        if count(theirs) >= 17:
            end = count(theirs)
            return 1 if end > 21 else (count(mine) > end) - (count(mine) < end)
        but = {(1,): 10, (10,): 1}.get(theirs, 0)
        return sum(p * dealer(mine, add(theirs, c)) for c, p in draws(mine + theirs, but))

    def add(cards, card):
        return tuple(sorted((*cards, card)))

    def stand(mine):
        return -1 if count(mine) > 21 else dealer(mine, (up,))

    @cache
    def best(mine):
        return stand(mine) if count(mine) >= 21 else max(stand(mine), after_one(best, mine))

    def after_one(then, mine):
        return sum(p * then(add(mine, card)) for card, p in draws((*mine, up)))

    return {STAND: stand(held), HIT: after_one(best, held), DOUBLE: 2 * after_one(stand, held)}


@pytest.mark.sample(up="10D")
@pytest.mark.sample(up="7D")
@pytest.mark.parametrize("up", [f"{rank}D" for rank in "2 3 4 5 6 7 8 9 10 A".split()])
@pytest.mark.parametrize("held", ["5C 4H", "9C 2H", "10C 2H", "10C 6H", "AC 7H"])
def test_close_calls_cost_next_to_nothing_beside_exact_play(held, up):
    game, view = asked(held, up)
    exact = exactly(tuple(map(value, read_cards(held))), value(*read_cards(up)))
    assert sharp.worths(view, view.request) == pytest.approx(exact, abs=0.025)
    assert exact[bots.advised_move(game, view)] > max(exact.values()) - 0.005


@pytest.mark.parametrize(
    ("held", "up", "verb"),
    [
        ("AC AH", "10D", "split"),
        ("8C 8H", "9D", "split"),
        ("9C 9H", "7D", "stand"),
        ("9C 9H", "8D", "split"),
        ("KC QH", "6D", "stand"),
        ("5C 5H", "6D", "double"),
        ("4C 4H", "5D", "split"),
        ("2C 2H", "8D", "hit"),
        ("AC 7H", "8D", "stand"),
    ],
)
def test_pairs_and_the_advice_that_explains_them(held, up, verb):
    game, view = asked(held, up)
    assert bots.choose(game, "sharp", view, random.Random()) == Move(verb)
    assert bots.advise(game, view, str).startswith(f"{verb.title()}: ")


def test_it_counts_the_cards_that_are_face_up_and_no_other():
    def verb(beside, hole="4S"):
        return bots.advised_move(*asked("10C 6H", "10D", beside, hole)).verb

    assert (verb("KS QS"), verb("5C 5H")) == ("hit", "stand")
    assert {verb("KS QS", hole) for hole in ("2S", "5S", "KH")} == {"hit"}


def test_it_bets_the_limit():
    night = new_night("blackjack", 2, rules={"limit": 10})
    hand = night.deal(PACK * 2)
    assert bots.advised_move(night.game, hand.view([hand.request.seat])) == Move("bet", 10)
