"""Card and coin sounds, and the dealer's voice. Where either is missing, the game is silent."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from familytable.settings import Settings
from familytable.ui.playback.orders import NO_VOICE
from familytable.ui.playback.program import Program

_FIRST_ANSWER = 1000  # Milliseconds for which Settings may wait to learn if there is a voice.


class Sound(QObject):
    def __init__(self, settings: Callable[[], Settings], parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._clips, self._speech = Program("clips"), Program("speech")
        self._voice_sought = False
        for program in (self._clips, self._speech):
            self.destroyed.connect(lambda _=None, program=program: program.stop())

    def get_ready(self) -> None:
        """So that the first sound is not late."""
        if self._settings().sound:
            self._clips.start()
        if self._settings().voice:
            self._seek_voice()

    def play(self, name: str) -> None:
        if self._settings().sound:
            self._clips.play(name)

    def call(self, words: str) -> None:
        """Speak one of the dealer's calls, if the family wants them spoken."""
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
