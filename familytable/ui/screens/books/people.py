"""The people in the books: their names and colors, merging two of them, and hiding one."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QLineEdit

from familytable.engine.refusal import Refusal
from familytable.night.people import COLORS, Person
from familytable.store import people
from familytable.ui.drawing import paint, theme
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import column, label, row
from familytable.ui.widgets.controls import Choice, Picker
from familytable.ui.widgets.dialog import Dialog
from familytable.ui.widgets.forms import asked
from familytable.ui.widgets.list_view import Column, ListView, Row
from familytable.ui.widgets.screen import Offer

if TYPE_CHECKING:
    from familytable.ui.shell.window import Window

_WIDTH = 660
Changed = Callable[[], object]


class PeopleDialog(Dialog):
    def __init__(self, window: "Window", changed: Changed) -> None:
        def saved() -> None:
            changed()
            window.open(PeopleDialog(window, changed))

        def edit(key: int) -> None:
            window.open(PersonDialog(window, key, saved))

        known = people.everyone(window.db)
        names = [person.name for person in known.values()]
        rows = [
            Row(
                [person.name, "Hidden" if person.hidden else ""],
                *(paint.initials(person.name, names), person.color, partial(edit, key)),
            )
            for key, person in known.items()
        ]
        columns = [Column("Pick somebody to rename, color, hide or merge", 5, paint.LEFT)]
        nobody = column(label("Everyone who sits down to a night will be listed here."))
        listed = ListView("People", [*columns, Column("", 1)], rows) if rows else nobody
        super().__init__(window, "People", listed, width=_WIDTH)


class PersonDialog(Dialog):
    def __init__(self, window: "Window", key: int, saved: Changed) -> None:
        known = people.everyone(window.db)
        self._key, self._person, self._saved = key, known[key], saved
        self._name = QLineEdit(self._person.name)
        self._name.setAccessibleName("Name")
        self._swatches = [Swatch(color, name) for color, name in COLORS.items()]
        shown = {False: "Shown", True: "Hidden"}
        self._hidden = Choice("In the books", shown, self._person.hidden)
        body = column(
            asked("Name", self._name),
            asked("Color", row(*self._swatches, gap=0)),
            asked("In the books and in lists of names", self._hidden),
            gap=12,
        )
        merge = Offer("Merge…", self._merge)
        others = [Offer("Never mind", self.dismiss), *[merge] * (len(known) > 1)]
        super().__init__(window, self._person.name, body, Offer("Save", self._save), others, _WIDTH)
        group = QButtonGroup(self)
        for swatch in self._swatches:
            group.addButton(swatch)
            swatch.setChecked(swatch.color == self._person.color)
        self.setFocusProxy(self._name)

    def _merge(self) -> None:
        typed = people.find(self.shell.db, self._name.text())
        self.shell.open(MergeDialog(self.shell, self._key, typed, self._saved))

    def _save(self) -> None:
        chosen = (swatch.color for swatch in self._swatches if swatch.isChecked())
        person = Person(self._name.text(), next(chosen, self._person.color), self._hidden.value)
        with self.trying():
            people.change(self.shell.db, self._key, person)
            self._saved()


class MergeDialog(Dialog):
    """Enter says no, as a merge cannot be taken back."""

    def __init__(self, window: "Window", key: int, likely: int | None, saved: Changed) -> None:
        names: dict[int | None, str] = {None: "Pick somebody"}
        names |= {each: person.name for each, person in people.everyone(window.db).items()}
        name = names.pop(key)
        into = Picker("The same person as", names, likely)

        def merge() -> None:
            with self.trying():
                if into.value is None:
                    raise Refusal(f"pick who {name} is, from the list")
                people.merge(window.db, key, into.value)
                saved()

        warning = "Their nights are put together under the name that you pick, and either"
        body = column(
            label(f"{name} is the same person as:"),
            into,
            label(f"{warning} spelling will mean that person. This cannot be undone.", "quiet"),
        )
        no = Offer("Never mind", self.dismiss)
        super().__init__(
            window, "Two spellings, one person", body, no, [Offer("Merge", merge)], _WIDTH
        )


class Swatch(Button):
    def __init__(self, color: str, name: str) -> None:
        super().__init__(look="choice")
        self.color = color
        self.setCheckable(True)
        self.named(f"Color: {name}")

    def sizeHint(self) -> QSize:
        return QSize(theme.px(48), theme.px(48))

    def paintEvent(self, event: QPaintEvent) -> None:
        ring = paint.around(QRectF(self.rect()).center(), min(self.width(), self.height()) - 4)
        with QPainter(self) as painter:
            paint.smooth(painter)
            if self.isChecked() or self.hasFocus():
                paint.pill(painter, ring, None, theme.GOLD if self.hasFocus() else theme.CREAM, 3)
            paint.avatar(painter, paint.grown(ring, -4), "✓" * self.isChecked(), self.color)
