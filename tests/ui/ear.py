"""Somebody at the keyboard who knows only what the screen reader has been given to say."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from familytable.ui.shell import announcer
from familytable.ui.shell.window import PAINTED
from tools.driver import settle


class Ear:
    """Time passes only as the table asks for it."""

    def __init__(self, family, monkeypatch):
        self.family, self.time = family, 0.0
        self.heard, self.behind = [], 0.0  # And the longest that any words had to wait.
        self.on_hearing = lambda words: None
        self._read, self._quiet_at = 0, 0.0
        monkeypatch.setattr(announcer, "monotonic", lambda: self.time)
        monkeypatch.setattr(announcer.Announcer, "deliver", lambda _, *said: self._hear(*said))
        family.qtbot.wait(2 * PAINTED)  # Or the home screen's greeting would come at any time.
        family.set(screen_reader="on", reduced_motion=True)

    def _hear(self, words, urgent):
        self._quiet_at = 0 if urgent else self._quiet_at
        self.heard.append(words)
        self.behind = max(self.behind, self._quiet_at - self.time)
        self._quiet_at = max(self._quiet_at, self.time) + announcer.seconds_to_say(words)
        self.on_hearing(words)

    @property
    def focus(self):
        return QApplication.focusWidget().accessibleName()

    def play_alone(self, game):
        self.family.window.nav.play_alone(game)
        return self.listen()

    def press(self, *keys, wait=True):
        """What is said after the last of them."""
        for key in keys:
            self.listen(wait=False)
            self._quiet_at = 0
            self.family.press(getattr(Qt.Key, f"Key_{key}"))
        return self.listen(wait)

    def listen(self, wait=True):
        """All that is new. With `wait`, until the table does nothing more by itself."""
        for _ in range(2000):
            settle()
            if (settling := self.family.window.announcer.settling).isActive():
                settling.stop()
                settling.timeout.emit()
            clock = self.family.clock
            if not (wait and clock and clock.isActive()) or self.family.view.hand:
                new, self._read = self.heard[self._read :], len(self.heard)
                return " ".join(new)
            self.time += (clock.interval() + 1) / 1000
            self.family.ring()
        raise AssertionError("the table never stops")

    def tab_to(self, name):
        for _ in range(60):
            if self.focus.startswith(name):
                return
            self.press("Tab", wait=False)
        raise AssertionError(f"Tab never reaches {name}")
