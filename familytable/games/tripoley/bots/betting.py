"""The sums and the manners of the betting, which `steady` and `sharp` share."""

import random
from bisect import bisect_left
from collections import Counter
from functools import cache

from familytable.engine.events import Call, Seat
from familytable.engine.requests import Move, Request
from familytable.engine.table import View
from familytable.games.tripoley.board import board_of
from familytable.games.tripoley.bots.bits import BIT, poker_hand
from familytable.games.tripoley.codes import Why
from familytable.kit.betting import by_the_odds
from familytable.kit.poker import Poker

BET_FROM, RAISE_FROM = 0.5, 0.7  # Chances of winning.
_SAMPLE = 500


def standing(hand: Poker, cards: int) -> float:
    """The share of hands, picked from this many cards, that it beats."""
    return bisect_left(_usual_hands(cards), hand) / _SAMPLE


@cache
def _usual_hands(cards: int) -> list[Poker]:
    chance, pack = random.Random(cards), list(BIT.values())
    return sorted(poker_hand(sum(chance.sample(pack, cards))) for _ in range(_SAMPLE))


def rivals(view: View, seat: Seat) -> list[Seat]:
    folded = {e.seat for e in view.events if isinstance(e, Call) and e.why == Why.FOLD}
    return [other for other in view.deal.seats if other != seat and other not in folded]


def bets_made(view: View) -> Counter[Seat | None]:
    return Counter(bet.seat for bet in _bets(view))


def in_the_tray(view: View) -> int:
    return view.coins[board_of(view.deal).poker or ""]


def answer(view: View, request: Request, chance: float) -> Move:
    return by_the_odds(request, chance, in_the_tray(view), (BET_FROM, RAISE_FROM))


def _bets(view: View) -> list[Call]:
    return [e for e in view.events if isinstance(e, Call) and e.why in (Why.FIRST_BET, Why.RAISE)]
