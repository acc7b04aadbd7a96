"""Dates, times and counts. Dates and times are written as the system writes them."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from typing import Literal

Form = Literal["date", "day_and_month", "time"]


def _by_c_library(then: datetime, form: Form) -> str:
    import locale

    with suppress(locale.Error):  # The system names a locale that it does not have.
        locale.setlocale(locale.LC_TIME, "")
    if form == "time":
        return f"{then:%X}"
    if locale.setlocale(locale.LC_TIME).partition(".")[0] not in ("C", "POSIX"):
        return f"{then:%x}"
    # With no locale, nobody knows which way round 07/01/24 is.
    return f"{then.day} {then:%B} {then.year}" if form == "date" else f"{then.day} {then:%b}"


# The window puts Qt's here, which knows the desktop's settings where the C library does not.
write_moment: Callable[[datetime, Form], str] = _by_c_library


def dated(moment: str, short: bool = False) -> str:
    return write_moment(datetime.fromisoformat(moment), "day_and_month" if short else "date")


def dated_from(first: str, last: str) -> str:
    """A range of days, with its year said once where it has only one."""
    if first[:10] == last[:10]:
        return dated(last)
    if first[:4] != last[:4]:
        return f"{dated(first)} to {dated(last)}"
    return f"{dated(first, short=True)} to {dated(last, short=True)}, {last[:4]}"


def short_dates(moments: list[str]) -> list[str]:
    """For a chart's axis. They are years alone once there are more than two."""
    years = int(moments[-1][:4]) - int(moments[0][:4]) > 1
    return [moment[:4] if years else dated(moment, short=True) for moment in moments]


def timed(moment: str) -> str:
    return write_moment(datetime.fromisoformat(moment), "time")


def day(moment: str) -> str:
    ago = (date.today() - datetime.fromisoformat(moment).date()).days
    return {0: "today", 1: "yesterday"}.get(ago, dated(moment))


def counted(count: int, thing: str) -> str:
    return f"1 {thing}" if count == 1 else f"{count:,} {thing}s"
