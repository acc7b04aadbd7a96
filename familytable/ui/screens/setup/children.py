"""The way to the children who cannot read."""

from collections.abc import Callable

from familytable.ui.dialogs.children import TITLE, ChildrenDialog, children_among
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.button import Button


class ChildrenButton(Button):
    def __init__(self, shell: Shell, names: Callable[[], list[str]]) -> None:
        super().__init__()
        self._shell, self._names = shell, names
        self.follow_settings()

    def follow_settings(self) -> None:
        shell = self._shell
        count = len(children_among(shell, self._names()))
        self.offer(
            f"{TITLE}: {count}" if count else TITLE,
            lambda: shell.open(ChildrenDialog(shell, self._names())),
        )
