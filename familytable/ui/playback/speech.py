"""The program that speaks with the system's voice. It prints a line once it has found one."""

import os
import sys

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal
from PySide6.QtTextToSpeech import QTextToSpeech

from familytable.ui.playback import orders

_STUCK = 10  # Seconds. Speech Dispatcher may have to be started first.


def find_voice() -> QTextToSpeech | None:
    """Qt's default engine, which has no name, and then the others in a fixed order."""
    for engine in ["", *sorted(QTextToSpeech.availableEngines())]:
        voice = QTextToSpeech(engine)
        if voice.engine() != "mock" and voice.state() != QTextToSpeech.State.Error:
            return voice
    return None


class Speaker(QObject):
    ordered = Signal(object)

    def __init__(self, voice: QTextToSpeech) -> None:
        super().__init__()
        self._voice = voice
        self.ordered.connect(self._obey, Qt.ConnectionType.QueuedConnection)

    def _obey(self, words: str | None) -> None:
        orders.give_up_in(_STUCK)
        if words:
            self._voice.say(words)
        else:
            self._voice.stop()
        if self._voice.state() == QTextToSpeech.State.Error:
            os._exit(1)  # An engine does not connect again, but the next program will.
        orders.never_give_up()


def main() -> int:
    os.environ["QT_EVENT_DISPATCHER_CORE_FOUNDATION"] = "1"  # A Mac's voice needs its run loop.
    app = QCoreApplication(["familytable"])
    orders.give_up_in(_STUCK)
    if not (voice := find_voice()):
        return orders.NO_VOICE
    orders.never_give_up()
    print("ready", flush=True)
    speaker = Speaker(voice)
    orders.listen(speaker.ordered.emit)
    return app.exec()


if __name__ == "__main__":
    sys.exit(main())
