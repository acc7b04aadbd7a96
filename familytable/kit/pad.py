"""The score pad, on which a family with a real deck reports a hand. A game fills it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from familytable.engine.events import Event, Seat
from familytable.engine.game import Game, Script
from familytable.engine.table import Deal, Table
from familytable.kit.phrases import Speaker


class _Mark(Struct, frozen=True, tag_field="mark", kw_only=True, omit_defaults=True):
    """One thing that the family reports. These are stored: a change needs a migration."""

    follows: bool = False  # Nobody was asked: it follows from the mark before.


class Sold(_Mark, frozen=True, tag="sold"):
    buyer: Seat
    price: int


class Paid(_Mark, frozen=True, tag="paid"):
    """A bet or a fine, of `coins` from each."""

    payers: tuple[Seat, ...]
    tray: str
    coins: int


class Won(_Mark, frozen=True, tag="won"):
    tray: str
    winners: tuple[Seat, ...]


class Ended(_Mark, frozen=True, tag="ended"):
    out: Seat | None = None  # Nobody, if the hand is blocked.


class Left(_Mark, frozen=True, tag="left"):
    seat: Seat
    cards: int


Answers = tuple[tuple[str, int], ...]  # By each question's key, in the order given.


class Scored(_Mark, frozen=True, tag="scored"):
    """The whole of a hand for points."""

    points: tuple[tuple[Seat, int], ...]
    by: Seat | None = None  # Whose feat it was, where the points do not say.
    answers: Answers = ()  # So that an undo takes back only the last.


Mark = Sold | Paid | Won | Ended | Left | Scored


class Question(Struct, frozen=True):
    """One that a tap has opened. It moves no coin until it is answered."""

    about: str = ""  # With nothing, the pad takes any report.
    tray: str = ""
    seats: tuple[Seat, ...] = ()
    answers: Answers = ()  # So far, in a hand for points.
    typed: str = ""


class _Command(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    pass


class PickTray(_Command, frozen=True):
    tray: str


class Ask(_Command, frozen=True):
    question: Question


class TellNumber(_Command, frozen=True):
    """The answer to the score pad's question."""

    number: int


class Type(_Command, frozen=True):
    """One key of a number."""

    key: str


class Report(_Command, frozen=True):
    mark: Mark


PadCommand = PickTray | Ask | TellNumber | Type | Report


class PadKey(Struct, frozen=True):
    words: str
    command: PadCommand
    seat: Seat | None = None  # Whose name it is.
    key: str = ""  # On the keyboard.
    chosen: bool | None = None  # Where several can be.


class PadRow(Struct, frozen=True):
    title: str
    keys: tuple[PadKey, ...] = ()


class Cell(Struct, frozen=True):
    """A place on the line that is being written."""

    seats: tuple[Seat, ...]
    words: str
    command: PadCommand  # Asks for it again.
    asked: bool


class Pad(Struct, frozen=True):
    """Where the family reports a hand that it plays with a real deck."""

    rows: tuple[PadRow, PadRow]
    about: str = ""
    keys: tuple[tuple[str, PadCommand], ...] = ()  # What typing does. The first match counts.
    number: str = ""  # What a typed number is, if one is asked for. `TellNumber` gives it.
    coins: bool = False  # That number is one of coins.
    tray: str = ""  # The one that it asks about.
    across: int = 0  # The second row's keys are a block, so many wide.
    typed: str = ""
    cells: tuple[Cell, ...] = ()
    problem: str = ""  # Why the answers so far cannot be.

    def allows(self, command: object) -> bool:
        if self.number and isinstance(command, TellNumber):
            return True
        tapped = [key.command for row in self.rows for key in row.keys]
        tapped += [cell.command for cell in self.cells]
        return command in [*tapped, *(typed for _, typed in self.keys)]

    def for_seat(self, seat: Seat) -> PadCommand | None:
        """A name on the felt answers a question about names, or picks its own number."""
        named = [
            key.command for row in self.rows for key in row.keys if key.key and key.seat == seat
        ]
        return next(iter(named + [cell.command for cell in self.cells if seat in cell.seats]), None)


class PadButton(NamedTuple):
    words: str
    command: PadCommand | None  # With none, it only says what the pad waits for.


class PadTurn(NamedTuple):
    pad: Pad
    coming: str
    buttons: Sequence[PadButton]  # The next step first.
    active: Seat | None = None


class RealDeck(ABC):
    """What the family has reported of one hand. What cannot be is refused, with its reason."""

    marks: list[Mark]

    @abstractmethod
    def __init__(self, game: Game, deal: Deal, table: Table, names: Sequence[str]) -> None: ...

    @staticmethod
    @abstractmethod
    def play(table: Table, deal: Deal) -> Script[list[Seat]]:
        """All that the laptop does unasked, and then a request that is never answered."""

    @property
    @abstractmethod
    def missing(self) -> str:
        """What is still to be reported. With nothing, the hand is over."""

    @property
    @abstractmethod
    def winners(self) -> list[Seat]: ...

    @abstractmethod
    def check(self, mark: Mark) -> None: ...

    @abstractmethod
    def enter(self, mark: Mark) -> Iterator[Event]:
        """What a mark leads to. Apply each event to the table before taking the next."""

    def following(self, mark: Mark) -> Iterator[Mark]:
        """What need not be asked, once this mark has been entered. Enter each before the next."""
        return iter(())

    @abstractmethod
    def meaning(self, opened: Question | None, command: PadCommand) -> Mark | Question: ...

    @abstractmethod
    def ask(self, opened: Question | None, speaker: Speaker, seats: Sequence[Seat]) -> PadTurn:
        """`seats` are those in the hand, as they sit."""
