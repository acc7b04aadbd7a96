"""Hands played with a real deck: their money, their record, and their undoing."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from familytable.engine.cards import PACK, shuffled
from familytable.engine.events import Coins
from familytable.engine.refusal import Refusal
from familytable.games import GAMES
from familytable.games.tripoley.board import board_of
from familytable.games.tripoley.payments import by_holding
from familytable.games.tripoley.real_deck.implied import implied
from familytable.kit.pad import Ended, Left, Paid, Sold, Won
from familytable.night import entries as e
from familytable.record.reading import read_record
from familytable.record.writing import write_record
from tests.tables import (
    BROTHER,
    DAD,
    MOM,
    SIS,
    any_board,
    any_move,
    any_rules,
    board_night,
    new_night,
    said,
    stacks,
)

SCORED = {
    "sold": ["Dad", 3],
    "trays": {"queen": ["Sis"], "8-9-10": ["Dad", "Mom"]},
    "out": "Mom",
    "left": {"Dad": 4, "Sis": 2, "Brother": 6},
}
MARKS = (
    *(Sold(DAD, 3), Won("queen", (SIS,)), Won("8-9-10", (DAD, MOM))),
    *(Ended(MOM), Left(DAD, 4), Left(SIS, 2), Left(BROTHER, 6)),
)


def record(*hands, **more):
    players = ["Mom", "Dad", "Sis", "Brother"]
    night = {"format": 1, "game": "tripoley", "players": players, "coins": 100, "hands": hands}
    return json.dumps(night | more).encode()


def score(night, *marks):
    night.deal_real_deck()
    for mark in marks:
        night.mark(mark)


def as_the_family_would_write(hand, names):
    """A dealt hand's `scored`, from what happened at the table."""
    scored = {"trays": {}, "paid": [], "left": {}}
    for event in hand.events:
        match event:
            case Coins(buyer, _, price, "sale"):
                scored["sold"] = [names[buyer], price]
            case Coins(payer, tray, coins, "bet" | "fine"):
                scored["paid"].append([names[payer], tray, coins])
            case Coins(tray, winner, _, "heart" | "held" | "completed" | "poker"):
                scored["trays"].setdefault(tray, []).append(names[winner])
    for seat in hand.deal.seats:
        if seat in hand.winners:
            scored["out"] = names[seat]
        else:
            scored["left"][names[seat]] = len(hand.table.cards[seat])
    return scored


@pytest.mark.sample(seats=2)
@pytest.mark.sample(seats=9)
@pytest.mark.parametrize("seats", GAMES["tripoley"].seats)
@settings(derandomize=True, deadline=None, max_examples=40)
@given(
    board=st.just("any") | st.sampled_from(list(GAMES["tripoley"].variants)),
    data=st.data(),
    seed=st.integers(0, 2**32),
)
def test_a_dealt_hand_entered_again_as_scored_moves_the_same_coins(seats, board, data, seed):
    game, chance = GAMES["tripoley"], random.Random(seed)
    rules = {name: st.sampled_from(list(rule.values)) for name, rule in game.rules.items()}
    coins = data.draw(st.lists(st.integers(-20, 120), min_size=seats, max_size=seats))
    board = any_board(chance) if board == "any" else game.variants[board].board
    dealt = board_night(board, seats, coins, data.draw(st.fixed_dictionaries(rules)))
    hands = []
    for _ in range(3):
        away = data.draw(st.sets(st.integers(0, seats - 1), max_size=seats - 2), label="away")
        for seat in sorted(away ^ dealt.away):
            dealt.enter(e.SitOut(seat) if seat in away else e.SitIn(seat))
        prize = data.draw(st.lists(st.sampled_from(list(dealt.game.piles)), max_size=2))
        dealt.enter(e.LastHands((tuple(prize),)))
        hands.append(hand := dealt.deal(shuffled(PACK, chance)))
        while hand.request:
            dealt.answer(any_move(hand.request, chance))

    written = json.loads(write_record(dealt, payments=False))
    for each, hand in zip(written["hands"], hands, strict=True):
        del each["deck"]
        each.pop("choices", None)
        each["scored"] = as_the_family_would_write(hand, dealt.names)
    scored = read_record(json.dumps(written).encode()).night

    assert scored.coins == dealt.coins
    for ours, theirs in zip(scored.finished_hands, dealt.finished_hands, strict=True):
        assert sorted(ours.played.payments, key=repr) == sorted(theirs.played.payments, key=repr)
        assert ours.played.winners == theirs.played.winners


