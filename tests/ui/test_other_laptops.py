"""What differs on the family's own laptop: its keyboard, its touch screen and its photos."""

import sys
from functools import partial

import pytest
from PIL import Image
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractScrollArea, QApplication

from familytable.engine.refusal import Refusal
from familytable.ui.drawing import photos
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import column
from familytable.ui.widgets.dialog import Dialog
from familytable.ui.widgets.keys import letter
from tests.tables import MIXED, new_night
from tools.driver import settle
from tools.inspection import misfits


def russian(kind, typed, scan_code, mac_code):
    return QKeyEvent(
        kind, ord(typed.upper()), Qt.KeyboardModifier.NoModifier, scan_code, mac_code, 0, typed
    )


@pytest.mark.parametrize(("system", "scan_code"), [("linux", 46), ("win32", 38), ("darwin", 0)])
def test_a_letter_is_known_by_its_key_in_another_alphabet(monkeypatch, system, scan_code):
    monkeypatch.setattr(sys, "platform", system)
    assert letter(russian(QEvent.Type.KeyPress, "д", scan_code, 37)) == "L"
    assert letter(russian(QEvent.Type.KeyPress, "n", scan_code, 37)) == "N"  # As on Dvorak.


def test_l_covers_a_hand_on_a_russian_keyboard(family):
    family.sit_down(new_night("tripoley"))
    family.stack(MIXED)
    family.step("Deal")
    family.look()
    assert family.view.hand
    press = russian(QEvent.Type.KeyPress, "д", 46 if sys.platform == "linux" else 38, 37)
    QApplication.sendEvent(family.window.windowHandle(), press)
    assert not family.view.hand


def test_a_long_windows_path_wraps(family):
    family.window.tell("The books are backed up", "C:" + "\\Grandmother" * 12)
    settle()
    assert misfits(family.window) == []


def touch(family, widget, upward):
    finger, window = QTest.createTouchDevice(), family.window.windowHandle()
    start = widget.mapTo(family.window, widget.rect().center())
    QTest.touchEvent(window, finger).press(0, start, window).commit()
    for step in range(20, upward + 1, 20):
        QTest.qWait(15)
        QTest.touchEvent(window, finger).move(0, start - QPoint(0, step), window).commit()
    QTest.touchEvent(window, finger).release(0, start - QPoint(0, upward), window).commit()
    settle()


def test_a_swipe_scrolls_and_presses_nothing_but_a_tap_does(family, qtbot):
    pressed = []
    buttons = [Button(str(n), partial(pressed.append, n)) for n in range(40)]
    family.window.open(Dialog(family.window, "A long list", column(*buttons)))
    [scroll] = [s for s in family.controls(QAbstractScrollArea) if s.verticalScrollBar().maximum()]
    touch(family, buttons[2], upward=0)
    qtbot.waitUntil(lambda: pressed == [2])
    touch(family, buttons[7], upward=160)
    qtbot.waitUntil(lambda: scroll.verticalScrollBar().value() > 50)
    assert pressed == [2]


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_png_stands_as_a_jpeg_does(qapp, tmp_path, orientation):
    picture, exif = Image.new("RGB", (64, 32), "white"), Image.Exif()
    picture.paste("black", (0, 0, 32, 16))
    exif[0x0112] = orientation
    read = []
    for name in ("photo.png", "photo.jpg"):
        picture.save(tmp_path / name, exif=exif)
        photo = photos.read(tmp_path / name)
        corners = [(x, y) for x in (4, photo.width() - 4) for y in (4, photo.height() - 4)]
        read.append((photo.size(), [photo.pixelColor(*at).value() < 99 for at in corners]))
    assert read[0] == read[1]


@pytest.mark.parametrize("progressive", [False, True])
def test_a_jpeg_that_is_cut_short_is_refused(qapp, tmp_path, progressive):
    file = tmp_path / "photo.jpg"
    Image.effect_noise((200, 200), 60).save(file, progressive=progressive, comment=b"\xff\xd9")
    whole = file.read_bytes()
    file.write_bytes(whole + b"a phone's moving picture\xff\xda")
    assert photos.read(file).width() == 200
    file.write_bytes(whole[: len(whole) // 2])
    with pytest.raises(Refusal, match="is cut short"):
        photos.read(file)


@pytest.mark.parametrize("kind", ["webp", "tiff", "gif", "bmp"])
def test_any_format_that_qt_reads_is_offered(qapp, tmp_path, kind):
    Image.new("RGB", (40, 30), "red").save(file := tmp_path / f"photo.{kind}")
    assert photos.read(file).width() == 40
    assert {f"*.{kind}", f"*.{kind.upper()}"} <= {*photos.patterns()}
