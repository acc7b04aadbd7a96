"""Where the books are kept."""

import os
from pathlib import Path

from platformdirs import user_data_path

FILE = "familytable.db"
BACKUPS, SUFFIX = "backups", ".familytable"  # A folder beside it, and how a backup's name ends.


def data_folder() -> Path:
    chosen = os.environ.get("FAMILYTABLE_DATA_DIR")
    return Path(chosen).expanduser() if chosen else user_data_path("familytable", appauthor=False)
