"""Has the screen reader say something, without moving the focus."""

import sys

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from familytable.words.aloud import plain, sentences

_SETTLING = 400  # Milliseconds.


class Announcer(QObject):
    """Words wait until the focus has settled, as its every move cuts the speech short."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window, self._waiting = window, list[str]()
        self._lender: QWidget | None = None
        self._own = self._lent = ""
        self._settling = QTimer(self, singleShot=True, interval=_SETTLING)
        self._settling.timeout.connect(self._speak)
        self._settling.start()
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._focus_moved)

    def announce(self, words: str) -> None:
        self._waiting.append(plain(words))
        if not self._settling.isActive():
            self._speak()

    def _focus_moved(self) -> None:
        self._give_back()
        self._settling.start()

    def _speak(self) -> None:
        words, self._waiting = sentences(self._waiting), []
        if words and sys.platform != "linux":
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._window, words))
        elif words and (focus := self._window.focusWidget()):
            self._describe(focus, words)

    def _describe(self, focus: QWidget, words: str) -> None:
        """Debian 12's Orca ignores announcements, but reads the focus's new description."""
        now = focus.accessibleDescription()
        if focus is not self._lender or now != self._lent:
            self._give_back()
            self._lender, self._own = focus, now
        self._lent = f"{words} " if words == now else words  # Only a change is sent.
        focus.setAccessibleDescription(self._lent)

    def _give_back(self) -> None:
        lender, self._lender = self._lender, None
        if lender and isValid(lender) and lender.accessibleDescription() == self._lent:
            lender.setAccessibleDescription(self._own)
