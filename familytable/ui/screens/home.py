"""The first screen: carry on a saved night, or start one."""

from functools import partial

from PySide6.QtWidgets import QWidget

from familytable.games import CATALOG
from familytable.store import night_index
from familytable.store.books import glance
from familytable.store.database import Database
from familytable.ui.drawing import paint, theme
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import column, frame, row
from familytable.ui.widgets.dialog import Dialog
from familytable.ui.widgets.game_box import GameBox, MoreBox
from familytable.ui.widgets.labels import Line
from familytable.ui.widgets.screen import ButtonSpec, Cloth, Screen
from familytable.words.aloud import plain
from familytable.words.bidi import joined
from familytable.words.formats import counted, day

_ON_THE_TABLE = 2  # Waiting nights; any more are behind a button.


class Home(Screen):
    def __init__(self, shell: Shell, db: Database) -> None:
        super().__init__(shell)
        self._db = db
        nights = night_index.waiting(db, _ON_THE_TABLE + 1)
        tab = [self._tab()] if glance.any_owed(db) else []
        room = _ON_THE_TABLE - len(tab)
        self._title = title = Line("Family Table", 58, serif=True)
        title.setAlignment(paint.CENTER)
        still = shell.settings.reduced_motion
        boxes = [
            GameBox(info, partial(shell.nav.set_up, key), still)
            for key, info in CATALOG.items()
            if info.in_front
        ]
        behind = [info.title for info in CATALOG.values() if not info.in_front]
        shelf = row(*boxes, MoreBox(behind, shell.nav.more_games), gap=18)
        for number in range(shelf.count()):
            shelf.setStretch(number, 12 if number < len(boxes) else 5)
        middle = column(
            title,
            shelf,
            *(self._waiting(night) for night in nights[:room]),
            *tab,
            gap=10,
        )
        middle.setStretch(0, 2)
        middle.setStretch(1, 8)
        felt = row(None, middle, None, margin=26)
        felt.setStretch(1, 12)
        links = {
            "The books": shell.nav.books,
            "Rules": self.show_rules,
            "Settings": shell.nav.settings,
            "About": shell.nav.about,
        }
        self.arrange([Button(*link, "link") for link in links.items()], Cloth(felt))
        alone = ButtonSpec("Play alone", shell.nav.play_alone)
        if nights:
            self.said.setText("Welcome back.")
            self.coming.setText(f"Your night of {_title(nights[0])} is as you left it.")
            others = [alone, ButtonSpec("Start a new night", shell.nav.set_up)]
            if len(nights) > room:
                others.insert(0, ButtonSpec("All waiting nights", self._list_waiting))
            self.offer(ButtonSpec("Carry on", partial(shell.nav.play, nights[0].id)), others)
        else:
            self.said.setText("Pull up a chair.")
            self.coming.setText("Pick a game. Everything is saved as you play.")
            self.offer(ButtonSpec("Start a night", shell.nav.set_up), [alone])

    def fit_the_print(self) -> None:
        super().fit_the_print()
        self._title.setVisible(not theme.large_print())  # Or it would push the games out of sight.
        self.heading.setText(self._title.text() if theme.large_print() else "")

    def _waiting(self, night: night_index.NightSummary) -> QWidget:
        hands = f"{counted(night.hands, 'hand')} played"
        about = f"{_title(night)}  ·  {day(night.touched)}  ·  {hands}"
        button = Button("Carry on", partial(self.shell.nav.play, night.id))
        button.setAccessibleName(f"Carry on {plain(about)}")
        return _slip(about, joined(night.names), button)

    def _tab(self) -> QWidget:
        button = Button("See the tab", self.shell.nav.tab)
        return _slip("The tab", "There is money still to be settled.", button)

    def _list_waiting(self) -> None:
        nights = column(*map(self._waiting, night_index.waiting(self._db, 200)))
        self.shell.open(Dialog(self.shell, "Waiting nights", nights, width=760))


def _title(night: night_index.NightSummary) -> str:
    return night.board or CATALOG[night.game].title


def _slip(title: str, about: str, button: Button) -> QWidget:
    inside = row(column(Line(title, 19, serif=True), Line(about, 16), gap=0), button)
    inside.setStretch(0, 1)
    inside.setContentsMargins(theme.px(18), 5, theme.px(10), 5)
    return frame(inside, "row")
