"""Card and coin sounds, and the dealer's voice. Where either is missing, the game is silent."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, QUrl

from familytable.settings import Settings
from familytable.ui.assets import asset

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect
    from PySide6.QtTextToSpeech import QTextToSpeech

NAMES = ("shuffle", "deal", "card", "flip", "coin", "coins", "cheer")


class Sound(QObject):
    def __init__(self, settings: Callable[[], Settings], parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        # A laptop with no sound is not a fault, but Qt's back ends complain of it at length.
        QLoggingCategory.setFilterRules("qt.multimedia*=false\nqt.speech*=false")

    def get_ready(self) -> None:
        """Loading is slow, and a sound that is still loading is not heard."""
        if self._settings().sound:
            _ = self._effects

    def play(self, name: str) -> None:
        if self._settings().sound and (effect := self._effects.get(name)):
            effect.play()

    def call(self, words: str) -> None:
        """Speak one of the dealer's calls, if the family wants them spoken."""
        if self._settings().sound and self._settings().voice:
            self.say(words)

    def say(self, words: str) -> None:
        if self._voice:
            self._voice.say(words)

    def hush(self) -> None:
        # Only what has been loaded can be making a noise.
        for effect in self.__dict__.get("_effects", {}).values():
            effect.stop()
        if voice := self.__dict__.get("_voice"):
            voice.stop()

    @property
    def has_voice(self) -> bool:
        return self._voice is not None

    @cached_property
    def _effects(self) -> dict[str, "QSoundEffect"]:
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError:
            return {}
        if not QMediaDevices.audioOutputs():
            return {}
        effects = {name: QSoundEffect(self) for name in NAMES}
        for name, effect in effects.items():
            effect.setSource(QUrl.fromLocalFile(asset(f"sounds/{name}.wav")))
        return effects

    @cached_property
    def _voice(self) -> "QTextToSpeech | None":
        try:
            from PySide6.QtTextToSpeech import QTextToSpeech
        except ImportError:
            return None
        for engine in set(QTextToSpeech.availableEngines()) - {"mock"}:
            voice = QTextToSpeech(engine, self)
            if voice.state() != QTextToSpeech.State.Error:
                return voice
        return None
