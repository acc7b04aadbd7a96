"""What an import would do, or has done, and the words for it."""

from collections import Counter
from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct, field

from familytable.night.stakes import signed
from familytable.store.changes import Import
from familytable.words.bidi import isolate, joined
from familytable.words.formats import counted


class Deed(Enum):
    """Its words as a plan, and once it is done."""

    NEW_NIGHT = "Adds {night}: {hands}.", "Added {night}: {hands}."
    NIGHT_BACK = (
        "Brings back {night}, which was deleted.",
        "Brought back {night}, which had been deleted.",
    )
    NEW_HANDS = "Adds {hands} to {night}.", "Added {hands} to {night}."
    NEW_ACTS = (
        "Adds what followed the last hand to {night}.",
        "Added what followed the last hand to {night}.",
    )
    NOT_NEW = (
        "There is nothing to add: {night} is already in the books.",
        "Nothing added: {night} is already in the books.",
    )
    NEW_NIGHTS = "Adds {nights}.", "Added {nights}."
    LONGER_NIGHTS = "Brings {nights} up to date.", "Brought {nights} up to date."
    NEW_DELETED = "Adds {nights} to the deleted nights.", "Added {nights} to the deleted nights."
    NOTHING_NEW = (
        "There is nothing to add: it is all in the books already.",
        "Nothing added: it is all in the books already.",
    )
    NOTHING = "There is nothing to add.", "Nothing added."
    LEFT_OUT = "Leaves out {night} ({why}).", "Left out {night} ({why})."
    DELETES = "Deletes {night}, as the backup has.", "Deleted {night}, as the backup had."
    CORRECTS = "Corrects {night}, as the file has.", "Corrected {night}, as the file had."
    PICTURES = "Gives {name} the backup's picture.", "Gave {name} the backup's picture."
    TICKS = "Ticks {payments} on the tab as paid.", "Ticked {payments} on the tab as paid."
    UNTICKS = (
        "Puts {payments} back on the tab, as the backup has.",
        "Put {payments} back on the tab, as the backup had.",
    )
    NEW_BOARD = "Adds the board {name}.", "Added the board {name}."
    REMOVES_BOARD = (
        "Removes the board {name}, as the backup has.",
        "Removed the board {name}, as the backup had.",
    )
    CHANGES_BOARD = (
        "Changes the board {name}, as the backup has.",
        "Changed the board {name}, as the backup had.",
    )
    UNDOES = (
        "Undoes the last thing that was done in {night}, as the file has.",
        "Undid the last thing that was done in {night}, as the file had.",
    )
    UNDOES_MERGE = (
        "Undoes the merge of {gone} into {into}, as the backup has.",
        "Undid the merge of {gone} into {into}, as the backup had.",
    )
    UNDOES_IMPORT = (
        "Undoes the import of {file}, as the backup has.",
        "Undid the import of {file}, as the backup had.",
    )


PUT_AWAY = "A hand that was unfinished here is put away, as the night went on without it."
PUT_AWAY_IN = "A hand that was unfinished here is put away, as {night} went on without it."
STAYS_UNDONE = "What was undone in {night} stays undone."
STAYS_CORRECTED = "The books have a later correction of {night}, which stands."
IMPORT_STAYS_UNDONE = "The import of {file} was undone, and stays so."
PLAYED_ON = (
    "Something was undone in one copy of {night}. The other played on from it, so it stands."
)
ALIAS = "{name} in the file is {person} here."
MERGE_SUGGESTED = (
    "{one} and {other} may be one person. If so, merge them under People in the books."
)


class Gain(NamedTuple):
    """How one person's bankroll changes."""

    name: str
    new: bool
    coins: int
    cents: int

    def __str__(self) -> str:
        name = f"{isolate(self.name)} (new)" if self.new else isolate(self.name)
        return f"{name}: {self.amount}"

    @property
    def amount(self) -> str:
        if self.cents:
            return signed(self.cents, cents=True)
        return (
            f"{signed(self.coins)} coin" if abs(self.coins) == 1 else f"{signed(self.coins)} coins"
        )


class Guest(NamedTuple):
    """Somebody whom the file gives a seat, and who is not known by more than a name."""

    name: str
    person: str | None  # Who they are taken for. None for somebody new.
    rivals: list[str]  # Who else they may be. With any, it is unclear.

    @property
    def doubt(self) -> str:
        name, rivals = isolate(self.name), joined(self.rivals, " or ")
        if self.person is None:
            return f"{name} in the file is taken for somebody new, but may be {rivals}."
        return f"{name} in the file is taken for {isolate(self.person)}, but may be {rivals}."


class Tally(Enum):
    NEW = auto()
    NEW_DELETED = auto()
    LONGER = auto()


class Report(Struct):
    deeds: list[tuple[Deed, dict[str, str]]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    gains: list[Gain] = field(default_factory=list)
    guests: list[Guest] = field(default_factory=list)
    change: Import | None = None  # None if the books are as they were.
    done: bool = False

    def say(self, deed: Deed, **words: str) -> None:
        self.deeds.append((deed, words))

    def sum_up(self, tally: Counter[Tally]) -> None:
        """A backup's nights are counted, ahead of anything else."""
        others, self.deeds = self.deeds, []
        for kind, deed in (
            (Tally.NEW, Deed.NEW_NIGHTS),
            (Tally.LONGER, Deed.LONGER_NIGHTS),
            (Tally.NEW_DELETED, Deed.NEW_DELETED),
        ):
            if tally[kind]:
                self.say(deed, nights=counted(tally[kind], "night"))
        if not self.deeds and not self.change:
            self.say(Deed.NOTHING if others or self.notes else Deed.NOTHING_NEW)
        self.deeds += others

    @property
    def unclear(self) -> list[Guest]:
        return [guest for guest in self.guests if guest.rivals]

    @property
    def lines(self) -> list[str]:
        deeds = [deed.value[self.done].format(**words) for deed, words in self.deeds]
        return [*deeds, *self.notes, *(guest.doubt for guest in self.unclear)]
