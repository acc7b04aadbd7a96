"""Correcting a score after its night has finished."""

from collections.abc import Callable
from functools import partial

from familytable.night.corrections import rescored
from familytable.night.night import Night
from familytable.store.books.corrections import rescore
from familytable.store.database import Database
from familytable.ui.dialogs.score import CORRECT_IT, TITLE, ScoreForm
from familytable.ui.screens.books.asking import Change, ask_first
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.containers import column
from familytable.ui.widgets.dialog import NEVER_MIND, Dialog
from familytable.ui.widgets.screen import ButtonSpec


def correct_a_score(shell: Shell, db: Database, night: Night, done: Callable[[], object]) -> None:
    def finish() -> None:
        dialog.dismiss()
        done()

    def correct() -> None:
        with dialog.trying():
            hand, points = form.hand.value, form.points
            rescored(night, hand, points)  # What cannot be is said beside the numbers.
            make = partial(rescore, db, night.opening.id, hand, points)
            change = Change("Correct this score?", "", CORRECT_IT, make)
            ask_first(shell, db, change, finish, only_for_the_tab=True)

    form = ScoreForm(night)
    dialog = Dialog(shell, TITLE, column(form), ButtonSpec(CORRECT_IT, correct), [NEVER_MIND])
    shell.open(dialog)
