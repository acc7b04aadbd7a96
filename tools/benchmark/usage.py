"""What a running app takes of the machine, with the sound players that it has started."""

import time

import psutil

LAST_SOUND = 6  # Seconds in which it dies away, and the player lets go of the output.


def memory(app: psutil.Process) -> int:
    """Its resident size, and the players' own pages. What they share with it counts once."""
    return app.memory_info().rss + sum(each.memory_full_info().uss for each in app.children())


def processor_time(app: psutil.Process, seconds: float) -> float:
    """In a wait of that length."""
    before = _so_far(app)
    time.sleep(seconds)
    return _so_far(app) - before


def _so_far(app: psutil.Process) -> float:
    return sum(sum(each.cpu_times()[:4]) for each in (app, *app.children()))
