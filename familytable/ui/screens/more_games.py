"""The games behind the home screen, each in its box."""

from functools import partial

from familytable.games import CATALOG
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import centered, column, row
from familytable.ui.widgets.game_box import GameBox
from familytable.ui.widgets.screen import ButtonSpec, Cloth, Screen


class MoreGames(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        shelf = row(gap=22)
        for key, info in CATALOG.items():
            if info.in_front:
                continue
            box = column(
                GameBox(info, partial(shell.nav.set_up, key), shell.settings.reduced_motion)
            )
            box.setStretch(0, 1)
            if info.alone:
                alone = Button("Play alone", partial(shell.nav.play_alone, key), "bright")
                alone.setAccessibleName(f"Play {info.title} alone")
                box.addLayout(row(None, alone, None))
            shelf.addLayout(box, 1)
        self.arrange([], Cloth(centered(shelf, 900, 480)))
        self.heading.setText("More games")
        self.said.setText("What else shall we play?")
        self.coming.setText("Pick a box for the family, or play alone against the computer.")
        self.offer(ButtonSpec("Home", shell.nav.home))

    def back(self) -> None:
        self.shell.nav.home()
