"""The computer players and the advice."""

import random
import re
from itertools import combinations, product

import pytest
from msgspec.structs import replace

from familytable.bots import advise, choose
from familytable.engine.cards import COVERED, PACK, shuffled
from familytable.engine.events import Coins
from familytable.engine.hand import Hand
from familytable.engine.refusal import Refusal
from familytable.games import DEALT, GAMES
from familytable.games.tripoley.board import FAMILY, board_of
from familytable.games.tripoley.bots import playout, sale
from familytable.games.tripoley.bots.bits import BIT, bits
from familytable.games.tripoley.bots.memory import imagined_deals
from familytable.games.tripoley.play import BURIED, EXTRA, LEADABLE, known_buried
from familytable.night.entries import LastHands, Ruling
from familytable.night.stakes import Stakes
from tests.tables import (
    DAD,
    MOM,
    SIS,
    any_board,
    any_move,
    any_rules,
    board_night,
    cards,
    new_night,
    play,
    tripoley_deck,
    variant_night,
)

LEVELS = ("plain", "steady", "sharp")
NICKELS = Stakes("nickel").coins
TRIPOLEY = GAMES["tripoley"]
# Three at the table: Dad, Sis, then Mom, who deals.
POOR, MIDDLING, RICH = "2H 3H 3C 5C 7C 9C 3D 5D 7D 9D 3S 5S 7S", "4-9H", "10-AH"


def tables(key, seed):
    """A night for every seat count under every usual house rule, with thin stacks and prizes.

    In Tripoley, every variant too, and boards and rules picked at random.
    """
    game, chance = GAMES[key], random.Random(seed)
    usual = {name: [*rule.values][:2] for name, rule in game.rules.items() if rule.usual}
    kinds = [((), dict(zip(usual, values, strict=True))) for values in product(*usual.values())]
    kinds += [(variant.board, variant.rules) for variant in game.variants.values()]
    for seats in game.seats:
        others = [(any_board(chance), any_rules(key, chance)) for _ in range(10) if game.variants]
        for board, rules in kinds + others:
            coins = [chance.choice([-5, 10, 20, 25, 200, 200]) for _ in range(seats)]
            trays = list(dict(board) or game.piles)
            piles = {pile: chance.choice([0, 0, 7, 150]) for pile in trays}
            if board:
                night = board_night(board, seats, coins, rules, piles=piles)
            else:
                night = new_night(key, seats, coins, rules, piles=piles)
            if game.has_prizes:
                night.enter(LastHands((tuple(chance.sample(trays * 2, chance.randrange(3))),)))
            night.deal(shuffled(night.deck, chance))
            yield night, chance


def own_view(hand):
    return hand.view([hand.request.seat])


def choice(level, hand, seed=0):
    return str(choose(hand.game, level, own_view(hand), random.Random(seed)))


def advice(hand):
    return advise(hand.game, own_view(hand), NICKELS)


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("key", DEALT)
def test_every_move_is_legal(key, level):
    for night, chance in tables(key, level):
        while hand := night.hand:
            request = hand.request
            if request.forced and len(hand.steps) > 3:
                night.answer(request.first)
                continue
            move = choose(night.game, level, own_view(hand), chance)
            assert request.allows(move)
            night.answer(move)


@pytest.mark.usefixtures("hasty")
def test_advice_is_one_sentence_that_says_what_sharp_does():
    advised = set()
    for night, chance in tables("tripoley", "advice"):
        while hand := night.hand:
            if not hand.request.forced:
                said, view = advice(hand), own_view(hand)
                move = choose(TRIPOLEY, "sharp", view, chance)
                what = NICKELS(move.amount) if move.amount else move.card and move.card.name
                opening = " ".join(filter(None, [move.verb.title(), move.card and "the", what]))
                assert re.fullmatch(f"{opening}[:,] [^.]+[.]", said)
                assert len(said) <= 150
                advised.add(move.verb)
            night.answer(any_move(hand.request, chance))
    assert advised == set("keep swap ask sell bid pass lead check bet call fold".split())


def test_there_is_advice_only_for_the_viewers_own_real_choice():
    hand = play(night := new_night("tripoley"), tripoley_deck(POOR, MIDDLING, RICH, ""))
    assert advice(hand)
    assert advise(TRIPOLEY, hand.view(), NICKELS) == ""
    assert advise(TRIPOLEY, hand.view([DAD]), NICKELS) == ""
    while hand.request:
        assert bool(advice(hand)) != hand.request.forced
        night.answer(hand.request.moves[0])
    assert advise(TRIPOLEY, hand.view([MOM]), NICKELS) == ""
    assert advice(new_night("grandmas").deal(shuffled(PACK * 2, random.Random(1)))) == ""


