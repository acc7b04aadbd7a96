"""Who at this table is too small to read."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout

from familytable.night.people import spelling
from familytable.ui.drawing import theme
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import column
from familytable.ui.widgets.dialog import Dialog
from familytable.ui.widgets.labels import label

TITLE = "Small children"
_ABOUT = (
    "The voice calls a child by her animal, and tells her what to do. A hand points at what to"
    " tap, and the grown-ups' buttons are put away."
)
_WHO, _NOBODY = "Pick who plays that way:", "Type the players' names first."
_ACROSS, _NAME_WIDTH = 3, 180


def children_among(shell: Shell, names: Sequence[str]) -> list[str]:
    chosen = set(map(spelling, shell.settings.children))
    return [name for name in names if spelling(name) in chosen]


class ChildrenDialog(Dialog):
    def __init__(self, shell: Shell, names: Sequence[str]) -> None:
        grid = QGridLayout()
        grid.setSpacing(theme.px(6))
        for number, name in enumerate(names):
            button = Button(name, look="choice").named(name)
            button.cut_to(_NAME_WIDTH)
            button.setCheckable(True)
            button.setChecked(bool(children_among(shell, [name])))
            button.toggled.connect(partial(self._choose, name))
            grid.addWidget(button, *divmod(number, _ACROSS))
        body = column(label(_ABOUT), label(_WHO if names else _NOBODY, "strong"), grid)
        super().__init__(shell, TITLE, body, width=720)

    def _choose(self, name: str, chosen: bool) -> None:
        shell = self.shell
        others = tuple(each for each in shell.settings.children if spelling(each) != spelling(name))
        if chosen:
            shell.remember(children=(*others, name), sound=True, voice=True)
        else:
            shell.remember(children=others)
