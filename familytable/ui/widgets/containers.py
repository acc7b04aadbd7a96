"""Rows, columns and panels, and the words in them. People's text is shown as plain text."""

import math
from typing import TypeVar

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import (
    QFontMetricsF,
    QKeyEvent,
    QLinearGradient,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPlainTextEdit,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from familytable.ui.drawing import paint, theme
from familytable.ui.widgets.large_print import limit_height, take_any_room
from familytable.ui.widgets.scaling import keep_scaled
from familytable.ui.widgets.wrapping import WrappingRow
from familytable.words.aloud import plain
from familytable.words.bidi import left_to_right

Part = QWidget | QLayout | None  # None is empty space that stretches.
_LONGEST_LINE = 900


class Line(QLabel):
    """Text that takes the room it is given, and shrinks or elides to stay inside it.

    In large print it asks for as many lines as it needs.
    """

    def __init__(
        self, words: str = "", size: int = 17, color: str = theme.CREAM, serif: bool = False
    ) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self._size, self._color, self._serif = size, color, serif
        self.setText(words)
        take_any_room(self, down=QSizePolicy.Policy.Preferred)

    def hasHeightForWidth(self) -> bool:
        return theme.large_print()

    def heightForWidth(self, width: int) -> int:
        return self._needs(width).height()

    def sizeHint(self) -> QSize:
        return self._needs(theme.px(_LONGEST_LINE)) if theme.large_print() else super().sizeHint()

    def minimumSizeHint(self) -> QSize:
        if not theme.large_print():
            return super().minimumSizeHint()
        return QSize(min(self._needs(1).width(), theme.px(200)), self._needs(10**6).height())

    def _needs(self, width: int) -> QSize:
        metrics = QFontMetricsF(theme.font(theme.px(self._size), serif=self._serif))
        needs = metrics.boundingRect(QRectF(0, 0, width, 0), Qt.TextFlag.TextWordWrap, self.text())
        return QSize(math.ceil(needs.width()) + 1, math.ceil(max(needs.height(), metrics.height())))

    def setText(self, words: str) -> None:
        _name_plainly(self, words)
        super().setText(words)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            rect, size = QRectF(self.rect()), theme.px(self._size)
            paint.text(
                paint.smooth(painter),
                *(rect, self.text(), size, self._color, self.alignment()),
                serif=self._serif,
                wrap=True,
            )


class Label(QLabel):
    def setText(self, words: str) -> None:
        _name_plainly(self, words)
        super().setText(left_to_right(words))


def _name_plainly(label: QLabel, words: str) -> None:
    label.setAccessibleName("" if (spoken := plain(words)) == words else spoken)


def label(words: str = "", look: str = "", wrap: bool = True) -> QLabel:
    made = Label(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setText(words)
    made.setProperty("look", look)
    return made


class TextBox(QPlainTextEdit):
    """A long text to read and scroll."""

    def __init__(self, name: str, text: str = "") -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        self.setAccessibleName(name)
        self.setPlainText(text)

    def setPlainText(self, text: str) -> None:
        super().setPlainText(left_to_right(text))


def row(*parts: Part, gap: int = 8, margin: int = 0) -> QHBoxLayout:
    return _filled(WrappingRow(), parts, gap, margin)


def column(*parts: Part, gap: int = 8, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, gap, margin)


Box = TypeVar("Box", bound=QBoxLayout)


def _filled(box: Box, parts: tuple[Part, ...], gap: int, margin: int) -> Box:
    box.setSpacing(theme.space(gap))
    box.setContentsMargins(*[theme.space(margin)] * 4)
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part, 1 if isinstance(part, Line | QScrollArea) else 0)
    return box


def frame(layout: QLayout, look: str = "") -> QFrame:
    made = QFrame()
    made.setProperty("look", look)
    made.setLayout(layout)
    return made


class _MoreBelow(QWidget):
    """A list that happens to end at the fold would otherwise look whole."""

    def __init__(self, scroll: "Scroll") -> None:
        super().__init__(scroll, visible=False)
        self._scroll = scroll

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._scroll.turn(1)

    def paintEvent(self, event: QPaintEvent) -> None:
        fade = QLinearGradient(0, 0, 0, self.height() * 0.4)
        fade.setStops([(0, paint.tint(theme.PANEL, 0)), (1, paint.tint(theme.PANEL, 255))])
        words = QRectF(self.rect()).adjusted(0, self.height() * 0.3, 0, 0)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), fade)
            paint.text(painter, words, "More below ↓", theme.px(16), theme.GOLD, bold=True)


