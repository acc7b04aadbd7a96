"""A look at a keepsake, to give it a title and save it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from familytable.books.ledger import Kind
from familytable.night.night import Night
from familytable.store import nights
from familytable.store.books.reading import read_books
from familytable.store.database import Database
from familytable.ui.drawing import paint
from familytable.ui.keepsake import contents, gathering, saving
from familytable.ui.keepsake.contents import Contents
from familytable.ui.screens.books import files
from familytable.ui.screens.books.views import Views
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.containers import column, frame, row
from familytable.ui.widgets.controls import Choice, Field
from familytable.ui.widgets.dialog import NEVER_MIND, Dialog, trying
from familytable.ui.widgets.forms import asked
from familytable.ui.widgets.labels import label
from familytable.ui.widgets.large_print import take_any_room
from familytable.ui.widgets.screen import ButtonSpec

_FAILED = "No keepsake was made"


def of_night(shell: Shell, db: Database, night: Night) -> None:
    with trying(shell, _FAILED):
        books = read_books(db)
        made = {"This game": contents.of_night(night, books)}
        if len(evening := [page for page in books.evening(night.opening.id) if page.begun]) > 1:
            made = {"The whole evening": gathering.of_evening(evening, books), **made}
        shell.open(KeepsakeDialog(shell, made, night.opening.started[:10]))


def of_nights(shell: Shell, db: Database, views: Views, kind: Kind | None) -> None:
    """Of every kind, unless one has been picked."""
    pages = views.shown.pages
    with trying(shell, _FAILED):
        if len(pages) == len(views.within.pages) == 1:
            of_night(shell, db, nights.load(db, pages[0].id)[0])
            return
        made = gathering.of_nights(views.within, read_books(db), kind, views.everyone)
        shell.open(
            KeepsakeDialog(shell, {"These nights": made}, views.within.pages[-1].started[:10])
        )


class KeepsakeDialog(Dialog):
    def __init__(self, shell: Shell, made: dict[str, Contents], day: str) -> None:
        """Of those that are `made`, the first is shown, and the family may pick another."""
        self._made, self._day = made, day
        self._of = Choice("A keepsake of", {words: words for words in made}, next(iter(made)))
        usual = made[self._of.value].title
        self._title = Field("Its title", usual, usual)
        self._title.setMaxLength(60)
        self._preview = _Preview(lambda: self.contents)
        self._title.textChanged.connect(self._preview.redraw)
        about = "Something to send to the family. A picture suits a phone, and a PDF a printer."
        body = row(
            self._preview,
            column(self._of, asked("Its title", self._title), label(about), None),
            gap=20,
        )
        self._of.changed.connect(self._follow)
        body.setStretch(0, 1)
        body.setStretch(1, 1)
        first = ButtonSpec("Save a picture", partial(self._save, "png", "Pictures", saving.png))
        others = [
            NEVER_MIND,
            ButtonSpec("Save a PDF", partial(self._save, "pdf", "PDF files", saving.pdf)),
        ]
        super().__init__(shell, "A keepsake", frame(body), first, others, 860)
        self._of.setVisible(len(made) > 1)
        self.fill_height()

    @property
    def contents(self) -> Contents:
        made = self._made[self._of.value]
        return made._replace(title=" ".join(self._title.text().split()) or made.title)

    def _follow(self) -> None:
        """A title that the family has typed stays."""
        usual = self._made[self._of.value].title
        if self._title.text() == self._title.placeholderText():
            self._title.setText(usual)
        self._title.setPlaceholderText(usual)
        self._preview.redraw()

    def _save(self, suffix: str, kind: str, render: Callable[[Contents], bytes]) -> None:
        with self.trying():
            name = f"Family Table {self._day}.{suffix}"
            if files.save_keepsake(self.shell, name, kind, lambda: render(self.contents)):
                self.dismiss()


class _Preview(QWidget):
    def __init__(self, made: Callable[[], Contents]) -> None:
        super().__init__()
        self._made, self._image = made, QImage()
        self.setAccessibleName("The keepsake")
        take_any_room(self, 300, 400, down=QSizePolicy.Policy.Expanding)

    def redraw(self) -> None:
        self._image = QImage()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._image.isNull():
            self._image = saving.picture(self._made(), 900)
        ratio = self.devicePixelRatio()
        image = self._image.scaled(
            self.size() * ratio,
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
        size, middle = QSizeF(image.size()) / ratio, QPointF(self.width() / 2, self.height() / 2)
        with QPainter(self) as painter:
            painter.drawImage(paint.around(middle, size.width(), size.height()), image)
