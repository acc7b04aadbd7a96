"""One launch of the app on an empty data folder, watched through its database."""

import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

from familytable.store.database import FILE, Database
from tools.soak.waiting import PATIENCE, wait_until

ROOT = Path(__file__).resolve().parents[2]


class PlayedApp:
    def __init__(self, folder: Path, environment: dict[str, str], **settings: object) -> None:
        self._books = folder / FILE
        with closing(Database(self._books)) as db:
            for key, value in {"speed": "brisk", **settings}.items():
                db.run("INSERT INTO settings VALUES (?, ?)", key, json.dumps(value))
        ours = {"FAMILYTABLE_DATA_DIR": str(folder), "QT_QPA_PLATFORM": "offscreen"}
        self.process = subprocess.Popen(
            [sys.executable, "-m", "tools.soak.player"],
            cwd=ROOT,
            env=os.environ | environment | ours,
            stdin=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # A frozen Qt can write a gigabyte a minute.
        )

    def progress(self) -> tuple[int, str | None] | None:
        """How many hands are finished, and the one being played."""
        with suppress(sqlite3.OperationalError), closing(sqlite3.connect(self._books)) as db:
            for hands, unfinished in db.execute("SELECT hands, unfinished_hand FROM nights"):
                return hands, unfinished
        return None

    def takes_a_step(self) -> bool:
        before = self.progress()
        return wait_until(lambda: self.progress() not in (None, before))

    def reaches_hand(self, number: int) -> bool:
        """It has dealt that hand, and gone on from the deal."""
        while self.takes_a_step():
            hands, unfinished = self.progress() or (0, None)
            if hands + bool(unfinished) >= number:
                return self.takes_a_step()
        return False

    def quits(self) -> bool:
        with suppress(subprocess.TimeoutExpired):
            self.process.communicate(timeout=PATIENCE)
        return self.process.returncode == 0

    def close(self) -> None:
        with self.process:
            self.process.kill()
