"""Has the screen reader say something without moving the focus, and reckons when it is done."""

import sys
from time import monotonic

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from familytable.controller.pacing.playback import SLOWNESS
from familytable.settings import Preferences
from familytable.words.aloud import plain, seconds_to_say, sentences

_SETTLING = 400  # Milliseconds.


class Announcer(QObject):
    """Words wait until the focus has settled, as its every move cuts the speech short."""

    def __init__(self, window: QWidget, preferences: Preferences) -> None:
        super().__init__(window)
        self._window, self._preferences, self._waiting = window, preferences, list[str]()
        self._urgent = False
        self._quiet_at = 0.0
        self._lender: QWidget | None = None
        self._own = self._lent = ""
        self.settling = QTimer(self, singleShot=True)
        self.settling.timeout.connect(self._speak)
        self.settling.start(_SETTLING)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._focus_moved)
        window.windowHandle().installEventFilter(self)

    @property
    def needs(self) -> float:
        """Seconds, until all has been said. No screen reader tells, so it goes by the length."""
        return max(0, self._quiet_at - monotonic()) + self._time_for(sentences(self._waiting))

    def announce(self, words: str, at_once: bool = False) -> None:
        if at_once:
            self._waiting, self._quiet_at, self._urgent = [], 0, True
        self._waiting.append(plain(words))
        if not self.settling.isActive():
            self.settling.start(0)  # After whatever else this press changes.

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyPress:  # Any key silences a screen reader.
            self._quiet_at = 0
        return False

    def _time_for(self, words: str) -> float:
        return seconds_to_say(words) * SLOWNESS[self._preferences.settings.speed]

    def _focus_moved(self) -> None:
        self._give_back()
        self.settling.start(_SETTLING)

    def _speak(self) -> None:
        words, urgent = sentences(self._waiting), self._urgent
        self._waiting, self._urgent = [], False
        if words:
            self._quiet_at = max(self._quiet_at, monotonic()) + self._time_for(words)
            self.deliver(words, urgent)

    def deliver(self, words: str, urgent: bool) -> None:
        if sys.platform != "linux":
            event = QAccessibleAnnouncementEvent(self._window, words)
            if urgent:
                event.setPoliteness(QAccessible.AnnouncementPoliteness.Assertive)
            QAccessible.updateAccessibility(event)
        elif focus := self._window.focusWidget():
            self._describe(focus, words)

    def _describe(self, focus: QWidget, words: str) -> None:
        """Debian 12's Orca ignores announcements, but reads the focus's new description."""
        now = focus.accessibleDescription()
        if focus is not self._lender or now != self._lent:
            self._give_back()
            self._lender, self._own = focus, now
        self._lent = f"{words} " if words == now else words  # Only a change is sent.
        focus.setAccessibleDescription(self._lent)
        # If it stayed, a busy Orca would read it with the focus, and again as a change.
        if not self._own:  # One of its own would be read as a change, and so has to wait.
            self._give_back()

    def _give_back(self) -> None:
        lender, self._lender = self._lender, None
        if lender and isValid(lender) and lender.accessibleDescription() == self._lent:
            lender.setAccessibleDescription(self._own)
