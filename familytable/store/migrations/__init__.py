"""The way from each format of the database to the next. No other code knows an older format."""

from collections.abc import Callable

from familytable.store.migrations.released import Run, to_format_1, to_format_2


def _to_format_3(run: Run) -> None:
    from familytable.store.migrations import format_3  # Too slow to load at every launch.

    format_3.migrate(run)


# Entry N takes the database from format N to N + 1.
MIGRATIONS: list[Callable[[Run], None]] = [to_format_1, to_format_2, _to_format_3]
