"""The games behind the home screen, each in its box."""

from functools import partial

from PySide6.QtWidgets import QLayout

from familytable.engine.info import GameInfo
from familytable.games import CATALOG
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import centered, column, row
from familytable.ui.widgets.game_box import SmallBox
from familytable.ui.widgets.screen import ButtonSpec, Cloth, Screen

_ACROSS = 3


class MoreGames(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        boxes = [self._box(key, info) for key, info in CATALOG.items() if not info.in_front]
        shelves = column(gap=10)
        for first in range(0, len(boxes), _ACROSS):
            shelf = row(gap=14)
            for box in boxes[first:][:_ACROSS]:
                shelf.addLayout(box, 1)
            shelves.addLayout(shelf, 1)
        self.arrange([], Cloth(centered(shelves, 1280, 560)))
        self.heading.setText("More games")
        self.said.setText("What else shall we play?")
        self.coming.setText("Pick a box for the family, or play alone against the computer.")
        self.offer(ButtonSpec("Home", shell.nav.home))

    def _box(self, key: str, info: GameInfo) -> QLayout:
        nav = self.shell.nav
        box = row(SmallBox(info, partial(nav.set_up, key)), gap=4)
        box.setStretch(0, 1)
        if info.alone:
            alone = Button("Play\nalone", partial(nav.play_alone, key), "link")
            box.addWidget(alone.named(f"Play {info.title} alone"))
        return box

    def back(self) -> None:
        self.shell.nav.home()
