"""Who plays, in the order in which they sit."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLayout, QSizePolicy, QWidget

from familytable.engine.game import Game
from familytable.games import PRESENTERS
from familytable.night import setup
from familytable.night.entries import Level
from familytable.night.people import Person
from familytable.night.setup import Chair
from familytable.ui.dialogs.pictures import PictureDialog
from familytable.ui.drawing import paint, portraits, theme
from familytable.ui.screens.setup.partners import OPPOSITE, PartnersChoice
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.avatar import PictureButton
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import column, row
from familytable.ui.widgets.controls import Picker
from familytable.ui.widgets.forms import LEVELS
from familytable.ui.widgets.guard import Guard
from familytable.ui.widgets.labels import label
from familytable.ui.widgets.large_print import take_any_room
from familytable.ui.widgets.name_field import NameField
from familytable.ui.widgets.scrolling import Scroll
from familytable.words.bidi import isolate

_IN_A_COLUMN = 6  # As many as the smallest window has room for.


class SeatsPanel(QFrame):
    changed = Signal()  # A seat has been added or removed.
    edited = Signal()  # That, or one has been moved or retyped.

    def __init__(self, shell: Shell, game: Game, seating: list[Chair], known: list[Person]) -> None:
        super().__init__()
        self.setProperty("look", "panel")
        self._shell, self._game, self._known = shell, game, known
        self._list = Scroll()
        self._names: list[NameField] = []
        self._levels: dict[int, Picker[Level]] = {}
        level: Level = "plain" if PRESENTERS[game.key].for_children else "steady"
        self._adds = [
            Button("Add a player", partial(self._add, None), "step"),
            Button("Add a computer", partial(self._add, level), "step"),
        ]
        if not game.info.dealt:  # A computer cannot hold real cards.
            self._adds[1].hide()
        self._partners = PartnersChoice(self._seat_opposite)
        heading, adds = label("Players", "heading"), row(*self._adds)
        self.setLayout(column(heading, self._list, self._partners, adds, margin=12))
        self._seat(seating)

    @property
    def typing_order(self) -> list[QWidget]:
        """Tab goes straight down the names, or the space in "Aunt Jo" would press a button."""
        return [*self._names, *self._adds]

    @property
    def crowded(self) -> bool:
        return len(self._names) > _IN_A_COLUMN

    def play(self, game: Game) -> None:
        """Its house rules may say whether there are partners."""
        self._game = game
        self._show_ring()

    def go_to_unnamed(self, after: QWidget | None) -> bool:
        """To the next seat that is still called something like "Player 3", if there is one."""
        names = self._names
        later = names[names.index(after) + 1 :] if isinstance(after, NameField) else names
        if field := next((each for each in later if setup.is_placeholder(each.text())), None):
            field.setFocus(Qt.FocusReason.TabFocusReason)
            field.selectAll()
        return field is not None

    def seating(self) -> list[Chair]:
        levels = {seat: picker.value for seat, picker in self._levels.items()}
        return [
            Chair(field.text(), levels.get(seat), self._chosen[seat])
            for seat, field in enumerate(self._names)
        ]

    def people(self) -> list[Person | None]:
        """In each chair, though its name be blank. None is a computer player."""
        both = zip(self.seating(), self._in_each_chair(), strict=True)
        return [None if chair.computer else person for chair, person in both]

    def _in_each_chair(self) -> list[Person]:
        chairs = self.seating()
        seated = iter(setup.as_seated(chairs, self._known))
        return [next(seated) if c.name.strip() else Person("", picture=c.picture) for c in chairs]

    def _seat(self, seating: list[Chair]) -> None:
        had_focus = any(each.hasFocus() for each in self._list.findChildren(QWidget))
        known = [person.name for person in self._known if not person.hidden]
        self._names = [
            NameField(f"Seat {seat + 1}: name", chair.name, known)
            for seat, chair in enumerate(seating)
        ]
        self._chosen = [chair.picture for chair in seating]
        self._pictures: dict[int, PictureButton] = {}
        self._levels, self._ring, grid = {}, Ring(), QGridLayout()
        grid.setHorizontalSpacing(theme.px(10))
        grid.setVerticalSpacing(theme.px(5))
        deep = math.ceil(len(seating) / 2) if self.crowded else len(seating)
        for seat, chair in enumerate(seating):
            grid.addLayout(self._row(seat, chair.computer), seat % deep, seat // deep)
            grid.setColumnStretch(seat // deep, 1)
        self._list.fill(column(grid, self._ring, gap=0))
        for button in self._adds:
            button.setEnabled(len(seating) < self._game.seats[-1])
        self._show_ring()
        if had_focus:
            self._names[0].setFocus()

    def _row(self, seat: int, level: Level | None) -> QLayout:
        who, field = f"Seat {seat + 1}", self._names[seat]
        field.textChanged.connect(self._show_ring)
        field.setProperty("snug", self.crowded)
        line = row(gap=3)
        if not (level and self.crowded):
            picture = self._pictures[seat] = PictureButton(partial(self._choose_picture, seat))
            picture.setEnabled(not level)  # A computer player is the animal that it is called.
            line.addWidget(picture.named(f"{who}: picture"))
        line.addWidget(field, 1)
        if level:
            self._levels[seat] = Picker(f"{who}: how well the computer plays", LEVELS, level, 6)
            self._levels[seat].setProperty("snug", self.crowded)
            line.addWidget(self._levels[seat])
        if not (level and self.crowded):  # There is no room: move the people round it instead.
            up = Button("↑", partial(self._move_up, seat), "sign").named(f"{who}: move up")
            up.setEnabled(seat > 0)
            line.addWidget(up)
        out = Button("×", partial(self._remove, seat), "sign").named(f"{who}: remove")
        out.guarded = True
        # Where the number is fixed, a chair is emptied to make way for a computer, or a person.
        out.setEnabled(len(self._names) > min(self._game.seats[0], self._game.seats[-1] - 1))
        line.addWidget(out)
        return line

    def _show_ring(self) -> None:
        seated = self._in_each_chair()
        self._ring.seat([person for person in seated if person.name])
        for seat, button in self._pictures.items():
            button.show_picture(seated[seat].picture, seated[seat].color)
        paired = self._game.scoring and self._game.scoring.partners
        self._partners.follow([field.text() for field in self._names] if paired else [])
        self.edited.emit()

    def _choose_picture(self, seat: int) -> None:
        def take(picture: str) -> None:
            self._chosen = ["" if each == picture else each for each in self._chosen]
            self._chosen[seat] = picture
            self._show_ring()

        others = self._in_each_chair()
        who = others.pop(seat)
        self._shell.open(PictureDialog(self._shell, who, others, take))

    def _add(self, level: Level | None) -> None:
        seating = self.seating()
        self._seat([*seating, setup.newcomer(seating, level)])
        self.changed.emit()
        self._names[-1].setFocus()
        self._names[-1].selectAll()

    def _move_up(self, seat: int) -> None:
        seating = self.seating()
        seating.insert(seat - 1, seating.pop(seat))
        self._seat(seating)

    def _seat_opposite(self, seat: int) -> None:
        seating = self.seating()
        seating[seat], seating[OPPOSITE] = seating[OPPOSITE], seating[seat]
        self._seat(seating)

    def _remove(self, seat: int) -> None:
        Guard.raise_()
        self._seat([each for number, each in enumerate(self.seating()) if number != seat])
        self.changed.emit()


class Ring(QWidget):
    """The players round a little table, in whatever room the list leaves."""

    def __init__(self) -> None:
        super().__init__()
        self._people: Sequence[Person] = ()
        take_any_room(self, 260, 110, down=QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def seat(self, seated: Sequence[Person]) -> None:
        self._people = seated
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.height() < theme.px(120):
            return
        face = min(theme.px(52), self.height() / 3.4)
        tall = min(self.height() - face - 8, theme.px(200))
        wide = min(max(tall * 1.7, theme.px(230)), self.width() - face * 2)
        table = paint.around(QRectF(self.rect()).center(), wide, tall)
        names = [person.name for person in self._people]
        with QPainter(self) as painter:
            paint.pill(paint.smooth(painter), table, paint.wood())
            paint.pill(painter, paint.grown(table, -tall * 0.06), theme.FELT, paint.shade(90), 2)
            dealer = f"{isolate(names[0])} deals first" if names else ""
            paint.text(
                painter,
                table.adjusted(face * 0.7, face * 0.6, -face * 0.7, -face * 0.6),
                dealer,
                theme.px(17),
                wrap=True,
            )
            for seat, person in enumerate(self._people):
                turn = math.tau * (seat / len(names) + 0.625)
                x, y = math.cos(turn) * table.width() / 2, math.sin(turn) * tall / 2
                rect = paint.around(table.center() + QPointF(x, y), face)
                paint.shadow(painter, rect, face / 2, 4)
                portraits.draw(painter, rect, person.picture, person.color)
