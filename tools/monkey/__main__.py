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
from tools.monkey.reach import PLACES
from tools.monkey.rounds import ROUNDS
from tools.soak.sound_server import SoundServer

FULL_RUN = 20_000  # Actions, in which it must reach everything.


def main(actions: int = FULL_RUN, seed: int = 1) -> int:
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
        if run.exitcode or (actions >= FULL_RUN and not speakers.has_sound()):
            print(f"Failed, with status {run.exitcode}." if run.exitcode else "Nothing was heard.")
            return 1
    print(f"No fault in {actions:,} actions, in {time.monotonic() - start:.0f} s.")
    return 0


def _run(folder: str, actions: int, seed: int) -> None:
    faulthandler.enable()
    app.application()
    (monkey := Monkey(Path(folder), seed, sound=True)).run(actions)
    sys.exit(report(monkey))


def report(monkey: Monkey) -> str | None:
    """Prints what it reached, and returns why the run has failed, if it has."""
    wanted = [*PLACES, *(each.aim for each in ROUNDS)]
    for what in dict.fromkeys([*wanted, *sorted(monkey.reach)]):
        print(f"{monkey.reach[what]:7,} {what}")
    print(f"It met {len(monkey.met)} kinds of screen and dialog: {', '.join(sorted(monkey.met))}.")
    print(f"The slowest action took {monkey.slowest:.1f} s, with its checks.")
    if monkey.faults:
        return f"At action {monkey.done:,}: {monkey.faults[0]}"
    missed = [what for what in dict.fromkeys(wanted) if not monkey.reach[what]]
    return f"Never reached: {'; '.join(missed)}." if missed and monkey.done >= FULL_RUN else None


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
