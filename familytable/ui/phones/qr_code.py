"""A QR code, as large as its room allows."""

import segno
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from familytable.ui.drawing import paint, theme


class QrCode(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("The code to scan")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self._image = QImage()

    def sizeHint(self) -> QSize:
        return QSize(theme.space(400), theme.space(400))  # A camera needs no large print.

    def show_text(self, text: str) -> None:
        # Not `segno.make`, which may give a Micro QR code that phones cannot read.
        rows = [list(row) for row in segno.make_qr(text, error="m").matrix_iter(border=4)]
        grays = bytes(0 if dark else 255 for row in rows for dark in row)
        side = len(rows)
        self._image = QImage(grays, side, side, side, QImage.Format.Format_Grayscale8).copy()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, modules = self.devicePixelRatio(), self._image.width()
        paper = paint.around(QRectF(self.rect()).center(), min(self.width(), self.height()))
        side = (paper.width() - 8) * ratio // max(1, modules) * modules / ratio  # Whole pixels.
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(Qt.GlobalColor.white)
            painter.drawRoundedRect(paper, 12, 12)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.drawImage(paint.around(paper.center(), side), self._image)
