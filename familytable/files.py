"""Writing a file whole, or leaving the one that is there as it was."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from familytable.engine.refusal import Refusal, quoted

DRAFT = ".familytable."  # Begins the name of whatever is not finished yet.


@contextmanager
def whole_file(path: Path) -> Iterator[BinaryIO]:
    """A draft that takes the place of `path` only when all of it is on disk."""
    draft = path.parent / f"{DRAFT}{os.urandom(4).hex()}.part"
    try:
        try:
            with draft.open("wb") as file:
                yield file
                file.flush()
                _flush(file.fileno())
            draft.replace(path)
            sync_folder(path.parent)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise Refusal(f"cannot write {quoted(path.name)}: {error.strerror}") from None


@contextmanager
def draft_folder(parent: Path) -> Iterator[Path]:
    """Not by tempfile, which on Windows tries "access denied" again almost for ever."""
    from shutil import rmtree  # Like zipfile, too slow to load at every launch.

    folder = parent / f"{DRAFT}{os.urandom(8).hex()}"
    folder.mkdir(mode=0o700)
    try:
        yield folder
    finally:
        rmtree(folder, ignore_errors=True)


def zip_up(files: Sequence[Path], path: Path, comment: str = "") -> None:
    from zipfile import ZIP_DEFLATED, ZipFile

    with (
        whole_file(path) as draft,
        ZipFile(draft, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as packed,
    ):
        packed.comment = comment.encode()
        for file in files:
            packed.write(file, file.name)


def sync_file(path: Path) -> None:
    with path.open("r+b") as file:
        _flush(file.fileno())


def _flush(handle: int) -> None:
    if sys.platform == "darwin":  # There, fsync leaves the data in the drive's own cache.
        import fcntl

        with suppress(OSError):  # A network or FAT disk may not know how.
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
            return
    os.fsync(handle)


def sync_folder(folder: Path) -> None:
    """Make a renaming outlast a power cut, where the system has a way to."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            _flush(handle)
        finally:
            os.close(handle)
