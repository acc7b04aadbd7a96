"""Keeps the scene's plates, heaps and captions in step with the layout's."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from familytable.ui.drawing import budget, paint, theme
from familytable.ui.scene.pieces import Piece


class PieceLayer:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self.items: dict[Piece, QGraphicsPixmapItem] = {}
        self._wanted: Iterable[Piece] | None = None
        self._undrawn: list[Piece] = []
        self._scale = (1.0, 1.0)
        self._later = QTimer(scene, singleShot=True, interval=16)
        self._later.timeout.connect(lambda: self._draw(gradually=True))

    def show(self, pieces: Iterable[Piece], ratio: float, gradually: bool) -> None:
        """While things move, they are worked out and drawn over the next frames."""
        scale, self._wanted = (ratio, theme.Scale.text), pieces
        if scale != self._scale:
            self._scale = scale
            self._remove(list(self.items))
        if not gradually:
            self._draw(gradually=False)
        elif not self._later.isActive():
            self._later.start()

    def _compare(self, wanted: list[Piece]) -> None:
        """An old piece stays until the one that takes its place is drawn."""
        self._undrawn = [piece for piece in wanted if piece not in self.items]
        awaited = {piece.area for piece in self._undrawn}
        self._remove([old for old in self.items.keys() - wanted if old.area not in awaited])

    def _draw(self, gradually: bool) -> None:
        if self._wanted is not None and not (gradually and budget.is_spent()):
            with budget.spending():
                self._compare(list(self._wanted))
            self._wanted = None
        while self._undrawn and not (gradually and budget.is_spent()):
            piece = self._undrawn.pop(0)
            self._remove([old for old in self.items if old.area == piece.area])
            self.items[piece] = item = _item(piece, self._scale[0])
            self._scene.addItem(item)
        if self._undrawn or self._wanted is not None:
            self._later.start()
        else:
            self._later.stop()

    def _remove(self, pieces: list[Piece]) -> None:
        for piece in pieces:
            self._scene.removeItem(self.items.pop(piece))


def _item(piece: Piece, ratio: float) -> QGraphicsPixmapItem:
    rect = paint.grown(piece.area.rect, 3)
    corner = QPointF(round(rect.x() * ratio) / ratio, round(rect.y() * ratio) / ratio)

    def draw(painter: QPainter) -> None:
        painter.translate(-corner)
        piece.draw(painter, ratio)

    item = QGraphicsPixmapItem(paint.picture(rect.size(), ratio, draw))
    item.setShapeMode(item.ShapeMode.BoundingRectShape)
    item.setPos(corner)
    return item
