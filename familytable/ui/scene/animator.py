"""Plays saved events to the room, one beat after another, with their words and sounds."""

from collections import deque
from collections.abc import Iterable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from familytable.engine.cards import COVERED
from familytable.engine.events import DECK, Cards, Coins, Event, Seat
from familytable.ui.scene.felt import Felt
from familytable.ui.scene.motion import Motion, Tween
from familytable.ui.scene.stage import Stage
from familytable.words import talk

if TYPE_CHECKING:
    from familytable.ui.shell.window import Window

SLOWNESS = {"leisurely": 1.6, "steady": 1.0, "brisk": 0.5}


class Animator(QObject):
    spoke = Signal()  # `said` or `aside` has changed.
    settled = Signal()  # It has caught up, or waits for children to tap.

    def __init__(self, window: "Window", felt: Felt) -> None:
        super().__init__(felt)
        self._window, self._felt = window, felt
        self.said, self.aside = "", ""
        self.hands_on = False
        self.untapped: list[Coins] = []
        self._beats: deque[list[Event]] = deque()
        self._motion = Motion(self)
        self._motion.finished.connect(self._moved)
        self._breath = QTimer(self, singleShot=True)
        self._breath.timeout.connect(self._next)
        self._reading = 0
        felt.about_to_change.connect(self._interrupt)

    @property
    def busy(self) -> bool:
        return self._motion.state() == Motion.State.Running or self._breath.isActive()

    @property
    def slowness(self) -> float:
        return SLOWNESS[self._window.settings.speed]

    def jump(self, stage: Stage, events: Iterable[Event]) -> None:
        """Go straight to the table after these events."""
        self._stop()
        self._beats.clear()
        self.untapped = []
        self.said = self.aside = ""
        for beat in talk.beats(events):
            for event in beat:
                stage.hear(event)
            self._word(stage, beat)
        self._felt.set_stage(stage)

    def deal(self, stage: Stage, events: Iterable[Event]) -> None:
        self.hurry()
        self._beats.extend(talk.beats(events))
        self.said, self.aside = "The cards are shuffled.", ""
        self._window.sound.play("shuffle")
        self._run(self._felt.deal(stage))

    def play(self, events: Iterable[Event]) -> None:
        self._beats.extend(talk.beats(events))
        if not self.busy:
            self._next()

    def tap(self, seat: Seat | None = None) -> None:
        """Show the payment that waits for this seat, or every one that waits."""
        if mine := [coins for coins in self.untapped if seat in (None, coins.source, coins.target)]:
            self._stop()
            self.untapped = [coins for coins in self.untapped if coins not in mine]
            self._perform(list(mine))

    def hurry(self) -> None:
        """Catch up at once, as far as the next thing that waits for a tap. Emits nothing."""
        self._stop()
        while not self.untapped and (beat := self._take()):
            self._word(self._felt.stage, beat)
            for event in beat:
                self._felt.stage.hear(event)
        self._felt.refresh()

    def _stop(self) -> None:
        self._breath.stop()
        self._motion.land()

    def _interrupt(self) -> None:
        """The layout is about to change under whatever is moving."""
        if self._motion.state() == Motion.State.Running:
            self._stop()
            self._breath.start(0)

    def _take(self) -> list[Event]:
        """The next beat, unless it is one for the children to make themselves."""
        beat = self._beats.popleft() if self._beats else []
        if beat and self.hands_on and beat[0].why in self._felt.stage.tapped:
            computers = self._felt.stage.night.computers
            self.untapped = [
                coins
                for coins in beat
                if isinstance(coins, Coins) and not computers.keys() & {coins.source, coins.target}
            ]
            return [event for event in beat if event not in self.untapped]
        return beat

    def _next(self) -> None:
        if not self.untapped and (beat := self._take()):
            self._perform(beat)
        else:
            self.settled.emit()

    def _perform(self, beat: list[Event]) -> None:
        stage, sound = self._felt.stage, self._window.sound
        if words := self._word(stage, beat):
            self._window.announce(words)
            if beat[0].why in stage.spoken:
                sound.call(words)
        cheered = any(stage.cheer(event) is not None for event in beat)
        if noise := "cheer" if cheered else _noise(beat):
            sound.play(noise)
        self._reading = min(1500, 300 + 18 * len(words)) if words else 0
        self._run(self._felt.move_for(beat))

    def _run(self, tweens: list[Tween]) -> None:
        if tweens and not self._window.settings.reduced_motion:
            self._reading -= int(max(tween.start + tween.length for tween in tweens) * 0.7)
            self._motion.play(tweens, self.slowness)
        else:
            for tween in tweens:
                tween.move(1)
            self._moved()
        self.spoke.emit()

    def _moved(self) -> None:
        """Leave time to read a sentence, if another is to follow it."""
        self._motion.land()
        self._breath.start(int(max(0, self._reading) * self.slowness) if self._beats else 0)
        self._reading = 0

    def _word(self, stage: Stage, beat: list[Event]) -> str:
        sentences = talk.sentences(stage.night, beat)
        # Payments are made together, but cards and bids come one after another.
        words = " ".join(sentences if isinstance(beat[0], Coins) else sentences[-1:])
        if words and beat[0].why in stage.second_line:
            self.aside = f"{self.aside} {words}".strip()
        elif words:
            self.said, self.aside = words, ""
        elif beat[0].why == "shown":
            self.aside = ""
        return words


def _noise(beat: list[Event]) -> str:
    first = beat[0]
    if isinstance(first, Coins):
        return "coins" if len(beat) > 1 or first.count > 1 else "coin"
    if not isinstance(first, Cards):
        return ""
    if first.source == DECK:
        return "deal" if len(beat) > 1 else "flip"
    return "card" if COVERED in first.cards or len(first.cards) == 1 else "flip"
