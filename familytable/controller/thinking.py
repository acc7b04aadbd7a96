"""Thoughts that take a while: a computer's move, advice, or what a past play cost."""

from collections.abc import Callable, Collection, Hashable
from concurrent.futures import Future
from typing import Generic, TypeVar

from familytable.controller.clock import Clock

T = TypeVar("T")


class Thinking(Generic[T]):
    """Nothing here waits. A thought is begun ahead, so that it is there when it is wanted."""

    def __init__(self, clock: Clock, late: Callable[[], None]) -> None:
        """`late` is called when a thought arrives that has been asked for in vain."""
        self._clock, self._late = clock, late
        self._thoughts: dict[Hashable, Future[T]] = {}
        self._missed: set[Hashable] = set()

    def begin(self, about: Hashable, prepare: Callable[[], Callable[[], T]]) -> None:
        """Unless it has been. `prepare` gives the work, which must share nothing that changes."""
        if about not in self._thoughts:
            self._thoughts[about] = self._clock.meanwhile(prepare(), lambda: self._arrived(about))

    def result(self, about: Hashable) -> T | None:
        if (thought := self._thoughts.get(about)) and thought.done():
            return thought.result()
        self._missed.add(about)
        return None

    def keep_only(self, wanted: Collection[Hashable]) -> None:
        self._missed.intersection_update(wanted)
        for about in self._thoughts.keys() - wanted:
            self._thoughts.pop(about).cancel()

    def _arrived(self, about: Hashable) -> None:
        # Otherwise nobody hears of it: a new view would tell that the seat had a choice.
        if about in self._missed:
            self._missed.remove(about)
            self._late()
