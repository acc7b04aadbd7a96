"""A clock for the controller that moves only when it is told to."""

from collections.abc import Callable


class FakeClock:
    def __init__(self) -> None:
        self.time = 1000.0
        self.due: float | None = None
        self._ring: Callable[[], None] = lambda: None

    def now(self) -> float:
        return self.time

    def set_alarm(self, seconds: float | None, ring: Callable[[], None]) -> None:
        self.due, self._ring = None if seconds is None else self.time + seconds, ring

    def ring(self) -> None:
        """Go on to the alarm."""
        assert self.due is not None, "nothing is due"
        self.time, self.due = max(self.time, self.due), None
        self._ring()

    def advance(self, seconds: float) -> None:
        end = self.time + seconds
        while self.due is not None and self.due <= end:
            self.ring()
        self.time = end
