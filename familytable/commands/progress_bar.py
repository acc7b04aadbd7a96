"""How far a long command has got. It shows only on a terminal, and leaves nothing behind."""

from collections.abc import Iterator
from contextlib import contextmanager

from tqdm import tqdm

from familytable.progress import Progress

_AFTER = 0.5  # Seconds. Shorter work shows nothing.


@contextmanager
def progress_bar(doing: str) -> Iterator[Progress]:
    with tqdm(
        desc=doing, unit=" hands", disable=None, leave=False, delay=_AFTER, miniters=0
    ) as bar:

        def show(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        yield show
