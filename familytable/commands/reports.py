"""What `history` and `ledger` share: their days, and a table for people to read."""

from argparse import Namespace
from collections.abc import Sequence
from datetime import date

from familytable.books import periods
from familytable.engine.refusal import Refusal


def period(options: Namespace) -> periods.Period:
    if options.when is None:
        first = date.min if options.first is None else periods.read_day(options.first)
        last = date.max if options.last is None else periods.read_day(options.last)
        return periods.between(first, last)
    if (options.first, options.last) != (None, None):
        raise Refusal("give --when, or else --from and --to, but not both")
    return periods.read_period(options.when, date.today())


def table(rows: Sequence[Sequence[str]]) -> str:
    """People's words go in the last column, so that no script's width can upset the others."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join([*map(str.rjust, row[:-1], widths), row[-1]]) for row in rows)
