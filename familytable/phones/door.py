"""The phones that wait for somebody to agree on the laptop, and those that were turned away."""

from collections.abc import Mapping
from secrets import choice
from typing import NamedTuple

from familytable.engine.events import Seat
from familytable.phones.protocol import Why

_NUMBERS = range(10, 100)
_REMEMBERED = 32  # Refusals. A phone with an older one is shown the names again.


class Asker(NamedTuple):
    secret: str
    number: int


class Door:
    def __init__(self) -> None:
        self.askers: dict[Seat, Asker] = {}
        self.refused: dict[str, Why] = {}  # By secret.

    @property
    def secrets(self) -> set[str]:
        return {*(asker.secret for asker in self.askers.values()), *self.refused}

    def ask(self, seat: Seat, secret: str) -> None:
        """The number tells this phone from every other, and from the one that it displaces."""
        shown = {asker.number for asker in self.askers.values()}
        if seat in self.askers:
            self.refuse(seat, "another")
        self.askers[seat] = Asker(secret, choice([n for n in _NUMBERS if n not in shown]))

    def refuse(self, seat: Seat, why: Why) -> None:
        self.turn_away(self.askers.pop(seat).secret, why)

    def turn_away(self, secret: str, why: Why) -> None:
        self.refused[secret] = why
        self.refused = dict(list(self.refused.items())[-_REMEMBERED:])

    def forget(self, secret: str) -> None:
        self.askers = {seat: each for seat, each in self.askers.items() if each.secret != secret}
        self.refused.pop(secret, None)

    def follow(self, moved: Mapping[Seat, Seat]) -> None:
        """A request ends with its seat, whose number may next be somebody else's."""
        for seat in self.askers.keys() - moved.keys():
            self.refuse(seat, "gone")
        self.askers = {moved[seat]: asker for seat, asker in self.askers.items()}
