"""A row that in large print wraps like text. Qt has no such layout."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QHBoxLayout, QLayout, QLayoutItem

from familytable.ui.drawing import theme

_ANY_HEIGHT = 100_000
Line = dict[int, int]  # The width of each item in it, by the item's place in the row.


class WrappingRow(QHBoxLayout):
    def hasHeightForWidth(self) -> bool:
        return theme.large_print() or super().hasHeightForWidth()

    def heightForWidth(self, width: int) -> int:
        if not theme.large_print():
            return super().heightForWidth(width)
        edge = self.contentsMargins()
        heights = list(map(self._height, self._lines(width - edge.left() - edge.right())))
        return sum(heights) + self._gap * max(0, len(heights) - 1) + edge.top() + edge.bottom()

    def minimumHeightForWidth(self, width: int) -> int:
        if theme.large_print():
            return self.heightForWidth(width)
        return super().minimumHeightForWidth(width)

    def minimumSize(self) -> QSize:
        least = super().minimumSize()
        if theme.large_print():
            widest = max((item.minimumSize().width() for item in self._items().values()), default=0)
            least.setWidth(QSize(widest, 0).grownBy(self.contentsMargins()).width())
        return least

    def maximumSize(self) -> QSize:
        most = super().maximumSize()
        return QSize(most.width(), _ANY_HEIGHT) if theme.large_print() else most

    def setGeometry(self, rect: QRect) -> None:
        if not theme.large_print():
            super().setGeometry(rect)
            return
        QLayout.setGeometry(self, rect)
        room, items = rect.marginsRemoved(self.contentsMargins()), self._items()
        lines = self._lines(room.width())
        heights = list(map(self._height, lines))
        spare = max(0, room.height() - sum(heights) - self._gap * (len(lines) - 1))
        y, flush_right = room.y(), bool(items) and self._follows_a_space(min(items))
        for line, least in zip(lines, heights, strict=True):
            height = least + spare // len(lines)
            unused = room.width() - sum(line.values()) - self._gap * (len(line) - 1)
            x = room.x()
            for place, width in line.items():
                if self._follows_a_space(place) or (place == min(line) and flush_right):
                    share = unused // 2 if self._follows_a_space(self.count()) else unused
                    x, unused = x + share, 0
                items[place].setGeometry(QRect(x, y, width, height))
                x += width + self._gap
            y += height + self._gap

    @property
    def _gap(self) -> int:
        return max(0, self.spacing())

    def _items(self) -> dict[int, QLayoutItem]:
        items = ((place, self.itemAt(place)) for place in range(self.count()))
        return {place: item for place, item in items if item and not item.isEmpty()}

    def _follows_a_space(self, place: int) -> bool:
        while place and (before := self.itemAt(place := place - 1)) and before.isEmpty():
            if before.spacerItem():
                return True
        return False

    def _lines(self, room: int) -> list[Line]:
        """Each item has the width that it asks for, and then a share of what its line has left."""
        items, lines = self._items(), list[Line]()
        for place, item in items.items():
            width = max(item.minimumSize().width(), min(item.sizeHint().width(), room))
            if not lines or sum(lines[-1].values()) + self._gap * len(lines[-1]) + width > room:
                lines.append({})
            lines[-1][place] = width
        spaced = any(map(self._follows_a_space, range(self.count() + 1)))
        for line in lines:
            spare = max(0, room - sum(line.values()) - self._gap * (len(line) - 1))
            eager = [place for place in line if self.stretch(place) or _expands(items[place])]
            growing = eager or ([] if spaced else list(line))
            for place in growing:
                most = max(line[place], items[place].maximumSize().width())
                line[place] = min(line[place] + spare // len(growing), most)
        return lines

    def _height(self, line: Line) -> int:
        items = self._items()
        return max(_height_at(items[place], width) for place, width in line.items())


def _expands(item: QLayoutItem) -> bool:
    return bool(item.expandingDirections() & Qt.Orientation.Horizontal)


def _height_at(item: QLayoutItem, width: int) -> int:
    wanted = item.heightForWidth(width) if item.hasHeightForWidth() else item.sizeHint().height()
    return max(wanted, item.minimumSize().height())
