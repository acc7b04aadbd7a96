"""Computer players for Poker. `plain` calls everything, and `steady` plays its own cards.

`sharp` reads the others from what they draw and bet, and now and then bluffs.
"""

import random
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, combinations
from math import prod
from typing import NamedTuple

from familytable.engine.cards import PACK, Card
from familytable.engine.events import Call, Seat
from familytable.engine.honors import times
from familytable.engine.requests import Move, Request
from familytable.engine.scoring import POT
from familytable.engine.table import View
from familytable.games.poker.rules import DISCARD, STAND
from familytable.kit import betting
from familytable.kit.bots import Bots, InWords, whims
from familytable.kit.poker import Kind, Poker, judge

_HANDS, _DRAWS = 1500, 24  # Imagined for the others, and for the seat's own draw.
_BLUFFS = 0.3  # Of the chances for one.


def thrown(held: Sequence[Card]) -> tuple[Card, ...]:
    """What the usual player throws away."""
    hand, ranks = judge(held), Counter(card.rank for card in held)
    if hand.kind >= Kind.STRAIGHT:
        return ()
    for four in combinations(sorted(held), 4) if hand.kind == Kind.HIGH_CARD else ():
        if len({card.suit for card in four}) == 1 or four[3].rank - four[0].rank == 3:
            return tuple(card for card in held if card not in four)
    return tuple(sorted(card for card in held if ranks[card.rank] == 1)[:3])


class _Imagined(NamedTuple):
    after: Poker
    drew: int
    before: Poker


@cache
def _usual_hands() -> list[_Imagined]:
    """From the worst after the draw."""
    chance, hands = random.Random(0), []
    for _ in range(_HANDS):
        held, stock = (cards := chance.sample(PACK, 8))[:5], cards[5:]
        gone = thrown(held)
        after = [card for card in held if card not in gone] + stock[: len(gone)]
        hands.append(_Imagined(judge(after), len(gone), judge(held)))
    return sorted(hands)


def _standing(hand: Poker) -> int:
    """How many of the usual hands it beats."""
    return bisect_left(_usual_hands(), hand, key=lambda each: each.after)


@cache
def _strengths() -> list[tuple[float, float]]:
    """Of each usual hand, from 0 to 1, before the draw and after it."""
    before = sorted(each.before for each in _usual_hands())
    return [
        (bisect_left(before, each.before) / _HANDS, at / _HANDS)
        for at, each in enumerate(_usual_hands())
    ]


@cache
def _likely(deeds: tuple[tuple[str, int], ...]) -> list[float]:
    """The chance that somebody who has done these things holds less than each usual hand."""
    cuts = {"check": (0, 0.75), "call": (0.55, 0.97), "first-bet": (0.7, 1), "raise": (0.88, 1)}

    def weight(hand: _Imagined, strengths: tuple[float, float]) -> float:
        drawn, chance = False, 1.0
        for why, count in deeds:
            if why in cuts:
                chance *= 1 if cuts[why][0] <= strengths[drawn] <= cuts[why][1] else 0.12
            else:
                drawn, chance = True, chance * (1 if hand.drew == count else 0.03)
        return chance

    below = list(accumulate(map(weight, _usual_hands(), _strengths()), initial=0))
    return [each / below[-1] for each in below]


def _rivals(view: View, seat: Seat) -> list[tuple[tuple[str, int], ...]]:
    """What each of the others who is still in has done."""
    deeds: dict[Seat | None, list[tuple[str, int]]] = {s: [] for s in view.deal.seats if s != seat}
    for event in view.events:
        if isinstance(event, Call) and event.seat in deeds and event.why != "deal":
            deeds[event.seat].append((event.why, 0 if event.why in betting.SAID else event.count))
    return [tuple(done) for done in deeds.values() if (betting.FOLD.verb, 0) not in done]


def _has_drawn(view: View) -> bool:
    return any(event.why == "last-bets" for event in view.events)


def _chance(view: View, request: Request, reading: bool) -> float:
    """Of having the best hand at the end."""
    held, chance = view.cards[request.seat], whims(view, request)
    gone, unseen = () if _has_drawn(view) else thrown(held), [c for c in PACK if c not in held]
    kept = [card for card in held if card not in gone]
    ends = [judge(kept + chance.sample(unseen, len(gone))) for _ in range(_DRAWS if gone else 1)]
    rivals = [_likely(deeds if reading else ()) for deeds in _rivals(view, request.seat)]
    return sum(prod(rival[at] for rival in rivals) for at in map(_standing, ends)) / len(ends)


def _draw(view: View, request: Request) -> Move:
    gone = thrown(view.cards[request.seat])
    return Move(DISCARD, cards=gone) if gone else STAND


def plain(view: View, request: Request) -> Move:
    if request.kind == DISCARD:
        return _draw(view, request)
    return betting.CALL if betting.to_call(request) else betting.CHECK


def steady(view: View, request: Request) -> Move:
    if request.kind == DISCARD:
        return _draw(view, request)
    return betting.by_the_odds(request, _chance(view, request, False), view.coins[POT], (0.5, 0.8))


def sharp(view: View, request: Request) -> Move:
    return _draw(view, request) if request.kind == DISCARD else _bet(view, request)[0]


def _bet(view: View, request: Request) -> tuple[Move, float]:
    chance, rivals = _chance(view, request, True), _rivals(view, request.seat)
    move = betting.by_the_odds(request, chance, view.coins[POT], (0.58, 0.75))
    # Nobody has shown strength, there are few to get past, and the hand cannot win by itself.
    ripe = move == betting.CHECK and _has_drawn(view) and len(rivals) <= 2 and chance < 0.15
    if ripe and request.amounts and whims(view, request).random() < _BLUFFS:
        return Move(betting.BET, request.amounts[-1]), chance
    return move, chance


def advise(view: View, request: Request, coins: InWords) -> str:
    if request.kind == DISCARD:
        held = view.cards[request.seat]
        if not (gone := thrown(held)):
            return f"Keep all five: you have {judge(held).name}."
        why = "the other four may make a flush or a straight"
        if len(gone) > 1 or judge(held).kind > Kind.HIGH_CARD:
            why = f"keep {judge(held).name}, and draw to it"
        return f"Throw the {', the '.join(card.name for card in gone)}: {why}."
    move, chance = _bet(view, request)
    tens = min(9, round(chance * 10))
    odds = f"you are best about {times(tens)} in 10" if tens else "you are hardly ever best"
    if move.amount:
        why = odds if chance > 0.5 else "it is a bluff, and they may fold"
        return f"Bet {coins(move.amount)}: {why}."
    pays = {"call": ", and the pot pays for that", "fold": ", too seldom for the price"}
    return f"{move.verb.title()}: {odds}{pays.get(move.verb, '')}."


BOTS = Bots({"plain": plain, "steady": steady, "sharp": sharp}, advise)
