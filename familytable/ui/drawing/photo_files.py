"""The two things that Qt does not tell of a photo's file: a PNG's turn, and a JPEG cut short."""

from mmap import mmap

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageIOHandler, QImageReader, QTransform

_Turn = QImageIOHandler.Transformation


def is_cut_short(jpeg: mmap) -> bool:
    """Its headers are passed over, as they may hold a small JPEG of their own."""
    at = 2
    while jpeg[at : at + 1] == b"\xff" and jpeg[at + 1 : at + 2] != b"\xda":
        padding = jpeg[at + 1 : at + 2] == b"\xff"
        at += 1 if padding else 2 + int.from_bytes(jpeg[at + 2 : at + 4])
    return jpeg.find(b"\xff\xd9", at) < 0


def upright(photo: QImage, png: mmap) -> QImage:
    turn = _turn_in(_exif(png))
    mirrored, flipped = _Turn.TransformationMirror in turn, _Turn.TransformationFlip in turn
    photo = photo.transformed(QTransform.fromScale(-1 if mirrored else 1, -1 if flipped else 1))
    return photo.transformed(QTransform().rotate(90 * (_Turn.TransformationRotate90 in turn)))


def _exif(png: mmap) -> bytes:
    at = 8
    while kind := png[at + 4 : at + 8]:
        length = int.from_bytes(png[at : at + 4])
        if kind == b"eXIf":
            return png[at + 8 : at + 8 + min(length, 60_000)]
        at += length + 12
    return b""


def _turn_in(exif: bytes) -> QImageIOHandler.Transformation:
    """Qt reads EXIF only in a JPEG, so it is given one."""
    dot, buffer = QImage(1, 1, QImage.Format.Format_RGB32), QBuffer()
    dot.save(buffer, "JPEG")  # type: ignore[call-overload]
    jpeg, segment = bytes(buffer.data().data()), b"Exif\0\0" + exif
    carrier = QBuffer()
    carrier.setData(jpeg[:2] + b"\xff\xe1" + (len(segment) + 2).to_bytes(2) + segment + jpeg[2:])
    return QImageReader(carrier).transformation()
