"""The controller's clock, on Qt's event loop."""

import time
from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer


class QtClock(QTimer):
    def __init__(self) -> None:
        super().__init__(singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._ring: Callable[[], None] = self.stop
        self.timeout.connect(lambda: self._ring())

    def now(self) -> float:
        return time.time()  # Unlike the monotonic clock, it goes on while the laptop sleeps.

    def set_alarm(self, seconds: float | None, ring: Callable[[], None]) -> None:
        self._ring = ring
        if seconds is None:
            self.stop()
        else:
            self.start(round(seconds * 1000))
