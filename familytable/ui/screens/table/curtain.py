"""The curtain: over the board while the laptop changes hands, and over it all during a look."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRect, QRectF, Signal
from PySide6.QtGui import (
    QBrush,
    QColor,
    QLinearGradient,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from familytable.controller.commands import Command
from familytable.controller.views import HandView, TableView
from familytable.ui.drawing import paint, sprites, theme
from familytable.ui.drawing.sprites import Spot
from familytable.ui.scene.felt import Felt
from familytable.ui.scene.geometry import by_suits
from familytable.ui.scene.pieces import Area
from familytable.ui.screens.table.plans import Plans


class Curtain(QWidget):
    picked = Signal(object, object)  # A seat, and one of its cards.

    def __init__(self, felt: Felt, send: Callable[[Command], object]) -> None:
        super().__init__(felt)
        self._felt = felt
        self.plans = Plans(self, send)
        self.hide()

    @property
    def hand(self) -> HandView | None:
        return self._felt.plan.view.hand

    def draw(self, view: TableView) -> None:
        self.plans.draw(view.hand.plans if view.hand else (), self._felt.faces)
        self.setVisible(view.curtain is not None)
        if view.curtain:
            self.setAccessibleName(view.curtain.title)
            self._place_plans()
            self.raise_()
            self.update()

    def place_for_bids(self) -> QRect:
        return self._on_screen(self._bands()["bids"])

    def spots(self) -> list[Spot]:
        if not self.hand:
            return []
        playable = {tap.card for tap in self._felt.plan.view.taps}
        room = self._bands()["cards"].stack(12)[1]
        return [
            spot._replace(lit=True, y=spot.y - 12) if spot.card in playable else spot
            for spot in by_suits(room.stack(room.height - 28)[0], self.hand.cards, 150)
        ]

    @property
    def _zoom(self) -> float:
        return self._felt.transform().m11()

    def _bands(self) -> dict[str, Area]:
        view, zoom = self._felt.plan.view, self._zoom
        whole = Area(0, 0, self._felt.width() / zoom, self._felt.height() / zoom).inset(34, 18)
        title, rest = whole.stack(min(46, whole.height * 0.09))
        rest, facts = rest.stack(rest.height - min(112, whole.height * 0.19), 6)
        rest, choices = rest.stack(rest.height - 112, 4)
        advice = 28 if view.hand and view.hand.advice else 0
        cards, words = rest.stack(rest.height - advice)
        choices = choices.fitted(1000, choices.height)
        plans, bids = choices.split(choices.width * 0.56, 8) if view.amount else (choices, choices)
        return {
            "title": title,
            "cards": cards,
            "advice": words,
            "plans": plans.fitted(560, 100),
            "bids": bids if view.hand and view.hand.plans else choices.fitted(460, bids.height),
            "facts": facts,
        }

    def _on_screen(self, area: Area) -> QRect:
        return QTransform.fromScale(self._zoom, self._zoom).mapRect(area.rect).toAlignedRect()

    def _place_plans(self) -> None:
        self.plans.setGeometry(self._on_screen(self._bands()["plans"]))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_plans()

    def paintEvent(self, event: QPaintEvent) -> None:
        zoom = self._zoom
        whole = Area(0, 0, self.width() / zoom, self.height() / zoom)
        with QPainter(self) as painter:
            paint.smooth(painter).scale(zoom, zoom)
            if self.hand:
                _draw_velvet(painter, whole.inset(11, 5).rect)
                self._draw_hand(painter, self.hand, zoom * self.devicePixelRatio())
            else:
                _draw_velvet(painter, whole.inset(1, 1).rect)
                self._draw_name(painter, whole.inset(24).fitted(860, 270))

    def _draw_name(self, painter: QPainter, room: Area) -> None:
        plan = self._felt.plan
        if not (curtain := plan.view.curtain):
            return
        face, rest = room.stack(room.height * 0.42, 8)
        name, words = rest.stack(rest.height * 0.56)
        color = plan.seat(curtain.seat).color
        paint.avatar(
            painter, paint.around(face.center, face.height), plan.mark(curtain.seat), color
        )
        paint.text(painter, name.rect, curtain.title, 50, serif=True, least=0.5)
        paint.text(painter, words.rect, curtain.words, 23, wrap=True)

    def _draw_hand(self, painter: QPainter, hand: HandView, ratio: float) -> None:
        bands, spots, marks = self._bands(), self.spots(), dict(hand.marks)
        paint.text(painter, bands["title"].rect, hand.title, 32, serif=True)
        for spot, after in zip(spots, [*spots[1:], None], strict=True):
            sprites.draw_card(painter, spot, self._felt.faces, ratio)
            if words := marks.get(spot.card):
                showing = min(spot.width, after.x - spot.x) if after else spot.width
                long = min(showing - 2, paint.text_width(words, 17, bold=True) + 18)
                center = QPointF(spot.rect.left() + showing / 2, bands["cards"].bottom - 13)
                paint.pill(painter, tag := paint.around(center, long, 24), theme.MINT)
                inside = tag.adjusted(3, 0, -3, 0)
                paint.text(painter, inside, words, 17, theme.INK, bold=True, least=0.6)
        paint.text(painter, bands["advice"].rect, hand.advice, 20, theme.GOLD, least=0.6)
        self._felt.plan.draw_facts(painter, bands["facts"], ratio)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position() / self._zoom
        under = [spot.card for spot in self.spots() if spot.rect.contains(point)]
        if under and self.hand:
            self.picked.emit(self.hand.seat, under[-1])


def _draw_velvet(painter: QPainter, rect: QRectF) -> None:
    folds = QLinearGradient(0, 0, 47, 0)
    folds.setSpread(QLinearGradient.Spread.ReflectSpread)
    folds.setStops([(0, QColor("#480c18")), (0.55, QColor("#5f1221")), (1, QColor(theme.VELVET))])
    paint.pill(painter, rect, QBrush(folds), radius=28)
    fall = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    fall.setStops([(0, paint.shade(120)), (0.35, paint.shade(0)), (1, paint.shade(110))])
    paint.pill(painter, rect, QBrush(fall), radius=28)
    paint.pill(painter, paint.grown(rect, -9), None, paint.tint(theme.GOLD, 150), 1.5, 20)
