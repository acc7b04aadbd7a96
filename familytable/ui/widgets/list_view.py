"""A ruled list with figures under headings. Only the rows in view are drawn."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRect,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from familytable.night.stakes import signed
from familytable.ui.drawing import paint, portraits, theme
from familytable.ui.widgets.containers import column
from familytable.ui.widgets.guard import GO_KEYS, Guard
from familytable.ui.widgets.scaling import follow_the_style
from familytable.ui.widgets.touch import swipe_to_scroll

Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()
_TEXT_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
_ROW, _TALLEST, _GAP = 48, 74, 14
_WIDEST, _MEASURED = 260, 60  # A column in large print, and the rows that decide its width.


class Column(NamedTuple):
    heading: str
    share: float  # Of the width.
    align: Qt.AlignmentFlag = paint.RIGHT


class Cell(NamedTuple):
    words: str
    note: str = ""  # Written small, below.
    figure: bool = False  # A figure must not be cut; words may be.
    gain: int | None = None


def number(count: int, note: str = "") -> Cell:
    return Cell(f"{count:,}", note, figure=True)


def gain(amount: int, in_cents: bool = False, note: str = "") -> Cell:
    return Cell(signed(amount, in_cents), note, figure=True, gain=amount)


class Row(NamedTuple):
    cells: Sequence[str | Cell]
    picture: str = ""  # A player's, and their color.
    color: str = ""
    action: Callable[[], object] | None = None

    def cell(self, section: int) -> Cell:
        found = self.cells[section]
        return Cell(found) if isinstance(found, str) else found


def ink(amount: int) -> str:
    """The color of a gain or a loss."""
    return theme.MINT if amount > 0 else theme.ROSE if amount else theme.CREAM


class ListView(QWidget):
    """A click or Enter takes a row's action."""

    def __init__(
        self, name: str, columns: Sequence[Column], rows: Sequence[Row], fills: bool = False
    ) -> None:
        """With `fills`, a few rows grow to fill the page."""
        super().__init__()
        self.columns, self.rows = columns, rows
        self.list = _Table(columns, rows, fills)
        self.list.setAccessibleName(name)
        follow_the_style(self, _make_room)
        self.go_to(0)
        self.setLayout(column(self.list))
        self.setFocusProxy(self.list)

    def go_to(self, row: int) -> None:
        self.list.setCurrentIndex(self.list.model().index(min(row, len(self.rows) - 1), 0))


def _make_room(view: QWidget) -> None:
    assert isinstance(view, ListView)
    wide = sum(view.list.least_widths()) + theme.px(_GAP) * (len(view.columns) + 1)
    tall = theme.px(30 + _ROW * min(3, len(view.rows)))
    view.setMinimumSize(QSize(wide, tall) if theme.large_print() else QSize(0, 0))


class _Cells(QAbstractTableModel):
    def __init__(self, table: "_Table") -> None:
        super().__init__(table)
        self._columns, self._rows = table.columns, table.rows

    def rowCount(self, parent: Index = _TOP) -> int:
        return len(self._rows)

    def columnCount(self, parent: Index = _TOP) -> int:
        return len(self._columns)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role in _TEXT_ROLES:
            cell = self._rows[index.row()].cell(index.column())
            return f"{cell.words} {cell.note}" if cell.note else cell.words
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        if role not in _TEXT_ROLES:
            return None
        if orientation == Qt.Orientation.Horizontal:
            return self._columns[section].heading
        return self._rows[section].cell(0).words


class _Headings(QHeaderView):
    def __init__(self, table: "_Table") -> None:
        super().__init__(Qt.Orientation.Horizontal, table)
        self._table = table
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(0)

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(30))

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        under, box = self._table.columns[section], self._table.inside(rect, section)
        paint.text(paint.smooth(painter), box, under.heading, theme.px(15), theme.GOLD, under.align)


