"""A touch screen."""

from PySide6.QtWidgets import QAbstractItemView, QAbstractScrollArea, QScroller


def swipe_to_scroll(area: QAbstractScrollArea) -> None:
    if isinstance(area, QAbstractItemView):  # Or a swipe of one row would go down dozens.
        area.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
    QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.TouchGesture)
