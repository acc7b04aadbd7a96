"""The cards that can be chosen, as real controls for the keyboard and for screen readers."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from familytable.controller import aloud
from familytable.controller.views import TableView
from familytable.engine.cards import Card
from familytable.engine.events import Seat
from familytable.ui.drawing import theme
from familytable.ui.drawing.sprites import Spot
from familytable.ui.scene.felt import Felt
from familytable.ui.scene.hotspots import Hotspot
from familytable.ui.scene.pieces import Area
from familytable.ui.widgets.keys import letter


class _Key(Hotspot):
    ring, corner = "#1259d6", 8  # White would be lost on a card.


class CardKeys(QWidget):
    """The pointer goes through them, to the cards as they overlap."""

    def __init__(self, felt: Felt, tapped: Callable[[Seat, Card], object]) -> None:
        super().__init__(felt.viewport())
        self._felt, self._tapped = felt, tapped
        self.keys: list[Hotspot] = []
        self._cards: list[Card] = []  # Those of the keys, unless they are not to be told.
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def type(self, event: QKeyEvent) -> bool:
        """A card's number, or the first letter of its rank or suit, goes to the next such card."""
        keys = list(zip(self.keys, self._cards, strict=False))
        after = next((number + 1 for number, (key, _) in enumerate(keys) if key.hasFocus()), 0)
        for key, card in keys[after:] + keys[:after]:
            if letter(event) in (card.letter[0], card.suit):
                key.setFocus(Qt.FocusReason.TabFocusReason)
                return True
        return False

    def draw(self, view: TableView, spots: Sequence[Spot], discreet: bool) -> None:
        choice, tappable = view.choice, {tap.card for tap in view.taps}
        spots = [spot for spot in spots if choice and spot.card in tappable]
        self._cards = [] if discreet else [spot.card for spot in spots]
        while len(self.keys) < len(spots):
            self.keys.append(_Key(self))
        for key in self.keys[len(spots) :]:
            key.hide()
            key.offer("", None)  # Even hidden, it is in the accessibility tree.
        self.setVisible(bool(spots))
        if not choice:
            return
        self.setGeometry(self._felt.viewport().rect())
        for key, spot in zip(self.keys, spots, strict=False):
            picked = ", picked" * (spot.card in choice.lifted)
            key.action = partial(self._tapped, choice.seat, spot.card)
            key.setAccessibleName(aloud.A_SECRET if discreet else f"{spot.card.name}{picked}")
            rect = self._felt.on_screen(Area.of(spot.rect))
            rect.setWidth(max(rect.width(), theme.TARGET + 1))
            key.cover(rect, round_=False)
            key.show()
        self.raise_()
