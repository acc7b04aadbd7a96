"""What the benchmark does inside a launched app. Each scene prints its readings."""

import gc
import time

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QAbstractButton

from familytable.controller.views import Phase
from familytable.games import CATALOG
from familytable.ui.phones.switch import PhoneSwitch
from familytable.ui.shell.window import Window
from familytable.ui.widgets.guard import Guard
from tools.benchmark.painting import painted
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


def full_table(window: Window, game: str = "grandmas") -> None:
    """Nine at Tripoley, and then this game at its fullest, left waiting in mid-hand."""
    for each in ("tripoley", game):
        driver = Driver(window, each, FAMILY[: CATALOG[each].seats[-1]], 200, seed=1)
        driver.play_hands(1)
        driver.deal()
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
    import psutil

    driver = Driver(window, "tripoley", FAMILY[:4], 200, seed=1)
    readings = []
    for hands in (40, 360):
        driver.play_hands(hands)
        gc.collect()
        readings.append(psutil.Process().memory_info())
    for reading in readings:
        # The system takes back idle pages of files as time passes, which would hide a leak.
        print(reading.rss - reading.shared + readings[0].shared, flush=True)
