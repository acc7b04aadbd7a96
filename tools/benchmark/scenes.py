"""What the benchmark does inside a launched app. Each scene prints its readings."""

import gc
import random
import statistics
import time
from collections.abc import Callable
from unittest.mock import patch

import psutil
from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QAbstractButton, QApplication

from familytable.controller.commands import DealHand, Play
from familytable.controller.views import Phase
from familytable.engine import cards
from familytable.engine.cards import shuffled, write_cards
from familytable.night.live_hand import LiveHand
from familytable.night.stakes import Stakes
from familytable.ui.phones.switch import PhoneSwitch
from familytable.ui.shell.window import Window
from familytable.ui.widgets.button import Guard
from tools.benchmark.launch import painted
from tools.driver import FAMILY, Driver


def history(window: Window) -> None:
    _time_a_click(window, "The books")


def resume(window: Window) -> None:
    _time_a_click(window, "Carry on")


def _time_a_click(window: Window, name: str) -> None:
    Guard.seconds, home = 0, window.page
    button = next(b for b in home.findChildren(QAbstractButton) if b.accessibleName() == name)
    start = time.perf_counter()
    button.click()
    painted(window.page)
    assert window.page is not home
    print(time.perf_counter() - start, flush=True)


def full_table(window: Window) -> None:
    """Nine at Tripoley and twelve at Grandma's Game, left waiting in mid-hand."""
    for game, seats in (("tripoley", 9), ("grandmas", 12)):
        driver = Driver(window, game, FAMILY[:seats], 200, seed=1)
        driver.play_hands(1)
        driver.deal()
        driver.play_until(lambda request: request.kind in ("lead", "count"))
        painted(driver.table)
    print("waiting", flush=True)


def phones(window: Window) -> None:
    """After the full table, nine at Tripoley who wait for their phones. Every beat is cut short."""
    full_table(window)
    window.remember(firewall_explained=True)
    driver = Driver(window, "tripoley", FAMILY[:9], 200, seed=1)
    window.phones.at_table(driver.night.opening.id, driver.controller, driver.table)
    window.phones.show()
    painted(window.dialogs[-1])
    window.dialogs[-1].dismiss()
    hurry = QTimer(driver.table, singleShot=True, interval=100)
    hurry.timeout.connect(driver.clock.ring)
    moving = Phase.SHOWING, Phase.RUNNING, Phase.CALLING
    driver.controller.connect().subscribe(lambda v: hurry.start() if v.phase in moving else None)
    assert isinstance(window.phones, PhoneSwitch) and window.phones.session
    keys = window.phones.session.party.keys
    print(keys.port, keys.code, flush=True)


def long_night(window: Window) -> None:
    driver = Driver(window, "tripoley", FAMILY[:4], 200, seed=1)
    for hands in (40, 360):
        driver.play_hands(hands)
        gc.collect()
        print(psutil.Process().memory_info().rss, flush=True)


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
    deck = shuffled(night.game.packs, random.Random(1))
    ahead = LiveHand(night.game, night.next_deal(), write_cards(deck))
    while ahead.request:
        ahead.answer(ahead.request.moves[0])
    with patch.object(cards, "shuffled", lambda _: deck):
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
        self._source, self._target = QPixmap(window.size()), QPixmap(window.size())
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
