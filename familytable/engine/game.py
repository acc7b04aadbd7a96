"""What a game must provide, and the sums that every game shares."""

import unicodedata
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from familytable.engine.cards import PACK, RANKS, Card, read_cards, read_deck
from familytable.engine.events import Coins, Event, Seat
from familytable.engine.honors import Honor
from familytable.engine.info import GameInfo
from familytable.engine.refusal import Refusal, quoted
from familytable.engine.requests import Move, Request, Together
from familytable.engine.scoring import POT, Scoring
from familytable.engine.table import Deal, Rules, Table, WrittenBoard
from familytable.engine.zones import SeenBy, Zone, Zones

T = TypeVar("T")
Script = Generator[Event | Request | Together, Move, T]


class HouseRule(Struct, frozen=True):
    title: str
    values: Mapping[int | str, str]  # Each value in plain words.
    default: int | str | None = None  # If it is not the first.
    usual: bool = True  # The others belong to variants, and are named only where they differ.
    most: int = 0  # It can be any number up to this, too.
    fixed: bool = False  # For the whole night.

    @property
    def first(self) -> int | str:
        """The value that holds until somebody changes it."""
        return next(iter(self.values)) if self.default is None else self.default

    def words(self, value: int | str) -> str:
        return self.values.get(value) or f"{value:,}"


class Variant(Struct, frozen=True):
    """A board, and the house rules that differ from the defaults."""

    title: str
    about: str
    board: WrittenBoard
    rules: Rules = {}


def one_pack(players: int) -> Sequence[Card]:
    return PACK


def two_packs(players: int) -> Sequence[Card]:
    return PACK * 2


