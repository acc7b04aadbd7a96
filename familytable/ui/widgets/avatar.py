"""A player's picture, to look at or to press."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from familytable.ui.drawing import paint, portraits, theme
from familytable.ui.widgets.button import Button


class Avatar(QWidget):
    def __init__(self, picture: str, color: str, size: int = 38) -> None:
        super().__init__()
        self._picture, self._color, self._size = picture, color, size
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Minimum)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(self._size), theme.px(self._size))

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = paint.around(QRectF(self.rect()).center(), self.width() - 2)
        with QPainter(self) as painter:
            portraits.draw(paint.smooth(painter), rect, self._picture, self._color)


class PictureButton(Button):
    def __init__(self, action: Callable[[], object], size: int = theme.TARGET) -> None:
        super().__init__(action=action)
        self.picture, self._color, self._ringed, self._size = "", "", False, size
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)

    def show_picture(self, picture: str, color: str, ringed: bool = False) -> None:
        self.picture, self._color, self._ringed = picture, color, ringed
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(self._size), theme.px(self._size))

    minimumSizeHint = sizeHint

    def paintEvent(self, event: QPaintEvent) -> None:
        ring = paint.around(QRectF(self.rect()).center(), min(self.width(), self.height()) - 3)
        with QPainter(self) as painter:
            paint.smooth(painter)
            portraits.draw(painter, paint.grown(ring, -1), self.picture, self._color)
            if self._ringed or self.hasFocus() or self.underMouse():
                paint.pill(painter, ring, None, theme.CREAM if self._ringed else theme.GOLD, 3)
