"""Long work on the books, done while the window stays awake."""

from collections.abc import Callable
from typing import TypeVar

from familytable.engine.refusal import Refusal
from familytable.progress import Progress
from familytable.store.database import Database
from familytable.ui.dialogs.working import WorkingDialog
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.dialog import sentence, trying

T = TypeVar("T")
Changed = Callable[[], object]  # Draws the screen beneath afresh, which closes every dialog.


def in_background(
    shell: Shell,
    db: Database,
    titles: tuple[str, str],
    work: Callable[[Database, Progress], T],
    done: Callable[[T], object],
) -> None:
    """`titles` are for while it works, and for a refusal."""
    doing, failure = titles

    def run(progress: Progress) -> T:
        with db.for_a_thread() as books:
            return work(books, progress)

    def refused(refusal: Refusal) -> None:
        shell.tell(failure, sentence(refusal))

    with trying(shell, failure):
        db.keep_in_place()
        shell.open(WorkingDialog(shell, doing, run, done, refused))
