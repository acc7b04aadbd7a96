"""What holds for any hand of Grandma's Game or Tripoley, on any board.

What each seat may know is worked out here from their rules, and not from their zones.
"""

import random
import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from familytable.engine.cards import COVERED, PACK, Card, shuffled, write_cards
from familytable.engine.events import Call, Cards, Coins
from familytable.engine.refusal import Refusal
from familytable.games import GAMES
from familytable.night.entries import LastHands, SitIn, SitOut
from familytable.night.live_hand import LiveHand
from familytable.record.reading import read_record
from familytable.record.writing import write_record
from familytable.words.speaker import Speaker
from tests.effort import tries
from tests.tables import any_board, any_move, any_rules, board_night, new_night

MOST_STEPS = 500
BY_NAME = {card.name: card for card in PACK}
STACKS = st.integers(-20, 15) | st.integers(16, 90)


@pytest.mark.parametrize(
    ("key", "seats"),
    [(key, seats) for key in ("grandmas", "tripoley") for seats in GAMES[key].seats],
)
@settings(derandomize=True, deadline=None, max_examples=tries(5, 12))
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_any_night(key, seats, data, seed):
    game, chance = GAMES[key], random.Random(seed)
    rules = {name: st.sampled_from(list(rule.values)) for name, rule in game.rules.items()}
    coins = data.draw(st.lists(STACKS, min_size=seats, max_size=seats), label="stacks")
    night = new_night(key, seats, coins, data.draw(st.fixed_dictionaries(rules), label="rules"))

    check_night(night, coins, data, chance)


@pytest.mark.sample(seats=2)
@pytest.mark.sample(seats=9)
@pytest.mark.parametrize("seats", GAMES["tripoley"].seats)
@settings(derandomize=True, deadline=None, max_examples=25)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_any_board(seats, data, seed):
    chance = random.Random(seed)
    coins = data.draw(st.lists(STACKS, min_size=seats, max_size=seats), label="stacks")
    night = board_night(any_board(chance), seats, coins, any_rules("tripoley", chance))
    check_night(night, coins, data, chance)


def check_night(night, coins, data, chance):
    game, seats = night.game, len(coins)
    for number in range(2):  # The whole table, then with some away.
        some_seats = st.sets(st.integers(0, seats - 1), max_size=(seats - 2) * number)
        away = data.draw(some_seats, label="away")
        for seat in sorted(away ^ night.away):
            night.enter(SitOut(seat) if seat in away else SitIn(seat))
        if game.has_prizes:
            some_piles = st.lists(st.sampled_from(list(game.piles)), max_size=3)
            prize = data.draw(some_piles, label="prize")
            night.enter(LastHands((tuple(prize),)))
        hand = night.deal(shuffled(night.deck, chance))
        while hand.request:
            assert len(hand.steps) < MOST_STEPS, "the hand does not end"
            night.answer(any_move(hand.request, chance))
            check_conserved(hand, sum(coins))
        assert night.coins == dict(hand.table.coins)
        assert all(night.coins[seat] == hand.deal.coins[seat] for seat in away)
        for steps in (chance.randrange(4), chance.randrange(len(hand.steps))):
            viewers = chance.choice([(), *((seat,) for seat in night.seated)])
            check_secrets(night, hand, steps, viewers, chance)

    for payments in (True, False):
        reading = read_record(write_record(night, payments))
        assert reading.notes == []
        assert (reading.night.coins, reading.night.finished_hands) == (
            night.coins,
            night.finished_hands,
        )


def check_conserved(hand, coins):
    table = hand.table
    assert table.coins.total() == coins
    assert all(table.coins[pile] >= 0 for pile in hand.game.piles)
    assert sorted(card for held in table.cards.values() for card in held) == sorted(hand.deck)


def check_secrets(night, whole, steps, viewers, chance):
    """Rearrange what the viewers cannot see. If play goes the same way, so must their view."""
    hand = again(whole, whole.deck, steps)
    known = seen_by(hand, viewers)
    assert {card for held in hand.view(viewers).cards.values() for card in held} <= {
        COVERED,
        *known,
    }
    assert named_in_talk(night, hand) <= {*seen_by(hand, ()), *stops(hand)}

    hidden = []
    for place, card in enumerate(hand.deck):
        if known[card]:
            known[card] -= 1
        else:
            hidden.append(place)
    other = hand
    for _ in range(4 if len(hidden) > 1 else 0):
        deck, (a, b) = list(other.deck), chance.sample(hidden, 2)
        deck[a], deck[b] = deck[b], deck[a]
        tried = again(whole, deck, steps)
        if tried and course(tried) == course(hand):
            other = tried
    assert other.view(viewers) == hand.view(viewers)
    assert Speaker(night).sentences(other.events) == Speaker(night).sentences(hand.events)


def again(whole, deck, steps):
    """The first steps of a hand on another deck, if they can be taken there."""
    hand = LiveHand(whole.game, whole.deal, write_cards(deck))
    try:
        for step in whole.steps[:steps]:
            hand.answer(step.move)
    except Refusal:
        return None
    return hand


def course(hand):
    """What an onlooker learns by the rules: who did what, what was paid, whose turn it is."""
    request = hand.request
    return (
        [(step.seat, step.move) for step in hand.steps],
        [event for event in hand.events if isinstance(event, Coins)],
        [event for event in hand.events if event.why in ("shows", "stop-buried")],
        request and (request.seat, request.kind, request.kind == "play" and request.moves),
    )


def seen_by(hand, viewers):
    """The cards that the rules let these seats see before the hand is over."""
    known = Counter()
    for event in hand.events:
        if isinstance(event, Cards):
            public = event.why == "play" or hand.game.key == "grandmas"
            if public or event.target in viewers:
                known.update(event.cards)
        elif event.why in ("out", "blocked"):
            return Counter(hand.deck)  # The leftovers play their poker with every card face up.
        elif event.why in ("held", "shows"):
            known.update(event.cards)
    return known if len(hand.deck) > 52 else Counter(set(known))


def stops(hand):
    """The card above one just played, which everyone can tell is not to be had."""
    plays = [
        (event.cards[0], following)
        for event, following in zip(hand.events, [*hand.events[1:], None], strict=True)
        if event.why == "play"
    ]
    return [
        Card(card.rank + 1, card.suit)
        for card, following in plays
        if isinstance(following, Call | Coins)
    ]


def named_in_talk(night, hand):
    said = " ".join(Speaker(night).sentences(hand.events))
    return {BY_NAME[name] for name in re.findall("|".join(BY_NAME), said)}
