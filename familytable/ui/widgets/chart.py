"""Each player's bankroll as a line. The key beside it reads out the night or hand pointed at."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from familytable.night.stakes import signed
from familytable.ui.drawing import paint, theme
from familytable.ui.widgets import plot as strokes
from familytable.ui.widgets.guard import GO_KEYS, Guard
from familytable.ui.widgets.large_print import take_any_room
from familytable.ui.widgets.list_view import ink
from familytable.ui.widgets.plot import Plot, Series
from familytable.words.aloud import sentences
from familytable.words.bidi import isolate


class Axis(NamedTuple):
    """What lies along the bottom. Step 0 is the start, and is not counted here."""

    kind: str  # "night" or "hand".
    ticks: Sequence[str]  # Equal neighbors are written once.
    heading: Callable[[int], str]
    open: Callable[[int], object]


class Chart(QWidget):
    read_out = Signal(str)

    def __init__(
        self, name: str, lines: Sequence[Series], steps: Axis, in_cents: bool, treat: bool = False
    ) -> None:
        super().__init__(mouseTracking=True, focusPolicy=Qt.FocusPolicy.TabFocus)
        self.lines, self._steps, self._in_cents = lines, steps, in_cents
        self._title = "Taken home" if treat else "Up or down" if in_cents else "Coins up or down"
        self.last = len(steps.ticks)
        self.step: int | None = None
        self.lit: int | None = None  # The line that is picked out.
        self._span, self._signs = strokes.span(lines), strokes.signs(lines)
        self._levels = strokes.levels(*self._span)
        self._picture = QPixmap()
        self._drawn: object = None
        take_any_room(self, 420, max(200, 40 + 30 * len(lines)))
        self.setAccessibleName(name)
        self.setAccessibleDescription(f"{self.summary()} The arrow keys move along the lines.")

    @property
    def plot(self) -> Plot:
        widest = max(paint.text_width(self._amount(n), theme.px(14)) for n in self._levels)
        rect = self._well().adjusted(widest + theme.px(22), *map(theme.px, (12, -22, -36)))
        return Plot(rect, self.last, *self._span)

    def summary(self) -> str:
        """The chart as text: where each line ends, and its highest and lowest points."""
        told = []
        for line in (self.lines[number] for number in self._ranked()):
            facts = [f"{isolate(line.name)} ends at {self._amount(line.values[-1])}"]
            for word, value in (("highest", max(line.values)), ("lowest", min(line.values))):
                if value != line.values[-1] and (step := line.values.index(value)):
                    facts.append(f"{word} {self._amount(value)} ({self._steps.heading(step - 1)})")
            told.append(", ".join(facts))
        return sentences(told)

    def reading(self) -> str:
        """All that the key says."""
        values = (
            f"{isolate(self.lines[n].name)} {self._amount(self._value(n))}" for n in self._ranked()
        )
        return f"{self._heading()}: {', '.join(values)}."

    def _heading(self) -> str:
        if self.step is None:
            return self._title
        return self._steps.heading(self.step - 1) if self.step else "At the start"

    def _amount(self, value: int) -> str:
        return signed(value, self._in_cents)

    def _value(self, number: int) -> int:
        return self.lines[number].values[self.last if self.step is None else self.step]

    def _ranked(self) -> list[int]:
        return sorted(range(len(self.lines)), key=lambda number: -self._value(number))

    def _well(self) -> QRectF:
        key = max(theme.px(260 * theme.Scale.text), self.width() * 0.25)
        return QRectF(1, 1, self.width() - key, self.height() - 2)

    def _key(self) -> list[QRectF]:
        """The place of its heading, and of a line for each player."""
        left = self._well().right() + theme.px(12)
        top = QRectF(left, 0, self.width() - left, theme.px(40))
        tall = min(theme.px(46), (self.height() - top.height()) / len(self.lines))
        rows = range(len(self.lines))
        return [top, *(QRectF(left, top.bottom() + n * tall, top.width(), tall) for n in rows)]

    def _point_at(self, step: int | None, lit: int | None) -> None:
        if (step, lit) != (self.step, self.lit):
            self.step, self.lit = step, lit
            shape = Qt.CursorShape
            self.setCursor(shape.PointingHandCursor if step else shape.ArrowCursor)
            self.update()

    def _open(self) -> None:
        if self.step and not Guard.up():
            self._steps.open(self.step - 1)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, plot = event.position(), self.plot
        if self._well().contains(point):
            step = plot.step_at(point.x())
            gaps = [abs(plot.at(step, line.values[step]).y() - point.y()) for line in self.lines]
            self._point_at(step, gaps.index(min(gaps)) if min(gaps) < theme.px(22) else None)
        else:
            self.step = None
            rows = zip(self._ranked(), self._key()[1:], strict=True)
            self._point_at(None, next((n for n, row in rows if row.contains(point)), None))
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pointed = self.step  # A finger has no hover, so its first tap only points.
        self.mouseMoveEvent(event)
        if self.step == pointed and event.button() == Qt.MouseButton.LeftButton:
            self._open()

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None, None)

    def focusInEvent(self, event: QEvent) -> None:
        self._point_at(self.last, None)

    def focusOutEvent(self, event: QEvent) -> None:
        self._point_at(None, None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, leap = Qt.Key, max(1, self.last // 10)
        step = self.last if self.step is None else self.step
        along: dict[int, int] = {
            key.Key_Left: step - 1,
            key.Key_Right: step + 1,
            key.Key_PageUp: step - leap,
            key.Key_PageDown: step + leap,
            key.Key_Home: 0,
            key.Key_End: self.last,
        }
        if event.key() in along:
            self._point_at(min(max(along[event.key()], 0), self.last), self.lit)
            self.read_out.emit(self.reading())
        elif event.key() in (key.Key_Up, key.Key_Down):
            ring = [None, *self._ranked()]
            way = 1 if event.key() == key.Key_Down else -1
            self._point_at(step, ring[(ring.index(self.lit) + way) % len(ring)])
            self.read_out.emit(self.reading() if self.lit is None else self._change(self.lit))
        elif event.key() not in GO_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._open()

    def _change(self, number: int) -> str:
        """What one night or hand did for a player."""
        line, step = self.lines[number], self.step or 0
        change = line.values[step] - line.values[max(0, step - 1)]
        return f"{isolate(line.name)}: {self._amount(change)} that {self._steps.kind}"

    def paintEvent(self, event: QPaintEvent) -> None:
        size, ratio, plot = QSizeF(self.size()), self.devicePixelRatio(), self.plot
        if self._drawn != (drawn := (size, ratio, theme.Scale.zoom, theme.Scale.text)):
            self._drawn, self._picture = drawn, paint.picture(size, ratio, self._draw_lines)
        with QPainter(self) as painter:
            paint.smooth(painter).drawPixmap(0, 0, self._picture)
            if self.lit is not None:
                veil = paint.grown(plot.rect, theme.px(8))
                painter.fillRect(veil, paint.tint(theme.WELL, 165))
                strokes.draw_line(
                    painter, plot, self.lines[self.lit], self._signs[self.lit], theme.px(3)
                )
            if self.step is not None:
                self._draw_pointer(painter, plot, self.step)
            if self.hasFocus():
                paint.pill(painter, self._well(), None, theme.GOLD, 2, theme.px(12))
            self._draw_key(painter)

    def _draw_lines(self, painter: QPainter) -> None:
        plot, well, size = self.plot, self._well(), theme.px(14)
        paint.pill(painter, well, theme.WELL, radius=theme.px(12))
        for level in self._levels:
            start, end = plot.at(0, level), plot.at(self.last, level)
            painter.setPen(QPen(paint.tint(theme.CREAM, 24 if level else 130), 1))
            painter.drawLine(start, end)
            box = QRectF(well.left(), start.y() - size, start.x() - theme.px(12), 2 * size)
            words = self._amount(level) if level else "even"
            paint.text(painter, box, words, size, theme.MUTED, paint.RIGHT)
        self._draw_ticks(painter, plot)
        width = theme.Scale.zoom * (2.4 if self.last < 60 else 1.6)
        for number, line in reversed(list(enumerate(self.lines))):
            strokes.draw_line(painter, plot, line, self._signs[number], width)

    def _draw_ticks(self, painter: QPainter, plot: Plot) -> None:
        size, free, before = theme.px(14), 0.0, ""
        for step, words in enumerate(self._steps.ticks, start=1):
            if words == before:
                continue
            foot, before = plot.at(step, plot.low), words
            box = paint.around(foot, paint.text_width(words, size) + 4, 2 * size)
            box.moveTop(foot.y() + theme.px(5))
            box.moveRight(min(box.right(), self._well().right() - 4))
            if box.left() >= free:
                free = box.right() + theme.px(26)
                painter.setPen(QPen(paint.tint(theme.CREAM, 90), 1))
                painter.drawLine(foot, foot + QPointF(0, theme.px(5)))
                paint.text(painter, box, words, size, theme.MUTED)

    def _draw_pointer(self, painter: QPainter, plot: Plot, step: int) -> None:
        painter.setPen(QPen(QColor(theme.GOLD), 1.2))
        painter.drawLine(plot.at(step, plot.low), plot.at(step, plot.high))
        for number, line in enumerate(self.lines):
            if self.lit in (None, number):
                spot = plot.at(step, line.values[step])
                strokes.draw_sign(painter, spot, line.color, self._signs[number], 1.35)
        if self.lit is not None and step:
            words, size = self._change(self.lit), theme.px(16)
            wide = min(paint.text_width(words, size, bold=True) + 2 * size, plot.rect.width())
            spot = plot.at(step, self._value(self.lit))
            tag = paint.around(spot - QPointF(0, 2 * size), wide, 2 * size)
            tag.moveLeft(min(max(tag.left(), plot.rect.left()), plot.rect.right() - wide))
            if tag.top() < 4:
                tag.moveTop(spot.y() + size)
            paint.pill(painter, tag, theme.CREAM)
            paint.text(painter, tag.adjusted(8, 0, -8, 0), words, size, theme.INK, bold=True)

    def _draw_key(self, painter: QPainter) -> None:
        top, *rows = self._key()
        pad, size = theme.px(8), theme.px(19)
        heading = top.adjusted(pad, 0, 0, 0)
        paint.text(painter, heading, self._heading(), theme.px(17), theme.GOLD, paint.LEFT)
        size = round(min(size, rows[0].height() * 0.68 / theme.Scale.text))
        for number, row in zip(self._ranked(), rows, strict=True):
            line, amount = self.lines[number], self._amount(self._value(number))
            if number == self.lit:
                paint.pill(painter, row, theme.RAISED, radius=pad)
            sample = QLineF(
                row.left() + pad, row.center().y(), row.left() + 5 * pad, row.center().y()
            )
            painter.setPen(QPen(strokes.bright(line.color), theme.px(2)))
            painter.drawLine(sample)
            strokes.draw_sign(painter, sample.center(), line.color, self._signs[number], 1.25)
            box = row.adjusted(6 * pad, 0, -pad, 0)
            paint.text(painter, box, amount, size, ink(self._value(number)), paint.RIGHT, bold=True)
            box.setRight(box.right() - paint.text_width(amount, size, bold=True) - pad)
            paint.text(
                painter, box, line.name, size, align=paint.LEFT, serif=True, least=theme.Scale.text
            )
