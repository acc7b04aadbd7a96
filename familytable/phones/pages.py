"""The page that each phone is sent. It writes down what the party has decided."""

from collections.abc import Callable, Mapping, Sequence

from msgspec import json
from msgspec.structs import replace

from familytable.controller.controller import Controller
from familytable.engine.events import Seat
from familytable.phones import notices
from familytable.phones import protocol as p
from familytable.phones.door import Door
from familytable.phones.keys import Keys, Phone
from familytable.phones.notes import notes
from familytable.phones.photos import Photos


class PageWriter:
    def __init__(self, keys: Keys, door: Door, deck: Callable[[], str]) -> None:
        self._keys, self._door, self._deck, self._photos = keys, door, deck, Photos()
        self._faces: dict[str, p.SeatInfo] = {}  # By secret, as each phone's owner was last seen.

    def pages(
        self,
        where: notices.Where,
        offered: Sequence[p.SeatInfo],
        seats: Mapping[Seat, str],
        table: Controller | None,
    ) -> p.Pages:
        """`seats` has the secret of each seat's phone."""
        places = {place.seat: self._by_address(place) for place in offered}
        seated = {secret: places[seat] for seat, secret in seats.items()}
        faces = self._faces | seated
        self._faces = {secret: faces[secret] for secret in faces.keys() & self._keys.phones}
        pages: dict[str, p.PhonePage] = {
            secret: p.Refused(*notices.REFUSED[why]) for secret, why in self._door.refused.items()
        }
        for secret, phone in self._keys.phones.items():
            if table and secret in seated:
                pages[secret] = self._seated(seated[secret], table)
                continue
            words = notices.SEATED if secret in seated else notices.AWAY[where]
            if phone.result:
                words = notices.AFTERWARD.get(where, words)
            pages[secret] = p.Waiting(*words, self._owner(secret, phone), phone.result)
        for seat, (secret, number) in self._door.askers.items():
            place = places[seat]
            pages[secret] = p.Asking(*notices.asking(number, place.taken), place, number)
        lobby = p.Lobby(*notices.WHO if places else notices.NO_NAMES, tuple(places.values()))
        return self._encoded(lobby, pages)

    def last_pages(self, why: p.Ended) -> p.Pages:
        words = notices.CLOSED[why]
        pages: dict[str, p.PhonePage] = dict.fromkeys(self._door.secrets, p.Closed(*words))
        for secret, phone in self._keys.phones.items():
            pages[secret] = p.Closed(*words, self._owner(secret, phone), phone.result)
        return self._encoded(p.Closed(*words), pages)

    def _encoded(self, lobby: p.PhonePage, pages: dict[str, p.PhonePage]) -> p.Pages:
        by_secret = {secret: json.encode(page) for secret, page in pages.items()}
        return p.Pages(self._keys.code, json.encode(lobby), by_secret, self._photos.served())

    def _seated(self, place: p.SeatInfo, table: Controller) -> p.Seated:
        view = table.connect(place.seat).view()
        seats = (replace(s, picture=self._photos.shorten(s.picture)) for s in view.seats)
        return p.Seated(place, self._deck(), replace(view, seats=tuple(seats)), notes(view))

    def _owner(self, secret: str, phone: Phone) -> p.SeatInfo:
        return self._faces.get(secret) or p.SeatInfo(0, phone.name, "", "")

    def _by_address(self, place: p.SeatInfo) -> p.SeatInfo:
        return replace(place, picture=self._photos.shorten(place.picture))
