"""Phones while they are on: the party, its server, and the keys on disk."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal

from familytable.controller.controller import Controller
from familytable.engine.cards import PACK
from familytable.engine.refusal import Refusal
from familytable.night.people import Person
from familytable.phones.addresses import Address, ranked
from familytable.phones.keys import KeyFile, Keys
from familytable.phones.party import Party
from familytable.phones.server import Server
from familytable.ui import assets
from familytable.ui.phones import network
from familytable.ui.phones.doorbell import Doorbell
from familytable.ui.shell_api import Shell


class Session(QObject):
    changed = Signal()
    _posted = Signal(object)  # From the server's thread.

    def __init__(self, shell: Shell, file: Path, night: str) -> None:
        """`night` is empty at set-up, where there is nothing to save yet."""
        super().__init__()
        self._shell, self._file, self._night = shell, KeyFile(file), night
        self.party = Party(self._file.load(night) or Keys(), self._deck)
        self.doorbell = Doorbell(shell, self.party, self.changed)
        self.server: Server | None = None
        self.addresses: list[Address] = []
        self.trouble: Refusal | None = None  # Why nothing listens.
        self.unsaved: Refusal | None = None
        self.moved = False  # Seated phones know an address that is no longer ours.
        self._posted.connect(self._call, Qt.ConnectionType.QueuedConnection)
        self.party.on_seats = self._seats_changed

    @property
    def url(self) -> str:
        keys = self.party.keys
        reachable = self.server and self.addresses
        return f"http://{keys.address}:{keys.port}/#{keys.code}" if reachable else ""

    def arrange(self, chairs: Sequence[Person | None]) -> None:
        self.party.arrange(chairs)
        if not (self.server or self.trouble):
            self.look_again()

    def sit_at(self, night: str, controller: Controller) -> None:
        self._night = night
        self.party.sit_at(controller)
        self.look_again()

    def look_again(self) -> None:
        """For a port, and at the network."""
        keys = self.party.keys
        if not (self.server or self.party.finished):
            try:
                self.server, self.trouble = (
                    Server(self.party, assets.FOLDER, self._posted.emit),
                    None,
                )
            except Refusal as refusal:
                self.trouble = refusal
        found, address = ranked(network.addresses()), keys.address
        ours = [each.ip for each in found]
        # Wi-Fi may have come up since, but nobody's phone is left behind for it.
        better = self.addresses and found != self.addresses and not keys.seats
        if ours and (better or address not in ours):
            address = ours[0]
        self.addresses = found
        self.offer(address)

    def offer(self, address: str) -> None:
        """Put this address in the code."""
        keys = self.party.keys
        place = address, self.server.port if self.server else keys.port
        if place != (keys.address, keys.port):
            keys.address, keys.port = place
            self.moved = bool(keys.seats)
            self._save()
        self.changed.emit()

    def end(self) -> None:
        """Every seat goes back to the laptop, and the code opens nothing any more."""
        self.party.free(*self.party.keys.seats)
        self.close(for_good=True)
        self._forget()

    def close(self, for_good: bool = False) -> None:
        self.party.get_up()
        self.doorbell.stop()
        if self.server:
            self.server.stop(for_good or not self._night)
            self.server = None

    def _seats_changed(self) -> None:
        self._save()
        self.changed.emit()

    def _save(self) -> None:
        self.unsaved = None
        if self.party.finished:
            self._forget()
        elif self._night:
            try:
                self._file.save(self._night, self.party.keys)
            except Refusal as refusal:  # The phones play on, but would not outlast a restart.
                self.unsaved = refusal
                self._forget()  # Or a restart would give a seat back to a phone that has lost it.

    def _forget(self) -> None:
        with suppress(Refusal):
            self._file.forget(self._night)

    def _call(self, function: Callable[[], None]) -> None:
        function()

    def _deck(self) -> str:
        """A phone's cards overlap, and so are read by their index."""
        return self._shell.faces.file(PACK[0], 0, False).rpartition("/")[0]
