"""The lines of the recorded voice, and the files in assets/voice that hold them."""

import re

from familytable.games import PRESENTERS
from familytable.kit import voice
from familytable.night import pictures

# Names cannot be recorded, so a seat is called by its picture.
ANIMALS = {animal: f"Little {animal}!" for animal in pictures.ANIMALS}


def all_lines() -> list[str]:
    own = (line for presenter in PRESENTERS.values() for line in presenter.recorded)
    return list(dict.fromkeys([*voice.LINES, *own, *ANIMALS.values()]))


def file_name(line: str) -> str:
    return "-".join(re.findall("[a-z]+", line.lower().replace("'", ""))) + ".ogg"


def pause_after(line: str) -> float:
    """Seconds. A line that is not a whole sentence runs on into the next."""
    return 0.15 if line[-1] in ".!?" else 0
