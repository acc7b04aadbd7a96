"""From a photo as a camera saved it to a player's picture."""

from mmap import ACCESS_READ, mmap
from pathlib import Path

from PySide6.QtCore import QBuffer, QRect, QSize, Qt
from PySide6.QtGui import QColor, QColorSpace, QImage, QImageReader, QPainter

from familytable.engine.refusal import Refusal, quoted
from familytable.night.pictures import from_jpeg
from familytable.ui.drawing import photo_files, theme

_READ_AT, _KEPT_AT, _QUALITY = 2000, 320, 85  # The first two are pixels a side.


def read(path: Path) -> QImage:
    """Upright, and no larger than is needed to pick one face out of a group."""
    reader, name = QImageReader(str(path)), quoted(path.name)
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    if not reader.canRead():
        if reader.error() != QImageReader.ImageReaderError.UnsupportedFormatError:
            raise Refusal(f"the file {name} cannot be opened")
        raise Refusal(f"the file {name} is not a picture that can be read; save it as a JPEG first")
    with path.open("rb") as file, mmap(file.fileno(), 0, access=ACCESS_READ) as data:
        kind = reader.format().data()
        if kind == b"jpeg" and photo_files.is_cut_short(data):
            raise Refusal(f"the picture {name} is cut short; copy it from the camera again")
        photo = _decoded(reader, name)
        return photo_files.upright(photo, data) if kind == b"png" else photo


def patterns() -> list[str]:
    """For the files of every format that Qt reads here, which on a Mac include HEIC."""
    kinds = [bytes(kind.data()).decode() for kind in QImageReader.supportedImageFormats()]
    return [f"*.{case}" for kind in kinds if kind != "pdf" for case in (kind, kind.upper())]


def _decoded(reader: QImageReader, name: str) -> QImage:
    size = reader.size()
    if max(size.width(), size.height()) > _READ_AT:  # A JPEG is then never whole in memory.
        smaller = size.scaled(_READ_AT, _READ_AT, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(smaller.expandedTo(QSize(1, 1)))
    if (photo := reader.read()).isNull():
        if size.width() * size.height() * 4 > QImageReader.allocationLimit() * 2**20:
            raise Refusal(f"the picture {name} is too large to open; save a smaller copy first")
        raise Refusal(f"the picture {name} is damaged")
    if photo.colorSpace().isValid():
        srgb = QColorSpace(QColorSpace.NamedColorSpace.SRgb)
        photo = photo.convertedToColorSpace(srgb, QImage.Format.Format_ARGB32)
    photo.setDevicePixelRatio(1)  # Or a name that ends in "@2x" would halve it.
    return photo


def cut_out(photo: QImage, square: QRect) -> str:
    """Drawn afresh, so that nothing else in the file is kept, such as where it was taken."""
    picture, jpeg = QImage(_KEPT_AT, _KEPT_AT, QImage.Format.Format_RGB32), QBuffer()
    picture.fill(QColor(theme.CREAM))
    smoothly = Qt.TransformationMode.SmoothTransformation
    with QPainter(picture) as painter:
        painter.drawImage(0, 0, photo.copy(square).scaled(picture.size(), mode=smoothly))
    picture.save(jpeg, "JPEG", _QUALITY)  # type: ignore[call-overload]
    return from_jpeg(bytes(jpeg.data().data()))
