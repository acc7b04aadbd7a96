"""Readies Python for a quick start, before anything of Qt's is loaded, and opens the app."""

import builtins
import gc
from collections.abc import Callable


def run(_: object) -> None:
    load()()


def load() -> Callable[[], None]:
    """Returns what opens the app."""
    gc.disable()  # Nearly all that loading makes is kept, so looking for garbage is wasted.
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    # PySide's hook reads every module's source to look for `__feature__`, which nothing here uses.
    builtins.__import__ = plain_import
    from familytable.ui.shell import app

    gc.freeze()
    gc.enable()
    return app.run
