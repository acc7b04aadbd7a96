"""Who plays, in the order in which they sit."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QSizePolicy, QWidget

from familytable.engine.game import Game
from familytable.night.entries import Level
from familytable.night.people import Person, newcomers_color, spare_colors, spelling
from familytable.store import people
from familytable.store.database import Database
from familytable.ui.drawing import paint, theme
from familytable.ui.widgets.button import Button, Guard
from familytable.ui.widgets.containers import Scroll, column, label, row
from familytable.ui.widgets.controls import Picker
from familytable.ui.widgets.forms import NameField, computer_name, level_picker

Seating = tuple[str, Level | None]


class SeatsPanel(QFrame):
    computer_added = Signal()

    def __init__(self, game: Game, seating: list[Seating], db: Database) -> None:
        super().__init__()
        self.setProperty("look", "panel")
        self._game, self._known = game, list(people.everyone(db).values())
        self._list = Scroll()
        self._names: list[QLineEdit] = []
        self._levels: dict[int, Picker[Level]] = {}
        self._adds = [
            Button("Add a player", partial(self._add, None), "step"),
            Button("Add a computer", partial(self._add, "steady"), "step"),
        ]
        self.setLayout(column(label("Players", "heading"), self._list, row(*self._adds), margin=12))
        self.seat(seating)

    @property
    def typing_order(self) -> list[QWidget]:
        """Tab goes straight down the names, or the space in "Aunt Jo" would press a button."""
        return [*self._names, *self._adds]

    def seating(self) -> list[Seating]:
        levels = {seat: picker.value for seat, picker in self._levels.items()}
        return [(field.text(), levels.get(seat)) for seat, field in enumerate(self._names)]

    def seat(self, seating: list[Seating]) -> None:
        had_focus = any(each.hasFocus() for each in self._list.findChildren(QWidget))
        self._names, self._levels, rows = [], {}, []
        known = [person.name for person in self._known if not person.hidden]
        self._ring = Ring()
        for seat, (name, level) in enumerate(seating):
            who = f"Seat {seat + 1}"
            self._names.append(field := NameField(f"{who}: name", name, known))
            field.textChanged.connect(self._show_ring)
            if level:
                self._levels[seat] = level_picker(f"{who}: how well the computer plays", level)
            up = Button("↑", partial(self._move_up, seat), "sign").named(f"{who}: move up")
            up.setEnabled(seat > 0)
            out = Button("×", partial(self._remove, seat), "sign").named(f"{who}: remove")
            out.guarded = True
            out.setEnabled(len(seating) > self._game.seats[0])
            rows.append(row(field, *[self._levels[seat]] if level else [], up, out, gap=4))
        self._list.fill(column(*rows, self._ring, gap=5))
        for button in self._adds:
            button.setEnabled(len(seating) < self._game.seats[-1])
        self._show_ring()
        if had_focus:
            self._names[0].setFocus()

    def _show_ring(self) -> None:
        seating = [(name.strip(), level) for name, level in self.seating() if name.strip()]
        known = {spelling(person.name): person.color for person in self._known}
        used, colors = list(known.values()), dict[str, str]()
        for name in (name for name, level in seating if not level):
            if not (color := known.get(spelling(name))):
                used.append(color := newcomers_color(used))
            colors[name] = color
        spare = spare_colors(colors.values())
        self._ring.seat([Person(name, colors.get(name) or next(spare)) for name, _ in seating])

    def _add(self, level: Level | None) -> None:
        taken = [name for name, _ in self.seating()]
        free = (f"Player {number}" for number in range(len(taken) + 1, 99))
        name = computer_name(taken) if level else next(name for name in free if name not in taken)
        self.seat([*self.seating(), (name, level)])
        if level:
            self.computer_added.emit()
        self._names[-1].setFocus()
        self._names[-1].selectAll()
        QTimer.singleShot(0, self, lambda: self._list.ensureWidgetVisible(self._names[-1]))

    def _move_up(self, seat: int) -> None:
        seating = self.seating()
        seating.insert(seat - 1, seating.pop(seat))
        self.seat(seating)

    def _remove(self, seat: int) -> None:
        Guard.raise_()
        self.seat([each for number, each in enumerate(self.seating()) if number != seat])


class Ring(QWidget):
    """The players round a little table, in whatever room the list leaves."""

    def __init__(self) -> None:
        super().__init__()
        self._people: Sequence[Person] = ()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def seat(self, seated: Sequence[Person]) -> None:
        self._people = seated
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.height() < theme.px(140):
            return
        face = min(theme.px(52), self.height() / 3.4)
        tall = min(self.height() - face - 8, theme.px(200))
        table = paint.around(
            QRectF(self.rect()).center(), min(tall * 1.7, self.width() - face * 2), tall
        )
        names = [person.name for person in self._people]
        with QPainter(self) as painter:
            paint.pill(paint.smooth(painter), table, paint.wood())
            paint.pill(painter, paint.grown(table, -tall * 0.06), theme.FELT, paint.shade(90), 2)
            dealer = f"{names[0]} deals first" if names else ""
            paint.text(painter, paint.grown(table, -face * 0.7), dealer, theme.px(17), wrap=True)
            for seat, person in enumerate(self._people):
                turn = math.tau * (seat / len(names) + 0.625)
                x, y = math.cos(turn) * table.width() / 2, math.sin(turn) * tall / 2
                rect = paint.around(table.center() + QPointF(x, y), face)
                paint.shadow(painter, rect, face / 2, 4)
                paint.avatar(painter, rect, paint.initials(person.name, names), person.color)
