"""A page with nothing on it yet."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from familytable.engine.cards import read_cards
from familytable.ui.drawing import paint, sprites, theme
from familytable.ui.widgets.containers import column
from familytable.ui.widgets.labels import Line
from familytable.ui.widgets.large_print import take_any_room


class EmptyState(QWidget):
    def __init__(self, title: str, words: str) -> None:
        super().__init__()
        lines = [Line(title, 30, serif=True), Line(words, 19, theme.MUTED)]
        for line in lines:
            line.setAlignment(paint.CENTER)
        layout = column(None, _Cards(), *lines, None, gap=0, shares=[1, 9, 2, 2, 2])
        self.setLayout(layout)


class _Cards(QWidget):
    def __init__(self) -> None:
        super().__init__()
        take_any_room(self, 200, 110)

    def paintEvent(self, event: QPaintEvent) -> None:
        middle, unit = QRectF(self.rect()).center(), self.height() / 100
        ratio = self.devicePixelRatio()
        with QPainter(self) as painter:
            paint.smooth(painter)
            for turn, card in enumerate(read_cards("8H 9H 10H"), start=-1):
                at = middle + QPointF(turn * 27 - 8, abs(turn) * 4 - 4) * unit
                spot = sprites.Spot(card, at.x(), at.y(), 50 * unit, turn * 12)
                sprites.draw_card(painter, spot, sprites.Faces("regular"), ratio)
            heap = paint.around(middle + QPointF(46, 30) * unit, 46 * unit, 28 * unit)
            sprites.draw_heap(painter, heap, "penny", 12, round(17 * unit), ratio)