CROWDED = {  # Trays that share many cards.
    **{name: name for name in ("9H", "10H", "JH", "QH", "KH", "QH KH", "10H JH", "9H JH KH")},
    **{name: name for name in ("9 10", "9 10 J", "J Q", "Q K")},
}


def test_whatever_is_implied_by_some_trays_of_a_dealt_hand_did_happen():
    chance, proved = random.Random(1), 0
    for _ in range(300):
        night = board_night(CROWDED, chance.randint(2, 4), rules=any_rules("tripoley", chance))
        hand = night.deal(shuffled(PACK, chance))
        while hand.request:
            night.answer(any_move(hand.request, chance))
        written = as_the_family_would_write(hand, range(9))
        won, out = written["trays"], written.get("out")
        for ended in (False, True) * 3:
            told = {tray: won[tray] for tray in won if chance.random() < 0.5}
            for name, seats in implied(hand.deal, told, ended, out if ended else None).items():
                tray, proved = board_of(hand.deal).trays[name], proved + 1
                raced = tray.any_suit and not by_holding(tray, hand.deal.rules)
                assert name in won and (raced or set(seats) <= set(won[name]))
    assert proved > 500


@pytest.mark.parametrize("payments", [False, True])
def test_a_record_that_left_queen_king_unpaid_keeps_its_money(payments):
    told = record({"scored": SCORED | {"trays": {"queen": ["Sis"], "king": ["Sis"]}}})
    reading = read_record(write_record(read_record(told).night, payments))
    assert (reading.notes, stacks(reading.night)) == ([], [114, 84, 97, 85])
    assert reading.night.coins["queen-king"] == 4


def test_a_scored_hand_pays_and_is_told():
    night = read_record(record({"scored": SCORED})).night
    assert stacks(night) == [116, 86, 93, 85]
    assert said(night)[3:7] == [
        "Dad pays Mom 3 chips for the extra hand.",
        "Sis takes the Queen tray: 4 chips.",
        "Dad and Mom share the 8-9-10 tray: 2 chips each.",
        "Mom is out and wins the hand!",
    ]
    assert [account.wins for account in night.accounts] == [1, 0, 0, 0]


def test_a_blocked_hand_pays_the_pot_and_leaves_the_prize_up():
    blocked = {"paid": [["sis", "POT", 2]], "left": {"Mom": 1, "Dad": 11, "Sis": 2, "Brother": 3}}
    night = read_record(record({"scored": blocked, "prize": ["ace"]})).night
    assert (stacks(night), night.coins["pot"], night.prize()) == ([90, 80, 87, 88], 23, ("ace",))


LEFT = SCORED["left"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"sold": ["Mom", 3]}, "Mom is the dealer, and cannot buy the extra hand"),
        ({"sold": ["Dad", 0]}, "the extra hand costs at least 1 coin"),
        ({"sold": ["Dad", 92]}, "Dad cannot pay 92, as their stack is only 91"),
        ({"sold": ["Al", 3]}, 'sold: "Al" is not one of the players'),
        ({"sold": "Dad"}, "sold: expected a [list], got text"),
        ({"paid": [["Dad", "pot", -1]]}, "a bet or a fine is from 1 to 1,000,000 coins"),
        ({"trays": {"pot": ["Mom"]}}, "the pot is won by going out"),
        ({"trays": {"kitty": ["Mom"]}}, "the kitty is won by going out"),
        ({"trays": {"nine": ["Mom"]}}, 'has no tray "nine"'),
        ({"trays": {"ace": []}}, "nobody is named"),
        ({"trays": {"ace": ["Mom", "Dad"]}}, "the Ace tray cannot be shared"),
        ({"trays": {"8-9-10": ["Mom", "mom"]}}, "Mom is named twice"),
        ({"trays": {"ace": ["Mom"], "Ace": ["Dad"]}}, "the Ace tray has been taken already"),
        ({"trays": {"king": ["Mom"], "queen-king": ["Dad"]}}, "as Mom had the King of Hearts"),
        ({"left": LEFT | {"Dad": 12}}, "Dad cannot have 12 cards left, as no hand was dealt more"),
        ({"left": LEFT | {"Dad": 0}}, "Dad did not go out, and so has at least 1 card left"),
        ({"left": LEFT | {"Mom": 1}}, "Mom went out, and so has no cards left"),
        ({"left": LEFT | {"dad": 1}}, "the cards of Dad have been counted already"),
        ({"left": {"Dad": 4, "Sis": 2}}, "the cards left are missing for Brother"),
        ({"out": None}, "the cards left are missing for Mom"),
        ({"winner": "Mom"}, 'unknown key "winner"'),
    ],
)
@pytest.mark.parametrize("money", [{}, {"payments": []}])
def test_what_cannot_be_is_refused_with_its_hand_and_cause(change, cause, money):
    with pytest.raises(Refusal) as refused:
        read_record(record({"scored": SCORED | change, **money}))
    assert str(refused.value).startswith("hand 1")
    assert cause in str(refused.value)


