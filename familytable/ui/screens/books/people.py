"""The people in the books: names, colors and pictures, merging two of them, and hiding one."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit

from familytable.engine.refusal import Refusal
from familytable.night.people import COLORS, Person
from familytable.store import merges, people
from familytable.store.database import Database
from familytable.ui.dialogs.pictures import PictureDialog
from familytable.ui.drawing import paint, theme
from familytable.ui.screens.books import undoing
from familytable.ui.screens.books.asking import Change, ask_first
from familytable.ui.screens.books.background import Changed
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.avatar import PictureButton
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import column, row
from familytable.ui.widgets.controls import Choice, Picker, one_of
from familytable.ui.widgets.dialog import NEVER_MIND, Dialog
from familytable.ui.widgets.forms import asked
from familytable.ui.widgets.labels import label
from familytable.ui.widgets.list_view import Column, ListView, Row
from familytable.ui.widgets.screen import ButtonSpec
from familytable.words.bidi import isolate

_WIDTH = 720


class PeopleDialog(Dialog):
    def __init__(self, shell: Shell, db: Database, changed: Changed) -> None:
        def saved() -> None:
            changed()
            shell.open(PeopleDialog(shell, db, changed))

        def edit(key: str) -> None:
            shell.open(PersonDialog(shell, db, key, saved))

        known = people.everyone(db)
        alike = _alike(db)
        notes = {key: f"Same as {isolate(other.name)}?" for key, other in alike.items()}
        rows = [
            Row(
                [person.name, "Hidden" if person.hidden else notes.get(key, "")],
                *(person.picture, person.color, partial(edit, key)),
            )
            for key, person in known.items()
        ]
        columns = [Column("Pick somebody to change, hide or merge", 5, paint.LEFT)]
        nobody = column(label("Everyone who sits down to a night will be listed here."))
        listed = (
            ListView("People", [*columns, Column("", 2.5 if notes else 1)], rows)
            if rows
            else nobody
        )
        others = []
        if merges.listed(db):
            others.append(
                ButtonSpec("Undo a merge…", partial(undoing.list_merges, shell, db, saved))
            )
        super().__init__(shell, "People", listed, None, others, _WIDTH)


def _alike(db: Database) -> dict[str, Person]:
    """For anybody who may be the same person as another, that other."""
    pairs = people.look_alikes(db)
    return {one.ids[0]: other for pair in pairs for one, other in (pair, pair[::-1])}


class PersonDialog(Dialog):
    def __init__(self, shell: Shell, db: Database, key: str, saved: Changed) -> None:
        known = people.everyone(db)
        self._db, self._key, self._person, self._saved = db, key, known[key], saved
        self._name = QLineEdit(self._person.name)
        self._name.setAccessibleName("Name")
        self._picture = picture = PictureButton(self._choose_picture, 76)
        picture.named("Choose a picture")
        picture.show_picture(self._person.picture, self._person.color)
        heading = row(picture, asked("Name", self._name), gap=14, shares=[0, 1])
        self._swatches = [Swatch(color, name) for color, name in COLORS.items()]
        shown = {False: "Shown", True: "Hidden"}
        self._hidden = Choice("In the books", shown, self._person.hidden)
        body = column(
            heading,
            asked("Color", row(*self._swatches, gap=0)),
            asked("In the books and in lists of names", self._hidden),
            gap=12,
        )
        others = [NEVER_MIND]
        if len(known) > 1:
            others.append(ButtonSpec("Merge…", self._merge))
        super().__init__(
            shell, self._person.name, body, ButtonSpec("Save", self._save), others, _WIDTH
        )
        one_of(self._swatches, self)
        for swatch in self._swatches:
            swatch.setChecked(swatch.color == self._person.color)
        self.setFocusProxy(self._name)

    def _merge(self) -> None:
        typed = people.find(self._db, self._name.text())
        if typed in (None, self._key):
            typed = next(iter(_alike(self._db).get(self._key, Person("")).ids), None)
        self.shell.open(MergeDialog(self.shell, self._db, self._key, typed, self._saved))

    def _choose_picture(self) -> None:
        who = replace(self._person, picture=self._picture.picture)
        known = people.everyone(self._db)
        others = [each for key, each in known.items() if key != self._key and not each.hidden]
        show = partial(self._picture.show_picture, color=who.color)
        self.shell.open(PictureDialog(self.shell, who, others, show))

    def _save(self) -> None:
        chosen = (swatch.color for swatch in self._swatches if swatch.isChecked())
        color, picture = next(chosen, self._person.color), self._picture.picture
        person = Person(self._name.text(), color, self._hidden.value, picture=picture)
        with self.trying():
            people.change(self._db, self._key, person)
            self._saved()


class MergeDialog(Dialog):
    """Enter says no, as a merge moves money."""

    def __init__(
        self, shell: Shell, db: Database, key: str, likely: str | None, saved: Changed
    ) -> None:
        names: dict[str | None, str] = {None: "Pick somebody"}
        names |= {each: person.name for each, person in people.everyone(db).items()}
        name = isolate(names.pop(key))
        into = Picker("The same person as", names, likely)

        def merge() -> None:
            with self.trying():
                if into.value is None:
                    raise Refusal(f"pick who {name} is, from the list")
                join = partial(merges.merge, db, key, into.value)
                ask_first(
                    shell,
                    db,
                    Change("Merge them?", "", "Merge", join),
                    saved,
                    only_for_the_tab=True,
                )

        warning = (
            "Their nights are put together under the name that you pick, and either spelling will"
            " mean that person. You can undo this later."
        )
        body = column(
            label(f"{name} is the same person as:"),
            into,
            label(warning, "quiet"),
        )
        super().__init__(
            shell,
            "Two spellings, one person",
            body,
            NEVER_MIND,
            [ButtonSpec("Merge", merge)],
            _WIDTH,
        )


class Swatch(Button):
    def __init__(self, color: str, name: str) -> None:
        super().__init__(look="choice")
        self.color = color
        self.named(f"Color: {name}")

    def sizeHint(self) -> QSize:
        return QSize(theme.px(48), theme.px(48))

    def paintEvent(self, event: QPaintEvent) -> None:
        ring = paint.around(QRectF(self.rect()).center(), min(self.width(), self.height()) - 4)
        with QPainter(self) as painter:
            paint.smooth(painter)
            if self.isChecked() or self.hasFocus():
                paint.pill(painter, ring, None, theme.GOLD if self.hasFocus() else theme.CREAM, 3)
            paint.pill(painter, paint.grown(ring, -4), self.color, paint.tint("#ffffff", 90))
            if self.isChecked():
                paint.text(painter, ring, "✓", ring.height() * 0.4, "#ffffff", bold=True)
