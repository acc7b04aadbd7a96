"""A range of days, and the ranges that have names."""

import re
from datetime import date, timedelta
from typing import NamedTuple

from familytable.engine.refusal import Refusal, quoted

_DAY = timedelta(1)


class Period(NamedTuple):
    """Both ends are in it. A night is of the day on which it started."""

    first: date = date.min
    last: date = date.max

    def has(self, moment: str) -> bool:
        return self.first <= date.fromisoformat(moment[:10]) <= self.last


def between(first: date, last: date) -> Period:
    if first > last:
        raise Refusal("the first day comes after the last")
    return Period(first, last)


def year(number: int) -> Period:
    return Period(date(number, 1, 1), date(number, 12, 31))


def named(today: date) -> dict[str, Period]:
    """A week begins on Sunday. Summer is June to August, and the last is the last to have ended."""
    sunday, month = today - today.isoweekday() % 7 * _DAY, today.replace(day=1)
    return {
        "this week": Period(sunday, sunday + 6 * _DAY),
        "last week": Period(sunday - 7 * _DAY, sunday - _DAY),
        "this month": Period(month, (month + 31 * _DAY).replace(day=1) - _DAY),
        "last month": Period((month - _DAY).replace(day=1), month - _DAY),
        "this summer": _summer(today.year),
        "last summer": _summer(today.year - (today.month <= 8)),
        "this year": year(today.year),
        "last year": year(today.year - 1),
    }


def _summer(number: int) -> Period:
    return Period(date(number, 6, 1), date(number, 8, 31))


def read_period(text: str, today: date) -> Period:
    words, known = " ".join(re.split(r"[\s_-]+", text.strip().lower())), named(today)
    if re.fullmatch(r"[1-9]\d{3}", words):
        return year(int(words))
    if words not in known:
        raise Refusal(f"{quoted(text)} is not a year, or one of: {', '.join(known)}")
    return known[words]


def read_day(text: str) -> date:
    """Only with the year first, as nobody can tell which way round 07/01/2024 is."""
    try:
        number, month, day = re.split(r"[-/.]", text.strip())
        if len(number) == 4:
            return date(int(number), int(month), int(day))
    except (ValueError, OverflowError):
        pass
    raise Refusal(f"{quoted(text)} is not a date; write one like 2024-07-31")
