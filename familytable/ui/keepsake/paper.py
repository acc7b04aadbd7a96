"""Whether this system prints on Letter or on A4. The downloads have no QtPrintSupport to ask."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtGui import QPageSize

Paper = QPageSize.PageSizeId
SYSTEM_FILE = Path("/etc/papersize")
_NAMED = {"letter": Paper.Letter, "a4": Paper.A4}
_ON_LETTER = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE".split()  # As Unicode's CLDR has them.


def system_paper() -> Paper:
    return next((paper for paper in _settings() if paper is not None), Paper.Letter)


def _settings() -> Iterator[Paper | None]:
    """The person's own come before the machine's."""
    if sys.platform == "linux":
        env = os.environ
        yield _NAMED.get(env.get("PAPERSIZE", "").lower())
        yield _in_file(Path(env.get("XDG_CONFIG_HOME") or Path.home() / ".config", "papersize"))
        name = env.get("LC_ALL") or env.get("LC_PAPER") or env.get("LANG") or ""
        yield _of_region(name.partition("_")[2][:2])
        yield _in_file(SYSTEM_FILE)
    yield _of_region(QLocale.territoryToCode(QLocale.system().territory()))


def _of_region(code: str) -> Paper | None:
    return (Paper.Letter if code in _ON_LETTER else Paper.A4) if code else None


def _in_file(path: Path) -> Paper | None:
    with suppress(OSError):
        for line in path.read_text(errors="replace").lower().splitlines():
            if line.strip() in _NAMED:
                return _NAMED[line.strip()]
    return None
