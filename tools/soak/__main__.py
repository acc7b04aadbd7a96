"""Play fresh nights with real sound, several at once. Each must reach hand 2 and quit if asked."""

import argparse
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing
from pathlib import Path

from tools.soak.app import PlayedApp
from tools.soak.sound_server import SoundServer
from tools.soak.waiting import wait_until

PASSED = "passed"


def play_a_night(server: SoundServer, name: str) -> str:
    """Each has an output of its own, so that it is heard apart from the others."""
    recording = server.plug_in(name)
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(PlayedApp(Path(folder), server.environment | {"PULSE_SINK": name})) as app,
    ):
        if not app.reaches_hand(2):
            outcome = "froze" if app.process.poll() is None else "crashed"
        elif not wait_until(recording.has_sound, 5):
            outcome = "was silent"
        elif not app.quits():
            outcome = "did not quit"
        elif Path(folder, "errors.log").exists():
            outcome = "logged an error"
        else:
            outcome = PASSED
    server.unplug(name)
    return outcome


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.soak", description=__doc__)
    parser.add_argument("nights", type=int)
    parser.add_argument("--at-once", type=int, default=6)
    options = parser.parse_args()
    outcomes = Counter[str]()
    with closing(SoundServer()) as server, ThreadPoolExecutor(options.at_once) as pool:
        server.start()
        server.plug_in("unused")  # So that the default output never changes.
        nights = [pool.submit(play_a_night, server, f"night{n}") for n in range(options.nights)]
        for night in as_completed(nights):
            outcomes[night.result()] += 1
            print(", ".join(f"{count} {what}" for what, count in outcomes.items()), flush=True)
    return int(outcomes[PASSED] != options.nights)


if __name__ == "__main__":
    sys.exit(main())
