"""Seeded clicks, keys, turns of the wheel, resizes and taps on phones, on every screen."""

import faulthandler
import random
import re
import sys
import time
import traceback
from collections import Counter, deque
from contextlib import ExitStack, closing
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

from PySide6.QtCore import QEvent, QPoint, Qt, QTimer, qInstallMessageHandler
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from familytable.controller import commands as c
from familytable.controller.controller import Controller
from familytable.controller.views import Phase, Viewer
from familytable.engine import cards
from familytable.store.database import FILE, Database
from familytable.ui.scene.motion import Motion
from familytable.ui.screens.table.screen import TableScreen
from familytable.ui.shell.window import Window
from familytable.ui.widgets import guard, tab_order
from familytable.ui.widgets.guard import Guard
from familytable.ui.widgets.scrolling import reveal
from tools.driver import settle
from tools.inspection import OF_THE_MACHINE, saved_night
from tools.monkey import phones, reach, rounds
from tools.monkey.faults import faults, left_over

_KEY, _HELD, _LEFT = Qt.Key, Qt.KeyboardModifier, Qt.MouseButton.LeftButton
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
SIZES = [(1024, 600), (1366, 768), (1920, 1080), (1100, 900), (1700, 620)]
_FROZEN = 30  # Seconds in one action, after which it says where, and ends the program.
_TRAPPED = 2000  # Actions in a row with a dialog open.
_PILE = 10  # Objects of one class, more than at the start. Some are made on first use, and kept.
_STEPS = (c.Play, c.DealHand, c.Uncover, c.Undo)  # What a double click must never do twice.
_DOUBLE_CLICK = 500  # Milliseconds. A longer burst may play on, in a game with nothing to choose.
_SUBMIT = Controller.submit
# The weight of the gold button. Hands need many steps, and the other phases need staying in.
_ONWARD = {Phase.BETWEEN_HANDS: 20, Phase.LOOKING: 2, Phase.SCORING: 30}


