"""A photo, with a ring round the part that is to be kept."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from familytable.ui.drawing import paint, theme

_STEP, _CLOSEST = 1.35, 0.1
_ARROWS: dict[int, QPointF] = {
    Qt.Key.Key_Left: QPointF(-1, 0),
    Qt.Key.Key_Right: QPointF(1, 0),
    Qt.Key.Key_Up: QPointF(0, -1),
    Qt.Key.Key_Down: QPointF(0, 1),
}


class Framing(QWidget):
    def __init__(self, photo: QImage) -> None:
        super().__init__()
        self._photo, self._share = photo, 1.0
        self._aim = QPointF(photo.width() / 2, photo.height() * 0.4)  # Faces are above the middle.
        self.setAccessibleName("The photo. The arrow keys move the ring.")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def square(self) -> QRect:
        wide, tall = self._photo.width(), self._photo.height()
        side = max(1, round(min(wide, tall) * self._share))
        x, y = round(self._aim.x() - side / 2), round(self._aim.y() - side / 2)
        return QRect(max(0, min(x, wide - side)), max(0, min(y, tall - side)), side, side)

    def closer(self) -> None:
        self._share = max(_CLOSEST, self._share / _STEP)
        self.update()

    def farther(self) -> None:
        self._share = min(1, self._share * _STEP)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(340))

    def _shown(self) -> tuple[QRectF, float]:
        size = QSizeF(self._photo.size())
        scale = min((self.width() - 6) / size.width(), (self.height() - 6) / size.height())
        center = QRectF(self.rect()).center()
        return paint.around(center, size.width() * scale, size.height() * scale), scale

    def mousePressEvent(self, event: QMouseEvent) -> None:
        rect, scale = self._shown()
        self._aim = (event.position() - rect.topLeft()) / scale
        self.update()

    mouseMoveEvent = mousePressEvent

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (way := _ARROWS.get(event.key())) is None:
            super().keyPressEvent(event)
            return
        self._aim = QRectF(self.square).center() + way * (self.square.width() / 8)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        (rect, scale), square = self._shown(), QRectF(self.square)
        ring = paint.around(rect.topLeft() + square.center() * scale, square.width() * scale)
        outside = QPainterPath()
        outside.addRect(rect)
        outside.addEllipse(ring)
        with QPainter(self) as painter:
            paint.smooth(painter).drawImage(rect, self._photo)
            painter.fillPath(outside, paint.shade(150))
            paint.pill(painter, ring, None, theme.GOLD if self.hasFocus() else theme.CREAM, 3)
