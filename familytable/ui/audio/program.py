"""The window's end of the pipe: starts a playing program when it is needed, and never waits."""

import atexit
import json
import sys
import time
from pathlib import Path

from PySide6.QtCore import QProcess
from shiboken6 import isValid

from familytable.ui.audio.orders import Order

_IMPORTS = Path(__file__).resolve().parents[3]
_REST = 2  # Seconds between starts, in case it dies each time.


class Program:
    def __init__(self, module: str) -> None:
        self._next_start = 0.0
        self.process = QProcess()
        # A download has no Python, but its one program answers to the same arguments.
        self.process.setProgram(sys.executable)
        self.process.setArguments(["-m", f"familytable.ui.audio.{module}"])
        self.process.setWorkingDirectory(str(_IMPORTS))
        # A laptop with no sound is not a fault, but the libraries complain of it at length.
        self.process.setStandardErrorFile(QProcess.nullDevice())
        atexit.register(self.stop)

    @property
    def running(self) -> bool:
        return self.process.state() != QProcess.ProcessState.NotRunning

    def start(self) -> None:
        if not self.running and time.monotonic() >= self._next_start:
            self._next_start = time.monotonic() + _REST
            self.process.start()

    def play(self, what: Order) -> None:
        self.start()
        self._send(what)

    def hush(self) -> None:
        self._send(None)

    def stop(self) -> None:
        atexit.unregister(self.stop)
        if isValid(self.process):  # As Python exits, Qt deletes things in no set order.
            self.process.kill()
            self.process.waitForFinished(1000)

    def _send(self, order: Order) -> None:
        if self.running:
            self.process.write(f"{json.dumps(order)}\n".encode())
