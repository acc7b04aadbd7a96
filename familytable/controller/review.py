"""The plays of a past hand that cost the most, judged only by what each seat knew."""

from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

from familytable.controller.clock import Clock
from familytable.controller.thinking import Thinking
from familytable.engine.events import Seat
from familytable.engine.hand import Hand, Step
from familytable.games import BOTS
from familytable.kit.bots import Slip

_MOST = 2


class Mark(NamedTuple):
    step: Step
    end: int  # Where its events end.
    slip: Slip


class Review:
    def __init__(
        self, hand: Hand, seats: Collection[Seat], clock: Clock, ready: Callable[[], None]
    ) -> None:
        """`ready` is called if the marks come after they have been asked for."""
        self._thinking = Thinking[list[Mark]](clock, ready)
        self._steps: list[int] = []
        judge = BOTS[hand.game.key].review if hand.game.has_choices and seats else None
        if not judge:
            return
        again, ends = Hand(hand.game, hand.deal, hand.deck), [s.start for s in hand.steps[1:]]

        def mark(step: Step, end: int) -> Callable[[], list[Mark]]:
            view, request = again.view([step.seat]), again.request_of(step.seat)
            return lambda: [Mark(step, end, s) for s in [judge(view, request, step.move)] if s]

        for number, (step, end) in enumerate(
            zip(hand.steps, [*ends, len(hand.events)], strict=True)
        ):
            if step.seat in seats and not step.forced:
                self._steps.append(number)
                self._thinking.begin(number, partial(mark, step, end))
            again.answer(step.move, step.seat)

    def marks(self) -> list[Mark] | None:
        """In the order played. None until every play has been weighed."""
        found: list[Mark] = []
        for number in reversed(self._steps):  # The last is the last to be ready.
            if (marks := self._thinking.result(number)) is None:
                return None
            found += marks
        worst = sorted(found, key=lambda mark: -mark.slip.cost)[:_MOST]
        return sorted(worst, key=lambda mark: mark.end)
