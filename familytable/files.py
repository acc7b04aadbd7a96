"""Writing a file whole, or leaving the one that is there as it was."""

import os
from collections.abc import Iterator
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
                os.fsync(file.fileno())
            draft.replace(path)
            sync_folder(path.parent)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise Refusal(f"cannot write {quoted(path.name)}: {error.strerror}") from None


def sync_folder(folder: Path) -> None:
    """Make a renaming outlast a power cut, where the system has a way to."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