@pytest.mark.usefixtures("hasty")
def test_reshuffling_hidden_cards_changes_neither_choice_nor_advice():
    compared = []
    for night, chance in [*tables("tripoley", "secrets")][::3]:
        while hand := night.hand:
            if not hand.request.forced and (other := reshuffled(hand, chance)):
                for level in LEVELS:
                    assert choice(level, other) == choice(level, hand)
                assert advice(other) == advice(hand)
                compared.append(hand.request.kind)
            night.answer(any_move(hand.request, chance))
    assert all(compared.count(kind) >= 10 for kind in ("keep", "ask", "bid", "bet", "lead"))


def reshuffled(hand, chance):
    """The hand so far with other hidden cards, if some can be found that play the same way."""
    seat = hand.request.seat
    seen = {
        card
        for event in hand.events
        if event.why in ("play", "held", "shows") or getattr(event, "target", None) == seat
        for card in event.cards
    }
    hidden = [place for place, card in enumerate(hand.deck) if card not in seen]
    for count in (len(hidden), 8, 4, 4, 2, 2):  # Late in a hand, most shuffles would show.
        deck, places = list(hand.deck), chance.sample(hidden, min(count, len(hidden)))
        for place, source in zip(places, places[1:] + places[:1], strict=True):
            deck[place] = hand.deck[source]
        other = Hand(hand.game, hand.deal, deck)
        try:
            for step in hand.steps:
                other.answer(step.move)
        except Refusal:
            continue
        if course(other) == course(hand) and holdings(other) != holdings(hand):
            return other
    return None


def course(hand):
    paid = [event for event in hand.events if isinstance(event, Coins) or event.why == "shows"]
    return [step.seat for step in hand.steps], paid, hand.request


def holdings(hand):
    return {place: set(held) for place, held in hand.table.cards.items()}


def test_plain_keeps_asks_the_least_and_passes():
    night = new_night("tripoley", rules={"sale": "dealer-decides"})
    hand = night.deal(tripoley_deck("", "", POOR, RICH))
    while not hand.request.forced:
        night.answer(choose(TRIPOLEY, "plain", own_view(hand), random.Random(0)))
    assert [str(step.move) for step in hand.steps] == ["keep", "ask 1", "pass", "pass"]


def leading_red():
    """Dad's ace of clubs ends the first run. Hearts take him out; diamonds give the lead away."""
    deck = tripoley_deck("8-AC 2D 10-AH", "3-AD 2S", "3-AS 2H", "2-7C 3-9H")
    return play(new_night("tripoley"), deck, "keep, pass, pass")


def test_plain_leads_at_random():
    assert {choice("plain", leading_red(), seed) for seed in range(12)} == {"lead 2D", "lead 10H"}


@pytest.mark.parametrize("level", ["steady", "sharp"])
class TestThinkingPlayers:
    def test_swap_a_poor_hand_and_keep_a_rich_one(self, level):
        poor, rich = tripoley_deck("", "", POOR, ""), tripoley_deck("", "", RICH, "")
        assert choice(level, play(new_night("tripoley"), poor)) == "swap"
        assert choice(level, play(new_night("tripoley"), rich)) == "keep"

    def test_bid_on_a_poor_hand_up_to_a_limit(self, level):
        poor, rich = tripoley_deck(POOR, "", "", ""), tripoley_deck(RICH, "", "", "")
        assert choice(level, play(new_night("tripoley"), poor, "keep")) == "bid 1"
        assert choice(level, play(new_night("tripoley"), poor, "keep, bid 1, bid 30")) == "pass"
        assert choice(level, play(new_night("tripoley"), rich, "keep")) == "pass"

    def test_bid_more_for_fuller_trays(self, level):
        night = new_night("tripoley", piles={"ace": 300})
        hand = play(night, tripoley_deck(POOR, "", "", ""), "keep, bid 1, bid 30")
        assert choice(level, hand).startswith("bid")

    def test_pass_when_a_ruling_empties_the_stack(self, level):
        hand = play(night := new_night("tripoley"), tripoley_deck(POOR, "", "", ""), "keep")
        night.enter(Ruling(DAD, SIS, 95, "a loan"))
        assert choice(level, hand) == "pass"

    @pytest.mark.parametrize(("stack", "price"), [(13, "ask 4"), (10**6, "ask 999")])
    def test_ask_no_more_than_can_be_paid_or_asked(self, level, stack, price):
        night = new_night("tripoley", 3, stack, {"sale": "dealer-decides"}, piles={"ace": 10**5})
        assert choice(level, play(night, PACK, "keep")) == price

    def test_lead_toward_their_hearts(self, level):
        assert choice(level, leading_red()) == "lead 10H"


