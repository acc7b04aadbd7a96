"""“Max gets 30!”, across the middle of the table while a child scoops up a win."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent

from familytable.ui.drawing import paint, theme
from familytable.ui.scene.felt import Felt
from familytable.ui.scene.pieces import Area
from familytable.ui.widgets.button import Button
from familytable.words.aloud import plain

_LABELS = 74  # The stages over the turned cards, and the numbers under them.


class WinSign(Button):
    """She is sure to tap something so large, so that scoops too."""

    def __init__(self, felt: Felt, scoop: Callable[[], object]) -> None:
        super().__init__(action=scoop, look="step")
        self._felt, self.words = felt, ""
        self.setParent(felt)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The gold button does the same.
        self.setStyleSheet("min-width: 0; min-height: 0")
        self.set_harmless(True)
        self.hide()

    def say(self, words: str) -> None:
        self.words = words
        self.setVisible(bool(words))
        if words:
            self.setAccessibleName(plain(words))
            self.setGeometry(self._felt.on_screen(self._room()))
            self.raise_()
            self.update()

    def _room(self) -> Area:
        """Over the deck and the turned cards, and short of the kitty and the hand on it."""
        plan = self._felt.plan
        dish = min((each.rect for each in plan.dishes.values()), key=lambda rect: rect.left())
        left, height = plan.deck.x - 12, max(dish.height(), plan.deck.height + _LABELS)
        return Area(left, dish.center().y() - height / 2, dish.left() - 12 - left, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        zoom = self._felt.transform().m11()
        whole = Area(0, 0, self.width() / zoom, self.height() / zoom).inset(3, 3)
        with QPainter(self) as painter:
            paint.smooth(painter).scale(zoom, zoom)
            paint.pill(painter, whole.rect, theme.VELVET, theme.GOLD, 5, 24)
            size = min(84, whole.height * 0.6)
            room = whole.inset(20, 4).rect
            paint.text(painter, room, self.words, size, theme.GOLD, serif=True, least=0.3)
