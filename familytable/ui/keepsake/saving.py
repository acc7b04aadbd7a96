"""A keepsake as the bytes of a picture or of a PDF."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QBuffer, QMarginsF
from PySide6.QtGui import QImage, QImageWriter, QPageSize, QPainter, QPdfWriter

from familytable.ui.drawing import theme
from familytable.ui.keepsake.contents import Contents
from familytable.ui.keepsake.paper import system_paper
from familytable.ui.keepsake.sheet import WIDTH, Sheet

_TALLEST = 16_000  # Pixels. Phones and mail programs may refuse more.


def picture(contents: Contents, width: int = 1800) -> QImage:
    with _as_designed():
        sheet = Sheet(contents)
        ratio = min(width / WIDTH, _TALLEST / sheet.size.height())
        image = QImage((sheet.size * ratio).toSize(), QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            painter.scale(image.width() / WIDTH, image.height() / sheet.size.height())
            sheet.draw(painter)
    return image


def png(contents: Contents) -> bytes:
    file = QBuffer()
    QImageWriter(file, b"png").write(picture(contents))
    return bytes(file.data().data())


def pdf(contents: Contents) -> bytes:
    file = QBuffer()
    file.open(QBuffer.OpenModeFlag.WriteOnly)
    with _as_designed():
        sheet, writer = Sheet(contents), QPdfWriter(file)
        writer.setPageSize(QPageSize(system_paper()))
        writer.setPageMargins(QMarginsF())
        writer.setResolution(144)
        writer.setTitle(contents.title)
        writer.setCreator("Family Table")
        ratio = writer.width() / WIDTH
        with QPainter(writer) as painter:
            painter.scale(ratio, ratio)
            for number, draw in enumerate(sheet.pages(writer.height() / ratio)):
                if number:
                    writer.newPage()
                draw(painter)
    return bytes(file.data().data())


@contextmanager
def _as_designed() -> Iterator[None]:
    """The sheet is the same whatever the window's size, or the setting for larger text."""
    scale = theme.Scale
    before, (scale.zoom, scale.text) = (scale.zoom, scale.text), (1.0, 1.0)
    try:
        yield
    finally:
        scale.zoom, scale.text = before
