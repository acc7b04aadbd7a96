"""Someone at the keyboard, with Orca and no screen."""

import json
import re
import sys
import time
from pathlib import Path
from typing import Any

from tools.listening.desktop import Desktop
from tools.soak.waiting import wait_until

LAUNCHER, SYSTEM_PYTHON = "/usr/libexec/at-spi-bus-launcher", "/usr/bin/python3"
PROGRAMS = ("Xvfb", "xdotool", "dbus-daemon", "dbus-send", "orca", LAUNCHER)
_SPOKEN = re.compile(r"SPEECH OUTPUT: '(.*)' ?(?:voice=\w+)? ?(?:\{|None|$)", re.MULTILINE)
_UNBUFFERED = "import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n"


class Listener:
    def __init__(self, desktop: Desktop) -> None:
        self._desktop, self._log, self._read = desktop, desktop.home / "orca.log", 0
        desktop.environment |= {
            "FAMILYTABLE_DATA_DIR": str(desktop.home / "data"),
            "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
            "GSETTINGS_BACKEND": "memory",
            "SPEECHD_CMD": "/bin/false",  # Orca logs what it says, even with nothing to say it.
        }
        desktop.start_service("org.a11y.Bus", LAUNCHER, "--launch-immediately")
        (desktop.home / "orca-customizations.py").write_text(_UNBUFFERED)
        options = ("--user-prefs", str(desktop.home), "--debug-file", str(self._log))
        orca = desktop.start("orca", *options)
        wait_until(lambda: orca.poll() is not None or self._spoken())
        if not self._spoken():
            raise RuntimeError("Orca did not start. It will not while another Orca is running.")

    def open_the_app(self) -> None:
        self._desktop.start(sys.executable, "-m", "familytable")
        search = ("xdotool", "search", "--onlyvisible", "--name", "Family Table")
        if not wait_until(lambda: self._desktop.ask(*search)):
            raise RuntimeError("the app did not open")
        self._desktop.ask("xdotool", "windowfocus", "--sync", self._desktop.ask(*search).split()[0])

    def press(self, *keys: str) -> None:
        for key in keys:
            time.sleep(0.6)  # Any sooner is the rest of a double press.
            self._desktop.ask("xdotool", "key", key)

    def hear(self, last: str = "", quiet: float = 0) -> list[str]:
        """What has been said since the last call: up to `last`, and then until it is `quiet`."""
        wait_until(lambda: re.search(last, "\n".join(self._spoken()[self._read :])))
        count = -1
        while count != len(spoken := self._spoken()):
            count = len(spoken)
            time.sleep(quiet)
        heard, self._read = spoken[self._read :], count
        return heard

    def tree(self) -> list[dict[str, Any]]:
        script = str(Path(__file__).with_name("tree.py"))
        return list(json.loads(self._desktop.ask(SYSTEM_PYTHON, script)))

    def _spoken(self) -> list[str]:
        log = self._log.read_text(errors="replace") if self._log.exists() else ""
        return [words.strip() for words in _SPOKEN.findall(log)]
