"""The playing end of the pipe. An order is a line of JSON: what to play, or null to hush."""

import faulthandler
import json
import os
import threading
from collections.abc import Callable
from typing import TypedDict

NO_VOICE = 3  # The exit status of the speech program on a computer that has none.


class Sentence(TypedDict):
    """For the recorded voice."""

    clips: list[tuple[str, float]]  # Each file, and the seconds of silence after it.
    volume: float


Order = str | Sentence | None


def listen(obey: Callable[[Order], object]) -> None:
    """On a thread, so that the program ends with the window even while it is stuck."""
    # Windows can hang in loading a library while another thread waits on standard input itself.
    pipe = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def read() -> None:
        try:
            for line in pipe:
                obey(json.loads(line))
        finally:
            os._exit(0)

    threading.Thread(target=read, daemon=True).start()


def give_up_in(seconds: float) -> None:
    """End the program then, whatever it is stuck in. The window starts another."""
    faulthandler.dump_traceback_later(seconds, file=2, exit=True)


def never_give_up() -> None:
    faulthandler.cancel_dump_traceback_later()
