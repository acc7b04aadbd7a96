"""The words of a screen that the Tab key never reaches, in the order in which they are read."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractScrollArea, QLabel, QScrollArea, QWidget

from familytable.ui.widgets.tab_order import as_read
from familytable.words.aloud import sentences


def read_out(*parts: QWidget) -> str:
    return sentences(words for part in parts for words in _words(part))


def _words(widget: QWidget) -> Iterator[str]:
    # A question is read with the control that answers it.
    if widget.isHidden() or widget.isWindow() or widget.property("look") == "question":
        return
    inside = as_read(widget)
    if isinstance(widget, QLabel):
        yield widget.accessibleName() or widget.text()
    elif not inside and widget.focusPolicy() == Qt.FocusPolicy.NoFocus:
        yield widget.accessibleName()  # It is painted.
    elif isinstance(widget, QScrollArea) or not isinstance(widget, QAbstractScrollArea):
        for child in inside:
            yield from _words(child)
