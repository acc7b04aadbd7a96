"""A date in three parts, so that 1998 is as near as yesterday and no order can be mistaken."""

from datetime import date

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from familytable.engine.refusal import Refusal, quoted
from familytable.ui.widgets.containers import row
from familytable.ui.widgets.controls import Field, Picker

_EARLIEST = 1900


class DayField(QWidget):
    def __init__(self, name: str, value: date) -> None:
        super().__init__()
        months = {number: QLocale().standaloneMonthName(number) for number in range(1, 13)}
        self._month = Picker(f"{name}: month", months, value.month, letters=9)
        self._day = Field(f"{name}: day", str(value.day), "Day")
        self._year = Field(f"{name}: year", str(value.year), "Year")
        line = row(self._month, self._day, self._year, gap=4, shares=[5, 2, 3])
        self.setLayout(line)

    @property
    def value(self) -> date:
        """Raises a refusal unless there is such a day."""
        day, year = self._day.text().strip(), self._year.text().strip()
        if not (len(year) == 4 and year.isdecimal() and int(year) >= _EARLIEST):
            raise Refusal(f"{quoted(year)} is not a year; type all of it, such as 1998")
        try:
            return date(int(year), self._month.value, int(day))
        except (ValueError, OverflowError):
            raise Refusal(f"{self._month.currentText()} {year} has no day {quoted(day)}") from None
