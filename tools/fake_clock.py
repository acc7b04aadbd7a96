"""A clock for the controller that moves only when it is told to."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

T = TypeVar("T")


class FakeClock:
    def __init__(self, slow: bool = False) -> None:
        """Work takes no time, but on a `slow` clock it waits for `finish_work`."""
        self.slow, self._jobs = slow, list[Callable[[], None]]()
        self.time = 1000.0
        self.due: float | None = None
        self._ring: Callable[[], None] = lambda: None

    def now(self) -> float:
        return self.time

    def set_alarm(self, seconds: float | None, ring: Callable[[], None]) -> None:
        self.due, self._ring = None if seconds is None else self.time + seconds, ring

    def meanwhile(self, work: Callable[[], T], then: Callable[[], None]) -> Future[T]:
        def job() -> None:
            if future.set_running_or_notify_cancel():
                future.set_result(work())
                then()

        future = Future[T]()
        if self.slow:
            self._jobs.append(job)
        else:
            future.set_result(work())
        return future

    def finish_work(self) -> None:
        """That which has been given so far."""
        jobs, self._jobs = self._jobs, []
        for job in jobs:
            job()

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
