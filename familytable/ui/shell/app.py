"""Opens the app: one copy for each data folder."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QFileSystemWatcher, QLockFile, Qt, QTimer
from PySide6.QtGui import QIcon, QPixmapCache
from PySide6.QtWidgets import QApplication

from familytable import __version__
from familytable.engine.refusal import Refusal
from familytable.store.database import CannotSave, Damaged, Database, EmptyDatabase, data_folder
from familytable.ui.assets import asset
from familytable.ui.drawing import theme
from familytable.ui.shell.crash_handler import CrashHandler, finding_a_screen
from familytable.ui.shell.window import Window

if TYPE_CHECKING:
    from familytable.store.backup.auto_backup import Backups

_AGAIN = 3  # Ends the event loop, but not the program.


def application() -> QApplication:
    if not isinstance(app := QApplication.instance(), QApplication):
        with finding_a_screen():
            app = QApplication([*sys.argv[:1], *theme.STYLE])
        dress(app)
    return app


def dress(app: QApplication) -> None:
    app.setApplicationName("familytable")
    app.setApplicationDisplayName("Family Table")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("familytable")
    app.setWindowIcon(QIcon(asset("icon.svg")))
    app.setCursorFlashTime(0)  # A blinking cursor is a timer that never stops.
    QPixmapCache.setCacheLimit(20 * 1024)
    theme.install(app)


def run(_: Namespace) -> None:
    application()
    folder = data_folder()
    lock = QLockFile(str(folder / "open.lock"))
    with CrashHandler() as mishaps:
        while True:
            try:
                if lock.isLocked() or _first_here(lock, folder):
                    _play(mishaps, lock)
                return
            except Refusal as refusal:
                trouble = refusal
            if not _way_out(mishaps, trouble):
                break
    lock.unlock()
    raise trouble


def _first_here(lock: QLockFile, folder: Path) -> bool:
    """Take the data folder, or else knock on the window that has it."""
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise CannotSave(f"cannot save in {folder}: it is read-only, or cannot be made")
    lock.setStaleLockTime(0)  # Stale only when its process has gone, however long it plays.
    # A power cut can leave an empty lock, which names no process. One in use cannot be removed.
    if lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0)):
        return True
    if lock.error() != QLockFile.LockError.LockFailedError:
        raise CannotSave(f"cannot save in {folder}: the disk is full or failing")
    with suppress(OSError):
        (folder / "knock").write_text("knock")
    return False


def _play(mishaps: CrashHandler, lock: QLockFile) -> None:
    """Until the window is closed, or the books are found to be damaged."""
    with ExitStack() as stack:
        db = stack.enter_context(closing(Database()))

        @cache
        def backups() -> "Backups":
            from familytable.store.backup.auto_backup import Backups

            return stack.enter_context(closing(Backups(db)))

        with _showing(window := Window(db), mishaps), _damage_is_no_mishap():
            db.on_saved = lambda: backups().saved()
            # Not at once: this may be the backup's thread.
            db.on_damage = lambda: QTimer.singleShot(0, window, lambda: QApplication.exit(_AGAIN))
            application().exec()
            db.on_damage = lambda: None
        if db.damage:
            raise db.damage
        lock.unlock()  # Before the last backup, so that a new launch need not wait for it.


def _way_out(mishaps: CrashHandler, trouble: Refusal) -> bool:
    """Tell the family what is wrong. True if they then ask for the books again."""
    from familytable.ui.shell.recovery import Recovery

    with closing(EmptyDatabase()) as db:
        way_out = Recovery(window := Window(db), lambda: QApplication.exit(_AGAIN))
        way_out.tell(trouble)
        with _showing(window, mishaps):
            return application().exec() == _AGAIN


@contextmanager
def _showing(window: Window, mishaps: CrashHandler) -> Iterator[None]:
    mishaps.window = window
    _answer_knocks(window, data_folder() / "knock")
    window.show()
    yield
    mishaps.window = None
    window.page.rest()
    window.hide()
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@contextmanager
def _damage_is_no_mishap() -> Iterator[None]:
    """It has a way out of its own, even where no screen catches it."""
    hook = sys.excepthook
    sys.excepthook = lambda kind, *rest: None if kind is Damaged else hook(kind, *rest)
    try:
        yield
    finally:
        sys.excepthook = hook


def _answer_knocks(window: Window, knocker: Path) -> None:
    """A second launch writes to this file, and the first window comes forward."""

    def come_forward() -> None:
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.raise_()
        window.activateWindow()

    with suppress(OSError):
        knocker.touch()
        QFileSystemWatcher([str(knocker)], window).fileChanged.connect(come_forward)
