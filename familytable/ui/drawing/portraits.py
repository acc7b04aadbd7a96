"""A player's picture, in a ring of their color."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPixmap, QTransform

from familytable.night.pictures import ANIMALS, jpeg_of
from familytable.ui.drawing import paint, theme


def draw(painter: QPainter, rect: QRectF, picture: str, color: str, faded: bool = False) -> None:
    pixmap = portrait(picture, color, rect.width(), painter.deviceTransform().m11())
    opacity = painter.opacity()
    painter.setOpacity(opacity * (0.4 if faded else 1))
    painter.drawPixmap(rect.topLeft(), pixmap)
    painter.setOpacity(opacity)


def portrait(picture: str, color: str, width: float, ratio: float) -> QPixmap:
    color, ring = color or theme.RAISED, max(2, width * 0.05)
    whole = QRectF(0, 0, width, width)
    inside = paint.grown(whole, -ring * 0.7)

    def draw(painter: QPainter) -> None:
        paint.pill(painter, inside, theme.CREAM)
        paint.pill(painter, inside, paint.tint(color, 70))
        if picture in ANIMALS:
            paint.svg(painter, f"animals/{picture}", inside)
        elif not (photo := QImage.fromData(jpeg_of(picture) or b"")).isNull():
            side = round(width * ratio)
            brush = QBrush(
                photo.scaled(side, side, mode=Qt.TransformationMode.SmoothTransformation)
            )
            brush.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
            paint.pill(painter, inside, brush)
        paint.pill(painter, paint.grown(whole, -ring / 2 - 0.5), None, color, ring)
        paint.pill(painter, paint.grown(whole, -0.5), None, paint.tint("#ffffff", 90))

    return paint.picture(QSizeF(width, width), ratio, draw, f"portrait/{hash(picture)}/{color}")
