"""Where the Tab key goes. Qt's own order is that of creation, and loops at a focus proxy."""

from collections.abc import Iterator
from functools import cmp_to_key

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QWidget


def order(*parts: QWidget) -> list[QWidget]:
    """All that takes the keyboard in each part, as one would read it."""
    return list(dict.fromkeys(control for part in parts for control in _controls(part)))


def _controls(widget: QWidget) -> Iterator[QWidget]:
    if not (widget.isVisible() and widget.isEnabled()) or widget.isWindow():
        return
    if isinstance(widget, QAbstractButton) and (group := widget.group()):
        # A row of choices is one stop, within which the arrow keys move.
        shown = [button for button in group.buttons() if button.isVisible()]
        yield next((button for button in shown if button.isChecked()), shown[0])
        return
    if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
        yield widget
        return
    for child in as_read(widget):
        yield from _controls(child)


def as_read(widget: QWidget) -> list[QWidget]:
    """Its children, from left to right and from the top down."""
    children = [child for child in widget.children() if isinstance(child, QWidget)]
    return sorted(children, key=cmp_to_key(_reading))


def _reading(one: QWidget, other: QWidget) -> int:
    apart = one.geometry().center() - other.geometry().center()
    return apart.y() if abs(apart.y()) > min(one.height(), other.height()) / 2 else apart.x()
