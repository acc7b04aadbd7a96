"""When something unforeseen goes wrong: write it down, and tell the family calmly."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from types import TracebackType
from typing import Self

from PySide6.QtCore import QLibraryInfo, Qt, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from familytable import __version__
from familytable.engine.refusal import Refusal
from familytable.store.database import data_folder
from familytable.ui.shell.window import Window
from familytable.ui.widgets.containers import column
from familytable.ui.widgets.dialog import Dialog
from familytable.ui.widgets.labels import label
from familytable.ui.widgets.screen import ButtonSpec
from familytable.words.bidi import isolate

LOG, LOG_BYTES = "errors.log", 500_000
TITLE = "Something went wrong"
SAVED = "Your night is saved, and every coin is where it was."


class CrashHandler:
    """Inside this no error goes unseen, though a double click gives the app no terminal."""

    def __init__(self) -> None:
        self.window: Window | None = None
        self._telling = False

    def __enter__(self) -> Self:
        self._hooks = sys.excepthook, threading.excepthook
        sys.excepthook = lambda _, error, __: self._caught(error)
        threading.excepthook = lambda thread: self._caught(thread.exc_value)
        return self

    def __exit__(self, _: object, error: BaseException | None, __: TracebackType | None) -> None:
        sys.excepthook, threading.excepthook = self._hooks
        if isinstance(error, Refusal):
            _alert(f"Family Table cannot open: {error}.")
        elif isinstance(error, Exception):
            words = f"Family Table has to close. Your nights are saved.\n\n{write_down(error)}"
            _alert(words)
            raise SystemExit(1) from error

    def _caught(self, error: BaseException | None) -> None:
        if isinstance(error, KeyboardInterrupt):
            QApplication.quit()
        elif error and not isinstance(error, SystemExit):
            where = write_down(error)
            if self.window and not self._telling:
                self._telling = True
                # Not at once: this may be another thread, or the middle of painting.
                QTimer.singleShot(0, self.window, lambda: self._tell(where))

    def _tell(self, where: str) -> None:
        assert self.window
        try:
            dialog = CrashDialog(self.window, where)
            dialog.destroyed.connect(lambda: setattr(self, "_telling", False))
            self.window.open(dialog)
        except Exception as error:  # The window is past showing anything.
            write_down(error)
            _alert(f"Family Table has to close. {SAVED}\n\n{where}")
            QApplication.exit(1)


class CrashDialog(Dialog):
    """Leads home, because the screen beneath may be out of step with what is saved."""

    def __init__(self, window: Window, where: str) -> None:
        log = label(where, "quiet")
        log.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        words = column(label(f"{SAVED} You can carry on from the home screen."), log)
        super().__init__(window, TITLE, words, ButtonSpec("Go home", self.dismiss))
        self.setAccessibleDescription(f"{SAVED} {where}")

    def dismiss(self) -> None:
        self.shell.nav.home()


def write_down(error: BaseException) -> str:
    """Add the error to the log, and return a sentence that says where that is."""
    import logging
    import platform
    import traceback
    from logging.handlers import RotatingFileHandler

    heading = f"{__version__}, {platform.platform()}"
    entry = f"{heading}\n{''.join(traceback.format_exception(error))}"
    log = data_folder() / LOG
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        # Opened for each entry, as the folder may have been deleted since the last.
        handler = RotatingFileHandler(log, "a", LOG_BYTES, 1, "utf-8", errors="backslashreplace")
        with closing(handler):
            handler.setFormatter(logging.Formatter("%(asctime)s, %(message)s"))
            handler.handle(logging.makeLogRecord({"msg": entry}))
        where = f"What happened is written in {isolate(str(log))}"
    except OSError as failure:
        where = f"What happened could not be written in {isolate(str(log))}: {failure.strerror}"
    _to_terminal(f"{entry}\n{where}")
    return where


@contextmanager
def finding_a_screen() -> Iterator[None]:
    """Qt aborts when it can open no window, and blames one library whatever the cause."""
    said: list[str] = []

    def hear(kind: QtMsgType, _: object, words: str) -> None:
        said.append(words)
        if kind == QtMsgType.QtFatalMsg:
            _to_terminal(f"Family Table cannot open a window: {_why_no_window(said)}")
            os._exit(2)  # Qt would abort as soon as this returned.

    if sys.platform != "linux":  # Windows and macOS report it in a dialog of their own.
        yield
        return
    before = qInstallMessageHandler(hear)
    try:
        yield
    finally:
        qInstallMessageHandler(before)
    for words in said:
        _to_terminal(words)


def _why_no_window(said: list[str]) -> str:
    import ctypes

    plugins = QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)
    for library, remedy in (
        ("libxcb-cursor.so.0", "Install libxcb-cursor0 (on Fedora and Arch, xcb-util-cursor)."),
        (f"{plugins}/platforms/libqxcb.so", "Install the package that has that library."),
    ):
        try:
            ctypes.CDLL(library)
        except OSError as error:
            return f"{error}. {remedy}"
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        return "there is no screen, as neither DISPLAY nor WAYLAND_DISPLAY is set"
    return said[0]


def _alert(words: str) -> None:
    """For when there is no window to put a dialog on."""
    from PySide6.QtWidgets import QMessageBox

    if QApplication.platformName() != "offscreen":  # There, nobody could close it.
        box = QMessageBox(QMessageBox.Icon.NoIcon, TITLE, words)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.exec()


def _to_terminal(words: str) -> None:
    if sys.stderr:  # A windowed program on Windows has none.
        print(words, file=sys.stderr, flush=True)
