"""The bidding dialog: one for everybody, below the trays that they are bidding for."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace
from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from familytable.controller.commands import Command, Play
from familytable.controller.views import AmountView, Bidder, TableView
from familytable.engine.events import Cards
from familytable.engine.refusal import Refusal
from familytable.engine.requests import Move
from familytable.kit.display import Tone
from familytable.night.coins import CENTS
from familytable.night.stakes import money
from familytable.ui.drawing import paint, portraits, theme
from familytable.ui.scene.felt import Felt
from familytable.ui.scene.pieces import FILLS, Area
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import column, row
from familytable.ui.widgets.controls import Stepper
from familytable.ui.widgets.dialog import sentence
from familytable.ui.widgets.guard import GO_KEYS
from familytable.ui.widgets.labels import Line
from familytable.words.amounts import starts_a_number

_NAMED = 96  # The width of a bidder with words.


class Bidding(QFrame):
    refused = Signal(str)

    def __init__(self, felt: Felt, send: Callable[[Command], object]) -> None:
        super().__init__(felt.viewport())
        self._send = send
        self.setProperty("look", "panel")
        self._title = Line(size=23, serif=True)
        self._title.setAlignment(paint.CENTER)
        self.bidders = Bidders(felt)
        self.stepper = Stepper("Coins", 1, 1, 1)
        self.stepper.changed.connect(self._label)
        self.button = Button("", self._answer, "bright")
        self._asked: AmountView | None = None
        self._private = self._real = False
        controls = row(self.stepper, self.button)
        controls.setStretch(1, 1)
        layout = column(self._title, self.bidders, controls, gap=3)
        layout.setStretch(1, 1)
        layout.setContentsMargins(12, 4, 12, 8)
        layout.setSizeConstraint(layout.SizeConstraint.SetNoConstraint)
        self.setLayout(layout)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.hide()

    def draw(self, view: TableView) -> None:
        asked, said = view.amount, view.beat.events if view.beat else ()
        if (
            self.isVisible()
            and not self._private
            and said
            and not any(isinstance(e, Cards) for e in said)
        ):
            self._enable(False)  # It stays up from one bid to the next.
            self.bidders.show_answer(view)
            return
        self._private = view.hand is not None
        was, self._asked = self._asked, asked
        self.setVisible(bool(asked))
        if not asked:
            self.stepper.set_value(1)  # A look's number may have been secret advice.
            self.button.offer("", self.button.action)
            return
        self.stepper.cents, self._real = CENTS[view.stakes.coin], bool(view.stakes.cents)
        self.stepper.set_range(asked.least, asked.most)
        if asked != was:
            self.stepper.set_value(asked.start)
        self.setAccessibleName(asked.title)
        self.bidders.show_sale(asked)
        self._enable(asked.open)
        for control in (self.stepper, self.button):
            control.setVisible(asked.open or not view.from_afar)
        self._label()
        self.raise_()

    def type(self, key: QKeyEvent) -> bool:
        """A number typed anywhere is a bid being made."""
        box = self.stepper.box
        if not (box.isVisible() and box.isEnabled()) or box.hasFocus():
            return False
        if not starts_a_number(key.text()):
            return False
        box.setFocus(Qt.FocusReason.TabFocusReason)
        box.keyPressEvent(key)
        return True

    def _enable(self, open_: bool) -> None:
        for control in (self.stepper, self.button):
            control.setEnabled(open_)

    def _answer(self) -> None:
        if asked := self._asked:
            try:
                self._send(Play(asked.seat, Move(asked.verb, self.stepper.value)))
            except Refusal as refusal:
                self._title.setText(sentence(refusal))
                self.stepper.box.setFocus(Qt.FocusReason.TabFocusReason)
                self.refused.emit(sentence(refusal))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in GO_KEYS:  # After typing a number. It must not pass, and may not spend.
            self.button.setFocus()
        else:
            super().keyPressEvent(event)

    def _label(self) -> None:
        if not self._asked:
            return
        self._title.setText(self._asked.title)
        count, cents = self.stepper.typed, self.stepper.cents
        if count is None:
            self.button.offer("How many?", self._answer)
            return
        words = self._asked.button.format(count=count)
        longer = [f"{words} · {money(count * cents)}", words] if self._real else [words]
        room = self.width() - self.stepper.sizeHint().width() - theme.px(60)
        fitting = (each for each in longer if paint.text_width(each, theme.px(19), True) <= room)
        shortest = f"{self._asked.verb.title()} {count:,}"
        self.button.offer(next(fitting, shortest), self.button.action)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._label()


class Bidders(QWidget):
    """Everyone in the sale, with what they last said. In a crowd, only bids have words."""

    def __init__(self, felt: Felt) -> None:
        super().__init__()
        self._felt = felt
        self.sale: AmountView | None = None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_sale(self, sale: AmountView) -> None:
        self.sale = sale
        self.update()

    def show_answer(self, view: TableView) -> None:
        """What was just said takes the place of the question."""
        if sale := self.sale:
            bids = {seat.seat: seat.status for seat in view.seats}
            said = (Bidder(each.seat, bids[each.seat] or each.said) for each in sale.bidders)
            self.show_sale(replace(sale, bidders=tuple(said)))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (sale := self.sale):
            return
        plan, zoom, count = self._felt.plan, theme.Scale.zoom, len(sale.bidders)
        room = Area(0, 0, self.width() / zoom, self.height() / zoom).fitted(220 * count, 40)
        with QPainter(self) as painter:
            paint.smooth(painter).scale(zoom, zoom)
            for bidder, wide in zip(sale.bidders, _widths(sale.bidders, room), strict=True):
                cell, room = room.split(wide)
                seat, words, fill = bidder.seat, bidder.said.words, FILLS.get(bidder.said.tone)
                tall, named = min(cell.height - 2, cell.width - 4), cell.width >= _NAMED
                chip = cell.fitted(cell.width - 4 if named else tall, tall)
                if seat == sale.seat:
                    paint.pill(painter, chip.rect, theme.WELL, theme.GOLD, 1.5)
                face = paint.around(QPointF(chip.x + tall / 2, chip.center.y()), tall - 5)
                who, out = plan.seat(seat), bidder.said.tone == Tone.DONE
                portraits.draw(painter, face, who.picture, who.color, faded=out)
                if named:
                    rect, bold = chip.rect.adjusted(tall + 2, 0, -8, 0), bool(fill)
                    paint.text(painter, rect, words, 18, fill or theme.CREAM, paint.LEFT, bold=bold)


def _widths(bidders: Sequence[Bidder], room: Area) -> list[float]:
    even, bids = room.width / len(bidders), [each.said.tone == Tone.URGENT for each in bidders]
    rest = (room.width - _NAMED * sum(bids)) / max(1, bids.count(False))
    if even >= _NAMED or rest < 24:
        return [even] * len(bidders)
    return [_NAMED if bid else rest for bid in bids]
