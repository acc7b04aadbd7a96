"""Asks the system whether a screen reader is running.

Qt knows only that something has looked at the window, as dictation and touch keyboards also do.
"""

import ctypes
import os
import sys
import time
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

PROCESSES = Path("/proc")
_FRESH_FOR = 2  # Seconds.
_SPI_GETSCREENREADER, _SYNCHRONIZE = 0x46, 0x100000


def is_running() -> bool:
    return _asked(int(time.monotonic() / _FRESH_FOR))


@lru_cache(maxsize=1)
def _asked(moment: int) -> bool:
    return ask()


def ask() -> bool:
    if sys.platform == "win32":
        flag, kernel = ctypes.c_int(), ctypes.windll.kernel32
        ctypes.windll.user32.SystemParametersInfoW(_SPI_GETSCREENREADER, 0, ctypes.byref(flag), 0)
        # Narrator alone does not set that flag.
        if narrator := kernel.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning"):
            kernel.CloseHandle(narrator)
        return bool(flag.value or narrator)
    return _voice_over() if sys.platform == "darwin" else _orca()


def _voice_over() -> bool:
    """`NSWorkspace.sharedWorkspace.isVoiceOverEnabled`."""
    objc, pointer = ctypes.CDLL("/usr/lib/libobjc.A.dylib"), ctypes.c_void_p
    objc.objc_getClass.restype = objc.sel_registerName.restype = pointer
    send = objc.objc_msgSend
    send.argtypes, send.restype = (pointer, pointer), pointer
    shared = send(objc.objc_getClass(b"NSWorkspace"), objc.sel_registerName(b"sharedWorkspace"))
    send.restype = ctypes.c_bool
    return bool(send(shared, objc.sel_registerName(b"isVoiceOverEnabled")))


def _orca() -> bool:
    """As Orca looks for itself. The desktop's own flag stays on once anything has set it."""
    for name in PROCESSES.glob("[0-9]*/comm"):
        with suppress(OSError):  # It has just ended.
            if name.read_bytes() == b"orca\n" and name.stat().st_uid == os.getuid():
                return True
    return False
