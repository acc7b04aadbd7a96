"""The imports and merges that stand, and undoing one."""

from functools import partial

from familytable.progress import Progress
from familytable.store import changes, undoing
from familytable.store.changes import Change, Merge
from familytable.store.database import Database
from familytable.ui.drawing import paint
from familytable.ui.screens.books.background import Changed, in_background
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.containers import column
from familytable.ui.widgets.dialog import Dialog, confirm
from familytable.ui.widgets.labels import label
from familytable.ui.widgets.list_view import Cell, Column, ListView, Row
from familytable.words.bidi import isolate
from familytable.words.formats import dated

TITLE = "Undo an import or a merge"


def list_changes(shell: Shell, db: Database, changed: Changed) -> None:
    rows = [
        Row(
            [_called(change), Cell(dated(change.made), figure=True)],
            action=partial(ask, shell, db, change, changed),
        )
        for change in changes.listed(db)
    ]
    if not rows:
        shell.open(Dialog(shell, TITLE, column(label("There is nothing to undo."))))
        return
    columns = [Column("Pick one", 5, paint.LEFT), Column("When", 2.5)]
    shell.open(Dialog(shell, TITLE, ListView("Imports and merges", columns, rows), width=860))


def ask(shell: Shell, db: Database, change: Change, changed: Changed) -> None:
    if isinstance(change, Merge):
        gone, into = isolate(change.gone.name), isolate(change.into.name)
        words = f"{gone} and {into} will be two people again, each with their own nights."
        title, result = "Undo this merge?", f"{gone} and {into} are two people again."
    else:
        file = isolate(change.file)
        words = f"All that came from {file} will leave the books. You can import the file again."
        title, result = "Undo this import?", f"All that came from {file} has left the books."

    def work(books: Database, progress: Progress) -> None:
        undoing.undo(books, change, progress=progress)

    def done(_: None) -> None:
        db.on_saved()
        changed()
        shell.tell("It is undone", result)

    start = partial(in_background, shell, db, ("Undoing", "Nothing was undone"), work, done)
    confirm(shell, title, words, "Undo it", start)


def _called(change: Change) -> str:
    if isinstance(change, Merge):
        return f"Merged {isolate(change.gone.name)} into {isolate(change.into.name)}"
    return f"Imported {isolate(change.file)}"
