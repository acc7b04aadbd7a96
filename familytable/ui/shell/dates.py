"""Dates and times as the desktop writes them."""

import re
from datetime import datetime

from PySide6.QtCore import QDate, QLocale, QTime

from familytable.words.bidi import isolate
from familytable.words.formats import Form

_WEEKDAY = re.compile(r"[, ]*dddd[,، ]*")
_YEAR = re.compile(r"^y+[^dM]*|(?:'[^']*'|[, ])*y+[^dM]*$")


def write_moment(then: datetime, form: Form) -> str:
    locale = QLocale()
    if form == "time":
        pattern = locale.timeFormat(QLocale.FormatType.ShortFormat).replace(":ss", "")
        return isolate(locale.toString(QTime(then.hour, then.minute), pattern))
    # Qt's long date has the weekday, and its short one has no month's name.
    pattern = _WEEKDAY.sub(" ", locale.dateFormat()).strip()
    if form == "day_and_month":
        pattern = _YEAR.sub("", pattern).replace("MMMM", "MMM")
    return isolate(locale.toString(QDate(then.year, then.month, then.day), pattern))