class Scroll(QScrollArea):
    """As tall as its contents where there is room, and scrolls where there is not."""

    def __init__(self, layout: QLayout | None = None) -> None:
        super().__init__(widgetResizable=True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._more = _MoreBelow(self)
        bar = self.verticalScrollBar()
        for changed in (bar.valueChanged, bar.rangeChanged):
            changed.connect(self._show_more)
        if layout:
            self.fill(layout)

    def hasHeightForWidth(self) -> bool:
        """In large print one inside another shows all that it holds, and the outer one scrolls."""
        outer = self.parentWidget() if theme.large_print() and self.widget() else None
        while outer and not isinstance(outer, Scroll):
            outer = outer.parentWidget()
        return outer is not None

    def heightForWidth(self, width: int) -> int:
        inside, edge = self.widget(), 2 * self.frameWidth()
        if not (inside and self.hasHeightForWidth()):
            return -1
        wrapped = inside.heightForWidth(width - edge)
        wanted = wrapped if wrapped > 0 else inside.sizeHint().height()
        return max(wanted, inside.minimumSizeHint().height()) + edge

    def minimumSizeHint(self) -> QSize:
        if (inside := self.widget()) and self.hasHeightForWidth():
            return inside.minimumSizeHint() + QSize(2, 2) * self.frameWidth()
        return super().minimumSizeHint()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.StyleChange, QEvent.Type.Show):
            bars, whole = Qt.ScrollBarPolicy, self.hasHeightForWidth()
            wide = theme.large_print() and not whole
            self.setHorizontalScrollBarPolicy(
                bars.ScrollBarAsNeeded if wide else bars.ScrollBarAlwaysOff
            )
            self.setVerticalScrollBarPolicy(
                bars.ScrollBarAlwaysOff if whole else bars.ScrollBarAsNeeded
            )
        elif event.type() == QEvent.Type.LayoutRequest and theme.large_print():
            self.updateGeometry()
        return super().event(event)

    def turn(self, pages: int) -> None:
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + pages * bar.pageStep() * 3 // 4)

    def _show_more(self) -> None:
        bar, tall = self.verticalScrollBar(), max(theme.space(34), theme.px(26))
        view = self.viewport().geometry()
        self._more.setGeometry(view.x(), view.bottom() + 1 - tall, view.width(), tall)
        self._more.setVisible(bar.value() < bar.maximum() - theme.px(8))
        self._more.raise_()

    def fill(self, layout: QLayout) -> None:
        top = self.verticalScrollBar().value()
        if old := self.takeWidget():
            old.deleteLater()  # Not at once: one of its buttons may have asked for this.
        self.setWidget(frame(layout))
        self.verticalScrollBar().setValue(top)
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        inside = self.widget()
        if inside is None:
            return super().sizeHint()
        wrapped = inside.heightForWidth(self.viewport().width())
        height = wrapped if wrapped > 0 else inside.sizeHint().height()
        return QSize(inside.sizeHint().width(), height + 2 * self.frameWidth())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._show_more()
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()


class Overflow(Scroll):
    """Takes the place of a part of a screen, which in large print may be too big for it."""

    def __init__(self, part: QWidget, layout: QBoxLayout) -> None:
        super().__init__()
        self._part, self._layout = part, layout
        self.setStyleSheet("Overflow { border: none; }")

    def follow_the_print(self) -> None:
        part, large = self._part, theme.large_print()
        if large == (self.widget() is part):
            return
        focus = part.window().focusWidget()
        if large:
            self._layout.replaceWidget(part, self)
            self.setWidget(part)
            part.setAutoFillBackground(False)
        else:
            self.takeWidget()
            self._layout.replaceWidget(self, part)
        self.setVisible(large)
        part.show()
        if focus:
            focus.setFocus()


def reveal(control: QWidget) -> None:
    """Scroll until it can be seen."""
    outer = control.parentWidget()
    while outer:
        if isinstance(outer, Scroll):
            outer.ensureWidgetVisible(control, theme.px(10), theme.px(30))
        outer = outer.parentWidget()


def turned_a_page(layer: QWidget, event: QKeyEvent) -> bool:
    """Page Up and Page Down scroll whatever can, wherever the focus is."""
    pages = (event.key() == Qt.Key.Key_PageDown) - (event.key() == Qt.Key.Key_PageUp)
    for scroll in layer.findChildren(Scroll):
        scroll.turn(pages)
    return bool(pages)


def panel(title: str, layout: QLayout) -> QFrame:
    return frame(column(label(title, "heading"), Scroll(layout), gap=4, margin=12), "panel")


def centered(layout: QLayout, widest: int, tallest: int) -> QLayout:
    """Fills the felt of a small window, and lies in the middle of a large one."""
    layout.setContentsMargins(0, 0, 0, 0)
    inside = frame(layout)
    keep_scaled(inside, QWidget.setMaximumWidth, widest)
    keep_scaled(inside, limit_height, tallest)
    take_any_room(inside)
    around = row(inside)
    around.setContentsMargins(*map(theme.space, (22, 16, 22, 16)))
    return around
