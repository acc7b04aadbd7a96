"""In large print nothing shrinks to fit: it takes the room that it needs, and the page scrolls."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from familytable.ui.drawing import theme
from familytable.ui.widgets.scaling import follow_the_style

Policy = QSizePolicy.Policy
_NO_LIMIT = 2**24 - 1


def take_any_room(
    widget: QWidget, width: int = 0, height: int = 0, down: Policy = Policy.Ignored
) -> None:
    """It makes do with what is left, except in large print. Then it needs at least this much."""
    follow_the_style(widget, partial(_ask_for_room, width=width, height=height, down=down))


def limit_height(widget: QWidget, most: int) -> None:
    """Except in large print, where its rows may wrap."""
    widget.setMaximumHeight(_NO_LIMIT if theme.large_print() else most)


def _ask_for_room(widget: QWidget, width: int, height: int, down: Policy) -> None:
    if theme.large_print():
        widget.setMinimumSize(theme.px(width), theme.px(height))
        widget.setSizePolicy(
            Policy.Expanding, down if down == Policy.Expanding else Policy.Preferred
        )
    else:
        widget.setMinimumSize(0, 0)
        widget.setSizePolicy(Policy.Ignored, down)
