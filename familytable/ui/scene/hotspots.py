"""Seats and trays as real controls, for the pointer, the keyboard and screen readers."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRect, QRectF, Qt
from PySide6.QtGui import QEnterEvent, QFocusEvent, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QToolTip, QWidget

from familytable.engine.cards import COVERED
from familytable.engine.events import Coins, Place
from familytable.ui.drawing import paint, theme
from familytable.ui.scene.felt import Felt
from familytable.ui.scene.pieces import Area
from familytable.ui.scene.stage import Stage
from familytable.ui.widgets.button import Button, tip
from familytable.words import talk


class Hotspot(Button):
    """Draws nothing but its focus, over what the scene has drawn."""

    def __init__(self, parent: QWidget, action: Callable[[], object]) -> None:
        super().__init__(action=action, look="step")
        self.setParent(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover, False)
        self.show()

    def cover(self, rect: QRect, round_: bool) -> None:
        short = max(0, theme.TARGET + 1 - rect.height()) // 2
        self.setGeometry(rect.adjusted(0, -short, 0, short))
        if round_:  # Its corners belong to the trays beside it.
            self.setMask(QRegion(self.rect().adjusted(-1, -1, 1, 1), QRegion.RegionType.Ellipse))

    def explain(self) -> None:
        if about := self.accessibleDescription():
            corner = self.mapToGlobal(self.rect().bottomLeft())
            QToolTip.showText(corner, tip(f"{self.accessibleName()}. {about}"), self)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.explain()

    def leaveEvent(self, event: QEvent) -> None:
        QToolTip.hideText()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.explain()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        QToolTip.hideText()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            with QPainter(self) as painter:
                ring = paint.grown(QRectF(self.rect()), -2)
                paint.pill(paint.smooth(painter), ring, None, "#ffffff", 4)


class Hotspots(QObject):
    def __init__(self, felt: Felt, pressed: Callable[[Place], None]) -> None:
        super().__init__(felt)
        self._felt, self._pressed = felt, pressed
        self.at: dict[Place, Hotspot] = {}
        self.curtained = False
        felt.laid_out.connect(self.update)

    def update(self) -> None:
        felt, stage = self._felt, self._felt.stage
        plates = [(seat, room.plate) for seat, room in stage.rooms.items()]
        areas = dict[Place, Area]([*plates, *stage.dishes.items()])
        for place in self.at.keys() - areas:
            self.at[place].hide()
            self.at.pop(place).deleteLater()
        for place, area in areas.items():
            if place not in self.at:
                self.at[place] = Hotspot(felt, partial(self._press, place))
            spot = self.at[place]
            spot.setVisible(not self.curtained)
            spot.cover(felt.on_screen(area), round_=isinstance(place, str))
            spot.setAccessibleName(_name(stage, place))
            if isinstance(place, str):
                spot.setAccessibleDescription(f"{stage.about(place)} {_growth(stage, place)}")

    def _press(self, place: Place) -> None:
        self.at[place].explain()
        self._pressed(place)


def _name(stage: Stage, place: Place) -> str:
    if isinstance(place, str):
        name = talk.place_name(stage.night, place)
        return f"{name[0].upper()}{name[1:]}: {stage.night.stakes.amount(stage.held(place))}"
    showing = [card.name for card in stage.table.cards[place] if card != COVERED]
    tags = [words for words, _ in stage.tags(place)]
    return ", ".join([stage.name(place), stage.holds(place), *tags, *showing])


def _growth(stage: Stage, pile: str) -> str:
    if stage.table.coins[pile] == 0:
        return "It is empty."
    hands = 0
    if not any(isinstance(event, Coins) and event.source == pile for event in stage.events):
        hands = stage.deal is not None and not stage.over
        for past in reversed(stage.night.finished_hands):
            if any(payment[0] == pile for payment in past.played.payments):
                break
            hands += 1
    return f"It has been growing for {hands} hands." if hands > 1 else "It is new this hand."
