"""A board while it is being made, when it may not work yet."""

from dataclasses import dataclass, field
from enum import Enum, auto

from familytable.engine.cards import CLUBS, RANKS, Card, write_cards
from familytable.engine.game import pile_key
from familytable.engine.refusal import Refusal, at, quoted
from familytable.engine.table import Rules, WrittenBoard
from familytable.games.tripoley import tray_words
from familytable.games.tripoley.board import MOST_TRAYS, Tray, Way, read_board, read_tray
from familytable.kit.display import Label

_UNNAMED = "new tray"


class Pick(Enum):
    """The two ways to be won that take something from the deck."""

    CARDS = auto()
    RANKS = auto()


WAYS: dict[Pick | Way, str] = {Pick.CARDS: "Cards", Pick.RANKS: "Ranks in a row"}
WAYS.update(tray_words.WAYS.items())
_TO_PICK: dict[Pick | Way, str] = {
    Pick.CARDS: "pick one card, or two or three that go together",
    Pick.RANKS: "pick two to four ranks in a row",
}


@dataclass(eq=False)
class DraftTray:
    name: str = ""  # With none, it is called after the way in which it is won.
    way: Pick | Way = Pick.CARDS
    cards: list[Card] = field(default_factory=list)
    ranks: set[int] = field(default_factory=set)

    @property
    def unpicked(self) -> str:
        """What is still to be picked for it, if anything is."""
        enough = self.cards if self.way == Pick.CARDS else len(self.ranks) > 1
        return "" if enough else _TO_PICK.get(self.way, "")

    @property
    def written(self) -> str:
        if self.way == Pick.CARDS:
            return write_cards(self.cards)
        if self.way == Pick.RANKS:
            return " ".join(Card(rank, CLUBS).letter for rank in sorted(self.ranks))
        return self.way.value

    def toggle(self, card: Card) -> None:
        """Where it is won by ranks, the suit does not count."""
        if self.way == Pick.RANKS:
            self.ranks ^= {card.rank}
        else:
            self.cards = sorted({*self.cards} ^ {card})

    def usual_names(self) -> list[str]:
        """The shortest first."""
        if isinstance(self.way, Way):
            return [tray_words.USUAL_NAMES[self.way], tray_words.WAYS[self.way].lower()]
        if self.unpicked:
            return [_UNNAMED]
        if self.way == Pick.RANKS:
            return ["-".join(self.written.split()[:4])]
        cards = self.cards[:3]
        by_rank = "-".join(RANKS[card.rank].lower() for card in cards)
        return [by_rank, cards[0].name] if len(cards) == 1 else [by_rank]


class Draft:
    def __init__(self, board: WrittenBoard) -> None:
        self.trays = [_drafted(tray) for tray in read_board(board).trays.values()]
        for tray in self.trays:  # A name that only tells its cards follows them when they change.
            typed, tray.name = tray.name, ""
            if not (isinstance(tray.way, Pick) and self.names()[tray] == typed):
                tray.name = typed

    def add(self) -> DraftTray:
        if len(self.trays) == MOST_TRAYS:
            raise Refusal(f"a board has at most {MOST_TRAYS} trays")
        self.trays.append(tray := DraftTray())
        return tray

    def remove(self, tray: DraftTray) -> DraftTray:
        """Returns the tray that has taken its place."""
        if len(self.trays) == 1:
            raise Refusal("a board needs at least one tray")
        place = self.trays.index(tray)
        del self.trays[place]
        return self.trays[min(place, len(self.trays) - 1)]

    def names(self) -> dict[DraftTray, str]:
        """As typed, or else a usual one that no other tray has."""
        taken, names = {pile_key(tray.name) for tray in self.trays}, {}
        for tray in self.trays:
            usual = tray.usual_names()
            usual += [f"{usual[0]} {number}" for number in range(2, MOST_TRAYS + 1)]
            free = next(name for name in usual if pile_key(name) not in taken)
            names[tray] = tray.name.strip() or free
            taken.add(pile_key(names[tray]))
        return names

    def fault(self) -> tuple[DraftTray, Refusal] | None:
        """The first tray that cannot work, and why."""
        names = self.names()
        for number, tray in enumerate(self.trays):
            try:
                with at(f"the tray {quoted(names[tray])}"):
                    _check_picks(tray)
                read_board(self.written()[: number + 1])
            except Refusal as refusal:
                return tray, refusal
        return None

    def written(self) -> WrittenBoard:
        return tuple((name, tray.written) for tray, name in self.names().items())

    def label(self, tray: DraftTray) -> Label:
        name = self.names()[tray]
        try:
            return tray_words.label(read_tray(name, tray.written))
        except Refusal:
            return Label("?", cards="?", name=tray_words.titled(name))

    def about(self, tray: DraftTray, rules: Rules) -> str:
        """How it is won, or else what it needs."""
        try:
            return tray_words.about(read_tray(_UNNAMED, tray.written), rules)
        except Refusal:
            return f"{_TO_PICK[tray.way].capitalize()}."


def _check_picks(tray: DraftTray) -> None:
    """In the words of picking, where a record's would speak of writing."""
    if tray.unpicked or (tray.way == Pick.RANKS and len(tray.ranks) > 4):
        raise Refusal(_TO_PICK[tray.way])


def _drafted(tray: Tray) -> DraftTray:
    if not tray.sets:
        return DraftTray(tray.name, tray.way)
    if tray.any_suit:
        return DraftTray(tray.name, Pick.RANKS, ranks={card.rank for card in tray.sets[0]})
    return DraftTray(tray.name, Pick.CARDS, list(tray.sets[0]))
