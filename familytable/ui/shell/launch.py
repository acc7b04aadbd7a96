"""Readies Python for a quick start, before anything of Qt's is loaded, and opens the app."""

import gc
from collections.abc import Callable

from familytable.ui.shell.quick_import import import_pyside


def run(_: object) -> None:
    load()()


def load() -> Callable[[], None]:
    """Returns what opens the app."""
    gc.disable()  # Nearly all that loading makes is kept, so looking for garbage is wasted.
    import_pyside()
    from familytable.ui.shell import app

    gc.freeze()
    gc.enable()
    return app.run
