"""The program that speaks with the system's voice. It prints a line once it has found one."""

import os
import sys

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal, qInstallMessageHandler
from PySide6.QtMultimedia import QMediaDevices
from PySide6.QtTextToSpeech import QTextToSpeech

from familytable.ui.audio import orders

_STUCK = 10  # Seconds. Speech Dispatcher may have to be started first.


def find_voice() -> QTextToSpeech | None:
    """Qt's default engine, which has no name, and then the others in a fixed order."""
    for engine in ["", *sorted(QTextToSpeech.availableEngines())]:
        voice = QTextToSpeech(engine)
        if voice.engine() != "mock" and voice.state() != QTextToSpeech.State.Error:
            return voice
    return None


class Speaker(QObject):
    """An engine may keep the output that it was made on, so a new output gets a new engine."""

    ordered = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._devices = QMediaDevices(self)
        self._output = self._devices.defaultAudioOutput().id()
        self.voice = find_voice()
        self._devices.audioOutputsChanged.connect(self._follow, Qt.ConnectionType.QueuedConnection)
        self.ordered.connect(self._obey, Qt.ConnectionType.QueuedConnection)

    def _follow(self) -> None:
        if (output := self._devices.defaultAudioOutput().id()) == self._output:
            return
        self._output = output
        self._tell(None)  # Or a hand begun in headphones would be finished by the speakers.
        orders.give_up_in(_STUCK)
        self.voice = find_voice()
        orders.never_give_up()

    def _obey(self, words: str | None) -> None:
        self._follow()  # The news of a change may be behind this order in the queue.
        self._tell(words)

    def _tell(self, words: str | None) -> None:
        orders.give_up_in(_STUCK)
        if self.voice and words:
            self.voice.say(words)
        elif self.voice:
            self.voice.stop()
        if not self.voice or self.voice.state() == QTextToSpeech.State.Error:
            os._exit(1)  # An engine does not connect again, but the next program will.
        orders.never_give_up()


def _end_if_cut_off(_kind: object, _context: object, warning: str) -> None:
    """Qt gives up on a PulseAudio that stays away, and would never see headphones come out."""
    if "pa_context_connect() failed" in warning:
        os._exit(1)  # The next program connects afresh.


def main() -> int:
    os.environ["QT_EVENT_DISPATCHER_CORE_FOUNDATION"] = "1"  # A Mac's voice needs its run loop.
    os.environ["QT_MEDIA_BACKEND"] = "none"  # Outputs are listed without FFmpeg, which is large.
    app = QCoreApplication(["familytable"])
    orders.give_up_in(_STUCK)
    if not (speaker := Speaker()).voice:
        return orders.NO_VOICE
    orders.never_give_up()
    qInstallMessageHandler(_end_if_cut_off)
    print("ready", flush=True)
    orders.listen(speaker.ordered.emit)
    return app.exec()


if __name__ == "__main__":
    sys.exit(main())
