"""Puts a phone's request for a seat in front of the room, unasked."""

from PySide6.QtCore import QObject, Qt, SignalInstance

from familytable.phones.door import Asker
from familytable.phones.party import Party
from familytable.phones.protocol import SeatInfo
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.avatar import Avatar
from familytable.ui.widgets.containers import column, row
from familytable.ui.widgets.dialog import Dialog
from familytable.ui.widgets.labels import label
from familytable.ui.widgets.screen import ButtonSpec
from familytable.words.bidi import isolate

_ASKS = "Phone {number} asks for {name}'s seat, and would see that seat's cards."
_CHECK = "Say yes only if {name}'s own phone shows the number {number}."
_TAKEN = "The phone that has the seat now would lose it."
# Not in the middle of the party's work, nor before a new screen is up.
_LATER = Qt.ConnectionType.QueuedConnection


class Doorbell(QObject):
    def __init__(self, shell: Shell, party: Party, changed: SignalInstance) -> None:
        super().__init__()
        self._shell, self._party, self._changed = shell, party, changed
        self._showing = 0  # Dialogs.
        self._stopped = False
        changed.connect(self._ring, _LATER)

    def stop(self) -> None:
        self._stopped = True

    def open(self, dialog: Dialog) -> None:
        """One that shows requests itself. Any that it leaves unanswered come after it."""
        self._showing += 1
        dialog.destroyed.connect(self._closed, _LATER)
        self._shell.open(dialog)

    def _closed(self) -> None:
        self._showing -= 1
        self._ring()

    def _ring(self) -> None:
        party = self._party
        if party.askers and not (self._showing or self._stopped):
            seat, asker = next(iter(party.askers.items()))
            [place] = (each for each in party.places if each.seat == seat)
            self.open(dialog := RequestDialog(self._shell, party, place, asker))
            self._changed.connect(dialog.close_if_stale, _LATER)


class RequestDialog(Dialog):
    """Enter and Escape say no, as either may have been meant for the table."""

    def __init__(self, shell: Shell, party: Party, place: SeatInfo, asker: Asker) -> None:
        self._party, self._place, self._asker = party, place, asker
        facts = {"name": isolate(place.name), "number": asker.number}
        words = column(label(_ASKS.format(**facts), "strong"), label(_CHECK.format(**facts)))
        if place.taken:
            words.addWidget(label(_TAKEN))
        body = row(Avatar(place.picture, place.color), gap=14)
        body.addLayout(words, 1)
        yes = ButtonSpec(f"Yes, seat phone {asker.number}", lambda: self._answer(True))
        super().__init__(
            shell, "A phone asks for a seat", body, ButtonSpec("No", self.dismiss), [yes]
        )

    def dismiss(self) -> None:
        self._answer(False)

    def _answer(self, agreed: bool) -> None:
        self._party.decide(self._place.seat, self._asker, agreed)
        super().dismiss()

    def close_if_stale(self) -> None:
        party, place = self._party, self._place
        if party.askers.get(place.seat) != self._asker or place not in party.places:
            super().dismiss()
