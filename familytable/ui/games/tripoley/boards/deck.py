"""The whole deck laid out to pick from. It is one stop for Tab, and the arrows move within it."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from familytable.engine.cards import PACK, RANKS, Card, by_suit
from familytable.ui.drawing import paint, sprites, theme
from familytable.ui.drawing.sprites import PAPER, Faces
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import column, row

_ACROSS = len(RANKS)
_STEPS: dict[int, int] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Up: -_ACROSS,
    Qt.Key.Key_Down: _ACROSS,
}


class Deck(QWidget):
    def __init__(self, faces: Faces, pick: Callable[[Card], object], suits: bool = True) -> None:
        """With no `suits` it is one row of ranks."""
        super().__init__()
        cards = by_suit(PACK)[: None if suits else _ACROSS]
        self.setAccessibleName("The deck" if suits else "The ranks")
        self.keys = [_Key(self, card, faces, suits, partial(pick, card)) for card in cards]
        lines = (row(*self.keys[at : at + _ACROSS], gap=0) for at in range(0, len(cards), _ACROSS))
        self.setLayout(column(*lines, gap=0))
        self.stop_at(self.keys[0])

    def show_picked(self, cards: Collection[Card], ranks: Collection[int]) -> None:
        for key in self.keys:
            key.setChecked(key.card in cards if key.suited else key.card.rank in ranks)
        if not any(key.hasFocus() for key in self.keys):
            self.stop_at(next((key for key in self.keys if key.isChecked()), self.keys[0]))

    def stop_at(self, stop: "_Key") -> None:
        for key in self.keys:
            key.setFocusPolicy(Qt.FocusPolicy.TabFocus if key is stop else Qt.FocusPolicy.NoFocus)

    def step(self, key: "_Key", by: int) -> None:
        self.keys[(self.keys.index(key) + by) % len(self.keys)].setFocus()


class _Key(Button):
    def __init__(
        self, deck: Deck, card: Card, faces: Faces, suited: bool, pick: Callable[[], object]
    ) -> None:
        super().__init__(action=pick, look="choice")
        self._deck, self._faces, self.card, self.suited = deck, faces, card, suited
        self.setAccessibleName(card.name if suited else f"Any {RANKS[card.rank]}")
        self.setCheckable(True)
        self.setProperty("look", "card")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._deck.stop_at(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if by := _STEPS.get(event.key()):
            self._deck.step(self, by)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, card = paint.grown(QRectF(self.rect()), -2), self.card
        with QPainter(self) as painter:
            paint.smooth(painter)
            fill = theme.GOLD if self.isChecked() else PAPER
            paint.pill(painter, rect, fill, radius=5)
            rank = rect.adjusted(2, 0, -rect.width() * 0.42 if self.suited else -2, 0)
            ink = self._faces.ink(card.suit) if self.suited else theme.INK
            paint.text(painter, rank, card.letter, theme.px(23), ink, serif=True, least=0.5)
            if self.suited:
                at = QPointF((rank.right() + rect.right()) / 2 - 1, rect.center().y())
                sign = paint.around(at, rect.width() * 0.34)
                sprites.draw_suit(painter, sign, card.suit, self._faces)
            if self.isChecked():
                paint.pill(painter, rect, None, "#e08a00", 3, 5)
            if self.hasFocus():
                paint.pill(painter, paint.grown(rect, -3), None, theme.INK, 2, 3)
