"""Turns phones on when they are asked for, and off when set-up or the table is left."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from familytable.night.people import Person
from familytable.ui.shell_api import Shell

if TYPE_CHECKING:
    from familytable.controller.controller import Controller
    from familytable.ui.phones.session import Session

FILE = "phones.json"


class PhoneSwitch:
    def __init__(self, shell: Shell, folder: Path) -> None:
        self._shell, self._file = shell, folder / FILE
        self.session: Session | None = None
        self._visit: object = None  # Stands for the screen that phones belong to, if any.
        self._chairs: Sequence[Person | None] = ()
        self._night = ""
        self._controller: Controller | None = None

    @property
    def on(self) -> bool:
        return self.session is not None

    def at_set_up(self, screen: QObject) -> None:
        if self._night:
            self._leave()
        self._belong_to(screen)

    def seat(self, chairs: Sequence[Person | None]) -> None:
        self._chairs = chairs
        if self.session:
            self.session.arrange(chairs)

    def at_table(self, night: str, controller: "Controller", screen: QObject) -> None:
        """Phones from set-up keep their seats, and those of a night carried on get theirs back."""
        if self._night:
            self._leave()
        self._belong_to(screen)
        self._night, self._controller = night, controller
        if self.session:
            self.session.sit_at(night, controller)
        elif self._file.exists():
            from familytable.phones.keys import KeyFile

            if KeyFile(self._file).load(night):
                self._start()

    def show_any_trouble(self) -> None:
        if self.session and (self.session.trouble or self.session.moved):
            self.show()

    def show(self) -> None:
        if self._visit is None:
            return
        from familytable.ui.phones import dialogs

        shell = self._shell
        if self.session or shell.settings.firewall_explained or sys.platform not in dialogs.ASKS:
            session = self.session or self._start()
            session.doorbell.open(dialogs.PhonesDialog(shell, session, self.turn_off))
        else:
            shell.open(dialogs.FirewallDialog(shell, self.show))

    def turn_off(self) -> None:
        if self.session:
            self.session.end()
            self.session = None

    def _start(self) -> "Session":
        from familytable.ui.phones.session import Session

        self.session = session = Session(self._shell, self._file, self._night)
        if self._controller:
            session.sit_at(self._night, self._controller)
        else:
            session.arrange(self._chairs)
        return session

    def _belong_to(self, screen: QObject) -> None:
        def left() -> None:
            if self._visit is visit:
                self._leave()

        self._visit = visit = object()
        screen.destroyed.connect(left)

    def _leave(self) -> None:
        if self.session:
            self.session.close()
        self.session = self._visit = self._controller = None
        self._night = ""
