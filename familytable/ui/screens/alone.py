"""The table for one person against computers: nobody joins, and there is nothing to settle."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from familytable.controller import commands as c
from familytable.controller.tonight import Tonight
from familytable.controller.views import Connection
from familytable.engine.refusal import Refusal
from familytable.night.entries import Buy
from familytable.ui.screens.table.rail import links_alone
from familytable.ui.screens.table.screen import TableScreen
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.dialog import confirm, sentence

_AFRESH = "Everyone gets a fresh stack, and the hands that you have played alone are forgotten."


class AloneScreen(TableScreen):
    def __init__(
        self,
        shell: Shell,
        table: Connection,
        tonight: Callable[[], Tonight],
        start_afresh: Callable[[], object],
    ) -> None:
        self._start_afresh = start_afresh
        super().__init__(shell, table, tonight, list)

    def links(self) -> list[QWidget]:
        return links_alone(self.desk, self.show_rules, self._ask_to_start_afresh)

    def open_page(self, command: c.Open) -> None:
        """Only buying is ever offered here, and play coins cost nothing."""
        night, seat = self.desk.tonight().night, command.number
        try:
            self.send(c.Enter((Buy(seat, night.opening.stacks[seat] - night.coins[seat]),)))
        except Refusal as refusal:
            self.shell.tell("No coins were bought", sentence(refusal))

    def _ask_to_start_afresh(self) -> None:
        confirm(self.shell, "Start afresh?", _AFRESH, "Start afresh", self._start_afresh)
