"""Sizes that are set in code, and must follow the window's zoom as the style sheet's do."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from familytable.ui.drawing import theme


def keep_scaled(widget: QWidget, setter: Callable[..., object], *sizes: float) -> None:
    """Call `setter`, such as `QWidget.setFixedWidth`, with these sizes as they are zoomed."""
    follow_the_style(
        widget, lambda it: setter(it, *(theme.px(size * theme.Scale.text) for size in sizes))
    )


def follow_the_style(widget: QWidget, apply: Callable[[QWidget], object]) -> None:
    """Now, and after each change of zoom or print."""
    apply(widget)
    widget.installEventFilter(_Follower(widget, apply))


class _Follower(QObject):
    def __init__(self, widget: QWidget, apply: Callable[[QWidget], object]) -> None:
        super().__init__(widget)
        self._apply = apply

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.StyleChange and isinstance(watched, QWidget):
            self._apply(watched)
        return False
