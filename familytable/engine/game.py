"""What a game must provide, and the sums that every game shares."""

import unicodedata
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from typing import TypeVar

from msgspec import Struct

from familytable.catalog import CATALOG, GameInfo
from familytable.engine.cards import Card
from familytable.engine.events import Coins, Event, Move, Request, Seat
from familytable.engine.refusal import Refusal, quoted
from familytable.engine.table import Deal, Table

T = TypeVar("T")
Script = Generator[Event | Request, Move, T]


class HouseRule(Struct, frozen=True):
    title: str
    values: Mapping[int | str, str]  # Each value in plain words; the first is the default.


class Game(Struct, frozen=True):
    key: str
    packs: int
    piles: Mapping[str, str]  # Each pile's name in a sentence.
    rules: Mapping[str, HouseRule]
    play: Callable[[Table, Deal], Script[list[Seat]]]  # One hand; returns its winners.
    feats: tuple[str, ...] = ()  # The calls that the books keep.
    prizes: tuple[str, ...] = ()  # The trays worth putting up. With none, there are no prizes.
    winner: str = "Winner"  # What the books call whoever `play` returns.

    @property
    def info(self) -> GameInfo:
        return CATALOG[self.key]

    @property
    def title(self) -> str:
        return self.info.title

    @property
    def seats(self) -> range:
        return self.info.seats

    @property
    def defaults(self) -> dict[str, int | str]:
        return {key: next(iter(rule.values)) for key, rule in self.rules.items()}

    def check_seats(self, players: int) -> None:
        if players not in self.seats:
            wanted = f"{self.seats[0]} to {self.seats[-1]} players"
            raise Refusal(f"{self.title} is for {wanted}, not {players}")

    def read_rule(self, key: str, value: int | str) -> tuple[str, int | str]:
        """A house rule as the game spells it."""
        rule = self.rules.get(key := key.strip().lower())
        if rule is None:
            known = ", ".join(self.rules)
            raise Refusal(f"{self.title} has no house rule {quoted(key)}; it has {known}")
        for allowed in rule.values:
            if str(allowed) == "".join(str(value).lower().split()):
                return key, allowed
        known = ", ".join(map(str, rule.values))
        raise Refusal(f"the house rule {key} cannot be {quoted(str(value))}; it can be {known}")

    def read_pile(self, name: str) -> str:
        if name in self.piles:
            return name
        for pile in self.piles:
            if pile_key(pile) == pile_key(name):
                return pile
        raise Refusal(f"{self.title} has no tray {quoted(name)}; it has {', '.join(self.piles)}")


def pile_key(name: str) -> str:
    """The same for names that differ only in letter case, white space or unseen marks."""
    letters = unicodedata.normalize("NFD", "".join(name.casefold().split()))
    return "".join(letter for letter in letters if unicodedata.category(letter) != "Cf")


def share(
    table: Table, pile: str, takers: Mapping[Seat, Sequence[Card]], why: str
) -> Iterator[Coins]:
    """Equal whole shares of a pile, each for the cards that won it. The odd coins stay."""
    if takers and (each := table.coins[pile] // len(takers)):
        for seat, cards in takers.items():
            yield Coins(pile, seat, each, why, tuple(cards))
