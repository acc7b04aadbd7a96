"""The table is the events, folded. A view is the same fold, of what some seats may see."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from msgspec import Struct

from familytable.engine.cards import COVERED, Card
from familytable.engine.events import DECK, Cards, Coins, Event, Place, Points, Seat
from familytable.engine.requests import Request

Rules = Mapping[str, int | str]
WrittenBoard = tuple[tuple[str, str], ...]  # Each tray's name, and how it is won.


class Deal(Struct, frozen=True):
    """What everyone knows as a hand begins."""

    seats: tuple[Seat, ...]  # Clockwise from the dealer's left, so the dealer is last.
    rules: Rules
    coins: Mapping[Place, int]
    prize: tuple[str, ...] = ()
    board: WrittenBoard = ()  # With none, the game's own.
    points: Mapping[Seat, int] = {}  # The totals so far, in a game for points.
    number: int = 0  # How many hands of that game have been played.

    def after(self, seat: Seat, places: int = 1) -> Seat:
        """Who sits this many places to a seat's left."""
        return self.seats[(self.seats.index(seat) + places) % len(self.seats)]

    def in_turn(self, first: Seat) -> list[Seat]:
        return [self.after(first, places) for places in range(len(self.seats))]

    @property
    def dealer(self) -> Seat:
        return self.seats[-1]


class Table:
    """Where every card and coin lies, and the points that this hand has scored."""

    def __init__(self, coins: Mapping[Place, int], deck: Iterable[Card] = ()) -> None:
        self.coins: Counter[Place] = Counter(coins)
        self.cards: defaultdict[Place, list[Card]] = defaultdict(list, {DECK: list(deck)})
        self.points: Counter[Seat] = Counter()

    def apply(self, event: Event) -> None:
        if isinstance(event, Coins):
            self.coins[event.source] -= event.count
            self.coins[event.target] += event.count
        elif isinstance(event, Points):
            self.points[event.seat] += event.count
        elif isinstance(event, Cards):
            source = self.cards[event.source]
            if COVERED in event.cards:  # Any that the viewer knew may be the one that went.
                source[:] = [COVERED] * len(source)
            for card in event.cards:
                source.remove(card if card in source else COVERED)
            landing = [COVERED] * len(event.cards) if event.lands_covered else event.cards
            self.cards[event.target].extend(landing)


class View(Struct, frozen=True):
    """A hand as some seats see it. Cards hidden from them are COVERED throughout."""

    deal: Deal
    events: tuple[Event, ...]
    cards: Mapping[Place, list[Card]]
    coins: Counter[Place]
    request: Request | None  # A viewer's, if one is asked. Another's has no secret in it.
