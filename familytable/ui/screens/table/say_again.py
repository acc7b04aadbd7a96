"""The button, and the key, that have the voice say it again."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen, QPolygonF

from familytable.ui.drawing import paint, theme
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.keys import letter


class SayAgain(Button):
    """A speech bubble with an arrow that goes round."""

    def __init__(self, action: Callable[[], object]) -> None:
        super().__init__(action=action, look="link")
        self.guarded = False
        self.named("Say it again (R)")

    def type(self, event: QKeyEvent) -> bool:
        if pressed := self.isVisible() and letter(event) == "R":
            self.click()
        return pressed

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            paint.smooth(painter).translate(QRectF(self.rect()).center())
            painter.scale(theme.Scale.zoom, theme.Scale.zoom)
            paint.pill(painter, QRectF(-18, -16, 36, 28), theme.GOLD, radius=11)
            _triangle(painter, theme.GOLD, (-11, 9), (-13, 19), (0, 10))
            _triangle(painter, theme.INK, (1, -14), (8, -8), (0, -4))
            painter.setPen(QPen(QColor(theme.INK), 2.6))
            painter.drawArc(paint.around(QPointF(0, -1.5), 15), 80 * 16, 290 * 16)


def _triangle(painter: QPainter, color: str, *corners: tuple[float, float]) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(color))
    painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
