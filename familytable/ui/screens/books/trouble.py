"""Telling the family why something could not be done."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from familytable.engine.refusal import Refusal
from familytable.ui.widgets.dialog import sentence

if TYPE_CHECKING:
    from familytable.ui.shell.window import Window


@contextmanager
def trying(window: "Window", failure: str) -> Iterator[None]:
    """A refusal is shown under the title `failure`."""
    try:
        yield
    except Refusal as refusal:
        window.tell(failure, sentence(refusal))
