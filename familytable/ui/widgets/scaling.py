"""Sizes that are set in code, and must follow the window's zoom as the style sheet's do."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from familytable.ui.drawing import theme


def keep_scaled(widget: QWidget, setter: Callable[..., object], *sizes: float) -> None:
    """Call `setter`, such as `QWidget.setFixedWidth`, now and after each change of zoom or text."""
    _Scaler(widget, setter, sizes).apply()


class _Scaler(QObject):
    def __init__(
        self, widget: QWidget, setter: Callable[..., object], sizes: tuple[float, ...]
    ) -> None:
        super().__init__(widget)
        self._setter, self._sizes = setter, sizes
        widget.installEventFilter(self)

    def apply(self) -> None:
        self._setter(self.parent(), *(theme.px(size * theme.Scale.text) for size in self._sizes))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.StyleChange:
            self.apply()
        return False
