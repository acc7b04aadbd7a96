"""Undoing the last import, or any merge."""

from functools import partial

from familytable.store import merges
from familytable.store.database import Database
from familytable.store.merges import Merge
from familytable.store.sync import last_import
from familytable.ui.drawing import paint
from familytable.ui.screens.books.asking import Change, ask_first
from familytable.ui.screens.books.background import Changed
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.dialog import Dialog
from familytable.ui.widgets.list_view import Column, ListView, Row
from familytable.words.bidi import isolate

IMPORT = "Undo the last import"
_TOO_LATE = "An import can be undone only until something else in the books changes."


def undo_import(shell: Shell, db: Database, changed: Changed) -> None:
    if not (made := last_import.undoable(db)):
        shell.tell("There is nothing to undo", _TOO_LATE)
        return
    file = isolate(made.file)

    def done() -> None:
        changed()
        shell.tell("It is undone", f"All that came from {file} has left the books.")

    words = f"All that came from {file} will leave the books. You can import the file again."
    ask_first(
        shell,
        db,
        Change("Undo this import?", words, "Undo it", partial(last_import.undo, db)),
        done,
    )


def list_merges(shell: Shell, db: Database, changed: Changed) -> None:
    rows = [
        Row([_called(made)], action=partial(_part, shell, db, made, changed))
        for made in sorted(merges.listed(db), key=lambda made: made.gone == made.into)
    ]
    listed = ListView("Merges", [Column("Pick one", 5, paint.LEFT)], rows)
    shell.open(Dialog(shell, "Undo a merge", listed, width=860))


def _part(shell: Shell, db: Database, made: Merge, changed: Changed) -> None:
    both = f"{isolate(made.gone)} and {isolate(made.into)}"

    def done() -> None:
        changed()
        shell.tell("It is undone", f"{both} are two people again.")

    words = f"{both} will be two people again, each with their own nights."
    ask_first(
        shell,
        db,
        Change("Undo this merge?", words, "Undo it", partial(merges.part, db, made)),
        done,
    )


def _called(made: Merge) -> str:
    if made.gone == made.into:
        return f"{isolate(made.gone)} of another laptop is {isolate(made.into)} here"
    return f"Merged {isolate(made.gone)} into {isolate(made.into)}"
