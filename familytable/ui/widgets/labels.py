"""Words on a screen. People's text is shown as plain text."""

import math

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import (
    QFontMetricsF,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import (
    QLabel,
    QPlainTextEdit,
    QSizePolicy,
)

from familytable.ui.drawing import paint, theme
from familytable.ui.widgets.large_print import take_any_room
from familytable.ui.widgets.touch import swipe_to_scroll
from familytable.words.aloud import plain
from familytable.words.bidi import left_to_right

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

    def set_style(self, size: int, color: str = theme.CREAM, serif: bool = False) -> None:
        if (size, color, serif) != (self._size, self._color, self._serif):
            self._size, self._color, self._serif = size, color, serif
            self.update()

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
        # A Windows path would be one word, and run off the edge.
        super().setText(left_to_right(words).replace("\\", "\\\N{ZERO WIDTH SPACE}"))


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
        swipe_to_scroll(self)
        self.setAccessibleName(name)
        self.setPlainText(text)

    def setPlainText(self, text: str) -> None:
        super().setPlainText(left_to_right(text))
