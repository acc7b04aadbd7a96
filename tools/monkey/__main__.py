"""`python -m tools.monkey [ACTIONS [SEED]]`, through a private PulseAudio, which it needs."""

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
        app.application()
        (monkey := Monkey(Path(folder), seed, sound=True)).run(actions)
        faults = monkey.faults + ["Nothing was heard."] * (not speakers.has_sound())
    print(", ".join(f"{name} {count}" for name, count in monkey.seen.most_common()))
    passed = f"No fault in {actions:,} actions, in {time.monotonic() - start:.0f} s."
    print(faults[0] if faults else passed)
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
