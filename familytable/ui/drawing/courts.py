"""A court card takes half a frame to draw, so each is drawn once, and shrunk to fit after that."""

import math
from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from familytable.engine.cards import JACK, KING, PACK
from familytable.ui.drawing import paint

TALL = 1.4  # A card's height, in card widths.
JUMBO_BELOW = 96  # Narrower cards than this are read by their index.
WIDEST = 150  # As in a look.
CARDS = [card for card in PACK if JACK <= card.rank <= KING]


def draw(painter: QPainter, file: str, rect: QRectF, ratio: float) -> None:
    whole = picture(file, rect.width(), ratio)
    turned = painter.transform().isRotating()
    if not turned:  # On whole pixels, where it is not blurred.
        parts = rect.x(), rect.y(), rect.width(), rect.height()
        rect = QRectF(*(round(part * ratio) / ratio for part in parts))
    size = rect.size() * ratio * (1.6 if turned else 1)
    how = Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
    painter.drawImage(rect, whole.scaled(size.toSize().boundedTo(whole.size()), *how))


def picture(file: str, width: float, ratio: float) -> QImage:
    widest = JUMBO_BELOW if width < JUMBO_BELOW else WIDEST
    return _drawn(file, round(widest * math.ceil(ratio * 4) / 4))  # Not anew at every resize.


@lru_cache(maxsize=24)  # Both sizes of index.
def _drawn(file: str, pixels: int) -> QImage:
    image = QImage(pixels, round(pixels * TALL), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        paint.svg(paint.smooth(painter), file, QRectF(image.rect()))
    return image
