"""For a game in which each player looks once, and plans what the laptop then plays for them."""

from abc import abstractmethod
from collections.abc import Sequence

from msgspec import Struct

from familytable.engine.cards import Card
from familytable.engine.events import Event, Seat
from familytable.engine.table import View
from familytable.kit.presenter import Presenter

Plan = tuple[str, ...]  # The suits that a player means to lead given the choice, best first.


class Five(Struct, frozen=True):
    """A seat's best poker hand."""

    seat: Seat
    cards: tuple[Card, ...]  # The most telling first.
    telling: tuple[Card, ...]  # Those that give it its name.
    name: str
    title: str = ""  # For its owner, while the poker is still to come.


class PlanChoice(Struct, frozen=True):
    """One question of a plan: which of these suits to lead first."""

    title: str
    suits: tuple[str, ...]


class Planner(Presenter):
    @abstractmethod
    def plan_choices(self, cards: Sequence[Card]) -> list[PlanChoice]: ...

    @abstractmethod
    def suggested_plan(self, view: View, seat: Seat) -> Plan: ...

    @abstractmethod
    def best_five(self, view: View, seat: Seat) -> Five | None:
        """A seat's own poker hand, while the poker is still to come."""

    @abstractmethod
    def missing(self, event: Event) -> Card | None:
        """The card that this event shows to be in nobody's hand."""


def place_in(plan: Plan, suit: str) -> int:
    return plan.index(suit) if suit in plan else len(plan)
