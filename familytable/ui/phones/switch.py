"""Turns phones on when they are asked for, and tells them where the laptop is from then on."""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from familytable.engine.refusal import Refusal
from familytable.store.database import Database
from familytable.ui.shell_api import Shell

if TYPE_CHECKING:
    from familytable.controller.commands import Open
    from familytable.controller.controller import Controller
    from familytable.night.people import Person
    from familytable.phones.keys import Keys
    from familytable.phones.party import Party
    from familytable.ui.phones.session import Session

FILE = "phones.json"


class PhoneSwitch:
    def __init__(self, shell: Shell, window: QObject, db: Database) -> None:
        self._shell, self._db, self._file = shell, db, db.path.with_name(FILE)
        self.session: Session | None = None
        self._last: Session | None = None  # It may still be telling phones that they are off.
        self._visit: object = None  # Stands for the screen that the party was last told of.
        self._tell: Callable[[Party], object] = _elsewhere
        self._has_seats = False
        window.destroyed.connect(lambda: self._quit())

    @property
    def on(self) -> bool:
        return self.session is not None

    def at_home(self, screen: QObject) -> None:
        self._arrive(screen, lambda party: party.wait("home"), has_seats=False)

    def at_set_up(self, screen: QObject, chairs: "Sequence[Person | None]") -> None:
        self._arrive(screen, lambda party: party.arrange(chairs))

    def seat(self, chairs: "Sequence[Person | None]") -> None:
        self._follow(lambda party: party.arrange(chairs))

    def at_table(
        self,
        night: str,
        controller: "Controller",
        screen: QObject,
        open_page: "Callable[[Open], object]" = lambda _: None,
    ) -> None:
        self._arrive(screen, lambda party: party.sit_at(controller, open_page), night=night)

    def follow_the_books(self) -> None:
        if self.session:
            with suppress(Refusal):  # Damage has its own way out.
                self.session.party.follow_the_books(self._db)

    def show_any_trouble(self) -> None:
        if self.session and (self.session.trouble or self.session.moved):
            self.show()

    def show(self) -> None:
        if not (self._has_seats or self.session):
            return
        from familytable.ui.phones import dialogs

        shell = self._shell
        if self.session or shell.settings.firewall_explained or sys.platform not in dialogs.ASKS:
            session = self.session or self._start(None)
            session.doorbell.open(dialogs.PhonesDialog(shell, session, self.turn_off))
        else:
            shell.open(dialogs.FirewallDialog(shell, self.show))

    def turn_off(self) -> None:
        if self.session:
            self._last, self.session = self.session, None
            self._last.turn_off()

    def _arrive(
        self,
        screen: QObject,
        tell: "Callable[[Party], object]",
        has_seats: bool = True,
        night: str = "",
    ) -> None:
        def left() -> None:
            if self._visit is visit:
                self._has_seats = False
                self._follow(_elsewhere)

        self._visit = visit = object()
        self._has_seats = has_seats
        screen.destroyed.connect(left)
        self._follow(tell)
        if not self.session and self._file.exists():  # They were on when the app last closed.
            from familytable.phones.keys import KeyFile

            if keys := KeyFile(self._file).load(night):
                self._start(keys)

    def _follow(self, tell: "Callable[[Party], object]") -> None:
        self._tell = tell
        if self.session:
            tell(self.session.party)

    def _start(self, keys: "Keys | None") -> "Session":
        from familytable.ui.phones.session import Session

        if self._last:
            self._last.stop_listening()  # Its port is wanted.
        self._last, self.session = None, Session(self._shell, self._file, keys)
        self._tell(self.session.party)
        self.session.look_again()
        return self.session

    def _quit(self) -> None:
        session, self.session = self.session or self._last, None
        if session:
            session.quit()


def _elsewhere(party: "Party") -> None:
    party.wait("elsewhere")