class Game(Struct, frozen=True):
    key: str
    info: GameInfo
    zones: tuple[Zone, ...]
    # One hand. It returns its winners, unless its points say who they are.
    play: Callable[[Table, Deal], Script[list[Seat] | None]]
    deck: Callable[[int], Sequence[Card]] = one_pack  # For this many players.
    piles: Mapping[str, str] = {}  # Of coins, each with its name in a sentence.
    rules: Mapping[str, HouseRule] = {}
    scoring: Scoring | None = None  # For a game for points, which `for_points` declares.
    feats: tuple[str, ...] = ()  # The calls that the books keep.
    honors: tuple[Honor, ...] = ()  # Its own records, the proudest first.
    has_prizes: bool = False
    prizes: tuple[str, ...] = ()  # The trays worth putting up.
    retractable: tuple[str, ...] = ()  # The payments that show nothing, and so can be undone.
    board: WrittenBoard = ()  # With none, the game's own.
    board_name: str = ""  # What the family calls it, if it is one of theirs.
    variants: Mapping[str, Variant] = {}
    set_out: "Callable[[WrittenBoard], Game] | None" = None
    in_play: Callable[[Rules], Mapping[str, HouseRule]] | None = None
    fitted: "Callable[[Rules], Game] | None" = None  # If house rules decide how it is scored.
    starters: tuple[Variant, ...] = ()  # Names and rules to offer, where the family names it.
    winner: str = "Winner"  # What the books call whoever `play` returns.

    @property
    def visibility(self) -> Zones:
        return _visibility(self.zones)

    @property
    def secret(self) -> bool:
        """Whether anybody holds cards that the others may not see."""
        return any(zone.seen_by == SeenBy.OWNER for zone in self.zones)

    @property
    def has_choices(self) -> bool:
        return self.info.alone is not None

    @property
    def title(self) -> str:
        return self.info.title

    @property
    def seats(self) -> range:
        return self.info.seats

    @property
    def defaults(self) -> dict[str, int | str]:
        return {key: rule.first for key, rule in self.rules.items()}

    @property
    def variant(self) -> Variant | None:
        """The one whose board this is, unless that is the game's own or a family's."""
        key, variants = board_key(self.board), self.variants.values()
        return next((each for each in variants if board_key(each.board) == key), None)

    @property
    def known_as(self) -> str:
        """What a night on this board is called."""
        return self.board_name or (self.variant or self).title

    def on(self, board: WrittenBoard) -> "Game":
        """The same game on another board. One that cannot work is refused with its reason."""
        if not self.set_out:
            raise Refusal(f"{self.title} has no board")
        return self.set_out(board)

    def called(self, title: str) -> "Game":
        """Under the family's name for it, if it has one."""
        return replace(self, info=self.info._replace(title=title)) if title else self

    def under(self, rules: Rules) -> "Game":
        return self.fitted(rules).called(self.title) if self.fitted else self

    def check_deals(self) -> None:
        if not self.info.dealt:
            raise Refusal(f"{self.title} is played with a real deck, and the laptop cannot deal it")

    def rules_of(self, variant: Variant) -> Rules:
        return {**self.defaults, **variant.rules}

    def meaningful(self, rules: Rules) -> Mapping[str, HouseRule]:
        """The house rules that mean something on this board, as the others stand."""
        return self.in_play(rules) if self.in_play else self.rules

    def worth_naming(self, rules: Rules) -> dict[str, int | str]:
        """The usual house rules, and any other that is not at its default."""
        named = self.rules.items()
        return {key: rules[key] for key, rule in named if rule.usual or rules[key] != rule.first}

    def read_variant(self, name: str) -> Variant:
        for key, variant in self.variants.items():
            if pile_key(key.replace("-", "")) == pile_key(name.replace("-", "")):
                return variant
        known = ", ".join(self.variants) or "none"
        raise Refusal(f"{self.title} has no variant {quoted(name)}; it has {known}")

    @property
    def too_few(self) -> str:
        fewest = self.seats[0]
        return f"a hand needs {RANKS[fewest].lower()} players"

    def check_seats(self, players: int) -> None:
        if players not in self.seats:
            wanted = " to ".join(map(str, sorted({self.seats[0], self.seats[-1]})))
            raise Refusal(f"{self.title} is for {wanted} players, not {players}")

    def read_deck(self, text: str, players: int = 0) -> tuple[Card, ...]:
        """With no count of players, a deck that depends on one is only read as cards."""
        decks = [self.deck(count) for count in ([players] if players else self.seats)]
        same = all(deck == decks[0] for deck in decks)
        return read_deck(text, decks[0]) if same else read_cards(text)

    def read_rule(self, key: str, value: int | str) -> tuple[str, int | str]:
        """A house rule as the game spells it."""
        rule = self.rules.get(key := key.strip().lower())
        if rule is None:
            known = ", ".join(self.rules)
            raise Refusal(f"{self.title} has no house rule {quoted(key)}; it has {known}")
        typed = "".join(str(value).lower().split())
        for allowed in rule.values:
            if str(allowed) == typed:
                return key, allowed
        if rule.most and typed.isdecimal() and len(typed) < 20 and int(typed) <= rule.most:
            return key, int(typed)
        known = f"0 to {rule.most:,}" if rule.most else ", ".join(map(str, rule.values))
        raise Refusal(f"the house rule {key} cannot be {quoted(str(value))}; it can be {known}")

    def pile_called(self, pile: str) -> str:
        """In the title of a record."""
        return "tray" if self.set_out else pile

    def read_pile(self, name: str) -> str:
        if name in self.piles:
            return name
        for pile in self.piles:
            if pile_key(pile) == pile_key(name):
                return pile
        known = ", ".join(self.piles) or "none"
        raise Refusal(f"{self.title} has no tray {quoted(name)}; it has {known}")


_visibility = lru_cache(Zones)
_STAKES: dict[int | str, str] = {0: "None", 1: "1 coin", **{n: f"{n} coins" for n in (5, 10, 25)}}


def for_points(game: Game, scoring: Scoring) -> Game:
    """The game, played for points, with the house rule that makes it a game for coins too."""
    rules = {**game.rules, "stake": HouseRule("The stake on a game", _STAKES)}
    return replace(game, scoring=scoring, rules=rules, piles={POT: "the pot"})


def pile_key(name: str) -> str:
    """The same for names that differ only in letter case, white space or unseen marks."""
    letters = unicodedata.normalize("NFD", "".join(name.casefold().split()))
    return "".join(letter for letter in letters if unicodedata.category(letter) != "Cf")


@lru_cache(maxsize=64)
def board_key(board: WrittenBoard) -> WrittenBoard:
    """The same for boards that differ only in their order, or in how their names are typed."""
    return tuple(sorted((pile_key(name), way) for name, way in board))


def share(
    table: Table, pile: str, takers: Mapping[Seat, Sequence[Card]], why: str
) -> Iterator[Coins]:
    """Equal whole shares of a pile, each for the cards that won it. The odd coins stay."""
    if takers and (each := table.coins[pile] // len(takers)):
        for seat, cards in takers.items():
            yield Coins(pile, seat, each, why, tuple(cards))
