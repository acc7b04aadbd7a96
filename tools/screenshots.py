"""`python -m tools.screenshots` draws the manual's pictures from the real window.

With a folder as its argument it puts every screen there instead, for looking over.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtTest import QTest

from familytable.games import GAMES
from familytable.ui.shell.window import Window
from tools import tour
from tools.driver import FAMILY, scratch_window

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
PICTURES = {  # Each picture in the manual, by the stop of the tour that it shows.
    **{stop: stop for stop in "tripoley grandmas look evening books boards showdown".split()},
    "home-again": "home",
    "hearts-play-following": "hearts",
    "old-maid-take-tiles": "old-maid",
    "fan-tan-play-late": "fan-tan",
    "pad": "score-pad",
    "real-deck-winner": "real-deck",
}


def main(folder: Path | None = None) -> None:
    (folder or IMAGES).mkdir(parents=True, exist_ok=True)
    missed = dict(PICTURES)
    with scratch_window() as window:
        window.remember(explained=tuple(GAMES), advice=True)
        for stop in _stops(window, everything=bool(folder)):
            if stop.startswith("home"):
                QTest.qWait(500)  # Its cards fan out after its first frame.
            if (name := missed.pop(stop, None)) or folder:
                path = (folder or IMAGES) / f"{name or stop}.jpg"
                if not window.grab().save(str(path), quality=90):
                    sys.exit(f"Cannot write {path}.")
    if missed:
        sys.exit(f"The tour never stopped at {', '.join(missed)}.")


def _stops(window: Window, everything: bool) -> Iterator[str]:
    four, boxed = FAMILY[:4], GAMES["tripoley"].variants["boxed"]
    alone, computers = ["Mom", "Owl", "Fox", "Bear"], dict.fromkeys([1, 2, 3], "steady")
    yield from tour.around_the_table(window, four, hands_before=12)
    yield from tour.grandmas(window, FAMILY[:6], hands_before=3)
    yield from tour.tripoley(window, four, hands_before=6)
    yield from tour.cousins(window, four, boxed.board, boxed.rules)
    yield from tour.real_deck(window, four)
    yield from tour.score_pad(window, four)
    yield from tour.any_game(window, "hearts", alone, computers=computers)
    yield from tour.any_game(window, "old-maid", four)
    yield from tour.any_game(window, "fan-tan", alone, computers=computers)
    if everything:
        yield from tour.alone(window, alone, hands_before=2)
        yield from tour.any_game(window, "blackjack", four)
        yield from tour.for_points(window, "hearts", four)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
