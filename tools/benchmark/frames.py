"""The benchmark's scene for timing frames."""

import random
import statistics
import time
from collections.abc import Callable

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QApplication

from familytable.controller.commands import DealHand, Play
from familytable.engine.cards import shuffled, write_cards
from familytable.night.live_hand import LiveHand
from familytable.night.stakes import Stakes
from familytable.ui.shell.window import Window
from tools.driver import FAMILY, Driver, shuffling


def frames(window: Window) -> None:
    """The processor time of every frame of the largest deals and payouts."""
    window.resize(1366, 768)
    window.remember(explained=("grandmas", "tripoley"))
    watch = FrameWatch(window)
    for game, seats in (("tripoley", 9), ("grandmas", 12)):
        driver = Driver(window, game, FAMILY[:seats], 200, seed=1, stakes=Stakes("nickel"))
        watch.wait(1)  # As people do, before the first deal.
        _deal_and_pay_out(driver, watch)
    spent, copy = watch.frames, statistics.median(watch.copies)
    high = statistics.quantiles(spent, n=100)[-1]
    hot = statistics.median(watch.copy() for _ in range(300))
    print(copy, hot, statistics.median(spent), high, max(spent), flush=True)


def _deal_and_pay_out(driver: Driver, watch: "FrameWatch") -> None:
    table, night = driver.table, driver.night
    deck = shuffled(night.deck, random.Random(1))
    ahead = LiveHand(night.game, night.next_deal(), write_cards(deck))
    while ahead.request:
        ahead.answer(ahead.request.moves[0])
    with shuffling(lambda _: deck):
        watch.follow(driver, lambda: table.send(DealHand()))
    *earlier, last = ahead.steps
    hand = night.hand
    assert hand
    driver.play_until(lambda _: len(hand.steps) == len(earlier))
    move = Play(last.seat, last.move)
    watch.follow(driver, lambda: driver.controller.submit(last.seat, table.view.step, move))


class FrameWatch(QObject):
    """Times all the work from one frame to the next, whether of saving, moving or drawing.

    After each frame it times one copy of a window-sized picture, at the same pace.
    """

    def __init__(self, window: Window) -> None:
        super().__init__()
        self.frames: list[float] = []
        self.copies: list[float] = []
        self._drawn = False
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

    def follow(self, driver: Driver, begin: Callable[[], object]) -> None:
        table, clock = driver.table, QTimer(self, singleShot=True)
        clock.timeout.connect(driver.clock.ring)
        table.felt.viewport().installEventFilter(self)
        start = time.thread_time()
        begin()
        while beat := table.view.beat:
            if not clock.isActive():
                clock.start(round(beat.seconds * 1000))
            self._drawn = False
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
            if self._drawn:
                self.frames.append(time.thread_time() - start)
                self.copies.append(self.copy())
                start = time.thread_time()
        table.felt.viewport().removeEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self._drawn |= event.type() == QEvent.Type.Paint
        return False
