"""`python -m tools.monkey [ACTIONS [SEED]]`, through a private PulseAudio, which it needs."""

import faulthandler
import multiprocessing
import os
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from familytable.ui.shell import app
from tools.monkey.monkey import Monkey
from tools.soak.sound_server import SoundServer


def main(actions: int = 20_000, seed: int = 1) -> int:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    start = time.monotonic()
    with tempfile.TemporaryDirectory() as folder, closing(SoundServer()) as server:
        server.start()
        speakers = server.plug_in("speakers")
        os.environ.update(server.environment)
        # In a child, so that the sound server is stopped after a crash or a freeze too.
        run = multiprocessing.get_context("fork").Process(target=_run, args=(folder, actions, seed))
        run.start()
        run.join()
        if run.exitcode or not speakers.has_sound():
            print(f"Failed, with status {run.exitcode}." if run.exitcode else "Nothing was heard.")
            return 1
    print(f"No fault in {actions:,} actions, in {time.monotonic() - start:.0f} s.")
    return 0


def _run(folder: str, actions: int, seed: int) -> None:
    faulthandler.enable()
    app.application()
    (monkey := Monkey(Path(folder), seed, sound=True)).run(actions)
    for what, count in monkey.reach.most_common():
        print(f"{count:7,} {count / monkey.done:6.1%} {what}")
    print(f"It met {len(monkey.met)} kinds of screen and dialog: {', '.join(sorted(monkey.met))}.")
    print(f"The slowest action took {monkey.slowest:.1f} s, with its checks.")
    sys.exit(f"At action {monkey.done:,}: {monkey.faults[0]}" if monkey.faults else 0)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
