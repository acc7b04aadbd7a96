"""Gives the system back the memory that the app has done with."""

import gc
import sys

from PySide6.QtCore import QTimer

_PAUSE = 3000  # Milliseconds.


def release() -> None:
    """That of a screen that has gone."""
    gc.collect()  # Its window-sized pictures sit in reference cycles, which Python is slow to free.
    _trim()


def at_a_pause() -> QTimer:
    """Start it at each step. Once play stops, the room of the pictures that moved is given back."""
    timer = QTimer(singleShot=True, interval=_PAUSE)
    timer.timeout.connect(_trim)
    return timer


def _trim() -> None:
    if sys.platform == "linux":  # There, glibc would keep it for good.
        import ctypes

        ctypes.CDLL(None).malloc_trim(0)
