"""Time, as the controller is given it."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Protocol, TypeVar

T = TypeVar("T")


class Clock(Protocol):
    def now(self) -> float:
        """Seconds. It jumps when the laptop has slept."""

    def set_alarm(self, seconds: float | None, ring: Callable[[], None]) -> None:
        """There is one alarm, which this replaces. None turns it off."""

    def meanwhile(self, work: Callable[[], T], then: Callable[[], None]) -> Future[T]:
        """Does long work, in the order given, and holds nothing up.

        `then` is called afterward, as an alarm is, unless the work is already done on return.
        """
