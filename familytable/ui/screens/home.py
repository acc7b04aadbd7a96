"""The first screen: the last table again, a saved night, or a new one."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from familytable.games import CATALOG
from familytable.store import night_index
from familytable.store.database import Database
from familytable.ui.drawing import paint, theme
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import column, frame, row
from familytable.ui.widgets.dialog import Dialog, trying
from familytable.ui.widgets.game_box import GameBox, MoreBox
from familytable.ui.widgets.labels import Line
from familytable.ui.widgets.screen import ButtonSpec, Cloth, Screen
from familytable.words.aloud import plain
from familytable.words.bidi import joined
from familytable.words.formats import counted, day

_ON_THE_TABLE = 2  # Nights; any more that wait are behind a button.


class Home(Screen):
    def __init__(self, shell: Shell, db: Database) -> None:
        super().__init__(shell)
        self._db = db
        nights = night_index.waiting(db, _ON_THE_TABLE + 1)
        last = night_index.last_table(db)
        if last and nights and nights[0].touched >= last.touched:
            last = None
        room = _ON_THE_TABLE - bool(last)
        slips = [*([_last_table(last)] if last else []), *map(self._waiting, nights[:room])]
        self._known = bool(slips)
        self._title = title = Line("Family Table", 58, serif=True)
        title.setAlignment(paint.CENTER)
        self._memory = row()  # It is filled in after the first frame.
        self._recalled = night_index.is_empty(db)
        middle = column(title, self._boxes(), *slips, self._memory, gap=8)
        middle.setStretch(0, 2)
        middle.setStretch(1, 8)
        felt = row(None, middle, None, margin=22)
        felt.setStretch(1, 16)
        links = {
            "The books": shell.nav.books,
            "Rules": self.show_rules,
            "Settings": shell.nav.settings,
        }
        self.arrange([Button(*link, "link") for link in links.items()], Cloth(felt))
        others = [ButtonSpec("Play alone", shell.nav.play_alone)]
        if len(nights) > room:
            others.insert(0, ButtonSpec("All waiting nights", self._list_waiting))
        new = ButtonSpec("Start a night", shell.nav.set_up)
        self.said.setText("Welcome back." if slips else "Pull up a chair.")
        if last:
            self.coming.setText(f"{_title(last)} again, or pick a game.")
            again = ButtonSpec("Same table again", partial(shell.nav.same_table, last.game))
            self.offer(again, [*others, new])
        elif nights:
            self.coming.setText(f"Your night of {_title(nights[0])} is as you left it.")
            carry_on = ButtonSpec("Carry on", partial(shell.nav.play, nights[0].id))
            self.offer(carry_on, [*others, new._replace(words="Start a new night")])
        else:
            self.coming.setText("Pick a game. Everything is saved as you play.")
            self.offer(new, others)

    def fit_the_print(self) -> None:
        super().fit_the_print()
        small = self._known or theme.large_print()  # Or it would push the games out of sight.
        self._title.setVisible(not small)
        self.heading.setText(self._title.text() if small else "")

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._recalled:
            self._recalled = True
            QTimer.singleShot(0, self, self._recall)

    def _recall(self) -> None:
        if not self.isVisible():  # A quick click has left it already.
            return
        from familytable.store.books.reading import read_books
        from familytable.ui.screens.vacation import remembered

        with trying(self.shell, "The books cannot be read"):
            if slip := remembered(self.shell, read_books(self._db)):
                self._memory.addWidget(slip)

    def _boxes(self) -> QLayout:
        nav, still = self.shell.nav, self.shell.settings.reduced_motion
        boxes = [
            GameBox(info, partial(nav.set_up, key), still)
            for key, info in CATALOG.items()
            if info.in_front
        ]
        behind = [info.title for info in CATALOG.values() if not info.in_front]
        shelf = row(*boxes, MoreBox(behind, nav.more_games), gap=18)
        for number in range(shelf.count()):
            shelf.setStretch(number, 12 if number < len(boxes) else 5)
        return shelf

    def _waiting(self, night: night_index.NightSummary) -> QWidget:
        about = f"{_title(night)}  ·  {day(night.touched)}"
        about += f"  ·  {counted(night.hands, 'hand')} played" * bool(night.hands)
        button = Button("Carry on", partial(self.shell.nav.play, night.id))
        button.setAccessibleName(f"Carry on {plain(about)}")
        return _slip(about, joined(night.names), button)

    def _list_waiting(self) -> None:
        nights = column(*map(self._waiting, night_index.waiting(self._db, 200)))
        self.shell.open(Dialog(self.shell, "Waiting nights", nights, width=760))


def _title(night: night_index.NightSummary) -> str:
    return night.board or CATALOG[night.game].title


def _last_table(night: night_index.NightSummary) -> QWidget:
    about = [f"The last table: {_title(night)}", day(night.touched), night.terms]
    return _slip("  ·  ".join(filter(None, about)), joined(night.names))


def _slip(title: str, about: str, *buttons: Button) -> QWidget:
    inside = row(column(Line(title, 19, serif=True), Line(about, 16), gap=0), *buttons)
    inside.setStretch(0, 1)
    inside.setContentsMargins(theme.px(18), 5, theme.px(10), 5)
    slip = frame(inside, "row")
    inside.addStrut(theme.px(theme.TARGET))
    return slip
