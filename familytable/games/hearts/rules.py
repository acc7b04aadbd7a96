"""Hearts: pass three cards, follow suit, and take as few hearts as you can, or all of them."""

from collections.abc import Iterable, Sequence
from functools import partial

from familytable.engine.cards import CLUBS, HEARTS, PACK, Card, read_cards
from familytable.engine.events import Call, Cards, Points, Seat
from familytable.engine.game import Game, HouseRule, Script, for_points
from familytable.engine.honors import CLEAN, Outcome, tally
from familytable.engine.requests import Pick, Request, Together, only
from familytable.engine.scoring import Scoring
from familytable.engine.table import Deal, Table
from familytable.engine.zones import SeenBy, Shape, Zone
from familytable.games.hearts import INFO
from familytable.kit.dealing import HELD, deal_round
from familytable.kit.tricks import (
    PLAY,
    TRICK,
    WON,
    Trick,
    a_card,
    following,
    gather,
    play_trick,
    taker,
)

QUEEN, JACK = read_cards("QS JD")
GIFT = Zone("gift", SeenBy.OWNER, Shape.TRICK, per_seat=True, title="Cards to pass")
GIVE, ALL_POINTS = "give", 26
_LEFT_OUT = {3: read_cards("2D"), 5: read_cards("2D 2C")}  # So that the deck comes out even.


def deck(players: int) -> Sequence[Card]:
    return [card for card in PACK if card not in _LEFT_OUT.get(players, ())]


def play(table: Table, deal: Deal) -> Script[None]:
    yield Call("deal", deal.dealer)
    yield from deal_round(table, deal.seats)
    yield from _pass_cards(table, deal)

    lowest = min(card for card in deck(len(deal.seats)) if card.suit == CLUBS)
    [leader] = (seat for seat in deal.seats if lowest in table.cards[seat])
    yield Call("opens", leader, (lowest,))
    while table.cards[leader]:
        trick = yield from play_trick(deal.in_turn(leader), partial(_ask, table, deal))
        leader, count = taker(trick), penalty(trick.values())
        yield Call("costly-trick" if count else "trick", leader, (trick[leader],), count)
        yield from gather(trick, leader)
        if QUEEN in trick.values():
            yield Call("queen", leader, (QUEEN,))
        if JACK in trick.values() and deal.rules["jack"] == "on":
            yield Call("jack", leader, (JACK,))

    yield from _score(table, deal)


def penalty(cards: Iterable[Card]) -> int:
    return sum(13 if card == QUEEN else card.suit == HEARTS for card in cards)


def passing(deal: Deal) -> int:
    """How many places to the left this hand's cards go, which may be none."""
    turns = (1, -1, 2, 0) if len(deal.seats) == 4 else (1, -1, 0)
    return turns[deal.number % len(turns)] if deal.rules["passing"] == "on" else 0


def _pass_cards(table: Table, deal: Deal) -> Script[None]:
    if not (places := passing(deal)):
        return
    picks = {seat: Pick(tuple(table.cards[seat]), range(3, 4)) for seat in deal.seats}
    yield Together(
        tuple(Request(seat, GIVE, pick=pick) for seat, pick in picks.items()),
        lambda seat, move: [Cards(move.cards, seat, GIFT.of(seat), "pick")],
    )
    yield Call(f"pass{places:+}")
    for seat in deal.seats:
        yield Cards(
            tuple(table.cards[GIFT.of(seat)]), GIFT.of(seat), deal.after(seat, places), GIVE
        )


def _ask(table: Table, deal: Deal, seat: Seat, trick: Trick) -> Request:
    held = table.cards[seat]
    taken = [card for each in deal.seats for card in table.cards[WON.of(each)]]
    if not (taken or trick):
        return only(seat, PLAY, min(card for card in held if card.suit == CLUBS))
    allowed, must = following(held, trick) if trick else ([], "")
    if not (allowed or taken):
        allowed = [card for card in held if not penalty([card])]
        must = "keep hearts and the Queen of Spades off the first trick"
    elif not trick and not any(card.suit == HEARTS for card in taken):
        allowed = [card for card in held if card.suit != HEARTS]
        must = "lead another suit until a heart has been played"
    return a_card(seat, held, allowed, must)


def _score(table: Table, deal: Deal) -> Script[None]:
    taken = {seat: table.cards[WON.of(seat)] for seat in deal.seats}
    points = {seat: penalty(cards) for seat, cards in taken.items()}
    for shooter in [seat for seat in deal.seats if points[seat] == ALL_POINTS]:
        yield Call("moon", shooter, tuple(card for card in PACK if penalty([card])))
        points = {seat: ALL_POINTS - count for seat, count in points.items()}
    for seat, count in points.items():
        yield Points(seat, count - 10 * (JACK in taken[seat] and deal.rules["jack"] == "on"))


def _shot_the_moon(hand: Outcome) -> bool:
    """By the score, which is all that a hand with a real deck has."""
    return sum(hand.points.values()) > ALL_POINTS and hand.scored <= 0


HONORS = (tally("Moons shot", "shot the moon {}", _shot_the_moon), CLEAN)
GAME = for_points(
    Game(
        key="hearts",
        info=INFO,
        deck=deck,
        zones=(HELD, GIFT, TRICK, WON),
        rules={
            "target": HouseRule("A game ends at", {100: "100 points", 50: "50 points"}),
            "passing": HouseRule(
                "Before the play", {"on": "Pass three cards", "off": "No passing"}
            ),
            "jack": HouseRule(
                "The Jack of Diamonds", {"off": "Is a plain card", "on": "Takes off 10"}
            ),
        },
        play=play,
        feats=("moon",),
        honors=HONORS,
        retractable=("pick",),
        winner="Fewest points",
    ),
    Scoring(low_wins=True),
)
