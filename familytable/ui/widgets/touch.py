"""A touch screen."""

from PySide6.QtWidgets import QAbstractScrollArea


def swipe_to_scroll(area: QAbstractScrollArea) -> None:
    from PySide6.QtWidgets import QAbstractItemView, QScroller  # Too slow to load at launch.

    if isinstance(area, QAbstractItemView):  # Or a swipe of one row would go down dozens.
        area.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
    QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.TouchGesture)
