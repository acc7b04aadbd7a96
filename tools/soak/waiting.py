import time
from collections.abc import Callable

PATIENCE = 60  # Seconds. Only a frozen app takes so long over a step, however busy the machine.


def wait_until(condition: Callable[[], object], seconds: float = PATIENCE) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.1)
    return True
