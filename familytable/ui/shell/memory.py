"""Gives back the memory of a screen that has gone."""

import gc
import sys


def release() -> None:
    gc.collect()  # Its window-sized pictures sit in reference cycles, which Python is slow to free.
    if sys.platform == "linux":  # And glibc would keep their room for good.
        import ctypes

        ctypes.CDLL(None).malloc_trim(0)
