"""Nights and backups, out to a file and in from one."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_documents_path
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog

from familytable.night.night import Night
from familytable.record.reading import read_record
from familytable.record.shape import load
from familytable.record.writing import export
from familytable.store.backup import backups
from familytable.store.backup.merge import import_record
from familytable.store.database import SUFFIX
from familytable.ui.screens.books.trouble import trying

if TYPE_CHECKING:
    from familytable.ui.shell.window import Window

_RECORDS = "Game records (*.json);;All files (*)"
_BACKUPS = f"Family Table backups (*{SUFFIX});;All files (*)"


def export_night(window: "Window", night: Night) -> None:
    name = f"{night.game.title} {night.opening.started[:10]}.json"
    if path := _to_save(window, "Export this night", name, _RECORDS):
        with _working(window, "The night was not exported"):
            export(night, path)
            window.tell("The night is exported", f"It is in {path}")


def import_night(window: "Window", changed: Callable[[], object]) -> None:
    if path := _to_open(window, "Import a night", _RECORDS):
        with _working(window, "Nothing was imported"):
            said = import_record(window.db, read_record(load(path)))
            changed()
            window.tell("Import a night", "\n".join(said))


def back_up(window: "Window") -> None:
    name = f"Family Table {date.today()}{SUFFIX}"
    if path := _to_save(window, "Back up the books", name, _BACKUPS):
        with _working(window, "No backup was made"):
            backups.write(window.db, path)
            keep = "Keep a copy away from this laptop."
            window.tell("The books are backed up", f"Every night is in {path}\n\n{keep}")


def bring_in(window: "Window", changed: Callable[[], object]) -> None:
    if path := _to_open(window, "Bring in a backup", _BACKUPS):
        with _working(window, "Nothing was brought in"):
            said = backups.bring_in(window.db, path)
            changed()
            window.tell("Bring in a backup", "\n".join(said))


def _folder() -> Path:
    documents = user_documents_path()
    return documents if documents.is_dir() else Path.home()


def _to_save(window: "Window", title: str, name: str, kinds: str) -> Path | None:
    chosen, _ = QFileDialog.getSaveFileName(window, title, str(_folder() / name), kinds)
    if not chosen:
        return None
    # With no ending it would be missed when it is looked for. Nobody agreed to replace that file.
    whole = Path(chosen + Path(name).suffix)
    return Path(chosen) if Path(chosen).suffix or whole.exists() else whole


def _to_open(window: "Window", title: str, kinds: str) -> Path | None:
    chosen, _ = QFileDialog.getOpenFileName(window, title, str(_folder()), kinds)
    return Path(chosen) if chosen else None


@contextmanager
def _working(window: "Window", failure: str) -> Iterator[None]:
    QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        with trying(window, failure):
            yield
    finally:
        QApplication.restoreOverrideCursor()
