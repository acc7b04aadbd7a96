"""Choosing somebody's picture: an animal, or a face out of a photo."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from platformdirs import user_pictures_path
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog, QGridLayout

from familytable.night.people import Person
from familytable.night.pictures import ANIMALS
from familytable.ui.drawing import paint, photos, theme
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.avatar import PictureButton
from familytable.ui.widgets.containers import column
from familytable.ui.widgets.dialog import NEVER_MIND, Dialog
from familytable.ui.widgets.framing import Framing
from familytable.ui.widgets.labels import Line, label
from familytable.ui.widgets.screen import ButtonSpec
from familytable.words import clips
from familytable.words.bidi import isolate

_ACROSS, _SIZE, _WIDTH = 6, 100, 760
Done = Callable[[str], object]


class PictureDialog(Dialog):
    def __init__(self, shell: Shell, who: Person, others: Sequence[Person], done: Done) -> None:
        self._done, grid = done, QGridLayout()
        grid.setSpacing(theme.px(2))
        owners = {other.picture: other for other in others}
        for number, animal in enumerate(ANIMALS):
            owner, (down, along) = owners.get(animal), divmod(number, _ACROSS)
            button = PictureButton(partial(self._pick, animal), _SIZE)
            button.show_picture(animal, (owner or who).color, ringed=animal == who.picture)
            button.named(f"{animal.title()}, {isolate(owner.name)}'s" if owner else animal.title())
            grid.addWidget(button, 2 * down, along)
            caption = Line(owner.name if owner else "", 15, theme.MUTED)
            caption.setAlignment(paint.CENTER)
            grid.addWidget(caption, 2 * down + 1, along)
            grid.setColumnStretch(along, 1)
        title = f"A picture for {isolate(who.name)}" if who.name else "A picture for this seat"
        photo = ButtonSpec("Use a photo…", self._open_a_photo)
        super().__init__(shell, title, grid, NEVER_MIND, [photo], _WIDTH)

    def _pick(self, animal: str) -> None:
        self.shell.sound.speak([clips.ANIMALS[animal]])
        self._finish(animal)

    def _finish(self, picture: str) -> None:
        self.dismiss()
        self._done(picture)

    def _open_a_photo(self) -> None:
        kinds = f"Photos ({' '.join(photos.patterns())});;All files (*)"
        path, _ = QFileDialog.getOpenFileName(self, "A photo", str(user_pictures_path()), kinds)
        if path:
            with self.trying():
                self.shell.open(FramingDialog(self.shell, photos.read(Path(path)), self._finish))


class FramingDialog(Dialog):
    def __init__(self, shell: Shell, photo: QImage, done: Done) -> None:
        framing = Framing(photo)

        def keep() -> None:
            self.dismiss()
            done(photos.cut_out(photo, framing.square))

        others = [
            NEVER_MIND,
            ButtonSpec("Closer", framing.closer),
            ButtonSpec("Farther", framing.farther),
        ]
        body = column(framing, label("It is kept in the books and their backups.", "quiet"))
        super().__init__(shell, "Tap the face", body, ButtonSpec("Use it", keep), others, _WIDTH)
        for button in self.others[1:]:
            button.guarded = False
