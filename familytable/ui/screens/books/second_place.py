"""Choosing a second place for the automatic backups."""

from datetime import datetime
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from familytable.progress import Progress
from familytable.store.backup import auto_backup, second_place
from familytable.store.database import Database
from familytable.ui.screens.books.background import in_background
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.containers import column
from familytable.ui.widgets.dialog import Dialog
from familytable.ui.widgets.labels import label
from familytable.ui.widgets.screen import ButtonSpec
from familytable.words.bidi import isolate
from familytable.words.formats import dated, timed

TITLE = "A second place for backups"


class SecondPlaceDialog(Dialog):
    def __init__(self, shell: Shell, db: Database) -> None:
        self._db, place = db, second_place.chosen(db)
        if place:
            lines = [f"Each automatic backup is copied to {isolate(str(place))}", _state(db)]
            others = [ButtonSpec("Stop copying", self._forget), ButtonSpec("Change…", self._choose)]
            first = None
        else:
            lines = [
                "The books are backed up by themselves, but only on this laptop.",
                "Choose a USB stick or a synced folder, and each backup is copied there too."
                " When it is not there, you can play as usual.",
            ]
            first, others = (
                ButtonSpec("Choose a folder…", self._choose),
                [ButtonSpec("Not now", self.dismiss)],
            )
        super().__init__(shell, TITLE, column(*map(label, lines), gap=12), first, others, 720)

    def _choose(self) -> None:
        shell, db = self.shell, self._db
        if not (folder := QFileDialog.getExistingDirectory(self, TITLE, str(Path.home()))):
            return

        def work(books: Database, progress: Progress) -> None:
            auto_backup.start_copying(books, Path(folder), progress)

        def done(_: None) -> None:
            self.dismiss()
            shell.open(SecondPlaceDialog(shell, db))

        in_background(shell, db, ("Backing up", "That place cannot be used"), work, done)

    def _forget(self) -> None:
        with self.trying():
            second_place.forget(self._db)
            self.dismiss()


def _state(db: Database) -> str:
    if not (place := second_place.ready(db)):
        return "That place is not there now. It will catch up when it is back."
    for latest in auto_backup.daily(place)[:1]:
        made = datetime.fromtimestamp(latest.stat().st_mtime).isoformat()
        return f"The latest copy is from {dated(made)}, at {timed(made)}."
    return "It has no copy now. The next backup will be copied there."
