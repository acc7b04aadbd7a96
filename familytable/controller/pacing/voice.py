"""Gives the recorded voice its lines, and knows from their lengths when it will have said them."""

from collections import Counter
from collections.abc import Callable
from itertools import count

from familytable.controller.clock import Clock
from familytable.controller.pacing.playback import SLOWNESS
from familytable.controller.views import Beat, Guide, Speech
from familytable.engine.events import Seat
from familytable.kit.phrases import Lines
from familytable.night.people import Person
from familytable.settings import Preferences
from familytable.words import clips
from familytable.words.clip_lengths import SECONDS

_BREATH = 0.1  # Seconds, in which a player that began late catches up.
_A_LETTER = 0.07  # Seconds. The system's voice, which reads names, does not tell its lengths.
_PATIENCE = (8, 15, 30)  # Seconds of silence before each reminder. After those, she has gone.
_numbers = count(1)


class Voice:
    """It is given only what the room may see."""

    def __init__(
        self, clock: Clock, preferences: Preferences, person: Callable[[Seat], Person]
    ) -> None:
        self._clock, self._preferences, self._person = clock, preferences, person
        self.speech: Speech | None = None  # The latest.
        self._quiet_at = 0.0
        self._step: object = None
        self._beat = 0
        self._told: Lines = ()  # Of this step.
        self._asked: set[Lines] = set()
        self._reminders: Counter[Lines] = Counter()  # Since she last did anything,
        self._stirred_at = 0.0  # which was then.

    @property
    def on(self) -> bool:
        settings = self._preferences.settings
        return settings.sound and settings.voice

    @property
    def needs(self) -> float:
        """Seconds, until it has said all that it has been given."""
        return max(0, self._quiet_at - self._clock.now()) if self.on else 0

    def time_for(self, beat: Beat) -> float:
        reading = _A_LETTER * len(beat.words) if beat.spoken and self.on else 0
        return max(beat.seconds * SLOWNESS[self._preferences.settings.speed], reading, self.needs)

    def follow(self, step: object, beat: Beat | None, guide: Guide | None = None) -> None:
        """Say what is new: the beat, or after it what a child is to do."""
        if step != self._step:
            self._step, self._told, self._asked = step, (), set()
            self._stir()
        if beat and beat.number != self._beat:
            self._beat = beat.number
            self._stir()
            self._told += () if beat.pushed else beat.lines
            self._say(beat.lines)
        elif not beat and guide and guide.unasked and guide.lines not in self._asked:
            self._asked.add(guide.lines)
            self._say(guide.lines)

    def patience(self, guide: Guide | None) -> float | None:
        """Seconds, until a child who does nothing is to be reminded."""
        if not (self.on and guide and guide.lines):
            return None
        left = _PATIENCE[self._reminders[guide.lines] :]
        silence = self._clock.now() - max(self._quiet_at, self._stirred_at)
        return max(0, left[0] - silence) if left else None

    def remind(self, guide: Guide) -> None:
        self._reminders[guide.lines] += 1
        self._say(guide.lines)

    def say_again(self, guide: Guide | None) -> None:
        if not self.needs:
            self._say((*self._told, *(guide.lines if guide else ())))

    def _stir(self) -> None:
        self._reminders.clear()
        self._stirred_at = self._clock.now()

    def _say(self, lines: Lines) -> None:
        named = (
            line if isinstance(line, str) else clips.ANIMALS.get(self._person(line).picture)
            for line in lines
        )
        if self.on and (said := tuple(filter(None, named))):
            seconds = sum(SECONDS[line] + clips.pause_after(line) for line in said)
            self._quiet_at = self._clock.now() + self.needs + seconds + _BREATH
            self.speech = Speech(next(_numbers), said)
