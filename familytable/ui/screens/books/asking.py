"""Whatever would change who owes whom shows the tab before and after, and asks."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QLayout

from familytable.books.tab import TabChange
from familytable.store.books.reading import foresee
from familytable.store.database import Database
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.containers import column, frame, row
from familytable.ui.widgets.dialog import NEVER_MIND, Dialog, trying
from familytable.ui.widgets.labels import label
from familytable.ui.widgets.screen import ButtonSpec
from familytable.words import tab as words


class Change(NamedTuple):
    title: str
    words: str
    yes: str
    make: Callable[[], object]  # It changes the books, and nothing else.
    only_adds: bool = False  # What the family has just typed in.


def ask_first(
    shell: Shell,
    db: Database,
    change: Change,
    done: Callable[[], object],
    only_for_the_tab: bool = False,
) -> None:
    """Enter says no, unless it `only_adds`.

    With `only_for_the_tab`, what changes no debt is done without asking.
    """

    def agreed() -> None:
        with dialog.trying():
            if foresee(db, change.make).named != seen.named:  # A command may have imported.
                dialog.dismiss()
                ask_first(shell, db, change, done)
                return
            change.make()
            dialog.dismiss()
            done()

    with trying(shell, "Nothing was changed"):
        if not (seen := foresee(db, change.make)) and only_for_the_tab:
            change.make()
            done()
            return
        body = column(*[label(change.words)] if change.words else [], gap=12)
        if seen:
            body.addLayout(before_and_after(seen))
        yes = ButtonSpec(change.yes, agreed)
        first, other = (yes, NEVER_MIND) if change.only_adds else (NEVER_MIND, yes)
        dialog = Dialog(shell, change.title, body, first, [other], 820 if seen else 620)
        shell.open(dialog)


def before_and_after(change: TabChange) -> QLayout:
    """What is new on the tab stands out."""
    before, after = map(words.listed, change.named)
    sides = row(gap=10)
    for title, lines in (("The tab before", before), ("The tab after", after)):
        said = (label(line, "" if line in before else "amount") for line in lines)
        sides.addWidget(
            frame(column(label(title, "house"), *said, None, gap=2, margin=12), "row"), 1
        )
    return sides
