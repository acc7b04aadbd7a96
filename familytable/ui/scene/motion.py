"""Animation only catches up with what is already true, so it can always finish at once."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QAbstractAnimation, QObject


class Tween(NamedTuple):
    start: float  # Milliseconds at the steady speed.
    length: float
    move: Callable[[float], None]  # Called with 0 to 1, and always with 1 in the end.


def eased(part: float) -> float:
    return part * part * (3 - 2 * part)


class Motion(QAbstractAnimation):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._tweens: list[Tween] = []
        self._length, self._slowness = 0, 1.0

    def play(self, tweens: list[Tween], within: float, slowness: float) -> None:
        """Faster than they were designed, if that is what it takes to end `within` their time."""
        length = max(tween.start + tween.length for tween in tweens)
        self._tweens, self._slowness = tweens, slowness * min(1, within / length)
        self._length = int(length * self._slowness) + 1
        self.start()

    def land(self) -> None:
        """Put everything where it is going. `finished` is not emitted."""
        self.blockSignals(True)
        self.stop()
        self.blockSignals(False)
        tweens, self._tweens = self._tweens, []
        for tween in tweens:
            tween.move(1)

    def duration(self) -> int:
        return self._length

    def updateCurrentTime(self, now: int) -> None:
        time, moving = now / self._slowness, []
        for tween in self._tweens:
            part = (time - tween.start) / tween.length
            if part > 0:
                tween.move(min(1, part))
            if part < 1:
                moving.append(tween)
        self._tweens = moving
