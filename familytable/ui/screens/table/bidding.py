"""The bidding dialog: one for everybody, below the trays that they are bidding for."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from familytable.engine.events import Move, Request, Seat
from familytable.night.stakes import money
from familytable.ui.drawing import paint, theme
from familytable.ui.scene.felt import Felt
from familytable.ui.scene.geometry import cells
from familytable.ui.scene.pieces import Area
from familytable.ui.widgets.button import GO_KEYS, Button
from familytable.ui.widgets.containers import Line, column, row
from familytable.ui.widgets.controls import Stepper


class Bidding(QFrame):
    def __init__(self, felt: Felt, answer: Callable[[Move], None]) -> None:
        super().__init__(felt)
        self._felt = felt
        self.setProperty("look", "panel")
        self._title = Line(size=23, serif=True)
        self._title.setAlignment(paint.CENTER)
        self._bidders = Bidders(felt)
        self.stepper = Stepper("Coins", 1, 1, 1)
        self.stepper.box.valueChanged.connect(self._label)
        self._verb = ""
        self.button = Button("", lambda: answer(Move(self._verb, self.stepper.value)), "bright")
        self._asked: Request | None = None
        controls = row(self.stepper, self.button)
        controls.setStretch(1, 1)
        layout = column(self._title, self._bidders, controls, gap=3)
        layout.setStretch(1, 1)
        layout.setContentsMargins(12, 4, 12, 8)
        layout.setSizeConstraint(layout.SizeConstraint.SetNoConstraint)
        self.setLayout(layout)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.hide()

    def ask(self, request: Request) -> None:
        amounts, self._verb = request.amounts, request.kind
        if request != self._asked or self.isHidden():
            self._asked = request
            self.stepper.box.setRange(amounts[0], min(amounts[-1], 999_999))
            self.stepper.box.setValue(amounts[0])
        title = "The extra hand is for sale" if request.spends else "A price for the extra hand?"
        self._title.setText(title)
        self.setAccessibleName(title)
        self._bidders.ask(request)
        for control in (self.stepper, self.button):
            control.setEnabled(request.seat not in self._felt.stage.night.computers)
        self._label()
        self.show()
        self.raise_()

    def type(self, digit: QKeyEvent) -> None:
        """A number typed anywhere is a bid being made."""
        if (box := self.stepper.box).isEnabled() and not box.hasFocus():
            box.setFocus(Qt.FocusReason.TabFocusReason)
            box.keyPressEvent(digit)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in GO_KEYS:  # After typing a number. It must not pass, and may not spend.
            self.button.setFocus()
        else:
            super().keyPressEvent(event)

    def _label(self) -> None:
        count, cents = self.stepper.box.value(), self._felt.stage.night.stakes.cents
        words = f"{self._verb.title()} {count:,}"
        whole = f"{words} · {money(count * cents)}" if cents else words
        room = self.width() - self.stepper.sizeHint().width() - theme.px(60)
        fits = paint.text_width(whole, theme.px(19), bold=True) <= room
        self.button.offer(whole if fits else words, self.button.action)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._label()


class Bidders(QWidget):
    """Everyone in the sale, with what they last said. A crowd is shown by its faces alone."""

    def __init__(self, felt: Felt) -> None:
        super().__init__()
        self._felt = felt
        self._asked: Seat | None = None
        self._said: dict[Seat, tuple[str, str]] = {}
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def ask(self, request: Request) -> None:
        stage, self._asked = self._felt.stage, request.seat
        assert stage.deal
        seats = stage.deal.seats[:-1] if request.spends else [request.seat]
        self._said = {seat: stage.bid(seat) or ("Waiting", "") for seat in seats}
        self._said[request.seat] = ("Bid or pass?" if request.spends else "Name the lowest bid", "")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        night, zoom = self._felt.stage.night, theme.Scale.zoom
        room = Area(0, 0, self.width() / zoom, self.height() / zoom)
        room = room.fitted(220 * len(self._said), 40)
        with QPainter(self) as painter:
            paint.smooth(painter).scale(zoom, zoom)
            for seat, cell in zip(self._said, cells(room, len(self._said), True), strict=True):
                (words, fill), person = self._said[seat], night.people[seat]
                tall, named = min(cell.height - 2, cell.width - 4), cell.width >= 108
                chip = cell.fitted(cell.width - 4 if named else tall, tall)
                if seat == self._asked:
                    paint.pill(painter, chip.rect, theme.WELL, theme.GOLD, 1.5)
                face = paint.around(QPointF(chip.x + tall / 2, chip.center.y()), tall - 9)
                color = theme.RAISED if words == "Passed" else person.color
                paint.avatar(painter, face, paint.initials(person.name, night.names), color)
                if named:
                    rect, bold = chip.rect.adjusted(tall + 2, 0, -8, 0), bool(fill)
                    paint.text(painter, rect, words, 18, fill or theme.CREAM, paint.LEFT, bold=bold)
