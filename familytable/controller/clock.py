"""Time, as the controller is given it."""

from collections.abc import Callable
from typing import Protocol


class Clock(Protocol):
    def now(self) -> float:
        """Seconds. It jumps when the laptop has slept."""

    def set_alarm(self, seconds: float | None, ring: Callable[[], None]) -> None:
        """There is one alarm, which this replaces. None turns it off."""
