"""The score pad, on which the family taps what happens with its real deck."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QLayout, QSizePolicy, QWidget

from familytable.controller.commands import Command
from familytable.controller.views import TableView
from familytable.engine.refusal import Refusal
from familytable.kit.pad import Pad, PadKey, PadRow, TellNumber
from familytable.night.entries import MOST_COINS
from familytable.ui.drawing import paint, theme
from familytable.ui.layouts.sheet import across
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import column, frame, row
from familytable.ui.widgets.controls import Field
from familytable.ui.widgets.dialog import sentence
from familytable.ui.widgets.guard import GO_KEYS
from familytable.ui.widgets.keys import letter
from familytable.ui.widgets.labels import Line
from familytable.words.amounts import read_coins, starts_a_number

_TITLE, _WIDEST_NAME, _WIDEST_NUMBER, _BOX = 112, 170, 64, 62
_WIDEST_KEY = 400
_LARGE_KEYS = 9
_NOT_CARDS = "Type the number of cards, such as 4."


class ScorePad(QFrame):
    refused = Signal(str)

    def __init__(self, parent: QWidget, send: Callable[[Command], object]) -> None:
        super().__init__(parent)
        self._send = send
        self.setProperty("look", "panel")
        self.setAccessibleName("The score pad")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._pad: Pad | None = None
        self._drawn: object = None
        self._box: Field | None = None
        self._cents = 0
        self._typed: Line | None = None
        self._rows: list[QWidget] = []
        self._column = column(gap=4)
        self._column.setContentsMargins(10, 5, 10, 5)
        self._column.setSizeConstraint(self._column.SizeConstraint.SetNoConstraint)
        self.setLayout(self._column)
        self.hide()

    def draw(self, view: TableView) -> None:
        self._pad = pad = view.pad
        self._cents = view.stakes.cents if pad and pad.coins else 0
        self.setVisible(bool(pad))
        keys = pad and replace(pad, typed="", cells=(), problem="")
        if (drawn := (keys, theme.Scale.zoom, theme.Scale.text)) != self._drawn:
            self._drawn = drawn
            self._set_out(pad, {seat.seat: seat.color or theme.LINE for seat in view.seats})
        if pad and self._typed:
            number = pad.typed or not pad.problem
            self._typed.set_style(*((36, theme.GOLD, True) if number else (20, theme.ROSE)))
            self._typed.setText(pad.typed or pad.problem)

    def _set_out(self, pad: Pad | None, colors: dict[int, str]) -> None:
        self._box = self._typed = None
        focused = [key.accessibleName() for key in self.findChildren(Key) if key.hasFocus()]
        for old in self._rows:
            old.hide()
            self._column.removeWidget(old)
            old.deleteLater()  # Not at once: one of its keys has just been pressed.
        self._rows = []
        if not pad:
            return
        for line, share in (self._block if pad.across else self._strip)(pad, colors):
            self._rows.append(frame(line))
            self._rows[-1].setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            self._column.addWidget(self._rows[-1], share)
            self._rows[-1].show()
        for key in self._rows[-1].findChildren(Key):
            if key.accessibleName() in focused:  # It has been ticked from the keyboard.
                key.setFocus()

    def type(self, key: QKeyEvent) -> bool:
        """A number typed anywhere goes in the box, if there is one."""
        if not (pad := self._pad) or not (text := letter(key).lower()):
            return False
        if self._box and starts_a_number(text):
            self._box.setFocus(Qt.FocusReason.TabFocusReason)
            self._box.keyPressEvent(key)
            return True
        command = next((command for typed, command in pad.keys if typed == text), None)
        if command and not key.isAutoRepeat():
            self._send(command)
        return command is not None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in GO_KEYS:
            self._tell()
        else:
            super().keyPressEvent(event)

    def _block(self, pad: Pad, colors: dict[int, str]) -> Iterator[tuple[QLayout, int]]:
        """A question, what has been typed for it, and a block of large keys."""
        question, keys = pad.rows[0].title, pad.rows[1].keys
        if not theme.large_print():  # Then the bar has them, as it never scrolls away.
            title, self._typed = Line(question, size=26, serif=True), Line()
            for line in (title, self._typed):
                line.setAlignment(paint.CENTER)
            yield column(title, self._typed, gap=0), 2
        grid = QGridLayout()
        grid.setSpacing(theme.space(4))
        grid.setContentsMargins(0, 0, 0, theme.space(6) * (not theme.large_print()))
        for number, key in enumerate(keys):
            color = "" if key.seat is None else colors[key.seat]
            made = Key(key, question, color, partial(self._send, key.command), large=True)
            grid.addWidget(made, *divmod(number, across(pad)))
        yield grid, 5

    def _strip(self, pad: Pad, colors: dict[int, str]) -> Iterator[tuple[QLayout, int]]:
        for each in pad.rows:
            line = self._row(each, pad, colors)
            if pad.number and each is pad.rows[-1]:
                self._add_box(line, pad)
            yield line, 1

    def _row(self, shown: PadRow, pad: Pad, colors: dict[int, str]) -> QHBoxLayout:
        if not shown.keys:
            title = Line(shown.title, size=24, serif=True)
            title.setAlignment(paint.CENTER)
            return row(title)
        line = row(gap=3)
        if shown.title:
            title = Line(shown.title, size=17)
            title.setAlignment(paint.LEFT)
            margin = frame(row(title))
            margin.setFixedWidth(theme.px(_TITLE * theme.Scale.text))
            line.addWidget(margin)
        else:
            line.addStretch(0)
        question, keys = shown.title or pad.rows[0].title, list[PadKey | None](shown.keys)
        if pad.number and theme.large_print():  # No more fit in a row, and any can be typed.
            del keys[_LARGE_KEYS:]
        if shown is pad.rows[0]:  # Each name stands above the same name.
            own = {key.seat: key for key in shown.keys}
            keys = [own.get(below.seat) for below in pad.rows[1].keys]
        for key in keys:
            if key is None:
                line.addWidget(_widened(QWidget(), _WIDEST_NAME), 1)
                continue
            color = "" if key.seat is None else colors[key.seat]
            line.addWidget(Key(key, question, color, partial(self._send, key.command)), 1)
        line.addStretch(0)
        return line

    def _add_box(self, line: QHBoxLayout, pad: Pad) -> None:
        self._box = box = Field(pad.number, "", "More" if pad.coins else "Type")
        box.setAlignment(paint.CENTER)
        box.setProperty("snug", True)
        box.setFixedWidth(theme.px(_BOX))
        line.insertWidget(line.count() - 1, box)
        if pad.coins:
            line.insertWidget(line.count() - 1, Button("Pay", self._tell, "choice"))

    def _tell(self) -> None:
        if not (box := self._box):
            return
        box.setFocus(Qt.FocusReason.TabFocusReason)
        box.selectAll()  # A number that is refused is typed over.
        try:
            self._send(TellNumber(read_coins(box.text(), 0, MOST_COINS, self._cents)))
        except Refusal as refusal:
            coins = self._pad and self._pad.coins
            self.refused.emit(sentence(refusal) if coins else _NOT_CARDS)


def _widened(key: QWidget, most: int) -> QWidget:
    key.setMaximumWidth(theme.px(most))
    key.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
    return key


class Key(Button):
    """Its words shrink to fit, so that nine names share a row. A name has its owner's color."""

    def __init__(
        self, key: PadKey, question: str, color: str, act: Callable[[], object], large: bool = False
    ) -> None:
        super().__init__(action=act, look="choice")
        self._key, self._color, self._number = key, color, isinstance(key.command, TellNumber)
        self.setAccessibleName(f"{question}{' ' if question.endswith('?') else ': '}{key.words}")
        self.setCheckable(key.chosen is not None)
        self.setChecked(bool(key.chosen))
        _widened(self, _WIDEST_KEY if large else _WIDEST_NUMBER if self._number else _WIDEST_NAME)
        self._size = (32 if key.words.isdigit() else 27) if large else 22 if self._number else 19

    def sizeHint(self) -> QSize:
        return QSize(theme.px(theme.TARGET), theme.px(theme.TARGET))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.TARGET, theme.TARGET)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        zoom, ink = theme.Scale.zoom, theme.INK if self.isChecked() else theme.CREAM
        face = QRectF(0, 0, self.width() / zoom, self.height() / zoom).adjusted(5, 3, -5, -3)
        with QPainter(self) as painter:
            paint.smooth(painter).scale(zoom, zoom)
            if self._color:
                bar = QRectF(face.left() + 3, face.bottom() - 5, face.width() - 6, 4)
                paint.pill(painter, bar, self._color)
            if self._key.key:
                corner = QRectF(face.left(), face.top() - 1, 10, 15)
                paint.text(
                    painter, corner, self._key.key, 13, ink if self.isChecked() else theme.GOLD
                )
            if self._key.key and self._size > 22 and face.height() < 44:  # Clear of the corner.
                face.adjust(10, 0, -10, 0)
            least = 12.5 / self._size
            paint.text(painter, face, self._key.words, self._size, ink, bold=True, least=least)
