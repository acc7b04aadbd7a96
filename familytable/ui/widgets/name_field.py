"""A box for a name, which suggests the people who have played before."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QListWidget

from familytable.night.people import spelling
from familytable.ui.widgets.controls import Field

_MOST_SUGGESTED = 4


class NameField(Field):
    """Its list is part of the window. QCompleter's pop-up would swallow the next click."""

    def __init__(self, name: str, value: str, known: list[str]) -> None:
        super().__init__(name, value, "Name")
        self._known = known
        self._list: QListWidget | None = None
        self.textEdited.connect(self._suggest)

    def _suggest(self, text: str) -> None:
        self._close()
        typed = spelling(text)
        names = [n for n in self._known if spelling(n).startswith(typed) and spelling(n) != typed]
        if not (typed and names):
            return
        window = self.window()
        self._list = listed = QListWidget(window)
        listed.setAccessibleName("Names from before")
        listed.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        listed.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        listed.addItems(names[:_MOST_SUGGESTED])
        listed.itemClicked.connect(lambda item: self._take(item.text()))
        listed.ensurePolished()
        tall = listed.sizeHintForRow(0) * listed.count() + 2 * listed.frameWidth()
        corner = self.mapTo(window, QPoint(0, self.height()))
        if corner.y() + tall > window.height():
            corner -= QPoint(0, self.height() + tall)
        listed.setGeometry(corner.x(), corner.y(), self.width(), tall)
        listed.show()
        window.windowHandle().installEventFilter(self)

    def _take(self, name: str) -> None:
        self.setText(name)
        self._close()

    def _close(self) -> None:
        if self._list is not None:
            self.window().windowHandle().removeEventFilter(self)
            self._list.hide()
            self._list.deleteLater()
            self._list = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A click elsewhere closes the list, and still goes where it was aimed."""
        if self._list is not None and isinstance(event, QMouseEvent):
            inside = self._list.geometry().contains(event.position().toPoint())
            if event.type() == QEvent.Type.MouseButtonPress and not inside:
                self._close()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        listed, key = self._list, Qt.Key
        if listed is None:
            super().keyPressEvent(event)
        elif event.key() in (key.Key_Down, key.Key_Up):
            step = 1 if event.key() == key.Key_Down else -1
            listed.setCurrentRow(max(listed.currentRow() + step, -1) % listed.count())
            self.setText(listed.currentItem().text())
        elif event.key() in (key.Key_Return, key.Key_Enter, key.Key_Escape):
            self._close()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._close()
        super().focusOutEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._close()
