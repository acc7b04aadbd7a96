"""Numbers each change, tells the viewers of it, and knows which commands come too late."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from familytable.controller.clock import Clock
from familytable.controller.commands import Command
from familytable.controller.views import Connection, TableView, Viewer

Show = Callable[[TableView], object]


class Publisher:
    def __init__(self, clock: Clock, view: Callable[[Viewer], TableView]) -> None:
        self._clock, self._view = clock, view
        # From the clock, so that a step from before a restart is stale after it.
        self.step = self._turn = self._seats_turn = int(clock.now() * 1000)
        self._question: object = None
        self._seats_question: object = None
        self._answered: dict[Viewer, int] = {}
        self.deadline: float | None = None
        self._viewers: list[tuple[Viewer, Show]] = []

    def view(self, viewer: Viewer) -> TableView:
        turn = self._asked_at(viewer)
        return replace(self._view(viewer), step=self.step, turn=turn, deadline=self.deadline)

    def _asked_at(self, viewer: Viewer) -> int:
        return self._turn if viewer is None else self._seats_turn

    def subscribe(self, viewer: Viewer, show: Show, first: bool = False) -> Callable[[], None]:
        self._viewers.insert(0 if first else len(self._viewers), (viewer, show))
        show(self.view(viewer))
        return partial(self._viewers.remove, (viewer, show))

    def connect(self, viewer: Viewer, submit: Callable[[Viewer, int, Command], bool]) -> Connection:
        return Connection(
            partial(self.view, viewer), partial(self.subscribe, viewer), partial(submit, viewer)
        )

    def is_fresh(self, sender: Viewer, step: int) -> bool:
        """It answers the present question, from a view that its sender has not answered yet."""
        return self._asked_at(sender) <= step <= self.step and step > self._answered.get(sender, 0)

    def answered(self, sender: Viewer) -> None:
        self._answered[sender] = self.step

    def set_alarm(self, seconds: float | None, ring: Callable[[], None]) -> None:
        self.deadline = None if seconds is None else self._clock.now() + seconds
        self._clock.set_alarm(seconds, ring)

    def publish(self, question: object, for_seats: object = None) -> None:
        """When `question` changes, every earlier step is stale, unless the seats' own stands."""
        self.step += 1
        if question != self._question:
            self._question, self._turn = question, self.step
        if (for_seats or question) != self._seats_question:
            self._seats_question, self._seats_turn = for_seats or question, self.step
        for viewer, show in list(self._viewers):
            show(self.view(viewer))
