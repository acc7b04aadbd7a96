"""A past hand, played again with every card face up."""

from collections.abc import Callable
from functools import partial
from itertools import takewhile
from typing import TYPE_CHECKING

from familytable.engine.events import Cards
from familytable.night.live_hand import LiveHand
from familytable.night.night import Night
from familytable.ui.dialogs.talk import TalkDialog
from familytable.ui.layouts import STAGES
from familytable.ui.scene.stage import Stage
from familytable.ui.screens.table.base import FeltScreen
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.screen import Offer
from familytable.words.formats import dated

if TYPE_CHECKING:
    from familytable.ui.shell.window import Window

_BETWEEN_STEPS = 900  # Milliseconds.
Back = Callable[[int], object]  # Is told which hand was watched last.


def watch(window: "Window", night: Night, number: int, back: Back) -> None:
    """A hand that this version would play differently can only be read."""
    past = night.finished_hands[number]
    if hand := night.replayed(past.deal, past.played):
        window.go(WatchScreen(window, night, number, hand, back))
    else:
        window.open(TalkDialog(window, night, number))


def _stage(night: Night, hand: LiveHand) -> Stage:
    stage = STAGES[night.game.key](night, hand.deal.coins, hand.deal)
    stage.open_table = True
    return stage


class WatchScreen(FeltScreen):
    def __init__(
        self, window: "Window", night: Night, number: int, hand: LiveHand, back: Back
    ) -> None:
        # The night as it stood then, so that the trays tell how long they had been growing.
        played = night.finished_hands[number].played
        entries = takewhile(lambda entry: entry is not played, night.entries)
        self._then = Night(night.opening, night.people, entries)
        super().__init__(window, _stage(self._then, hand))
        self.night, self.number, self._hand, self._back = night, number, hand, back
        self.viewers = {event.target for event in hand.events if isinstance(event, Cards)}
        self._events = self.seen(hand)
        self._stops = sorted({step.start for step in hand.steps} | {len(hand.events)})
        self._shown, self._paused = 0, False
        links = [
            Button("Table talk", lambda: window.open(TalkDialog(window, night, number)), "link"),
            Button("‹ Hand before", partial(self._watch, number - 1), "link"),
            Button("Hand after ›", partial(self._watch, number + 1), "link"),
            Button("Back to the night", partial(back, number), "link"),
        ]
        links[1].setEnabled(number > 0)
        links[2].setEnabled(number + 1 < len(night.finished_hands))
        self.arrange(links, self.felt)
        self.heading.setText(
            f"{night.game.title}  ·  {dated(night.opening.started)}"
            f"  ·  hand {number + 1:,} of {len(night.finished_hands):,}"
        )
        self.clock.timeout.connect(self._step)
        self.animator.spoke.connect(self._prompt)
        self.animator.settled.connect(self._prompt)
        self._jump(self._stops[0])

    def wake(self) -> None:
        self._prompt()

    def back(self) -> None:
        self._back(self.number)

    def _watch(self, number: int) -> None:
        watch(self.shell, self.night, number, self._back)

    def _jump(self, stop: int) -> None:
        self._shown = stop
        self.animator.jump(_stage(self._then, self._hand), self._events[:stop])

    def _step(self) -> None:
        self.animator.hurry()
        start = self._shown
        self._shown = next((stop for stop in self._stops if stop > start), start)
        self.animator.play(self._events[start : self._shown])

    def _step_back(self) -> None:
        self._paused = True
        self._jump(max(stop for stop in self._stops if stop < self._shown))
        self._prompt()

    def _skip(self) -> None:
        self._jump(self._stops[-1])
        self._prompt()

    def _pause(self, paused: bool) -> None:
        self._paused = paused
        self._prompt()

    def _prompt(self) -> None:
        show, stage = self.animator, self.stage
        ended = self._shown == self._stops[-1]
        if ended and not show.busy:
            stage.over = True
            show.said = stage.outcome() or show.said
        self.say(show.said, show.aside)
        self.coming.setText(self.coming.text() or "Watching again, with every card face up.")
        self._offer(ended)
        self.redraw()
        if ended or self._paused or show.busy:
            self.clock.stop()
        else:
            self.clock.start(int(_BETWEEN_STEPS * show.slowness))

    def _offer(self, ended: bool) -> None:
        earlier = [Offer("‹ Step", self._step_back)] * (self._shown > self._stops[0])
        if ended:
            again = Offer("Watch again", partial(self._watch, self.number))
            if self.number + 1 < len(self.night.finished_hands):
                first = Offer("Watch the next hand", partial(self._watch, self.number + 1))
            else:
                first = Offer("Back to the night", partial(self._back, self.number))
            self.offer(first, [*earlier, again])
        elif self._paused:
            self.offer(
                Offer("Play on", partial(self._pause, False)),
                [*earlier, Offer("Step ›", self._step)],
            )
        else:
            self.offer(
                Offer("Pause", partial(self._pause, True)), [Offer("To the end", self._skip)]
            )