class _Table(QTableView):
    def __init__(self, columns: Sequence[Column], rows: Sequence[Row], fills: bool) -> None:
        super().__init__(showGrid=False)
        swipe_to_scroll(self)
        self.setTabKeyNavigation(False)
        self.setMouseTracking(True)
        self.columns, self.rows, self._fills = columns, rows, fills
        self.setProperty("look", "ruled")
        self.setHorizontalHeader(_Headings(self))
        self.verticalHeader().hide()
        self.setModel(_Cells(self))
        self.setItemDelegate(_Ruled(self))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().setDefaultSectionSize(theme.px(_ROW))
        if any(row.action for row in rows):
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._act)

    def inside(self, cell: QRect, section: int) -> QRectF:
        """Where a cell's words go: after a gap, and in the last column before one too."""
        gap = theme.px(_GAP)
        return QRectF(cell).adjusted(gap, 0, -gap if section == len(self.columns) - 1 else 0, 0)

    def least_widths(self) -> list[int]:
        """In large print, where nothing may shrink, a column is as wide as what it says."""
        if not theme.large_print():
            return [0] * len(self.columns)
        rows, widths = self.rows[:_MEASURED], []
        for section, under in enumerate(self.columns):
            cells, size = [row.cell(section) for row in rows], 17 if section else 19
            face = 40 * any(row.picture for row in rows if not section)
            wide = [paint.text_width(under.heading, 15)]
            wide += [face + paint.text_width(c.words, size, True, not section) for c in cells]
            wide += [face + paint.text_width(cell.note, 13) for cell in cells]
            widths.append(theme.px(min(max(wide) + 2, _WIDEST)))
        return widths

    def _act(self, index: QModelIndex) -> None:
        if index.isValid() and (action := self.rows[index.row()].action) and not Guard.up():
            action()

    def sizeHint(self) -> QSize:
        headings = self.horizontalHeader().sizeHint().height()
        return QSize(0, headings + theme.px(_ROW) * len(self.rows))

    def resizeEvent(self, event: QResizeEvent) -> None:
        gap, whole, view = theme.px(_GAP), sum(c.share for c in self.columns), self.viewport()
        least = self.least_widths()
        room = view.width() - gap * (len(self.columns) + 1) - sum(least)
        shares = (int(room * each.share / whole) for each in self.columns[:-1])
        widths = [gap + sum(both) for both in zip(least, shares, strict=False)]
        for section, width in enumerate([*widths, view.width() - sum(widths)]):
            self.setColumnWidth(section, width)
        share = view.height() // len(self.rows) if self._fills and self.rows else 0
        share *= not theme.large_print()  # Its type would outgrow the columns.
        tall = min(max(share, theme.px(_ROW)), theme.px(_TALLEST))
        self.verticalHeader().setDefaultSectionSize(tall)
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):  # Of the list, not of the row.
            event.setModifiers(Qt.KeyboardModifier.ControlModifier)
        if event.key() not in GO_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._act(self.currentIndex())


class _Ruled(QStyledItemDelegate):
    """Each cell draws its own stretch of the row's rounded bar."""

    def __init__(self, table: _Table) -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        table, row, section = self._table, self._table.rows[index.row()], index.column()
        line = QRectF(0, option.rect.top(), table.viewport().width(), option.rect.height())
        pointed_at = row.action and option.state & QStyle.StateFlag.State_MouseOver
        current = table.hasFocus() and table.currentIndex().row() == index.row()
        fill, edge = theme.RAISED if pointed_at else theme.WELL, theme.GOLD if current else None
        painter.save()
        painter.setClipRect(option.rect)
        paint.pill(paint.smooth(painter), line.adjusted(1, 2, -1, -2), fill, edge, 2, theme.px(10))
        unit = (line.height() + theme.px(_ROW)) / (2 * _ROW)  # Type grows half as fast as its row.
        box = table.inside(option.rect, section)
        if section:
            _draw_cell(painter, box, table.columns[section], row.cell(section), unit)
        else:
            _draw_title(painter, box, row, unit)
        painter.restore()


def _draw_title(painter: QPainter, box: QRectF, row: Row, unit: float) -> None:
    if row.picture:
        middle = QPointF(box.left() + 12 * unit, box.center().y())
        portraits.draw(painter, paint.around(middle, 38 * unit), row.picture, row.color)
        box.setLeft(box.left() + 40 * unit)
    box, least = _above_its_note(painter, box, row.cell(0), paint.LEFT, unit), theme.Scale.text
    paint.text(
        painter, box, row.cell(0).words, 19 * unit, align=paint.LEFT, serif=True, least=least
    )


def _above_its_note(
    painter: QPainter, box: QRectF, cell: Cell, align: Qt.AlignmentFlag, unit: float
) -> QRectF:
    """Draws any note, and returns the room that is left."""
    if cell.note:
        box = paint.around(box.center() - QPointF(0, 9 * unit), box.width(), 23 * unit)
        below = QRectF(box.left(), box.bottom() - 2 * unit, box.width(), 17 * unit)
        paint.text(painter, below, cell.note, 13 * unit, theme.MUTED, align)
    return box


def _draw_cell(painter: QPainter, box: QRectF, under: Column, cell: Cell, unit: float) -> None:
    box = _above_its_note(painter, box, cell, under.align, unit)
    color, bold = ink(cell.gain or 0), cell.gain is not None
    least = 0.7 if cell.figure else theme.Scale.text
    paint.text(painter, box, cell.words, 17 * unit, color, under.align, bold=bold, least=least)
