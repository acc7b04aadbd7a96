"""`python -m tools.screenshots` draws the manual's pictures from the real window.

With a folder as its argument it puts every screen there instead, for looking over.
"""

import sys
from itertools import chain
from pathlib import Path

from PySide6.QtTest import QTest

from familytable.games import GAMES
from tools import tour
from tools.driver import FAMILY, scratch_window

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
IN_THE_MANUAL = (
    "tripoley grandmas look summary evening books boards showdown tab real-deck-winner".split()
)
RENAMED = {"hearts-play-following": "hearts", "blackjack-draw": "blackjack"}
RENAMED |= {"home-again": "home"}
RENAMED |= {"old-maid-take-tiles": "old-maid", "fan-tan-play-late": "fan-tan"}
RENAMED |= {"pad": "score-pad"}


def main(folder: Path | None = None) -> None:
    (folder or IMAGES).mkdir(parents=True, exist_ok=True)
    boxed = GAMES["tripoley"].variants["boxed"]
    with scratch_window() as window:
        window.remember(explained=tuple(GAMES), advice=True)
        for stop in chain(
            tour.around_the_table(window, FAMILY[:4], hands_before=12),
            tour.grandmas(window, FAMILY[:6], hands_before=3),
            tour.tripoley(window, FAMILY[:4], hands_before=6),
            tour.cousins(window, FAMILY[:4], boxed.board, boxed.rules),
            tour.real_deck(window, FAMILY[:4]),
            tour.score_pad(window, FAMILY[:4]),
            tour.alone(window, ["You", "Owl", "Fox", "Bear"], hands_before=2),
            tour.any_game(
                window, "hearts", FAMILY[:4], computers=dict.fromkeys([1, 2, 3], "steady")
            ),
            tour.any_game(window, "blackjack", FAMILY[:4]),
            tour.any_game(window, "old-maid", FAMILY[:4]),
            tour.any_game(
                window, "fan-tan", FAMILY[:4], computers=dict.fromkeys([1, 2, 3], "steady")
            ),
            tour.for_points(window, "hearts", FAMILY[:4]) if folder else (),
        ):
            if stop.startswith("home"):
                QTest.qWait(500)  # Its cards fan out after its first frame.
            if folder or stop in (*IN_THE_MANUAL, *RENAMED):
                path = (folder or IMAGES) / f"{RENAMED.get(stop, stop)}.jpg"
                if not window.grab().save(str(path), quality=90):
                    sys.exit(f"Cannot write {path}.")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
