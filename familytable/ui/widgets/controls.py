"""The controls that forms are built from. All of them show people's text as plain text."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QComboBox,
    QSizePolicy,
    QSpinBox,
    QStyledItemDelegate,
    QWidget,
)

from familytable.ui.drawing import paint, theme
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import row

T = TypeVar("T")


class Choice(QWidget, Generic[T]):
    """A row of buttons of which one is chosen."""

    changed = Signal()

    def __init__(self, name: str, options: Mapping[T, str], value: T) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.buttons = {option: Button(words, look="choice") for option, words in options.items()}
        group = QButtonGroup(self)
        for option, button in self.buttons.items():
            button.setCheckable(True)
            button.setAccessibleName(f"{name}: {options[option]}")
            group.addButton(button)
        self.setLayout(row(*self.buttons.values(), gap=4))
        self.value = value
        group.buttonToggled.connect(self._toggled)

    @property
    def value(self) -> T:
        return next(option for option, button in self.buttons.items() if button.isChecked())

    @value.setter
    def value(self, option: T) -> None:
        self.buttons[option].setChecked(True)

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
        self.addItems(list(options.values()))
        self.setCurrentIndex(self._options.index(value) if value in self._options else 0)

    @property
    def value(self) -> T:
        return self._options[self.currentIndex()]

    @value.setter
    def value(self, option: T) -> None:
        self.setCurrentIndex(self._options.index(option))

    def showPopup(self) -> None:
        self.view().setMinimumWidth(min(theme.px(480), self.view().sizeHintForColumn(0) + 24))
        super().showPopup()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            arrow = QRectF(self.width() - theme.px(28), 0, theme.px(22), self.height())
            paint.text(painter, arrow, "▼", theme.px(11), theme.MUTED)


class Stepper(QWidget):
    """A whole number, typed or stepped."""

    def __init__(self, name: str, least: int, most: int, value: int, step: int = 1) -> None:
        super().__init__()
        self.box = QSpinBox(minimum=least, maximum=most, value=value, singleStep=step)
        self.box.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.box.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
        self.box.setAlignment(paint.CENTER)
        self.box.setAccessibleName(name)
        self.box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.less = Button("−", lambda: self._step(-1), "sign").named(f"{name}: less")
        self.more = Button("+", lambda: self._step(1), "sign").named(f"{name}: more")
        self.setLayout(row(self.less, self.box, self.more, gap=4))
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    @property
    def value(self) -> int:
        self.box.interpretText()
        return self.box.value()

    def _step(self, way: int) -> None:
        self.box.setValue(self.value + way * self.box.singleStep())


class Avatar(QWidget):
    def __init__(self, name: str, color: str, everyone: list[str]) -> None:
        super().__init__()
        self._mark, self._color = paint.initials(name, everyone), color
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(38), theme.px(38))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            rect = paint.around(QPointF(self.width() / 2, self.height() / 2), self.width() - 2)
            paint.avatar(paint.smooth(painter), rect, self._mark, self._color)