def test_advice_gives_the_figures_on_the_table():
    poor, rich = tripoley_deck(POOR, "", "", ""), tripoley_deck("", "", RICH, "")
    assert advice(play(new_night("tripoley"), poor, "keep")).startswith(
        "Bid 1 nickel: you hold no tray cards with 27 nickels on the board, and the extra hand is"
    )
    assert re.match(
        r"Keep: your cards can win (18|21) of the 27 nickels",
        advice(play(new_night("tripoley"), rich)),
    )
    assert advice(leading_red()).startswith("Lead the Ten of Hearts: it takes 3 nickels at once")


def test_the_worth_of_an_unseen_hand_is_the_average_of_all_that_it_can_be():
    piles = {tray: 2**power for power, tray in enumerate(FAMILY.trays)}
    view = own_view(play(new_night("tripoley", 6, piles=piles), PACK))
    unseen = cards("8-10C 8-10D 8-KH 2S")
    hands = list(combinations(unseen, len(view.cards[EXTRA])))
    average = sum(FAMILY.worth(hand, view.coins) for hand in hands) / len(hands)
    assert sale.unseen_worth(view, set(PACK) - set(unseen)) == pytest.approx(average)


def test_imagined_deals_fit_what_the_seat_has_seen():
    lacking = fitted = 0
    for night, chance in [*tables("tripoley", "memory")][::3]:
        while hand := night.hand:
            if hand.request.kind == "lead":
                view, places = own_view(hand), [*hand.deal.seats, BURIED]
                real = [hand.table.cards[place] for place in places]
                [imagined] = imagined_deals(view, 1)
                assert [held.bit_count() for held in imagined] == list(map(len, real))
                assert sum(imagined) == sum(map(bits, real))
                lie = dict(zip(places, imagined, strict=True))
                sure = {place: set(view.cards[place]) - {COVERED} for place in places}
                given_up = {c for e in view.events if e.why == "given-up" for c in e.cards}
                sure[BURIED].update(known_buried(view.events), given_up - {COVERED})
                assert all(bits(sure[place]) & ~lie[place] == 0 for place in places)
                for event in view.events:
                    if event.why == "cannot-lead":
                        lacking += 1
                        color = bits(card for card in PACK if card.suit in LEADABLE[event.word])
                        fitted += not lie[event.seat] & color
            night.answer(any_move(hand.request, chance))
    assert fitted > 0.95 * lacking > 50  # The dealing is greedy, so a rare one does not fit.


def test_an_imagined_hand_pays_what_the_real_one_does():
    compared = 0
    for night, _ in tables("tripoley", "playout"):
        hand = night.hand
        while hand.request.kind != "begin":
            night.answer(hand.request.moves[0])
        seats, before = hand.deal.seats, dict(hand.table.coins)
        held, runs = [hand.table.cards[seat] for seat in seats], playout.Runs(hand.deal)
        trays = board_of(hand.deal).card_trays
        if any(sum(bool(tray.won_by(cards)) for cards in held) > 1 for tray in trays):
            continue  # The playout ignores a race for ranks in a row.
        dealt = list(map(bits, held))
        foreseen = [playout.Prospects(hand.view([seat]), seat).outcome(dealt) for seat in seats]
        while request := hand.request:
            move = request.moves[0]
            if request.kind == "lead":
                cards = hand.table.cards[request.seat]
                led = runs.lead(bits(cards), playout.suits_of(request.word))
                move = replace(move, cards=tuple(card for card in cards if BIT[card] == led))
            night.answer(move)
        assert foreseen == [(night.coins[s] - before[s], s in hand.winners) for s in seats]
        compared += 1
    assert compared > 200


# Six at the table, so that a hand has seven or eight cards. Mom deals, and speaks first.
ROYAL, NOTHING = "10-AS 2D 3D", "2C 3H 4D 5S 7C 8H 9D"


def betting(dealer, choices=""):
    night = variant_night("boxed", 6, rules={"extra": "dead"})
    return play(night, tripoley_deck(*[""] * 5, dealer, "10-AH"), choices)


@pytest.mark.parametrize("level", ["steady", "sharp"])
def test_thinking_players_bet_a_good_hand_and_fold_a_bad_one(level):
    a_bet_comes_round = "check, bet 5, call, call, fold, fold"
    assert choice(level, betting(ROYAL)) == "bet 5"
    assert choice(level, betting(ROYAL, a_bet_comes_round)) == "bet 10"
    assert choice(level, betting(NOTHING)) == "check"
    assert choice(level, betting(NOTHING, a_bet_comes_round)) == "fold"


def test_plain_never_bets_and_cannot_be_bluffed():
    assert choice("plain", betting(ROYAL)) == "check"
    assert choice("plain", betting(NOTHING, "bet 5")) == "call"


def test_advice_on_a_bet_names_the_hand_and_the_price():
    assert advice(betting(NOTHING, "check, bet 5, call, call, fold, fold")) == (
        "Fold: with Nine high you should hardly ever win,"
        " which is not worth 5 nickels for a tray of 21."
    )
