"""Euchre: take up a card or name a suit, and win three tricks of five, with a partner or alone."""

from collections import Counter

from familytable.engine.cards import SUITS, Card
from familytable.engine.events import DECK, Call, Cards, Points, Seat
from familytable.engine.game import Game, HouseRule, Script, for_points
from familytable.engine.honors import tally
from familytable.engine.requests import Move, Request, one_of
from familytable.engine.scoring import Scoring
from familytable.engine.table import Deal, Table
from familytable.engine.zones import SeenBy, Shape, Zone
from familytable.games.euchre import INFO
from familytable.kit.dealing import deal_round
from familytable.kit.euchre.rules import (
    ALONE,
    PASSING,
    TRUMP,
    ZONES,
    Contract,
    deck,
    longest_first,
    play_tricks,
)

TURNED = Zone("turned", SeenBy.ALL, Shape.PILE, title="The card turned up")
TURN_UP, TURN_DOWN, ORDER, NAME, DISCARD = "turn-up", "turn-down", "order", "name", "discard"
SCORING = Scoring(target=10, partners=True)


def play(table: Table, deal: Deal) -> Script[None]:
    yield Call("deal", deal.dealer)
    yield from deal_round(table, deal.seats, each=5)
    up = table.cards[DECK][0]
    yield Cards((up,), DECK, TURNED.name, TURN_UP)

    if made := (yield from _bidding(table, deal, ORDER, [up.suit])):
        yield from _take_up(table, deal, up, made)
    else:
        yield Cards((up,), TURNED.name, DECK, TURN_DOWN)
        made = yield from _bidding(table, deal, NAME, [s for s in SUITS if s != up.suit])
    if not made:
        yield Call("thrown-in")
        return

    resting = deal.after(made.maker, 2) if made.alone else None
    if resting is not None:
        yield Cards(tuple(table.cards[resting]), resting, DECK, "sit-out")
    playing = [seat for seat in deal.seats if seat != resting]
    yield from _score(deal, made, (yield from play_tricks(table, playing, made.trumps)))


def worth(tricks: int, alone: bool, players: int) -> int:
    """What the makers score, or below zero what each of the others does."""
    if tricks < 5:
        return 1 if tricks >= 3 else -2
    return 3 if players == 3 else 4 if alone else 2


def _bidding(table: Table, deal: Deal, kind: str, suits: list[str]) -> Script[Contract | None]:
    verbs = (TRUMP, ALONE) if len(deal.seats) == 4 else (TRUMP,)
    for seat in deal.seats:
        stuck = kind == NAME and seat == deal.dealer and deal.rules["dealer"] == "stuck"
        offered = longest_first(suits, table.cards[seat]) if stuck else suits
        makes = tuple(Move(verb, suit=suit) for verb in verbs for suit in offered)
        move = yield Request(seat, kind, makes if stuck else (PASSING, *makes), open=not stuck)
        yield Call(move.verb, seat, word=move.suit)
        if move != PASSING:
            return Contract(seat, move.suit, move.verb == ALONE)
    return None


def _take_up(table: Table, deal: Deal, up: Card, made: Contract) -> Script[None]:
    dealer = deal.dealer
    if made.alone and dealer == deal.after(made.maker, 2):
        yield Cards((up,), TURNED.name, DECK, "left-out")
        return
    others = sorted(table.cards[dealer])
    yield Cards((up,), TURNED.name, dealer, "take-up")
    move = yield one_of(dealer, DISCARD, others, "keep the card that was turned up")
    yield Cards(move.cards, dealer, DECK, DISCARD)


def _score(deal: Deal, made: Contract, taken: Counter[Seat]) -> Script[None]:
    tricks = sum(taken[seat] for seat in SCORING.side(deal, made.maker))
    points = worth(tricks, made.alone, len(deal.seats))
    if points > 0:
        yield Call({1: "made", 4: "lone-march"}.get(points, "march"), made.maker, count=tricks)
        yield Points(made.maker, points)
        return
    yield Call("euchred", made.maker, count=tricks)
    for places in (1, 2) if len(deal.seats) == 3 else (1,):
        yield Points(deal.after(made.maker, places), -points)


GAME = for_points(
    Game(
        key="euchre",
        info=INFO,
        deck=deck,
        zones=(*ZONES, TURNED),
        rules={
            "dealer": HouseRule(
                "If everybody passes twice",
                {"stuck": "The dealer must name trumps", "free": "Nobody scores"},
            )
        },
        play=play,
        feats=("lone-march",),
        honors=(
            tally(
                "Loners made", "took every trick alone {}", lambda hand: "lone-march" in hand.feats
            ),
        ),
        winner="Most points",
    ),
    SCORING,
)
