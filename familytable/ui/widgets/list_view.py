"""A ruled list with figures under headings. Only the rows in view are drawn."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSize,
    QStringListModel,
    Qt,
)
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QListView,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from familytable.ui.drawing import paint, theme
from familytable.ui.widgets.button import GO_KEYS, Guard
from familytable.ui.widgets.containers import column

_ROW, _TALLEST = 48, 74


class Column(NamedTuple):
    heading: str
    share: float  # Of the width.
    align: Qt.AlignmentFlag = paint.RIGHT
    signed: bool = False  # Its figures are gains and losses.


class Row(NamedTuple):
    cells: Sequence[str]  # A second line in a cell is written small.
    mark: str = ""  # An avatar's letters, and its color.
    color: str = ""
    action: Callable[[], object] | None = None


def ink(figure: str) -> str:
    """The color of a gain or a loss."""
    return {"+": theme.MINT, "−": theme.ROSE}.get(figure[:1], theme.CREAM)


class ListView(QWidget):
    """A click or Enter takes a row's action."""

    def __init__(
        self, name: str, columns: Sequence[Column], rows: Sequence[Row], fills: bool = False
    ) -> None:
        """With `fills`, a few rows grow to fill the page."""
        super().__init__()
        self.columns, self.rows, self._fills = columns, rows, fills
        self.list = _List(self)
        self.list.setAccessibleName(name)
        self.list.setModel(QStringListModel([self._aloud(row) for row in rows], self))
        self.go_to(0)
        self.setLayout(column(_Headings(self), self.list, gap=2))
        self.setFocusProxy(self.list)

    @property
    def row_height(self) -> int:
        share = self.list.height() // len(self.rows) if self._fills else 0
        return min(max(share, theme.px(_ROW)), theme.px(_TALLEST))

    def go_to(self, row: int) -> None:
        self.list.setCurrentIndex(self.list.model().index(min(row, len(self.rows) - 1), 0))

    def boxes(self, line: QRectF) -> Iterator[QRectF]:
        gap, whole = theme.px(14), sum(each.share for each in self.columns)
        x, room = line.left() + gap, line.width() - gap * (len(self.columns) + 1)
        for each in self.columns:
            yield QRectF(x, line.top(), room * each.share / whole, line.height())
            x += room * each.share / whole + gap

    def act(self, index: QModelIndex) -> None:
        if index.isValid() and (action := self.rows[index.row()].action) and not Guard.up():
            action()

    def _aloud(self, row: Row) -> str:
        rest = zip(self.columns[1:], row.cells[1:], strict=True)
        return ", ".join(
            [row.cells[0], *(f"{c.heading}: {cell}" for c, cell in rest if cell)]
        ).replace("\n", " ")


class _Headings(QWidget):
    def __init__(self, register: ListView) -> None:
        super().__init__()
        self._register = register
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(28))

    def paintEvent(self, event: QPaintEvent) -> None:
        register = self._register
        line = QRectF(0, 0, register.list.viewport().width(), self.height())
        with QPainter(self) as painter:
            paint.smooth(painter)
            for each, box in zip(register.columns, register.boxes(line), strict=True):
                paint.text(painter, box, each.heading, theme.px(15), theme.GOLD, each.align)


class _List(QListView):
    def __init__(self, register: ListView) -> None:
        super().__init__(uniformItemSizes=True)
        self.setMouseTracking(True)
        self._register = register
        self.setItemDelegate(_Ruled(register))
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setStyleSheet("QListView { background: transparent; border: none; }")
        if any(row.action for row in register.rows):
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(register.act)

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(_ROW) * len(self._register.rows))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scheduleDelayedItemsLayout()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in GO_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._register.act(self.currentIndex())


class _Ruled(QStyledItemDelegate):
    def __init__(self, register: ListView) -> None:
        super().__init__(register)
        self._register = register

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return QSize(0, self._register.row_height)

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        register, row = self._register, self._register.rows[index.row()]
        line, state = QRectF(option.rect), QStyle.StateFlag
        fill = theme.RAISED if row.action and option.state & state.State_MouseOver else theme.WELL
        edge = theme.GOLD if option.state & state.State_HasFocus else None
        painter.save()
        paint.pill(paint.smooth(painter), line.adjusted(1, 2, -1, -2), fill, edge, 2, theme.px(10))
        first, *boxes = register.boxes(line)
        unit = (line.height() + theme.px(_ROW)) / (2 * _ROW)  # Type grows half as fast as its row.
        if row.mark:
            middle = QPointF(first.left() + 12 * unit, first.center().y())
            paint.avatar(painter, paint.around(middle, 34 * unit), row.mark, row.color)
            first.setLeft(first.left() + 40 * unit)
        paint.text(
            painter,
            first,
            row.cells[0],
            19 * unit,
            align=paint.LEFT,
            serif=True,
            least=theme.Scale.text,
        )
        for each, box, cell in zip(register.columns[1:], boxes, row.cells[1:], strict=True):
            _draw_cell(painter, box, each, cell, unit)
        painter.restore()


def _draw_cell(painter: QPainter, box: QRectF, under: Column, cell: str, unit: float) -> None:
    words, _, note = cell.partition("\n")
    if note:
        box = paint.around(box.center() - QPointF(0, 9 * unit), box.width(), 23 * unit)
        below = QRectF(box.left(), box.bottom() - 2 * unit, box.width(), 17 * unit)
        paint.text(painter, below, note, 13 * unit, theme.MUTED, under.align)
    color = ink(words) if under.signed else theme.CREAM
    # A figure must not be cut; words may be.
    least = 0.7 if words[-1:].isdigit() else theme.Scale.text
    paint.text(painter, box, words, 17 * unit, color, under.align, bold=under.signed, least=least)
