"""Input goes in as the platform sends it: to the window, stamped with when it was made."""

from types import SimpleNamespace

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from familytable.ui.widgets import guard
from familytable.ui.widgets.guard import Guard
from tools.driver import settle

Key, Type = Qt.Key, QEvent.Type
LEFT, NO_BUTTON = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
PLAIN = Qt.KeyboardModifier.NoModifier


class Hands:
    """A mouse, a keyboard and the time. What is `late` was made that long before it arrives."""

    def __init__(self, window):
        self.window, self.now = window, 1000.0

    def wait(self, seconds):
        settle()
        self.now += seconds

    def spot(self, widget):
        return QPointF(widget.mapTo(self.window, widget.rect().center()))

    def mouse(self, kind, at, late=0):
        held = LEFT if kind == Type.MouseButtonPress else NO_BUTTON
        self._send(QMouseEvent(kind, at, self.window.mapToGlobal(at), LEFT, held, PLAIN), late)

    def click(self, at, late=0):
        self.mouse(Type.MouseButtonPress, at, late)
        self.mouse(Type.MouseButtonRelease, at, late)

    def key(self, kind, key, late=0, repeat=False):
        self._send(QKeyEvent(kind, key, PLAIN, "", repeat), late)

    def tap(self, key, late=0):
        self.key(Type.KeyPress, key, late + 0.05)
        self.key(Type.KeyRelease, key, late)

    def _send(self, event, late):
        event.setTimestamp(round((self.now - late - 123) * 1000))
        QApplication.sendEvent(self.window.windowHandle(), event)
        settle()

    def keep_the_time(self, monkeypatch):
        """The guard against stray input is on, and goes by this clock."""
        monkeypatch.setattr(guard, "time", SimpleNamespace(monotonic=lambda: self.now))
        monkeypatch.setattr(Guard, "seconds", 0.4)
        monkeypatch.setattr(Guard, "_since", 0)
        guard._input_filter().__dict__.update(_clock=guard._EventClock(), _last=None)
        self.key(Type.KeyRelease, Key.Key_Shift)
        self.wait(1)
        return self
