"""A tour yields the name of each stop while it is on show."""

from collections.abc import Iterator

from familytable.ui.shell.window import Window
from tools.driver import settle

Stops = Iterator[str]


def in_dialog(window: Window, name: str) -> Stops:
    settle()
    yield name
    window.dialogs[-1].dismiss()
