"""Computer players for Go Fish. `sharp` remembers every ask, and `steady` the last few.

`plain` is for small children: it overhears nothing, and is slow to finish a book.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from familytable.engine.cards import RANKS
from familytable.engine.events import DECK, Call, Cards, Event, Points, Seat
from familytable.engine.requests import Move, Request
from familytable.engine.table import View
from familytable.games.go_fish.rules import ASK
from familytable.kit.bots import Bots, InWords, whims
from familytable.kit.poker import several

_STEADY_RECALLS = 3  # Asks.
Held = tuple[Seat | None, int]  # Somebody, and a rank.


class _Memory:
    def __init__(self, view: View, seat: Seat, events: Sequence[Event]) -> None:
        self._view, self._seat = view, seat
        self.holds = Counter[Held]()  # At least.
        self._drawn: dict[Held, int] = {}  # Since they last had none.
        ask = Call(ASK)
        for event in events:
            match event:
                case Call(why=why) if why == ASK:
                    ask = event
                    self.holds[ask.seat, ask.count] = self.holds[ask.seat, ask.count] or 1
                    self.holds[ask.whom, ask.count] = self._drawn[ask.whom, ask.count] = 0
                case Call(why="has" | "lucky"):
                    self.holds[ask.seat, ask.count] += len(event.cards)
                case Points(why="book", cards=[card, *_]):
                    self.holds[event.seat, card.rank] = self._drawn[event.seat, card.rank] = 0
                case Cards(source=source) if source == DECK:
                    for held in self._drawn:
                        self._drawn[held] += held[0] == event.target
        self._seen = Counter(card.rank for cards in view.cards.values() for card in cards)
        for (holder, rank), count in self.holds.items():
            self._seen.update({rank: count, 0: -count} if holder != seat else {})

    def chance(self, ask: Move) -> float:
        """That the player asked has one."""
        assert ask.seat is not None
        if self.holds[ask.seat, ask.rank]:
            return 1
        known = sum(self.holds[ask.seat, rank] for rank in RANKS)
        unknown = len(self._view.cards[ask.seat]) - known
        unknown = min(unknown, self._drawn.get((ask.seat, ask.rank), unknown))
        share = min(1, max(0, 4 - self._seen[ask.rank]) / max(1, self._seen[0]))
        return 1 - (1 - share) ** max(0, unknown)


def _worth_asking(view: View, request: Request) -> list[Move]:
    """In any order. With nothing to fish for, a hopeless ask could go round for ever."""
    asks = whims(view, request).sample(request.moves, len(request.moves))
    if view.cards[DECK]:
        return asks
    memory = _Memory(view, request.seat, view.events)
    return [ask for ask in asks if memory.chance(ask)] or asks


def plain(view: View, request: Request) -> Move:
    """It asks for what it has least of, and does not repeat itself until a card has moved."""
    lately = takewhile(lambda event: not isinstance(event, Cards), reversed(view.events))
    asked = {(e.seat, e.whom, e.count) for e in lately if isinstance(e, Call)}
    held = Counter(card.rank for card in view.cards[request.seat])
    asks = whims(view, request).sample(request.moves, len(request.moves))
    return min(asks, key=lambda ask: ((request.seat, ask.seat, ask.rank) in asked, held[ask.rank]))


def steady(view: View, request: Request) -> Move:
    asks = [at for at, event in enumerate(view.events) if event.why == ASK][-_STEADY_RECALLS:]
    memory = _Memory(view, request.seat, view.events[min(asks, default=0) :])
    return max(_worth_asking(view, request), key=lambda ask: round(memory.chance(ask), 1))


def sharp(view: View, request: Request) -> Move:
    return _best(view, request)[0]


def _best(view: View, request: Request) -> tuple[Move, bool]:
    """With whether it is sure to be answered."""
    seat, memory = request.seat, _Memory(view, request.seat, view.events)
    held = Counter(card.rank for card in view.cards[seat])

    def worth(ask: Move) -> float:
        no_news = memory.holds[seat, ask.rank] > 0  # The others know of these already.
        chance = memory.chance(ask)
        return chance + (chance == 1) + 0.15 * held[ask.rank] + 0.2 * no_news

    ask = max(_worth_asking(view, request), key=worth)
    return ask, memory.chance(ask) == 1


def advise(view: View, request: Request, coins: InWords) -> str:
    ask, sure = _best(view, request)
    assert ask.seat is not None
    others = view.deal.in_turn(request.seat)[1:]
    place = others.index(ask.seat)
    whom = {0: "the player on your left", len(others) - 1: "the player on your right"}.get(
        place, f"the player {place + 1} seats to your left"
    )
    why = "what has been asked shows that they have one" if sure else "that is your best chance"
    return f"Ask {whom if others[1:] else 'now'} for {several(RANKS[ask.rank])}: {why}."


BOTS = Bots({"plain": plain, "steady": steady, "sharp": sharp}, advise)
