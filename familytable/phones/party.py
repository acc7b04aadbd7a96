"""Whose each phone is, and which seat that gives it. It lives on the controller's thread."""

import time
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from familytable.books.evening import Evening
from familytable.controller.commands import Open, ToggleTapping
from familytable.controller.controller import Controller
from familytable.controller.views import Phase, SeatView, TableView
from familytable.engine.events import Seat
from familytable.night.ledger import Ledger
from familytable.night.people import Person, spelling
from familytable.phones import notices
from familytable.phones import protocol as p
from familytable.phones.door import Asker, Door
from familytable.phones.keys import Keys, Phone, new_secret
from familytable.phones.pages import PageWriter
from familytable.phones.results import result_of
from familytable.store import night_rows, nights
from familytable.store.books import evenings
from familytable.store.database import Database


class Party:
    def __init__(self, keys: Keys, deck: Callable[[], str]) -> None:
        self.keys = keys
        self.seats: dict[Seat, str] = {}  # The secret of each seat's phone.
        self.watched = False  # The laptop shows the code, and each phone that arrives.
        self.on_pages: Callable[[p.Pages], object] = lambda _: None
        self.on_seats: Callable[[], object] = lambda: None  # They need saving and showing.
        self.on_play: Callable[[], object] = lambda: None
        self._door = Door()
        self._writer = PageWriter(keys, self._door, deck)
        self._where: notices.Where = "elsewhere"
        self._places: Sequence[p.SeatInfo] = ()
        self._tickets: dict[str, str] = {}  # Each with the secret that it was given.
        self._controller: Controller | None = None
        self._unsubscribe: Callable[[], object] = lambda: None
        self._open: Callable[[Open], object] | None = None
        self._table: object = None  # What `_places` were last read from.
        self._told: set[Seat] = set()  # The seats that the controller knows to be on phones.
        self._game, self._dealt = "", False

    @property
    def places(self) -> list[p.SeatInfo]:
        return [replace(place, taken=place.seat in self.seats) for place in self._places]

    @property
    def askers(self) -> dict[Seat, Asker]:
        return self._door.askers

    def wait(self, where: notices.Where) -> None:
        """The laptop has no seats to offer."""
        self._get_up(where)
        self._set_places([])

    def arrange(self, chairs: Sequence[Person | None]) -> None:
        """At set-up, where names are typed, moved and removed. None is a computer player."""
        self._get_up("set-up")
        self._set_places([_place(n, each) for n, each in enumerate(chairs) if each and each.name])

    def sit_at(self, controller: Controller, open_: Callable[[Open], object] | None = None) -> None:
        """`open_` shows a dialog that a phone has asked for."""
        self._get_up("table")
        self._controller, self._open, self.seats = controller, open_, {}
        self._unsubscribe = controller.follow_first(self._follow)

    def _get_up(self, where: notices.Where) -> None:
        self._unsubscribe()
        self._unsubscribe = lambda: None
        self._controller = self._open = self._table = None
        self._where, self._told, self._dealt = where, set(), False

    def follow_the_books(self, db: Database) -> None:
        """The last night may since have been corrected, deleted, put on the tab or taken off it."""
        if not (night_id := self.keys.finished):
            return
        stands = night_rows.get(db, night_id) and not nights.is_deleted(db, night_id)
        over = (nights.load(db, night_id)[0], evenings.read(db, night_id)) if stands else None
        self._set_results(over)
        self._seats_changed(quietly=True)

    def answer(self, secret: str, request: p.Request) -> p.Answer:
        """The server lets nobody this far without the code or a secret."""
        seat = next((seat for seat, held in self.seats.items() if held == secret), None)
        match request:
            case p.Take() if secret not in self.keys.phones:
                return self._take(secret, request)
            case p.Send() if seat is not None:
                return p.Answer(self._send(seat, request))
            case p.Leave():
                self._door.forget(secret)
                self.keys.phones.pop(secret, None)
                self._seats_changed()
                return p.Answer(True)
        return p.Answer(False)

    def free(self, seat: Seat) -> None:
        """Back to the laptop."""
        if secret := self.seats.get(seat):
            self._unseat(secret)
        self._seats_changed()

    def _unseat(self, secret: str) -> None:
        del self.keys.phones[secret]
        self._door.turn_away(secret, "unseated")

    def hand_back(self) -> None:
        """Every seat is the laptop's again, and the phones hear no more of it."""
        table, self.seats = self._controller, {}
        self._get_up("elsewhere")
        if table:
            table.set_phones(())

    def decide(self, seat: Seat, asker: Asker, agreed: bool) -> None:
        """The answer is for the phone that was shown, and not for one that has asked since."""
        if self.askers.get(seat) != asker:
            return
        if agreed:
            self._door.forget(asker.secret)
            self._seat(seat, asker.secret, known=True)
        else:
            self._door.refuse(seat, "no")
        self._seats_changed()

    def pages(self) -> p.Pages:
        return self._writer.pages(self._where, self.places, self.seats, self._controller)

    def last_pages(self, why: p.Ended) -> p.Pages:
        return self._writer.last_pages(why)

    def _send(self, seat: Seat, send: p.Send) -> bool:
        phone, table = self.keys.phones[self.seats[seat]], self._controller
        if not (table and table.connect(seat).submit(send.step, send.command)):
            return False
        self._played()
        if isinstance(send.command, ToggleTapping):
            phone.played_for ^= {self._game}
            self.on_seats()
        elif isinstance(send.command, Open) and self._open:
            self._open(send.command)
        return True

    def _played(self) -> None:
        self.keys.used = time.time()
        self.on_play()

    def _take(self, had: str, take: p.Take) -> p.Answer:
        live = {*self.keys.phones, *self._door.secrets}
        self._tickets = {ticket: given for ticket, given in self._tickets.items() if given in live}
        if take.ticket in self._tickets:  # The first answer was lost on its way.
            return p.Answer(True, self._tickets[take.ticket])
        if not any((place.seat, place.name) == (take.seat, take.name) for place in self._places):
            return p.Answer(False)
        self._door.forget(had)  # A phone asks for one seat at a time.
        secret = self._tickets[take.ticket] = new_secret()
        taken = self._phone_of(take.name)
        # The code outlasts the first night, when nobody watches for new phones any more.
        if taken or self._dealt or (self.keys.dealt and not self.watched):
            self._door.ask(take.seat, secret)
        else:
            self._seat(take.seat, secret, known=False)
        self._seats_changed()
        return p.Answer(True, secret)

    def _phone_of(self, name: str) -> str | None:
        phones = self.keys.phones.items()
        return next((held for held, each in phones if spelling(each.name) == spelling(name)), None)

    def _seat(self, seat: Seat, secret: str, known: bool) -> None:
        name = next(place.name for place in self._places if place.seat == seat)
        if other := self._phone_of(name):
            self._unseat(other)
        self.keys.phones[secret] = Phone(name, known)
        self._played()

    def _follow(self, room: TableView) -> None:
        assert self._controller
        if dealt := self._controller.has_dealt and not self._dealt:
            self._first_deal()
        table = [(_place(each.seat, each), each.computer) for each in room.seats]
        if not dealt and (table, room.phase == Phase.FINISHED) == self._table:
            self.on_pages(self.pages())
            return
        self._table, self._game = (table, room.phase == Phase.FINISHED), room.game
        night = self._controller.tonight().night
        people = [seat for seat, account in enumerate(night.accounts) if not account.computer]
        owners = [seat for seat in people if self._phone_of(night.names[seat])]
        over = self.keys.phones and (night.finished or night.gone or night.opening.evening)
        self._set_results((night, self._controller.evening()) if over else None)
        self._where = "finished" if night.finished else "table"
        self.keys.night = "" if night.finished else night.opening.id
        self.keys.finished = night.opening.id if night.finished else ""
        # A phone keeps its seat while a computer stands in.
        places = [place for place, computer in table if not computer or place.seat in owners]
        self._set_places([] if night.finished else places)

    def _set_results(self, over: tuple[Ledger, Evening] | None) -> None:
        for phone in self.keys.phones.values():
            phone.result = result_of(phone.name, *over) if over else None

    def _first_deal(self) -> None:
        """Or a night is carried on that has had it. A name that was only tapped gets no cards."""
        self._dealt = self.keys.dealt = True
        for secret, phone in list(self.keys.phones.items()):
            phone.known |= secret in self.seats.values()
            if not phone.known:
                self._unseat(secret)

    def _set_places(self, places: Sequence[p.SeatInfo]) -> None:
        now = {spelling(place.name): place.seat for place in reversed(places)}
        names = ((was.seat, spelling(was.name)) for was in self._places)
        self._door.follow({seat: now[name] for seat, name in names if name in now})
        self._places = places
        self._seats_changed(quietly=True)

    def _seats_changed(self, quietly: bool = False) -> None:
        phones = self.keys.phones
        secrets = {spelling(phone.name): secret for secret, phone in phones.items()}
        self.seats = {}
        for place in self._places:
            if secret := secrets.pop(spelling(place.name), ""):
                self.seats[place.seat] = secret
        self.on_seats()
        if (table := self._controller) and self._where == "table" and set(self.seats) != self._told:
            self._told = set(self.seats)
            lazy = [
                s for s, secret in self.seats.items() if self._game in phones[secret].played_for
            ]
            table.set_phones(self._told, quietly, played_for=lazy)
        self.on_pages(self.pages())


def _place(seat: Seat, who: Person | SeatView) -> p.SeatInfo:
    return p.SeatInfo(seat, who.name, who.color, who.picture)
