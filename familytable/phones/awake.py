"""Keeps the laptop awake under a game on phones, in which nobody touches it."""

from threading import Event, Thread

LATELY = 20 * 60.0  # Seconds for which each move keeps it so.


class Awake:
    """On a thread of its own, as a desktop may be slow to answer."""

    def __init__(self) -> None:
        self._stirred, self._over = Event(), Event()
        self._thread: Thread | None = None

    def stir(self) -> None:
        if not (self._thread and self._thread.is_alive()) or self._over.is_set():
            self._stirred, self._over = events = Event(), Event()
            self._thread = Thread(target=_hold, args=events, name="awake", daemon=True)
            self._thread.start()
        self._stirred.set()

    def let_go(self) -> None:
        self._over.set()
        self._stirred.set()


def _hold(stirred: Event, over: Event) -> None:
    from wakepy import keep

    # The screen too, since it is the board. Where nothing can be asked, the family plays on.
    with keep.presenting(on_fail="pass"):
        while not over.is_set() and stirred.wait(LATELY):
            stirred.clear()
        over.set()
