"""The table is the events, folded. A view is the same fold, of what some seats may see."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from familytable.engine.cards import COVERED, Card
from familytable.engine.events import DECK, Cards, Coins, Event, Place, Request, Seat

Rules = Mapping[str, int | str]
WrittenBoard = tuple[tuple[str, str], ...]  # Each tray's name, and how it is won.


class Deal(Struct, frozen=True):
    """What everyone knows as a hand begins."""

    seats: tuple[Seat, ...]  # Clockwise from the dealer's left, so the dealer is last.
    rules: Rules
    coins: Mapping[Place, int]
    prize: tuple[str, ...] = ()
    board: WrittenBoard = ()  # With none, the game's own.

    @property
    def dealer(self) -> Seat:
        return self.seats[-1]


class Table:
    """Where every card and coin lies."""

    def __init__(self, coins: Mapping[Place, int], deck: Iterable[Card] = ()) -> None:
        self.coins: Counter[Place] = Counter(coins)
        self.cards: defaultdict[Place, list[Card]] = defaultdict(list, {DECK: list(deck)})

    def apply(self, event: Event) -> None:
        if isinstance(event, Coins):
            self.coins[event.source] -= event.count
            self.coins[event.target] += event.count
        elif isinstance(event, Cards):
            source = self.cards[event.source]
            for card in event.cards:
                source.remove(card if card in source else COVERED)
            self.cards[event.target].extend(event.cards)


class View(Struct, frozen=True):
    """A hand as some seats see it. Cards hidden from them are COVERED throughout."""

    deal: Deal
    events: tuple[Event, ...]
    cards: Mapping[Place, list[Card]]
    coins: Counter[Place]
    request: Request | None  # Its moves are left out unless the seat asked is a viewer.


def seen(event: Event, viewers: Collection[Place]) -> Event:
    """The only place where secrets are filtered out of events."""
    if not isinstance(event, Cards) or event.face_up:
        return event
    if event.source in viewers or event.target in viewers:
        return event
    return replace(event, cards=(COVERED,) * len(event.cards))


def seen_request(request: Request | None, viewers: Collection[Place]) -> Request | None:
    if request is None or request.seat in viewers:
        return request
    moves = tuple(move for move in request.moves if move.card is None)
    return replace(request, moves=moves, barred=False)
