"""`python -m tools.monkey [ACTIONS [SEED]]`: seeded clicks, keys and resizes on every screen.

After each one it looks for an exception, a Qt warning, a lost coin, a secret on show and a dead
end. An illegal move would be refused by the engine, which shows as "The table has to wait".
"""

import os
import random
import re
import sys
import tempfile
import time
import traceback
from collections import Counter, deque
from contextlib import ExitStack, closing
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QEvent, QPoint, Qt, QTimer, qInstallMessageHandler
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from familytable.controller.views import Phase
from familytable.engine import cards
from familytable.engine.events import Place
from familytable.store.database import FILE, Database
from familytable.ui.clock import QtClock
from familytable.ui.scene.motion import Motion
from familytable.ui.screens.table.screen import TableScreen
from familytable.ui.shell import app
from familytable.ui.shell.window import Window
from familytable.ui.widgets import tab_order
from familytable.ui.widgets.button import Guard
from tools.inspection import OF_THE_MACHINE, saved_night, secrets

_KEY, _HELD = Qt.Key, Qt.KeyboardModifier
KEYS = [
    *[(_KEY.Key_Tab, _HELD.NoModifier)] * 6,
    (_KEY.Key_Tab, _HELD.ShiftModifier),
    (_KEY.Key_Z, _HELD.ControlModifier),
    *(
        (getattr(_KEY, f"Key_{name}"), _HELD.NoModifier)
        for name in "Space Space Return Escape Up Down Left Right Home End PageDown F1 0 3 7 A"
        " Less Ampersand Backspace".split()
    ),
]
SIZES = [(1024, 600), (1366, 768), (1920, 1080), (1100, 900), (1700, 620)]