@pytest.mark.parametrize(
    ("hand", "more", "cause"),
    [
        ({"away": ["Sis"]}, {}, "Sis is not in this hand"),
        ({"deck": "2C"}, {}, 'a "scored" hand cannot have "deck" too'),
        ({"choices": [["Mom", "keep"]]}, {}, 'a "scored" hand cannot have "choices" too'),
        ({"scored": None}, {}, 'missing key "deck"'),
        ({"winners": ["Dad"]}, {}, "the winners listed are not"),
        ({}, {"game": "grandmas"}, "cannot be scored from a real deck"),
        ({}, {"computers": {"Sis": "plain"}}, "the computer cannot hold real cards for Sis"),
        ({}, {"rules": {"combinations": "played"}}, "the 8-9-10 tray cannot be shared"),
        ({}, {"rules": {"extra": "dead"}}, "the extra hand is never sold"),
        ({}, {"variant": "rummoli"}, 'has no tray "8-9-10"'),
        (
            {"scored": SCORED | {"trays": {"poker": ["Mom"]}}},
            {"variant": "michigan-rummy"},
            "Mom won the poker with cards left, so is not out",
        ),
    ],
)
def test_a_scored_hand_must_suit_its_table(hand, more, cause):
    with pytest.raises(Refusal, match=f"^hand 1.*{cause}"):
        read_record(record({"scored": SCORED} | hand, **more))


def test_taps_in_any_order_come_back_from_an_export_with_the_same_money():
    night = new_night("tripoley", 4)
    score(night, Won("ace", (DAD,)), Paid((MOM, SIS), "king", 2))
    night.enter(e.Ruling("king", BROTHER, 7, "spilled"))
    for mark in (Ended(SIS), Left(MOM, 1), Won("king", (SIS,)), Sold(SIS, 5), Left(DAD, 2)):
        night.mark(mark)
    night.mark(Left(BROTHER, 3))
    assert stacks(night) == [93, 93, 95, 95]
    for payments in (True, False):
        reading = read_record(exported := write_record(night, payments))
        assert (reading.notes, reading.night.coins) == ([], night.coins)
        assert write_record(reading.night, payments) == exported


def test_every_tap_is_undone_in_turn_through_the_end_of_a_hand():
    night, history = new_night("tripoley", 4), []
    night.enter(e.LastHands((("ace",), ())))

    def tap(do, *what):
        history.append((night.coins_now, night.prize(), list(night.entries)))
        do(*what)

    for buyer in (DAD, SIS):
        tap(night.deal_real_deck)
        tap(night.mark, Sold(buyer, 2))
        tap(night.enter, e.Ruling(MOM, "jack", 1, "forgot"))
        for mark in MARKS[1:]:
            tap(night.mark, mark)
    assert len(night.finished_hands) == 2
    while history:
        night.undo()
        assert (night.coins_now, night.prize(), night.entries) == history.pop()


def test_a_refused_mark_changes_nothing():
    night = new_night("tripoley", 4)
    score(night, *MARKS[:4])
    before = night.hand.written()
    for mark in (Left(DAD, 20), Won("queen", (SIS,)), Sold(SIS, 1), Ended(DAD)):
        with pytest.raises(Refusal):
            night.mark(mark)
    assert night.hand.written() == before


def test_bets_and_fines_go_in_before_their_trays_pay_and_each_is_told():
    paid = [["Mom", "poker", 3], ["Dad", "poker", 2], *[["Sis", "rummoli", 1]] * 2]
    scored = {"paid": paid, "trays": {"poker": ["Mom", "Dad"]}, "out": "Mom", "left": LEFT}
    night = read_record(record({"scored": scored}, variant="rummoli")).night
    assert (stacks(night), night.coins["poker"]) == ([110, 89, 87, 85], 1)
    assert said(night)[3:8] == [
        "Mom puts up 3 chips.",
        "Dad puts up 2 chips.",
        *["Sis pays a fine of 1 chip into the Rummoli tray."] * 2,
        "Mom and Dad tie at poker, and each take 4 chips.",
    ]


def test_a_blocked_hand_costs_nothing_with_no_tray_for_going_out():
    blocked = {"scored": {"left": LEFT | {"Mom": 1}}}
    assert stacks(read_record(record(blocked, board={"ace": "AH"})).night) == [99] * 4
