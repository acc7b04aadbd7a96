"""Which days the books show: a range with a name, a year, or any two days."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from PySide6.QtCore import Signal

from familytable.books import periods
from familytable.books.ledger import Page
from familytable.books.periods import Period
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.containers import column
from familytable.ui.widgets.controls import Picker
from familytable.ui.widgets.day_field import DayField
from familytable.ui.widgets.dialog import NEVER_MIND, Dialog
from familytable.ui.widgets.forms import beside
from familytable.ui.widgets.screen import ButtonSpec
from familytable.words.formats import dated_from

_ASK = "Any two days…"
_YEARS = ("this year", "last year")  # These are listed by number.


class Days(NamedTuple):
    title: str = "All dates"
    period: Period | None = None


class DaysPicker(Picker[int]):
    chosen = Signal()

    def __init__(self, shell: Shell, pages: Sequence[Page], days: Days) -> None:
        named = [
            Days(name.capitalize(), period)
            for name, period in periods.named(date.today()).items()
            if name not in _YEARS and any(period.has(page.started) for page in pages)
        ]
        years = dict.fromkeys(page.started[:4] for page in reversed(pages))
        self._listed = [Days(), *named, *(Days(year, periods.year(int(year))) for year in years)]
        titles = [*(each.title for each in self._listed), _ASK]
        super().__init__("Dates", dict(enumerate(titles)))
        self._shell, self._latest = shell, pages[-1].started[:10] if pages else ""
        self._show(days)
        self.currentIndexChanged.connect(self._turned)
        self.activated.connect(self._activated)

    def _show(self, days: Days) -> None:
        self.days, self._asking = days, len(self._listed)
        self.blockSignals(True)
        self.removeItem(self._asking + 1)
        if days not in self._listed:
            self.addItem(days.title)
        self.setCurrentIndex(self._listed.index(days) if days in self._listed else self._asking + 1)
        self.blockSignals(False)

    def _turned(self, index: int) -> None:
        if index < self._asking:
            self._choose(self._listed[index])

    def _activated(self, index: int) -> None:
        if index == self._asking:
            self._show(self.days)
            self._ask()

    def _choose(self, days: Days) -> None:
        self._show(days)
        self.chosen.emit()

    def _ask(self) -> None:
        latest = date.fromisoformat(self._latest)
        before = self.days.period or Period(latest.replace(day=1), latest)
        first, last = DayField("From", before.first), DayField("To", before.last)

        def show() -> None:
            with dialog.trying():
                period = periods.between(first.value, last.value)
                dialog.dismiss()
                self._choose(Days(dated_from(str(period.first), str(period.last)), period))

        dialog = Dialog(
            self._shell,
            "Which days?",
            column(beside("From", first), beside("To", last)),
            ButtonSpec("Show these days", show),
            [NEVER_MIND],
        )
        self._shell.open(dialog)
