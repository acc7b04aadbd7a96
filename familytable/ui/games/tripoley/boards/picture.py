"""A picture of a board with no coins on it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, QSizeF
from PySide6.QtGui import QIcon, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from familytable.engine.game import Game
from familytable.games import PRESENTERS
from familytable.kit.display import Label
from familytable.ui.drawing import paint, theme
from familytable.ui.drawing.sprites import Faces
from familytable.ui.games.tripoley import board
from familytable.ui.games.tripoley.dishes import dishes
from familytable.ui.scene.pieces import Area

_WHOLE = Area(0, 0, 400, 312)  # It is drawn at this size and scaled, with room for its shadow.
_BOARD = Area(4, 2, 392, 298)


def labels_of(game: Game) -> list[Label]:
    return [PRESENTERS[game.key].label(game, pile) for pile in game.piles]


def board_icon(game: Game, faces: Faces) -> QIcon:
    def draw(painter: QPainter) -> None:
        painter.scale(scale, scale)
        _draw(painter, labels_of(game), faces, scale)

    scale = 0.4
    key = f"board/{game.board}/{faces}"
    return QIcon(paint.picture(QSizeF(_WHOLE.width, _WHOLE.height) * scale, 1, draw, key))


class BoardPicture(QWidget):
    def __init__(self, faces: Faces) -> None:
        super().__init__()
        self._faces = faces
        self.labels: Sequence[Label] = ()
        self._marked: int | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_board(self, labels: Sequence[Label], marked: int | None = None) -> None:
        self.labels, self._marked = labels, marked
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(340), theme.px(265))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(280), theme.px(218))

    def dish_rects(self) -> list[QRectF]:
        return [self._fitted().mapRect(dish.rect) for dish in _dishes(self.labels)]

    def _fitted(self) -> QTransform:
        scale = min(self.width() / _WHOLE.width, self.height() / _WHOLE.height)
        corner = QRectF(self.rect()).center() - _WHOLE.center * scale
        return QTransform(scale, 0, 0, scale, corner.x(), corner.y())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint.smooth(painter).setTransform(fitted := self._fitted())
            _draw(painter, self.labels, self._faces, fitted.m11() * self.devicePixelRatio())
            if self._marked is not None:
                dish, label = _dishes(self.labels)[self._marked], self.labels[self._marked]
                paint.pill(painter, paint.grown(dish.rect, 2), None, theme.GOLD, 5)
                board.draw_tag(painter, dish, label, self._faces)
                board.draw_note(painter, dish, board.note(label))


def _dishes(labels: Sequence[Label]) -> list[Area]:
    found = dishes(_BOARD, {str(number): label for number, label in enumerate(labels)})
    return [found[str(number)] for number in range(len(labels))]


def _draw(painter: QPainter, labels: Sequence[Label], faces: Faces, ratio: float) -> None:
    trays = dict(zip(_dishes(labels), labels, strict=True))
    board.draw_board(painter, _BOARD, trays, faces, ratio)
    for dish, label in trays.items():
        board.draw_note(painter, dish, board.note(label))
