"""Card and coin sounds, the recorded voice, and the system's voice for what has names in it."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject

from familytable.controller.views import Speech
from familytable.games import PRESENTERS
from familytable.settings import Settings, Volume
from familytable.ui.audio.orders import NO_VOICE
from familytable.ui.audio.program import Program
from familytable.words import clips

_FIRST_ANSWER = 1000  # Milliseconds for which Settings may wait to learn if there is a voice.
VOLUMES: dict[Volume, float] = {"soft": 0.3, "medium": 0.6, "loud": 1.0}


class Sound(QObject):
    def __init__(self, settings: Callable[[], Settings], parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._clips, self._speech = Program("clips"), Program("speech")
        self._voice_sought = False
        self._spoken: Speech | None = None
        for program in (self._clips, self._speech):
            self.destroyed.connect(lambda _=None, program=program: program.stop())

    def get_ready(self, game: str) -> None:
        """So that the first sound is not late."""
        if self._settings().sound:
            self._clips.start()
        if self._settings().voice and PRESENTERS[game].spoken:
            self._seek_voice()

    def play(self, name: str) -> None:
        if self._settings().sound:
            self._clips.play(name)

    def follow(self, speech: Speech | None) -> None:
        """Play the table's latest speech, unless it has been played."""
        if speech and speech != self._spoken:
            self._spoken = speech
            self.speak(speech.lines)

    def speak(self, lines: Iterable[str]) -> None:
        """In the recorded voice, if the family wants it, after what it is saying now."""
        settings = self._settings()
        if settings.sound and settings.voice:
            files = [(clips.file_name(line), clips.pause_after(line)) for line in lines]
            self._clips.play({"clips": files, "volume": VOLUMES[settings.voice_volume]})

    def call(self, words: str) -> None:
        """Have the system's voice read a call, if the family wants them spoken."""
        if self._settings().sound and self._settings().voice:
            self.say(words)

    def say(self, words: str) -> None:
        self._seek_voice()
        if self.has_voice:
            self._speech.play(words)

    def hush(self) -> None:
        self._clips.hush()
        self._speech.hush()

    @property
    def has_voice(self) -> bool:
        """A voice that is slow to answer is taken to be there."""
        if not self._voice_sought:
            self._seek_voice()
            self._speech.process.waitForReadyRead(_FIRST_ANSWER)
        return self._speech.running or self._speech.process.exitCode() != NO_VOICE

    def _seek_voice(self) -> None:
        if not self._voice_sought:
            self._voice_sought = True
            self._speech.start()
