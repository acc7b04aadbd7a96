from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QWidget


def painted(widget: QWidget) -> None:
    """Run the event loop until this widget has been drawn."""

    class Watch(QObject):
        seen = False

        def eventFilter(self, watched: QObject, event: QEvent) -> bool:
            self.seen |= event.type() == QEvent.Type.Paint
            return False

    widget.installEventFilter(watch := Watch())
    widget.update()
    while not watch.seen:
        QApplication.processEvents()
    widget.removeEventFilter(watch)
