"""What one seat can tell about the cards that it cannot see, and deals that fit."""

import random
from collections import defaultdict
from collections.abc import Iterator

from familytable.engine.cards import COVERED, PACK, Card
from familytable.engine.events import Call, Cards, Coins, Place
from familytable.engine.table import View
from familytable.games.tripoley.bots.bits import BIT, SUIT, bits
from familytable.games.tripoley.codes import Why
from familytable.games.tripoley.play import (
    ANY_SUIT,
    BURIED,
    EXTRA,
    LEADABLE,
    PLAYED,
    known_buried,
    wanted_after,
)


def imagined_deals(view: View, count: int) -> Iterator[list[int]]:
    """Ways in which the cards may lie: each seat's hand in dealing order, then the spare hand."""
    places = list[Place]([*view.deal.seats, EXTRA if view.cards[EXTRA] else BURIED])
    held, barred = _remembered(view)
    known = [held[place] for place in places]
    placed = sum(known) | bits(view.cards[PLAYED])
    unseen = [bit for bit in BIT.values() if not bit & placed]
    gaps = [
        (turn, missing, barred[place] & ~placed)
        for turn, place in enumerate(places)
        if (missing := len(view.cards[place]) - known[turn].bit_count())
    ]
    gaps.sort(key=lambda gap: -gap[2].bit_count())  # The hardest hand to fill picks first.
    # Seeded by what the seat knows, so that a bidder's limit and the advice never waver.
    chance = random.Random(placed)
    for _ in range(count):
        hands, pool = known.copy(), sorted(unseen, key=lambda _: chance.random())
        for turn, missing, bar in gaps:
            picks = sorted(pool, key=lambda bit: bit & bar > 0)[:missing] if bar else pool[:missing]
            hands[turn] |= sum(picks)
            pool = [bit for bit in pool if not bit & hands[turn]] if bar else pool[missing:]
        yield hands


def buried_cards(view: View) -> set[Card]:
    """Those that the play has shown to be, and any that the viewer gave up."""
    given_up = [card for event in view.events if event.why == Why.GIVEN_UP for card in event.cards]
    return {*known_buried(view.events), *given_up} - {COVERED}


def _remembered(view: View) -> tuple[dict[Place, int], dict[Place, int]]:
    """For each hand, the cards that it surely holds, and those that it surely does not."""
    held = defaultdict(int, {place: bits(cards) for place, cards in view.cards.items()})
    held[BURIED] |= bits(buried_cards(view))
    barred = defaultdict[Place, int](int)
    leading, wanted = False, ANY_SUIT
    for event in view.events:
        if isinstance(event, Call):
            if event.why == Why.CANNOT_LEAD and event.seat is not None:
                barred[event.seat] |= _allowed(event.word)
            elif event.why == Why.SHOWS and event.seat is not None:
                held[event.seat] |= bits(event.cards)
            leading = event.why == Why.LEAD
        elif not isinstance(event, Cards):
            if isinstance(event, Coins) and event.why == Why.HELD:
                held[event.target] |= bits(event.cards)
        elif event.why == Why.PLAY:
            [card] = event.cards
            held[event.source] &= ~BIT[card]
            if leading and view.deal.rules["lead"] == "choose-suit":
                barred[event.source] |= SUIT[card.suit] & BIT[card] - 1
            elif leading:
                lower = bits(other for other in PACK if other.rank < card.rank)
                barred[event.source] |= _allowed(wanted) & lower
            leading, wanted = False, wanted_after(card.suit, view.deal.rules)
    return held, barred


def _allowed(wanted: str) -> int:
    return sum(SUIT[suit] for suit in LEADABLE[wanted])
