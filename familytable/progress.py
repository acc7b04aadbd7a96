"""How long work says how far it has got, and is stopped."""

from collections.abc import Callable

# Given how much is done, and of how much, or 0 if that is not known. It may raise Canceled.
Progress = Callable[[int, int], object]


class Canceled(Exception):
    """The family stopped the work, and nothing has changed."""


def unwatched(done: int, total: int) -> None:
    pass
