"""The benchmark's scene for timing frames."""

import statistics
import time

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QApplication

from familytable.controller.commands import Command
from familytable.engine.requests import Move
from familytable.games import CATALOG, DEALT
from familytable.ui.shell.window import Window
from tools.driver import FAMILY, Driver

MOVES = 8  # Of each hand, besides its deal and its end.


def frames(window: Window) -> None:
    """The processor time of every frame of a hand at each game's fullest table."""
    window.resize(1366, 768)
    window.remember(explained=tuple(DEALT))
    for game in DEALT:
        watch = watch_a_hand(window, game)
        spent, copy = watch.frames, statistics.median(watch.copies)
        high = statistics.quantiles(spent, n=100, method="inclusive")[-1]
        print(game, copy, statistics.median(spent), high, max(spent), flush=True)


def watch_a_hand(window: Window, game: str) -> "FrameWatch":
    watch = FrameWatch(window)
    driver = _Watched(window, game, FAMILY[: CATALOG[game].seats[-1]], 200, seed=1)
    watch.wait(1)  # As people do, before the first deal.
    driver.watch = watch
    driver.play_hands(1)
    return watch


class _Watched(Driver):
    """Lets the beats of the deal, the first moves and the end run at their own pace."""

    watch: "FrameWatch | None" = None
    moves = 0

    def send(self, command: Command) -> None:
        self._begin()
        super().send(command)

    def answer(self, move: Move) -> None:
        self.moves += 1
        self._begin()
        super().answer(move)

    def _begin(self) -> None:
        if self.watch:
            self.watch.begin()

    def _catch_up(self) -> None:
        if self.watch and (self.moves <= MOVES or not self.night.hand):
            self.watch.follow(self)
        super()._catch_up()


class FrameWatch(QObject):
    """Times all the work from one frame to the next, whether of saving, moving or drawing.

    After each frame it times one copy of a window-sized picture, at the same pace.
    """

    def __init__(self, window: Window) -> None:
        super().__init__()
        self.frames: list[float] = []
        self.copies: list[float] = []
        self._drawn, self._start = False, 0.0
        pixels = window.size() * window.devicePixelRatio()
        self._source, self._target = QPixmap(pixels), QPixmap(pixels)
        for picture in (self._source, self._target):
            picture.fill(QColor("green"))

    def wait(self, seconds: int) -> None:
        loop = QEventLoop()
        QTimer.singleShot(1000 * seconds, loop.quit)
        loop.exec()

    def copy(self) -> float:
        start = time.thread_time()
        with QPainter(self._target) as painter:
            painter.drawPixmap(0, 0, self._source)
        return time.thread_time() - start

    def begin(self) -> None:
        """Something is about to be pressed, with all that went before it on the screen."""
        QApplication.processEvents()
        self._start = time.thread_time()

    def follow(self, driver: Driver) -> None:
        table, clock = driver.table, QTimer(self, singleShot=True)
        clock.timeout.connect(driver.clock.ring)
        table.felt.viewport().installEventFilter(self)
        while beat := table.view.beat:
            if not clock.isActive():
                clock.start(round(beat.seconds * 1000))
            self._drawn = False
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
            if self._drawn:
                self.frames.append(time.thread_time() - self._start)
                self.copies.append(self.copy())
                self._start = time.thread_time()
        table.felt.viewport().removeEventFilter(self)
        self._start = time.thread_time()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self._drawn |= event.type() == QEvent.Type.Paint
        return False
