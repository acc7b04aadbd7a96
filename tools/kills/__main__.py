"""`python -m tools.kills [COUNT [SEED]]`

The app runs in a child process, which says on a pipe what its window shows, as soon as it shows
it. Each data folder is killed several times over, so that the app also opens what a kill left.
"""

import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import threading
from collections import Counter
from pathlib import Path
from typing import Any

from tools.kills.audit import RELEASED, audit, audit_upgrade

WORK = "play, import, phones, back up, merge, play, bring in, tab, phones, upgrade".split(", ")
KILLS_TO_A_FOLDER = 2 * len(WORK)
LONGEST_WAIT, LONGEST_IN_AN_UPGRADE = 0.4, 0.05


def main(kills: int = 1000, seed: int = 0) -> int:
    chance, seen, faults = random.Random(seed), Counter[str](), 0
    # Beside the code, because the system's scratch folder may be in memory.
    with tempfile.TemporaryDirectory(prefix=".kills-", dir=".") as scratch:
        for number in range(kills):
            upgrading = (work := WORK[number % len(WORK)]) == "upgrade"
            folder = Path(scratch, "released" if upgrading else "dätä").resolve()
            if upgrading or number % KILLS_TO_A_FOLDER == 0:
                shutil.rmtree(folder, ignore_errors=True)
            if upgrading:
                shutil.copytree(RELEASED / "data", folder)
            wait = chance.uniform(0, LONGEST_IN_AN_UPGRADE if upgrading else LONGEST_WAIT)
            said = _kill(folder, work, f"{seed}-{number}", wait)
            seen[f"kills in {work}"] += 1
            seen["steps shown"] += sum(kind == "shown" for kind, *_ in said)
            seen["files finished"] += sum(kind == "done" for kind, *_ in said)
            seen["merges and ticks shown"] += sum(kind == "counted" for kind, *_ in said)
            seen["kills in the middle of a file"] += said[-1][0] == "begun"
            seen["kills in the middle of an upgrade's backup"] += said[-1][0] == "upgrading"
            seen["kills in the middle of a migration"] += said[-1][0] == "migrating"
            for fault in (audit_upgrade if upgrading else audit)(folder, said):
                faults += 1
                print(f"Kill {number + 1}, in {work}: {fault}", flush=True)
    print(*(f"{times:7,} {what}" for what, times in sorted(seen.items())), sep="\n")
    print(f"{faults:7,} faults")
    return bool(faults)


def _kill(folder: Path, work: str, name: str, wait: float) -> list[Any]:
    """All that the app said before it was killed, `wait` seconds into this work."""
    code = f"from tools.kills.work import child; child({work!r}, {name!r})"
    env = os.environ | {"FAMILYTABLE_DATA_DIR": str(folder), "QT_QPA_PLATFORM": "offscreen"}
    killed = threading.Event()

    def kill() -> None:
        killed.set()
        app.kill()

    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, env=env) as app:
        assert app.stdout
        (patience := threading.Timer(120, app.kill)).start()
        first = app.stdout.readline()
        patience.cancel()
        (axe := threading.Timer(wait, kill)).start()
        lines = (first + app.stdout.read()).split(b"\n")[:-1]
        axe.cancel()
    said = list(map(json.loads, lines))
    return said if first and killed.is_set() else [*said, ["stopped"]]


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