class Monkey:
    def __init__(self, folder: Path, seed: int, sound: bool = False, round_: int = 250) -> None:
        self._folder, self._chance, self._sound = folder, random.Random(seed), sound
        self.faults: list[str] = []
        self.done, self.slowest = 0, 0.0
        self.reach: Counter[str] = Counter()
        self.met: set[str] = set()
        self._round, self._round_ends = round_, 0
        self._kinds, self._kind = rounds.kinds(self.reach), ""
        self._reached: set[str] = set()  # By this action.
        self._now = 0.0  # The guard's clock, so that a pause costs no time.
        self._burst = 0  # Milliseconds since its first click, while a later one is delivered.
        self._tried: Counter[str] = Counter()
        self._trail: deque[str] = deque(maxlen=12)

    def run(self, actions: int) -> None:
        shuffled = cards.shuffled
        with ExitStack() as stack:
            for stand_in in (
                patch.object(cards, "shuffled", lambda deck, by=self._chance: shuffled(deck, by)),
                patch.multiple(Guard, seconds=Guard.seconds, _since=0),
                patch.object(guard, "time", SimpleNamespace(monotonic=lambda: self._now)),
                patch.object(guard._EventClock, "made", lambda *_: self._now),
                patch.object(Controller, "submit", lambda *sent: self._submit(*sent)),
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
            self.window.show()
            self._at_first = left_over(self.window)
            while self.done < actions and not self.faults:
                faulthandler.dump_traceback_later(_FROZEN, exit=True, file=sys.__stderr__ or 2)
                try:
                    self._take_a_turn()
                except Exception as error:
                    self._raised(error)

    def _take_a_turn(self) -> None:
        if self.done >= self._round_ends and not self.window.dialogs:
            self._begin_a_round()
        elif self.done >= self._round_ends + _TRAPPED:
            self._fault("no way out of the dialogs")
        elif rounds.has_strayed(self.window, self._kind, self._chance):
            rounds.begin(self.window, self._kind, self.reach, self._chance)
            settle()
        self.done += 1
        start = time.monotonic()
        self._now += self._chance.choices([0.1, 0.3, 1], [1, 1, 18])[0]
        self._act()
        self._let_time_pass()
        self._inspect()
        self.slowest = max(self.slowest, time.monotonic() - start)
        self.reach.update(self._reached)
        self._reached.clear()

    def _begin_a_round(self) -> None:
        self._kind, self._round_ends = next(self._kinds), self.done + self._round
        self._note(f"a new round: {self._kind}")
        self.window.nav.home()
        settle()
        for name, count in (left_over(self.window) - self._at_first).items():
            if count > _PILE:
                self._fault(f"{count} of {name} have piled up")
        Guard.seconds = self._chance.choice([0.4, 0.4, 0.4, 0])  # At 0, every click counts.
        self.window.remember(sound=self._sound, firewall_explained=True)
        rounds.begin(self.window, self._kind, self.reach, self._chance)
        settle()

    @property
    def _front(self) -> QWidget:
        return self.window.dialogs[-1] if self.window.dialogs else self.window.page

    def _act(self) -> None:
        chance, window, front = self._chance, self.window, self._front
        onward = 8 if window.dialogs else 1
        if isinstance(front, TableScreen):
            onward = _ONWARD.get(front.view.phase, 150)
        party = phones.party_of(window)
        kinds = {"next": onward, "control": 20, "anywhere": 4, "key": 10, "resize": 0.5}
        kinds |= {"wheel": 2, "held key": 2, "held click": 2, "phone": bool(party) * onward / 2}
        if isinstance(front, TableScreen) and front.view.phase == Phase.LOOKING:
            kinds |= {"control": 3, "anywhere": 15}  # Nearly every control ends the look.
        [kind] = chance.choices(list(kinds), list(kinds.values()))
        if kind == "resize":
            self._note(f"resize {(size := chance.choice(SIZES))}")
            window.resize(*size)
        elif kind == "phone" and party:
            self._note(f"a phone sends {phones.tap(party, chance)}")
        elif kind == "key" or QApplication.activePopupWidget():
            key, held = chance.choice(KEYS)
            self._note(f"key {key.name}")
            QTest.keyClick(window.windowHandle(), key, held)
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
        self._note(f"click {self._under(point)}")
        self._press_and_release(point, 1000)
        burst = 0
        for _ in range(self._chance.choices([0, 1, 2, 6], [24, 4, 2, 1])[0]):
            gap = self._chance.randrange(30, 500)
            burst += gap
            self._now += gap / 1000
            if gap >= 150:  # Its second half meets whatever has changed.
                self._reached.add("were slow double clicks")
                self._let_time_pass()
            self._note(f"click {self._under(point)} again, after {gap} ms")
            with patch.object(self, "_burst", burst):
                self._press_and_release(point, gap)

    def _submit(self, table: Controller, sender: Viewer, step: int, command: c.Command) -> bool:
        if self._burst and Guard.seconds and isinstance(command, _STEPS):
            night = table.tonight().night
            stakes = isinstance(command, c.DealHand) and night.stakes.terms == "keeps"
            if self._burst < _DOUBLE_CLICK:
                self._fault(f"the rest of a double click sent {command}")
            elif night.game.has_choices or stakes or isinstance(command, c.Undo):
                self._fault(f"a steady rhythm sent {command}")
        return _SUBMIT(table, sender, step, command)

    def _press_and_release(self, point: QPoint, after: int) -> None:
        """At the window's edge, where the guard is. Qt only stamps the delay, and does not wait."""
        QTest.mousePress(self.window.windowHandle(), _LEFT, pos=point, delay=after)
        QTest.mouseRelease(self.window.windowHandle(), _LEFT, pos=point, delay=1)

    def _hold_click(self, point: QPoint) -> None:
        self._note(f"hold {self._under(point)}")
        self._reached.add("were held clicks")
        QTest.mousePress(self.window.windowHandle(), _LEFT, pos=point, delay=1000)
        self._let_time_pass()
        self._inspect()
        QTest.mouseRelease(self.window.windowHandle(), _LEFT, pos=point)

    def _under(self, point: QPoint) -> str:
        under = self.window.childAt(point) or self.window
        return under.accessibleName() or type(under).__name__

    def _hold_key(self, key: Qt.Key, held: Qt.KeyboardModifier) -> None:
        self._note(f"hold {key.name}")
        self._reached.add("were held keys")
        edge = self.window.windowHandle()
        QTest.keyPress(edge, key, held)
        for _ in range(self._chance.randrange(12)):
            QApplication.sendEvent(edge, QKeyEvent(QEvent.Type.KeyPress, key, held, "", True))
        self._let_time_pass()
        self._inspect()
        QTest.keyRelease(edge, key, held)

    def _turn_wheel(self, point: QPoint) -> None:
        self._note(f"wheel at {point.toTuple()}")
        self._reached.add("were turns of the wheel")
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
        night = saved_night(self.window) if isinstance(self.window.page, TableScreen) else None
        self._reached.update(reach.places(self.window, night))
        self.met.add(type(self._front).__name__)
        for fault in faults(self.window, night):
            self._fault(fault)
        if night and (party := phones.party_of(self.window)):
            for leak in phones.leaks(night, party):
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