class Monkey:
    def __init__(self, folder: Path, seed: int) -> None:
        self._folder, self._chance = folder, random.Random(seed)
        self.faults: list[str] = []
        self.seen: Counter[str] = Counter()
        self._tried: Counter[str] = Counter()
        self._trail: deque[str] = deque(maxlen=8)

    def run(self, actions: int) -> None:
        shuffled = cards.shuffled
        with ExitStack() as stack:
            for stand_in in (
                patch.object(cards, "shuffled", lambda packs: shuffled(packs, self._chance)),
                patch.object(Guard, "seconds", 0),  # Every click counts, however fast.
                patch.object(sys, "excepthook", lambda _, error, __: self._raised(error)),
                patch.object(QFileDialog, "getSaveFileName", self._any_file),
                patch.object(QFileDialog, "getOpenFileName", self._any_file),
            ):
                stack.enter_context(stand_in)
            stack.callback(qInstallMessageHandler, qInstallMessageHandler(self._warned))
            self.window = Window(stack.enter_context(closing(Database(self._folder / FILE))))
            stack.callback(self.window.close)
            self.window.remember(sound=False)
            self.window.show()
            for _ in range(actions):
                try:
                    self._act()
                    self._let_time_pass()
                    self._inspect()
                except Exception as error:
                    self._raised(error)
                if self.faults:
                    break

    @property
    def _front(self) -> QWidget:
        return self.window.dialogs[-1] if self.window.dialogs else self.window.page

    def _act(self) -> None:
        chance, window, front = self._chance, self.window, self._front
        # Hands need many steps, and the other screens and the time between hands need staying on.
        at_table = isinstance(front, TableScreen) and (
            6 if front.view.phase == Phase.BETWEEN_HANDS else 150
        )
        onward = at_table or (8 if window.dialogs else 1)
        kinds = {"next": onward, "control": 20, "anywhere": 4, "key": 10, "resize": 0.5}
        [kind] = chance.choices(list(kinds), list(kinds.values()))
        if kind == "resize":
            self._note(f"resize {(size := chance.choice(SIZES))}")
            window.resize(*size)
        elif kind == "key" or QApplication.activePopupWidget():
            key, held = chance.choice(KEYS)
            self._note(f"key {key.name}")
            target = QApplication.activePopupWidget() or window.focusWidget() or window
            QTest.keyClick(target, key, held)
        elif kind == "anywhere":
            self._click(QPoint(chance.randrange(window.width()), chance.randrange(window.height())))
        else:
            control = (kind == "next" and front.focusProxy()) or self._some_control()
            self._click(control.mapTo(window, control.rect().center()))

    def _some_control(self) -> QWidget:
        """The less one has been tried, the likelier it is."""
        controls = tab_order.order(self._front)
        names = [re.sub(r"\d|, .*", "", control.accessibleName()) for control in controls]
        weights = [1 / (1 + self._tried[name]) for name in names]
        [chosen] = self._chance.choices(range(len(controls)), weights)
        self._tried[names[chosen]] += 1
        return controls[chosen]

    def _click(self, point: QPoint) -> None:
        for _ in range(self._chance.choices([1, 2, 3], [12, 2, 1])[0]):
            under = self.window.childAt(point) or self.window
            self._note(f"click {under.accessibleName() or type(under).__name__}")
            at = under.mapFrom(self.window, point)
            QTest.mouseClick(under, Qt.MouseButton.LeftButton, pos=at)

    def _let_time_pass(self) -> None:
        """Some way into whatever is moving, or up to whatever is due."""
        for motion in self.window.page.findChildren(Motion):
            if motion.state() == Motion.State.Running:
                motion.setCurrentTime(
                    motion.currentTime() + self._chance.choice([0, 90, 300, 2000])
                )
        for timer in self.window.page.findChildren(QTimer):
            if timer.isActive() and timer.isSingleShot() and self._chance.random() < 0.4:
                timer.stop()
                timer.timeout.emit()
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def _inspect(self) -> None:
        window, front = self.window, self._front
        self.seen[type(front).__name__] += 1
        if shown := secrets(window):
            self._fault(f"secrets on show: {shown}")
        if front.accessibleName() in ("The table has to wait", "That night cannot be opened"):
            self._fault("a step was refused")
        way_on = front.first if window.dialogs else window.page.next  # type: ignore[attr-defined]
        if not (way_on.isVisible() and way_on.isEnabled() and way_on.action):
            self._fault("a dead end")
        if isinstance(table := window.page, TableScreen):
            self._inspect_table(table)

    def _inspect_table(self, table: TableScreen) -> None:
        night, view = saved_night(self.window), table.view
        self.seen["in mid-animation"] += view.beat is not None
        self.seen["looks"] += view.hand is not None
        self.seen["most hands"] = max(self.seen["most hands"], len(night.finished_hands))
        brought = sum(each.brought for each in night.accounts) + sum(night.opening.piles.values())
        cashed = sum(night.accounts[seat].takes_home for seat in night.gone)
        returned = sum(night.accounts[s].takes_home - night.coins[s] for s in night.seated)
        if sum(night.coins_now.values()) + cashed + returned != brought:
            self._fault("the coins do not add up")
        if not view.beat and view.phase != Phase.SPOTTING:
            plan = table.felt.plan
            shown: dict[Place, int] = {s.seat: plan.seat(s.seat).stack for s in view.seats}
            shown.update((tray.key, tray.coins) for tray in plan.trays())
            if any(count != night.coins_now[place] for place, count in shown.items()):
                self._fault("the table shows other coins than are saved")
        waits = view.phase in (Phase.RUNNING, Phase.SHOWING) and not self.window.dialogs
        if waits and not any(clock.isActive() for clock in table.findChildren(QtClock)):
            self._fault("the table has stalled")

    def _any_file(self, *_: object, **__: object) -> tuple[str, str]:
        name = self._chance.choice(["", "one", "two", "no/such"])
        return name and str(self._folder / name), ""

    def _note(self, action: str) -> None:
        self._trail.append(f"{type(self._front).__name__}: {action}")

    def _warned(self, kind: object, context: object, words: str) -> None:
        if not re.match(OF_THE_MACHINE, words):
            self._fault(f"Qt said: {words}")

    def _raised(self, error: BaseException) -> None:
        self._fault("".join(traceback.format_exception(error)))

    def _fault(self, what: str) -> None:
        self.faults.append("\n  ".join([f"{what}, after", *self._trail]))


def main(actions: int = 20_000, seed: int = 1) -> int:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app.application()
    start = time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        (monkey := Monkey(Path(folder), seed)).run(actions)
    print(", ".join(f"{name} {count}" for name, count in monkey.seen.most_common()))
    passed = f"No fault in {actions:,} actions, in {time.monotonic() - start:.0f} s."
    print(monkey.faults[0] if monkey.faults else passed)
    return bool(monkey.faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
