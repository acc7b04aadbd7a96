"""Seeded clicks, keys, turns of the wheel, resizes and taps on phones, on every screen."""

import faulthandler
import random
import re
import sys
import traceback
from collections import Counter, deque
from contextlib import ExitStack, closing
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QEvent, QPoint, Qt, QTimer, qInstallMessageHandler
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from familytable.controller.views import Phase
from familytable.engine import cards
from familytable.store.database import FILE, Database
from familytable.ui.scene.motion import Motion
from familytable.ui.screens.table.screen import TableScreen
from familytable.ui.shell.window import Window
from familytable.ui.widgets import tab_order
from familytable.ui.widgets.button import Guard
from familytable.ui.widgets.containers import reveal
from tools.inspection import OF_THE_MACHINE
from tools.monkey import phones
from tools.monkey.faults import faults

_KEY, _HELD = Qt.Key, Qt.KeyboardModifier
KEYS = [
    *[(_KEY.Key_Tab, _HELD.NoModifier)] * 6,
    (_KEY.Key_Tab, _HELD.ShiftModifier),
    (_KEY.Key_Z, _HELD.ControlModifier),
    (_KEY.Key_J, _HELD.ControlModifier),
    *(
        (getattr(_KEY, f"Key_{name}"), _HELD.NoModifier)
        for name in "Space Space Return Escape Up Down Left Right Home End PageDown F1 0 3 7 A L"
        " Less Ampersand Backspace".split()
    ),
]
_FROZEN = 120  # Seconds in one action, after which it says where, and ends the program.
SIZES = [(1024, 600), (1366, 768), (1920, 1080), (1100, 900), (1700, 620)]


class Monkey:
    def __init__(self, folder: Path, seed: int, sound: bool = False) -> None:
        self._folder, self._chance, self._sound = folder, random.Random(seed), sound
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
                patch.object(QFileDialog, "getExistingDirectory", self._any_folder),
            ):
                stack.enter_context(stand_in)
            stack.callback(qInstallMessageHandler, qInstallMessageHandler(self._warned))
            self.window = Window(stack.enter_context(closing(Database(self._folder / FILE))))
            stack.callback(self.window.close)
            stack.callback(self.window.phones.turn_off)
            stack.callback(faulthandler.cancel_dump_traceback_later)
            self.window.remember(sound=self._sound)
            self.window.show()
            for _ in range(actions):
                faulthandler.dump_traceback_later(_FROZEN, exit=True, file=sys.__stderr__ or 2)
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
        party = phones.party_of(window)
        kinds = {"next": onward, "control": 20, "anywhere": 4, "key": 10, "resize": 0.5}
        kinds |= {"wheel": 2, "held key": 2, "held click": 2, "phone": bool(party) * onward / 2}
        [kind] = chance.choices(list(kinds), list(kinds.values()))
        if kind == "resize":
            self._note(f"resize {(size := chance.choice(SIZES))}")
            window.resize(*size)
        elif kind == "phone" and party:
            self._note(f"a phone sends {phones.tap(party, chance)}")
        elif kind == "key" or QApplication.activePopupWidget():
            key, held = chance.choice(KEYS)
            self._note(f"key {key.name}")
            target = QApplication.activePopupWidget() or window.focusWidget() or window
            QTest.keyClick(target, key, held)
        elif kind == "held key":
            self._hold_key(*chance.choice(KEYS))
        elif kind == "anywhere":
            self._click(QPoint(chance.randrange(window.width()), chance.randrange(window.height())))
        else:
            control = (kind == "next" and front.focusProxy()) or self._some_control()
            act = {"wheel": self._turn_wheel, "held click": self._hold_click}.get(kind, self._click)
            reveal(control)
            if window.rect().contains(point := control.mapTo(window, control.rect().center())):
                act(point)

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
            if self._chance.random() < 0.3:  # A slow double click, whose second half meets change.
                self._let_time_pass()

    def _hold_click(self, point: QPoint) -> None:
        self._note(f"hold {(under := self.window.childAt(point)) and under.accessibleName()}")
        QTest.mousePress(self.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
        self._let_time_pass()
        self._inspect()
        QTest.mouseRelease(self.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)

    def _hold_key(self, key: Qt.Key, held: Qt.KeyboardModifier) -> None:
        self._note(f"hold {key.name}")
        edge = self.window.windowHandle()
        QTest.keyPress(edge, key, held)
        for _ in range(self._chance.randrange(12)):
            QApplication.sendEvent(edge, QKeyEvent(QEvent.Type.KeyPress, key, held, "", True))
        self._let_time_pass()
        self._inspect()
        QTest.keyRelease(edge, key, held)

    def _turn_wheel(self, point: QPoint) -> None:
        self._note(f"wheel at {point.toTuple()}")
        turn = QPoint(0, 120 * self._chance.choice([-3, -1, 1, 3]))
        QTest.wheelEvent(self.window.windowHandle(), point, turn)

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
        for fault in faults(self.window, self.seen):
            self._fault(fault)
        if party := phones.party_of(self.window):
            self.seen["with phones seated"] += bool(party.keys.seats)
            for leak in phones.leaks(self.window, party):
                self._fault(leak)

    def _any_file(self, *_: object, **__: object) -> tuple[str, str]:
        name = self._chance.choice(["", "one", "two", "no/such"])
        return name and str(self._folder / name), ""

    def _any_folder(self, *_: object, **__: object) -> str:
        (stick := self._folder / "stick").mkdir(exist_ok=True)
        return self._chance.choice(["", str(stick), str(self._folder / "no/such")])

    def _note(self, action: str) -> None:
        self._trail.append(f"{type(self._front).__name__}: {action}")

    def _warned(self, kind: object, context: object, words: str) -> None:
        if not re.match(OF_THE_MACHINE, words):
            self._fault(f"Qt said: {words}")

    def _raised(self, error: BaseException) -> None:
        self._fault("".join(traceback.format_exception(error)))

    def _fault(self, what: str) -> None:
        self.faults.append("\n  ".join([f"{what}, after", *self._trail]))
