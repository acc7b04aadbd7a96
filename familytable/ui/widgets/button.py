"""The button, which shows people's text as plain text and cannot be pressed twice by accident."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent
from PySide6.QtWidgets import QPushButton

from familytable.ui.drawing import theme
from familytable.ui.widgets.guard import GO_KEYS, Guard
from familytable.words.aloud import plain
from familytable.words.bidi import isolate, left_to_right


class Button(QPushButton):
    def __init__(
        self, words: str = "", action: Callable[[], object] | None = None, look: str = ""
    ) -> None:
        super().__init__()
        self.setProperty("look", look)
        # The mouse leaves the focus alone, so that Space and Enter stay on the next step.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.stand_in = ""  # What a screen reader calls it, while its words are secret.
        self._words = ""
        self.guarded = look not in ("choice", "step", "sign")
        self.offer(words, action)
        self.clicked.connect(self._act)

    def offer(self, words: str, action: Callable[[], object] | None) -> None:
        self.action = action
        if words != self._words:
            self.setDown(False)  # A press that began on the old words is not for the new.
        self._words = words
        self.setAccessibleName(self.stand_in or plain(words))
        self.setText(left_to_right(words).replace("&", "&&"))

    def cut_to(self, width: int) -> None:
        """For somebody's long name. A screen reader still has all of it."""
        metrics = QFontMetrics(theme.font(17 * theme.Scale.text))
        lines = left_to_right(self.accessibleName()).splitlines()
        cut = (metrics.elidedText(line, Qt.TextElideMode.ElideRight, width) for line in lines)
        self.setText("\n".join(cut).replace("&", "&&"))

    def set_waiting(self, waiting: bool) -> None:
        """It looks as if it cannot be pressed yet, but keeps the focus."""
        if waiting != bool(self.property("waiting")):
            self.setProperty("waiting", waiting)
            shape = Qt.CursorShape
            self.setCursor(shape.ArrowCursor if waiting else shape.PointingHandCursor)
            self.style().polish(self)

    def named(self, name: str) -> "Button":
        """For a button that shows only a sign."""
        self.setAccessibleName(name)
        self.setAccessibleDescription(name)  # Or it would be the tooltip, markup and all.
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

    return f"<qt>{html.escape(left_to_right(words))}</qt>"


def addressed(name: str, words: str, signed: bool) -> str:
    """ "Sis: look and lead", with a long name cut so that it fits the gold button."""
    metrics = QFontMetrics(theme.font(21 * theme.Scale.text, bold=True))
    room = round(248 * theme.Scale.text) - metrics.horizontalAdvance(f": {words}")
    if signed:  # With a suit's sign.
        room -= 35
    return f"{isolate(metrics.elidedText(name, Qt.TextElideMode.ElideRight, room))}: {words}"
