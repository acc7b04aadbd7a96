"""What the table has been shown so far, and how a game lays it out. Holds no secret."""

import math
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from familytable.engine.cards import COVERED, Card
from familytable.engine.events import Coins, Event, Move, Place, Request, Seat
from familytable.engine.table import Deal, Table, View
from familytable.games.rules_page import Section
from familytable.night.night import Night
from familytable.night.stakes import money
from familytable.ui.drawing import paint, theme
from familytable.ui.drawing.sprites import Spot
from familytable.ui.scene.geometry import SeatRoom
from familytable.ui.scene.pieces import Area, Piece, Plate, Tags
from familytable.words.formats import counted


class Prompt(NamedTuple):
    """How the table puts a request to the room."""

    coming: str = ""
    options: Sequence[tuple[str, Move]] = ()  # The first is the next step.
    look: str = ""  # The next step instead, while the player's cards are covered.
    blind: Sequence[tuple[str, str]] = ()  # Suits that can be named without a look.
    runs: bool = False  # With no choice in it, it goes by itself.
    wait: int = 500  # Milliseconds before it does.
    tip: str = ""  # For a family's first hand.


class Stage(ABC):
    secret: ClassVar[bool] = False
    second_line: ClassVar[frozenset[str]] = frozenset()  # Said with what comes next.
    spoken: ClassVar[frozenset[str]] = frozenset()
    tapped: ClassVar[frozenset[str]] = frozenset()  # Payments that children make themselves.
    first_tip: ClassVar[str]
    last_tip: ClassVar[str]
    rules_page: ClassVar[Sequence[Section]]

    def __init__(self, night: Night, coins: Mapping[Place, int], deal: Deal | None) -> None:
        self.night, self.deal = night, deal
        self.table = Table(coins, [COVERED] * 52 * night.game.packs)
        self.events: list[Event] = []
        self.open_table = False  # A past hand, in which even nobody's cards lie face up.
        self._seated = night.seated
        self.away = set(night.seated) - set(deal.seats if deal else night.playing)
        self.dealer = deal.dealer if deal else next(iter(night.dealers()), None)
        self.prize = deal.prize if deal else night.prize()
        self.over = False
        self.turn: Seat | None = None  # Whom the table waits for.
        self.lit: set[tuple[Place, Card]] = set()
        self.paid: Counter[Place] = Counter()  # Lately, for the tags.
        self.in_air: Counter[Place] = Counter()  # On their way there.
        self.rooms: dict[Seat, SeatRoom] = {}
        self.crowded = False  # Then each seat has a mat, to show whose cards are whose.
        self.dishes: dict[str, Area] = {}
        self.deck = Area(0, 0, 0, 0)
        self.dialog = Area(0, 0, 0, 0)

    @property
    def seats(self) -> list[Seat]:
        """Clockwise. A past hand is shown with those who played it, as they sat then."""
        if not (self.open_table and self.deal):
            return self._seated
        first = self.deal.seats.index(min(self.deal.seats))
        return [*self.deal.seats[first:], *self.deal.seats[:first]]

    def hear(self, event: Event) -> None:
        self.table.apply(event)
        self.events.append(event)
        if isinstance(event, Coins):
            self.paid[event.source] -= event.count
            self.paid[event.target] += event.count

    @abstractmethod
    def lay_out(self, felt: Area) -> None:
        """Work out `rooms`, `dishes` and `deck`."""

    @abstractmethod
    def draw_furniture(self, painter: QPainter, ratio: float) -> None:
        """Whatever never moves."""

    def draw_mats(self, painter: QPainter) -> None:
        for room in self.rooms.values() if self.crowded else ():
            mat = room.cards.rect.united(room.plate.rect).united(room.tags.rect)
            edge = paint.tint(theme.CREAM, 30)
            paint.pill(painter, mat.adjusted(-4, 0, 4, 1), paint.shade(56), edge, radius=14)

    @abstractmethod
    def spots(self, place: Place, cards: Sequence[Card]) -> list[Spot]:
        """One for each card, in any order."""

    @abstractmethod
    def prompt(self, request: Request) -> Prompt: ...

    @abstractmethod
    def about(self, pile: str) -> str:
        """How a pile is won."""

    @abstractmethod
    def cheer(self, event: Event) -> Seat | None:
        """Whom to celebrate for this, if anyone."""

    def flourish(self) -> list[Spot]:
        """Cards that are held up for the room to see, without leaving their hand."""
        return []

    def draw_piles(self, painter: QPainter, room: Area, ratio: float) -> None:
        """What there is to be won, for a private look that hides the table."""
        return

    def has_new_cards(self) -> Seat | None:
        """Who has just changed hands, and so may want a look."""
        return None

    def label(self, pile: str) -> str:
        return pile.title()

    def outcome(self) -> str:
        """What to leave said when the hand is over, if not its last sentence."""
        return ""

    def marks(self, view: View, seat: Seat) -> dict[Card, str]:
        """What to write on cards in a private look."""
        return {}

    def pieces(self) -> Iterator[Piece]:
        night, names = self.night, [self.night.names[seat] for seat in self.seats]
        for seat, room in self.rooms.items():
            person, stack = night.people[seat], self.held(seat)
            yield Plate(
                room.plate,
                person.name,
                paint.initials(person.name, names),
                person.color,
                self.holds(seat),
                owes=stack < 0,
                lit=seat == self.turn or (not self.over and self.paid[seat] != 0),
                away=seat in self.away,
                coin=night.stakes.coin,
                stacked=min(18, int(math.sqrt(max(0, stack)) * 1.2)),
            )
            if tags := tuple(self.tags(seat)):
                yield Tags(room.tags, tags)

    def tags(self, seat: Seat) -> Iterator[tuple[str, str]]:
        if seat == self.dealer:
            yield "Dealer", theme.CREAM
        if seat in self.night.computers and not self.open_table:
            yield "Computer", ""
        change = self.paid[seat]
        if self.over and self.deal and seat in self.deal.seats:
            change = self.table.coins[seat] - self.deal.coins[seat]
        if seat in self.away:
            yield "Sitting out", ""
        elif change:
            yield f"{change:+,}".replace("-", "−"), theme.MINT if change > 0 else theme.ROSE
        elif bid := self.bid(seat):
            yield bid
        elif self.secret and (count := len(self.table.cards[seat])):
            yield counted(count, "card"), ""

    def bid(self, seat: Seat) -> tuple[str, str] | None:
        """What this seat has last said in a sale, as a tag."""
        return None

    def held(self, place: Place) -> int:
        return self.table.coins[place] - self.in_air[place]

    def holds(self, seat: Seat) -> str:
        stack, stakes = self.held(seat), self.night.stakes
        if stack < 0:
            return f"{-stack:,} on the treat" if stakes.host else f"owes {stakes.coins(-stack)}"
        return f"{stack:,} · {money(stack * stakes.cents)}" if stakes.cents else stakes.coins(stack)

    def purse(self, place: Place) -> QPointF:
        """Where a place's coins come from and go to. The game box is under the table."""
        if isinstance(place, int) and place in self.rooms:
            plate = self.rooms[place].plate
            return QPointF(plate.right - 34, plate.center.y())
        if isinstance(place, str) and place in self.dishes:
            return self.dishes[place].center
        return QPointF(self.deck.center.x(), -30)

    def name(self, seat: Seat) -> str:
        return self.night.people[seat].name
