"""The button, which shows people's text as plain text and cannot be pressed twice by accident."""

import time
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent
from PySide6.QtWidgets import QPushButton

from familytable.ui.drawing import theme

GO_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class Guard:
    """Ignores buttons for a moment after they change, so a double click cannot answer twice."""

    seconds = 0.4
    _since = 0.0

    @classmethod
    def raise_(cls) -> None:
        cls._since = time.monotonic()

    @classmethod
    def up(cls) -> bool:
        return time.monotonic() - cls._since < cls.seconds


class Button(QPushButton):
    def __init__(
        self, words: str = "", action: Callable[[], object] | None = None, look: str = ""
    ) -> None:
        super().__init__()
        self.setProperty("look", look)
        # The mouse leaves the focus alone, so that Space and Enter stay on the next step.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.guarded = look not in ("choice", "step", "sign")
        self.offer(words, action)
        self.clicked.connect(self._act)

    def offer(self, words: str, action: Callable[[], object] | None) -> None:
        self.action = action
        self.setText(words.replace("&", "&&"))
        self.setAccessibleName(words)

    def named(self, name: str) -> "Button":
        """For a button that shows only a sign."""
        self.setAccessibleName(name)
        self.setToolTip(tip(name))
        return self

    def _act(self) -> None:
        if self.action and not (self.guarded and Guard.up()):
            self.action()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in GO_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()


def tip(words: str) -> str:
    """Qt guesses whether a tooltip is markup, so make it markup that says just these words."""
    import html

    return f"<qt>{html.escape(words)}</qt>"


def addressed(name: str, words: str) -> str:
    """ "Sis: look and lead", with a long name cut so that it fits the gold button."""
    metrics = QFontMetrics(theme.font(21 * theme.Scale.text, bold=True))
    room = round(248 * theme.Scale.text) - metrics.horizontalAdvance(f": {words}")
    return f"{metrics.elidedText(name, Qt.TextElideMode.ElideRight, room)}: {words}"
