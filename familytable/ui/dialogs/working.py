"""Long work on a thread of its own, behind a dialog that shows how far it is and can stop it."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from threading import Event
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QProgressBar

from familytable.engine.refusal import Refusal
from familytable.progress import Canceled, Progress
from familytable.ui.drawing import theme
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.containers import column
from familytable.ui.widgets.dialog import Dialog
from familytable.ui.widgets.labels import label
from familytable.ui.widgets.screen import ButtonSpec

T = TypeVar("T")
_BREATH = 0.0005  # Seconds. Python runs one thread at a time, and the window needs its turn.


class _Job(Generic[T]):
    """It holds nothing of Qt's, so it can outlive the dialog."""

    def __init__(self, work: Callable[[Progress], T]) -> None:
        self.stop, self.reached = Event(), (0, 0)
        worker = ThreadPoolExecutor(1)
        self.result = worker.submit(work, self._progress)
        worker.shutdown(wait=False)

    def _progress(self, done: int, total: int) -> None:
        self.reached = done, total
        time.sleep(_BREATH)
        if self.stop.is_set():
            raise Canceled


class WorkingDialog(Dialog, Generic[T]):
    """`work` must touch no widget. Unless it is canceled, `done` or `refused` follows it."""

    def __init__(
        self,
        shell: Shell,
        title: str,
        work: Callable[[Progress], T],
        done: Callable[[T], object],
        refused: Callable[[Refusal], object],
    ) -> None:
        self.bar = QProgressBar(textVisible=False, maximum=0)
        self.bar.setAccessibleName(title)
        self.bar.setStyleSheet(
            f"QProgressBar {{ background: {theme.WELL}; border: none; }}"
            f" QProgressBar::chunk {{ background: {theme.GOLD}; }}"
        )
        self._words = label("If you cancel, nothing is changed.", "quiet")
        super().__init__(
            shell, title, column(self.bar, self._words), ButtonSpec("Cancel", self.dismiss)
        )
        self._done, self._refused = done, refused
        self._job = job = _Job(work)
        self.destroyed.connect(lambda: job.stop.set())
        self._clock = QTimer(self, interval=25)
        self._clock.timeout.connect(self._look)
        self._clock.start()

    def dismiss(self) -> None:
        self._job.stop.set()
        self._words.setText("Stopping…")

    def showEvent(self, event: QEvent) -> None:
        self.window().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close:  # The window is about to save.
            self._job.stop.set()
            wait([self._job.result])
        return False

    def _look(self) -> None:
        done, total = self._job.reached
        self.bar.setMaximum(total)
        self.bar.setValue(done)
        if not self._job.result.done():
            return
        self._clock.stop()
        self.shell.close_dialog(self)
        try:
            result = self._job.result.result()
        except Canceled:
            pass
        except Refusal as refusal:
            self._refused(refusal)
        else:
            self._done(result)
