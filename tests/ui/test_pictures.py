"""Choosing a picture, from the animals or from a photo as cameras save them."""

import pytest
from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog, QTableView

from familytable.night.pictures import jpeg_of
from familytable.store import people
from familytable.ui.widgets.framing import Framing
from tests.tables import SIS, new_night

RED, GREEN, BLUE, WHITE = CORNERS = [(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)]
TURN = Image.Transpose
# How a camera has stored the pixels, for each value of its EXIF orientation.
STORED = {2: TURN.FLIP_LEFT_RIGHT, 3: TURN.ROTATE_180, 6: TURN.ROTATE_90, 8: TURN.ROTATE_270}


def quartered(size=(300, 400)):
    image = Image.new("RGB", (2, 2))
    image.putdata(CORNERS)
    return image.resize(size, Image.Resampling.NEAREST)


def corners(picture):
    image = QImage.fromData(jpeg_of(picture))
    colors = (image.pixelColor(x, y).getRgb()[:3] for y in (20, 300) for x in (20, 300))
    return [tuple(255 * (part > 127) for part in color) for color in colors]


@pytest.fixture
def open_photo(family, monkeypatch):
    def open_it(path):
        monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
        family.click("Use a photo…")

    family.sit_down(new_night("grandmas"))
    family.window.nav.set_up("grandmas")
    family.click("Seat 3: picture")
    return open_it


def at_the_table(family):
    family.click("Sit down and play")
    return [seat.picture for seat in family.view.seats]


def test_an_animal_moves_with_its_seat_and_is_kept_for_the_next_night(family, open_photo):
    family.click("Penguin", "Seat 3: move up")
    assert at_the_table(family) == ["cat", "penguin", "dog"]
    family.window.nav.set_up("tripoley")
    assert family.find("Seat 2: picture").picture == "penguin"


def test_taking_another_players_animal_gives_them_a_free_one(family, open_photo):
    family.click("Cat, Mom's")
    assert at_the_table(family) == ["lion", "dog", "cat"]


def test_a_picture_is_changed_in_the_books(family):
    family.sit_down(new_night("grandmas"))
    family.window.nav.books()
    family.click("People")
    family.front.findChild(QTableView).rows[SIS].action()
    family.click("Choose a picture", "Turtle", "Save")
    assert people.everyone(family.db)[people.find(family.db, "Sis")].picture == "turtle"


@pytest.mark.parametrize("orientation", STORED)
def test_a_sideways_photo_stands_upright_and_tells_no_tales(
    family, open_photo, tmp_path, orientation
):
    exif = Image.Exif()
    exif.update({0x0112: orientation, 0x010E: "12 Elm Street"})
    stored = quartered().transpose(STORED[orientation])
    stored.save(path := tmp_path / "Zoë@2x.JPG", exif=exif, comment="12 Elm Street")
    open_photo(path)
    family.click("Use it")
    photo = at_the_table(family)[SIS]
    assert corners(photo) == CORNERS
    assert b"Elm" not in jpeg_of(photo)


@pytest.mark.sample(mode="CMYK")
@pytest.mark.parametrize(
    ("size", "mode", "kind"),
    [((9000, 8000), "RGB", "JPEG"), ((90, 70), "CMYK", "JPEG"), ((2500, 2100), "P", "PNG")],
)
def test_any_size_and_kind_is_kept_small(family, open_photo, tmp_path, size, mode, kind):
    quartered(size).convert(mode).save(path := tmp_path / "misnamed.png", kind)
    open_photo(path)
    family.click("Use it")
    photo = at_the_table(family)[SIS]
    assert corners(photo) == CORNERS
    assert len(photo) < 20_000


def test_one_face_is_picked_out_of_a_group(family, open_photo, tmp_path):
    quartered().save(path := tmp_path / "us.png")
    open_photo(path)
    family.click("Closer", "Closer", "Closer")
    [framing] = family.controls(Framing)
    spot = QPoint(framing.width() // 2 - 100, framing.height() - 30)
    family.qtbot.mouseClick(framing, Qt.MouseButton.LeftButton, pos=spot)
    family.click("Use it")
    assert corners(at_the_table(family)[SIS]) == [BLUE] * 4


@pytest.mark.qt_log_ignore("QImageIOHandler: Rejecting image", extend=True)
@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda path: path.write_text("Dear Grandma"), "is not a picture"),
        (lambda path: path.write_bytes(b""), "is not a picture"),
        (lambda path: path.write_bytes(b"\0\0\0\x18ftypheic" + bytes(99)), "is not a picture"),
        (lambda path: path.write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(99)), "is damaged"),
        (lambda path: Image.new("RGB", (9000, 8000)).save(path), "too large to open"),
        (lambda path: None, "cannot be opened"),
    ],
    ids=["text", "empty", "HEIC", "damaged", "vast", "gone"],
)
def test_what_is_no_photo_gets_a_plain_message(family, open_photo, tmp_path, make, words):
    make(path := tmp_path / "me.png")
    open_photo(path)
    assert words in family.front.problem.text() and "me.png" in family.front.problem.text()
    family.click("Never mind")
    assert at_the_table(family)[SIS] == "rabbit"
