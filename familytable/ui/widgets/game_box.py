"""A game's box on the home screen, to be picked up."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from familytable.engine.info import GameInfo
from familytable.ui.drawing import paint, theme
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.cover import draw_cover

_MORE, _DOT = "More games", "  ·  "


class GameBox(Button):
    def __init__(self, info: GameInfo, action: Callable[[], object], still: bool) -> None:
        super().__init__(action=action)
        self._info, self._still = info, still
        self._facts = _DOT.join(filter(None, [_players(info), _length(info)]))
        self._suits = _suits(info)
        self.fanned: float | None = None  # How far its cards have spread, once there are any.
        self.setAccessibleName(f"Start a night of {info.title}")
        self.setAccessibleDescription(info.blurb)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def minimumSizeHint(self) -> QSize:
        large = QSize(theme.px(330), theme.px(125))
        return large if theme.large_print() else super().minimumSizeHint()

    def _lay_cards(self) -> None:
        if self.fanned is None:
            self.fanned = 0
            fanning = QVariantAnimation(self, startValue=0.0, endValue=1.0)
            fanning.setDuration(0 if self._still else 300)
            fanning.finished.connect(lambda: self._fan(1))
            fanning.valueChanged.connect(self._fan)
            fanning.start()

    def _fan(self, part: float) -> None:
        self.fanned = part
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if theme.large_print():  # Or its name would be below the fold.
            self._paint_beside()
            return
        info = self._info
        rect = paint.grown(QRectF(self.rect()), -2)
        unit = min(rect.height() / 100, rect.width() / 112)
        top = rect.center() - QPointF(0, 50 * unit)
        with QPainter(self) as painter:
            self._draw_lid(painter, rect)
            for y, height, words, size, serif in (
                (69, 14, info.title, 10.5, True),
                (82.5, 7.5, info.blurb, 5.4, False),
                (89.5, 7.5, _players(info), 5, False),
            ):
                line = QRectF(rect.left() + 8, top.y() + y * unit, rect.width() - 16, height * unit)
                paint.text(
                    painter, line, words, max(15 * theme.Scale.print, size * unit), serif=serif
                )
            self._draw_picture(painter, top, unit)

    def _paint_beside(self) -> None:
        """The picture, and beside it for whom, for how long, and on what."""
        info, rect = self._info, paint.grown(QRectF(self.rect()), -2)
        unit = min(rect.height() / 74, rect.width() * 0.38 / 117)
        left = rect.left() + 117 * unit
        lines = [
            (info.title, 30, 23, theme.CREAM),
            (info.blurb, 40, 16, theme.CREAM),
            (self._facts, 21, 15, theme.MUTED),
            (self._suits, 21, 15, theme.MUTED if info.one_laptop else theme.MINT),
        ]
        lines = [line for line in lines if line[0]]
        if theme.px(sum(line[1] for line in lines)) > rect.height() - 4:
            del lines[1]  # The picture has to say it.
        top = rect.center().y() - theme.px(sum(line[1] for line in lines)) / 2
        with QPainter(self) as painter:
            self._draw_lid(painter, rect)
            for words, height, size, color in lines:
                line = QRectF(left, top, rect.right() - left - 6, theme.px(height))
                paint.text(
                    *(painter, line, words, theme.px(size), color, paint.LEFT),
                    serif=words == info.title,
                    wrap=words == info.blurb,
                )
                top = line.bottom()
            middle = left - (59 if info.for_points else 56) * unit
            self._draw_picture(painter, QPointF(middle, rect.center().y() - 39 * unit), unit)

    def _draw_lid(self, painter: QPainter, rect: QRectF) -> None:
        lit = self.hasFocus() or self.underMouse()
        edge = theme.GOLD if lit else paint.tint(theme.GOLD, 110)
        paint.pill(paint.smooth(painter), rect, paint.shade(85), edge, 3 if lit else 1.2, 22)

    def _draw_picture(self, painter: QPainter, top: QPointF, unit: float) -> None:
        if self.fanned is None:  # The cards are slow to draw, so the screen does not wait.
            QTimer.singleShot(1, self, self._lay_cards)
        else:
            draw_cover(painter, self._info, top, unit, self.fanned)


class SmallBox(GameBox):
    """On the shelf."""

    def __init__(self, info: GameInfo, action: Callable[[], object], alone: bool = False) -> None:
        super().__init__(info, action, still=True)
        if alone:
            self._facts, self._suits = _length(info), ""
            self.setAccessibleName(f"Play {info.title} alone")
        told = [info.blurb.rstrip("."), *self._facts.split(_DOT), self._suits]
        self.setAccessibleDescription(". ".join(filter(None, told)).replace(" min", " minutes"))

    def minimumSizeHint(self) -> QSize:
        if theme.large_print():
            return super().minimumSizeHint()
        return QSize(theme.px(230), theme.px(90))

    def paintEvent(self, event: QPaintEvent) -> None:
        self._paint_beside()


def _length(info: GameInfo) -> str:
    return f"{info.minutes} min" + ("" if info.for_points else " a hand") if info.minutes else ""


def _suits(info: GameInfo) -> str:
    if not info.dealt:
        return "Keeps score for your own cards"
    return "Best with phones" if info.one_laptop else "Good on one laptop"


def _players(info: GameInfo) -> str:
    fewest, most = info.seats[0], info.seats[-1]
    return f"{fewest} to {most} players" if most > fewest else f"{most} players"


class MoreBox(Button):
    """The way to the games that are not in front."""

    def __init__(self, titles: Sequence[str], action: Callable[[], object]) -> None:
        super().__init__(action=action)
        self._titles = titles
        self.setAccessibleName(_MORE)
        self.setAccessibleDescription(", ".join(titles))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(130), theme.px(130 if theme.large_print() else 60))

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, lit = paint.grown(QRectF(self.rect()), -2), self.hasFocus() or self.underMouse()
        size = min(rect.width() / 6.5, theme.px(27))
        head = paint.around(rect.center() - QPointF(0, size), rect.width() - 12, size * 1.5)
        under = QRectF(head.left(), head.bottom() + 2, head.width(), size * 3.6)
        with QPainter(self) as painter:
            edge = theme.GOLD if lit else paint.tint(theme.GOLD, 70)
            paint.pill(paint.smooth(painter), rect, paint.shade(50), edge, 3 if lit else 1.2, 22)
            paint.text(painter, head, _MORE, size, serif=True)
            names = f"{', '.join(self._titles[:3])} and others"
            small = max(theme.px(15), size * 0.7)
            top = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
            paint.text(painter, under, names, small, theme.MUTED, top, wrap=True)
