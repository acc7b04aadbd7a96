"""The controls that forms are built from. All of them show people's text as plain text."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QComboBox,
    QLineEdit,
    QSizePolicy,
    QStyledItemDelegate,
    QWidget,
)

from familytable.engine.refusal import Refusal, quoted
from familytable.engine.scoring import MOST_POINTS
from familytable.ui.drawing import paint, theme
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import row
from familytable.ui.widgets.guard import watch_input
from familytable.words.amounts import read_coins
from familytable.words.bidi import left_to_right

T = TypeVar("T")


def one_of(buttons: Iterable[Button], owner: QWidget) -> QButtonGroup:
    group = QButtonGroup(owner)
    for place, button in enumerate(buttons):
        button.setCheckable(True)
        button.setAutoExclusive(True)  # Or a screen reader would call it a check box.
        group.addButton(button, place)
    return group


class Choice(QWidget, Generic[T]):
    """A row of buttons of which one is chosen."""

    changed = Signal()

    def __init__(self, name: str, options: Mapping[T, str], value: T) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.buttons = {option: Button(words, look="choice") for option, words in options.items()}
        group = one_of(self.buttons.values(), self)
        for option, button in self.buttons.items():
            button.setAccessibleName(f"{name}: {options[option]}")
        self.setLayout(row(*self.buttons.values(), gap=4))
        self.value = value
        group.buttonToggled.connect(self._toggled)

    @property
    def value(self) -> T:
        return next(option for option, button in self.buttons.items() if button.isChecked())

    @value.setter
    def value(self, option: T) -> None:
        self.buttons[option].setChecked(True)

    def narrow(self, name: str, options: Mapping[T, str]) -> None:
        """Offer only these, in these words."""
        self.setAccessibleName(name)
        for option, button in self.buttons.items():
            button.setVisible(option in options)
            if option in options:
                button.offer(options[option], button.action)
                button.setAccessibleName(f"{name}: {options[option]}")

    def _toggled(self, _: object, checked: bool) -> None:
        if checked:
            self.changed.emit()


class Picker(QComboBox, Generic[T]):
    """A list that drops down, for more options than a row can hold."""

    def __init__(
        self, name: str, options: Mapping[T, str], value: T | None = None, letters: int = 4
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(letters)
        self.setItemDelegate(QStyledItemDelegate(self))  # The default one ignores style sheets.
        self.view().setTextElideMode(Qt.TextElideMode.ElideRight)
        self._options = list(options)
        self.addItems([left_to_right(words) for words in options.values()])
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCurrentIndex(self._options.index(value) if value in self._options else 0)

    @property
    def value(self) -> T:
        return self._options[self.currentIndex()]

    @value.setter
    def value(self, option: T) -> None:
        self.setCurrentIndex(self._options.index(option))

    def sizeHint(self) -> QSize:
        """In large print, as wide as its words."""
        hint = super().sizeHint()
        if theme.large_print():
            words = map(self.itemText, range(self.count()))
            widest = max(map(self.fontMetrics().horizontalAdvance, words), default=0)
            hint.setWidth(widest + theme.px(40))
        return hint

    def showPopup(self) -> None:
        self.view().setMinimumWidth(min(theme.px(480), self.view().sizeHintForColumn(0) + 24))
        super().showPopup()
        watch_input(self.view().window())

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # The wheel only scrolls.

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            arrow = QRectF(self.width() - theme.px(28), 0, theme.px(22), self.height())
            paint.text(painter, arrow, "▼", theme.px(11), theme.MUTED)


class Field(QLineEdit):
    """A line to type in. After a click on it, typing replaces what it held."""

    def __init__(self, name: str, text: str = "", hint: str = "") -> None:
        super().__init__(text, placeholderText=hint, cursorPosition=0)
        self.setAccessibleName(name)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self.selectAll)


class Stepper(QWidget):
    """A number of coins, typed or stepped. QSpinBox would drop the point from "1.50"."""

    changed = Signal()

    def __init__(
        self, name: str, least: int, most: int, value: int, step: int = 1, cents: int = 0
    ) -> None:
        super().__init__()
        self.cents = cents  # What a coin is worth, so that money can be typed.
        self._least, self._most, self._by = least, most, step
        self.box = Field(name)
        self.box.setProperty("look", "number")
        self.box.setAlignment(paint.CENTER)
        self.box.textChanged.connect(self.changed)
        self.set_value(min(max(value, least), most))
        self.less = Button("−", lambda: self._step(-1), "sign").named(f"{name}: less")
        self.more = Button("+", lambda: self._step(1), "sign").named(f"{name}: more")
        self.setLayout(row(self.less, self.box, self.more, gap=4))
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    @property
    def value(self) -> int:
        """Raises a refusal unless what is typed is an amount in range."""
        return read_coins(self.box.text(), self._least, self._most, self.cents)

    @property
    def typed(self) -> int | None:
        with suppress(Refusal):
            return self.value
        return None

    def set_value(self, value: int) -> None:
        self._last_set = value
        self.box.setText(str(value))

    def set_range(self, least: int, most: int) -> None:
        self._least, self._most = least, most

    def _step(self, way: int) -> None:
        """From something that is no amount, a step only brings back the last that was."""
        value = self._last_set if self.typed is None else self.typed + way * self._by
        self.set_value(min(max(value, self._least), self._most))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Up:
            self._step(1)
        elif event.key() == Qt.Key.Key_Down:
            self._step(-1)
        else:
            super().keyPressEvent(event)


class PointsStepper(Stepper):
    """Points are no money, and may be fewer than none."""

    def __init__(self, name: str, points: int, least: int = -MOST_POINTS, step: int = 1) -> None:
        super().__init__(name, least, MOST_POINTS, points, step)

    @property
    def value(self) -> int:
        typed = self.box.text().strip().replace("−", "-").replace(",", "")
        if not (typed.removeprefix("-").isdecimal() and len(typed) < 12):
            raise Refusal(f"{quoted(self.box.text())} is not a number of points")
        return int(typed)
