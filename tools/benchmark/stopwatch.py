"""Times a launch from outside, by watching a private X screen, so any program can be timed."""

import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from select import select

from Xlib import X
from Xlib.display import Display
from Xlib.ext import xtest

from tools.listening.desktop import Desktop
from tools.soak.waiting import PATIENCE

# With no window manager, a new window of 1366 x 768 lies in the screen's corner.
_GOLD_BUTTON, _HEADING = (1110, 730, 1, 1), (20, 23, 200, 1)


class Stopwatch:
    def __init__(self, stack: ExitStack) -> None:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))  # Short, for its sockets.
        self._environment = Desktop(stack, home, "1400x900").environment
        del self._environment["XDG_CURRENT_DESKTOP"]  # Or GTK would slow the yardstick down.
        self._display = Display(self._environment["DISPLAY"])
        stack.callback(self._display.close)
        self._display.screen().root.change_attributes(event_mask=X.SubstructureNotifyMask)
        self._bare = self._pixels(_GOLD_BUTTON)

    def launch(self, command: Sequence[str | Path], data: Path | None = None) -> float:
        """Seconds until the window is on the screen. Given `data`, it must then take a click."""
        self._until(lambda: self._pixels(_GOLD_BUTTON) == self._bare, "a window stayed open")
        scratch = tempfile.mkdtemp(dir=self._environment["HOME"])  # No socket of a killed launch.
        environment = self._environment | {"FAMILYTABLE_DATA_DIR": str(data), "TMPDIR": scratch}
        start = time.perf_counter()
        with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as child:
            try:
                self._wait_for_a_window()
                self._until(lambda: self._pixels(_GOLD_BUTTON) != self._bare, "nothing was painted")
                seconds = time.perf_counter() - start
                if data:
                    self._click_the_gold_button()
            finally:
                child.kill()
        return seconds

    def _wait_for_a_window(self) -> None:
        """Asleep, as looking all the while would slow the launch down."""
        while self._display.pending_events() or select([self._display], [], [], PATIENCE)[0]:
            if self._display.next_event().type == X.MapNotify:
                return
        raise RuntimeError("no window opened")

    def _click_the_gold_button(self) -> None:
        home, (x, y, *_) = self._pixels(_HEADING), _GOLD_BUTTON
        xtest.fake_input(self._display, X.MotionNotify, x=x, y=y)
        for event in (X.ButtonPress, X.ButtonRelease):
            xtest.fake_input(self._display, event, 1)
        self._until(lambda: self._pixels(_HEADING) != home, "the first click was not taken")

    def _pixels(self, area: tuple[int, int, int, int]) -> bytes:
        return bytes(self._display.screen().root.get_image(*area, X.ZPixmap, 0xFFFFFF).data)

    def _until(self, condition: Callable[[], bool], otherwise: str) -> None:
        deadline = time.monotonic() + PATIENCE
        while not condition():
            if time.monotonic() > deadline:
                raise RuntimeError(otherwise)
            time.sleep(0.001)
