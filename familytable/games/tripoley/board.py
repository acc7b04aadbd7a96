"""A board is data: its trays, and the one way in which each is won."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from enum import StrEnum
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from familytable.engine.cards import RANK_OF, SUITS, Card, read_cards, write_cards
from familytable.engine.events import BOX, Place
from familytable.engine.game import Game, pile_key
from familytable.engine.refusal import Refusal, at, quoted
from familytable.engine.table import Deal

MOST_TRAYS, LONGEST_NAME = 12, 20
_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}  # Unseen marks.
_EXAMPLES = '"QH", "QH KH", "8 9 10", "out", "dealer out" or "poker"'


class Way(StrEnum):
    PAY_CARD = "pay card"
    COMBINATION = "combination"
    OUT = "out"
    DEALER_OUT = "dealer out"
    POKER = "poker"


_ONE_TRAY_EACH = (Way.OUT, Way.DEALER_OUT, Way.POKER)


class Tray(NamedTuple):
    name: str
    way: Way
    sets: tuple[tuple[Card, ...], ...] = ()  # Any one of them wins it: ranks have one a suit.

    @property
    def any_suit(self) -> bool:
        return len(self.sets) > 1

    @property
    def written(self) -> str:
        if self.any_suit:
            return " ".join(card.letter for card in self.sets[0])
        return write_cards(self.sets[0]) if self.sets else self.way.value

    def won_by(self, cards: Collection[Card]) -> tuple[Card, ...]:
        """Those of these cards that win it, if any do."""
        for needed in self.sets:
            if all(card in cards for card in needed):
                return needed
        return ()


class Board:
    def __init__(self, trays: Iterable[Tray]) -> None:
        self.trays = {tray.name: tray for tray in trays}
        named = {tray.way: tray.name for tray in self.trays.values()}
        # The name of the tray, if the board has one.
        self.out, self.dealer_out, self.poker = map(named.get, _ONE_TRAY_EACH)
        self.card_trays = [tray for tray in self.trays.values() if tray.sets]
        self.pay_cards = frozenset(tray.sets[0][0] for tray in self.won(Way.PAY_CARD))
        self.trays_with: dict[Card, list[Tray]] = {}  # A card's own trays come first.
        for tray in (*self.won(Way.PAY_CARD), *self.won(Way.COMBINATION)):
            for card in chain(*tray.sets):
                self.trays_with.setdefault(card, []).append(tray)

    @property
    def written(self) -> dict[str, str]:
        return {name: tray.written for name, tray in self.trays.items()}

    def won(self, way: Way) -> list[Tray]:
        return [tray for tray in self.trays.values() if tray.way == way]

    def claims(self, cards: Collection[Card]) -> dict[str, tuple[Card, ...]]:
        """The trays that these cards can win, each with the cards that win it."""
        held = set(cards)
        return {tray.name: won for tray in self.card_trays if (won := tray.won_by(held))}

    def worth(self, cards: Collection[Card], coins: Mapping[Place, int]) -> int:
        """The coins in the trays that these cards can win."""
        return sum(coins[tray] for tray in self.claims(cards))


def read_board(written: Iterable[tuple[str, str]]) -> Board:
    """From each tray's name and its way to be won, as people write them."""
    trays: dict[str, Tray] = {}
    for name, way in written:
        tray = read_tray(name, way)
        if pile_key(tray.name) in trays:
            raise Refusal(f"two trays are called {quoted(tray.name)}")
        if tray.way in _ONE_TRAY_EACH and any(other.way == tray.way for other in trays.values()):
            raise Refusal(f'only one tray can be won by "{tray.way}"')
        if len(trays) == MOST_TRAYS:
            raise Refusal(f"a board has at most {MOST_TRAYS} trays")
        trays[pile_key(tray.name)] = tray
    if not trays:
        raise Refusal("a board needs at least one tray")
    return Board(trays.values())


def read_tray(name: str, way: str) -> Tray:
    name = _read_name(name)
    with at(f"the tray {quoted(name)}"):
        return Tray(name, *_read_way(way))


def _read_name(text: str) -> str:
    text = "".join(each for each in text if unicodedata.bidirectional(each) not in _REORDERING)
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise Refusal(f"the tray's name {quoted(name)} has a character that cannot be shown")
    if not pile_key(name):
        raise Refusal("a tray needs a name")
    if len(name) > LONGEST_NAME:
        raise Refusal(f"the tray's name {quoted(name)} is longer than {LONGEST_NAME} characters")
    if pile_key(name) == BOX:
        raise Refusal(f"a tray cannot be called {quoted(name)}, which is the game box")
    return name


def _read_way(text: str) -> tuple[Way, tuple[tuple[Card, ...], ...]]:
    words = re.sub("[,-]", " ", text).upper().split()  # People write "8-9-10" and "QH, KH".
    for way in _ONE_TRAY_EACH:
        if pile_key("".join(words)) == pile_key(way):
            return way, ()
    if words and all(word in RANK_OF for word in words):
        ranks = sorted(RANK_OF[word] for word in words)
        if not 2 <= len(ranks) <= 4:
            raise Refusal('write two to four ranks in a row, or a card with its suit, like "QH"')
        if ranks != list(range(ranks[0], ranks[0] + len(ranks))):
            raise Refusal(f"the ranks {quoted(' '.join(words))} are not in a row; the ace is high")
        return Way.COMBINATION, tuple(tuple(Card(rank, suit) for rank in ranks) for suit in SUITS)
    try:
        cards = read_cards(" ".join(words))
    except Refusal:
        cards = ()
    if not cards:
        raise Refusal(f"{quoted(text)} is not a way to win a tray; write one like {_EXAMPLES}")
    if len(cards) > 3:
        raise Refusal("a combination names two or three cards")
    if len(set(cards)) < len(cards):
        raise Refusal("a card is named twice, and the deck has only one of each")
    return Way.PAY_CARD if len(cards) == 1 else Way.COMBINATION, (cards,)


FAMILY = read_board(
    {
        "pot": "out",
        "kitty": "dealer out",
        "ten": "10H",
        "jack": "JH",
        "queen": "QH",
        "king": "KH",
        "ace": "AH",
        "queen-king": "QH KH",
        "8-9-10": "8 9 10",
    }.items()
)
_read_once = lru_cache(maxsize=32)(read_board)


def board_of(played: Deal | Game) -> Board:
    return _read_once(played.board) if played.board else FAMILY
