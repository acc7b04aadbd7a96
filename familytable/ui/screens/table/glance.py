"""A glance: hold a name, the Look button or the L key, and the cards show until it is let go.

For whoever cannot hold a key, taps on L draw the curtain, show the cards and cover them.
"""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QWidget

from familytable.controller import commands as c
from familytable.controller.views import Phase
from familytable.engine.events import Seat
from familytable.ui.screens.table.base import FeltScreen
from familytable.ui.widgets.keys import letter

HOLD_FOR = 600  # Milliseconds. No click is this long, so no run of clicks is a glance.
_REPEAT_GAP = (
    60  # X11 repeats a key as a release and a press, and a busy Qt calls neither a repeat.
)
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.KeyPress)


class Glances(QObject):
    """It watches the window's edge, as the curtain hides whatever was pressed."""

    def __init__(self, screen: FeltScreen) -> None:
        super().__init__(screen)
        self._screen = screen
        self._seat: Seat | None = None
        self._holding = QTimer(self, singleShot=True)
        self._holding.timeout.connect(self._glance)
        self._held_by: object = None
        self._releasing = QTimer(self, singleShot=True, interval=_REPEAT_GAP)
        self._releasing.timeout.connect(self._key_released)
        self._released_at, self._tapped = 0, False

    def watch(self) -> None:
        self._screen.window().windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:  # The release will go to another window.
            self._let_go(self._held_by)
        if not isinstance(event, QMouseEvent | QKeyEvent) or not self._screen.isEnabled():
            return False
        curtain, pressed = self._screen.view.curtain, event.type() in _PRESSES
        if pressed and curtain and not (curtain.ready or self._screen.view.hand):
            self._screen.send(c.Stir())  # Even a press that counts for nothing shows a busy hand.
        if isinstance(event, QKeyEvent):
            if letter(event) == "L" or event.key() == Qt.Key.Key_L:
                self._key(event)
        elif pressed:
            under = self._screen.childAt(self._screen.mapFromGlobal(event.globalPosition()))
            self._hold(event.button(), self._seat_of(under))
        elif event.type() == QEvent.Type.MouseButtonRelease:
            self._let_go(event.button())
        return False

    def _key(self, event: QKeyEvent) -> None:
        if event.type() == QEvent.Type.KeyRelease and not event.isAutoRepeat():
            self._released_at = event.timestamp()
            self._tapped = self._holding.isActive() and self._held_by == Qt.Key.Key_L
            self._releasing.start()
        elif event.type() == QEvent.Type.KeyPress:
            repeat = event.isAutoRepeat() or 0 < self._released_at == event.timestamp()
            if self._releasing.isActive():
                self._releasing.stop()
                if not repeat:
                    self._key_released()
            if not repeat:
                self._key_pressed()

    def _key_released(self) -> None:
        curtain = self._screen.view.curtain
        self._let_go(Qt.Key.Key_L)
        if self._tapped and self._seat is not None:
            drawn = curtain and curtain.seat == self._seat
            self._screen.send(c.Uncover() if drawn else c.AskToLook(self._seat))

    def _key_pressed(self) -> None:
        focus, view = self._screen.window().focusWidget(), self._screen.view
        if isinstance(focus, QLineEdit):
            return
        if view.hand:
            self._screen.send(c.Cover())
        else:
            offered = [o.command.seat for o in view.offers if isinstance(o.command, c.AskToLook)]
            seats = [self._seat_of(focus), *offered, view.curtain.seat if view.curtain else None]
            self._hold(Qt.Key.Key_L, next((seat for seat in seats if seat is not None), None))

    def _seat_of(self, control: QWidget | None) -> Seat | None:
        """Whose cards a press on this would ask for."""
        for seat in self._screen.view.seats:
            if control is self._screen.hotspots.at.get(seat.seat):
                return seat.seat if isinstance(seat.press, c.AskToLook) else None
        command = self._screen.command_of(control)
        return command.seat if isinstance(command, c.AskToLook) else None

    def _hold(self, by: object, seat: Seat | None) -> None:
        if seat is not None and self._screen.view.phase != Phase.LOOKING:
            self._held_by, self._seat = by, seat
            self._holding.start(HOLD_FOR)

    def _glance(self) -> None:
        assert self._seat is not None
        if self._releasing.isActive():  # It may be up already.
            self._holding.start(_REPEAT_GAP)
            return
        for button in self._screen.findChildren(QAbstractButton):
            button.setDown(False)  # Letting go is no click.
        self._screen.send(c.AskToLook(self._seat, glance=True))

    def _let_go(self, by: object) -> None:
        if by is not None and by == self._held_by:
            self._holding.stop()
            self._held_by = None
            if (curtain := self._screen.view.curtain) and curtain.glance:
                self._screen.send(c.Cover())
