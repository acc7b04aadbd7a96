"""Which phone has which seat. It lives on the controller's thread, and knows no rule of play."""

from collections.abc import Callable, Sequence

from msgspec import json
from msgspec.structs import replace

from familytable.controller.controller import Controller
from familytable.controller.views import Phase, SeatView, TableView
from familytable.engine.events import Seat
from familytable.night.people import Person, spelling
from familytable.phones import protocol as p
from familytable.phones.door import Asker, Door
from familytable.phones.keys import Keys, new_secret
from familytable.phones.photos import Photos


class Party:
    def __init__(self, keys: Keys, deck: Callable[[], str]) -> None:
        self.keys, self._deck = keys, deck
        self._door = Door()
        self.finished = False
        self.on_pages: Callable[[p.Pages], object] = lambda _: None
        self.on_seats: Callable[[], object] = lambda: None  # They need saving and showing.
        self._photos = Photos()
        self._places: Sequence[p.SeatInfo] = ()
        self._controller: Controller | None = None
        self._at_the_table: set[Seat] = set()  # The phones that the controller has been told of.
        self._views: dict[Seat, TableView] = {}
        self._unsubscribe: Callable[[], object] | None = None
        self._tickets: dict[str, str] = {}  # Each with the secret that it was given.

    @property
    def places(self) -> list[p.SeatInfo]:
        return [replace(place, taken=place.seat in self.keys.seats) for place in self._places]

    @property
    def askers(self) -> dict[Seat, Asker]:
        return self._door.askers

    def arrange(self, chairs: Sequence[Person | None]) -> None:
        """At set-up, where names are typed, moved and removed. None is a computer player."""
        places = [_place(n, each) for n, each in enumerate(chairs) if each]
        moved, old = _moves(self._places, places), self.keys.seats
        self._places = places
        self.keys.seats = {moved[seat]: secret for seat, secret in old.items() if seat in moved}
        self._door.follow(moved)
        self._seats_changed()

    def sit_at(self, controller: Controller) -> None:
        self._controller = controller
        self._places = ()  # So that `_follow` finds them changed.
        self._unsubscribe = controller.follow_first(self._follow)

    def get_up(self) -> None:
        if self._unsubscribe:
            self._unsubscribe()
            self._unsubscribe = None

    def answer(self, secret: str, request: p.Request) -> p.Answer:
        """The server lets nobody this far without the code or a secret."""
        seat = next((seat for seat, held in self.keys.seats.items() if held == secret), None)
        match request:
            case p.Take() if seat is None:
                return self._take(secret, request)
            case p.Send(step, command) if seat is not None and self._controller:
                return p.Answer(self._controller.connect(seat).submit(step, command))
            case p.Leave() if seat is not None:
                self.free(seat)
                return p.Answer(True)
            case p.Leave():
                self._door.forget(secret)
                self._seats_changed()
                return p.Answer(True)
        return p.Answer(False)

    def free(self, *seats: Seat) -> None:
        """Back to the laptop."""
        for seat in seats:
            self.keys.seats.pop(seat, None)
        self._seats_changed()

    def decide(self, seat: Seat, asker: Asker, agreed: bool) -> None:
        """The answer is for the phone that was shown, and not for one that has asked since."""
        if self.askers.get(seat) != asker:
            return
        if agreed:
            self._door.forget(asker.secret)
            self._seat(seat, asker.secret)
        else:
            self._door.refuse(seat, "no")
        self._seats_changed()

    def pages(self) -> p.Pages:
        places = {place.seat: self._by_address(place) for place in self.places}
        pages: dict[str, p.PhonePage] = {
            key: p.Refused(why) for key, why in self._door.refused.items()
        }
        for seat, secret in self.keys.seats.items():
            if seat in places:
                pages[secret] = p.Seated(places[seat], self._deck(), self._views.get(seat))
        for seat, (secret, number) in self.askers.items():
            if seat in places:
                pages[secret] = p.Asking(places[seat], number)
        lobby = json.encode(p.Lobby(tuple(place for place in places.values() if place.name)))
        by_secret = {secret: json.encode(page) for secret, page in pages.items()}
        return p.Pages(self.keys.code, lobby, by_secret, self._photos.served())

    def _by_address(self, place: p.SeatInfo) -> p.SeatInfo:
        return replace(place, picture=self._photos.shorten(place.picture))

    def _take(self, had: str, take: p.Take) -> p.Answer:
        asking = (asker.secret for asker in self.askers.values())
        live = {*self.keys.seats.values(), *asking, *self._door.refused}
        self._tickets = {ticket: given for ticket, given in self._tickets.items() if given in live}
        if take.ticket in self._tickets:  # The first answer was lost on its way.
            return p.Answer(True, self._tickets[take.ticket])
        if not any((place.seat, place.name) == (take.seat, take.name) for place in self._places):
            return p.Answer(False)
        self._door.forget(had)  # A phone asks for one seat at a time.
        secret = self._tickets[take.ticket] = new_secret()
        # Between hands too: the next deal may be a moment away.
        if take.seat in self.keys.seats or (self._controller and self._controller.has_dealt):
            self._door.ask(take.seat, secret)
        else:
            self._seat(take.seat, secret)
        self._seats_changed()
        return p.Answer(True, secret)

    def _seat(self, seat: Seat, secret: str) -> None:
        keys = self.keys
        keys.seats[seat] = secret
        keys.names[secret] = next(place.name for place in self._places if place.seat == seat)
        keys.names = {
            held: name for held, name in keys.names.items() if held in keys.seats.values()
        }

    def _follow(self, room: TableView) -> None:
        """People join and leave. A phone keeps its seat while a computer stands in."""
        places = [
            _place(each.seat, each)
            for each in room.seats
            if not each.computer or each.seat in self.keys.seats
        ]
        finished = room.phase == Phase.FINISHED
        if (places, finished) != (self._places, self.finished):
            self._places, self.finished = places, finished
            self._check_seats()
            self._seats_changed(quietly=True)
        else:
            self._show()

    def _check_seats(self) -> None:
        """A name that was typed over since it was tapped may be somebody else's."""
        names = {place.seat: place.name for place in self._places}
        self._door.follow({seat: seat for seat in names})
        for seat, secret in list(self.keys.seats.items()):
            if seat not in names:
                del self.keys.seats[seat]
            elif spelling(self.keys.names.get(secret, names[seat])) != spelling(names[seat]):
                self._door.ask(seat, self.keys.seats.pop(seat))

    def _seats_changed(self, quietly: bool = False) -> None:
        self.on_seats()
        if self._controller and (seats := set(self.keys.seats)) != self._at_the_table:
            self._at_the_table = seats
            self._controller.set_phones(seats, quietly)
        self._show()

    def _show(self) -> None:
        if table := self._controller:
            self._views = {s: self._for_a_phone(table.connect(s).view()) for s in self.keys.seats}
        self.on_pages(self.pages())

    def _for_a_phone(self, view: TableView) -> TableView:
        seats = (replace(s, picture=self._photos.shorten(s.picture)) for s in view.seats)
        return replace(view, seats=tuple(seats))


def _place(seat: Seat, who: Person | SeatView) -> p.SeatInfo:
    return p.SeatInfo(seat, who.name, who.color, who.picture)


def _moves(old: Sequence[p.SeatInfo], new: Sequence[p.SeatInfo]) -> dict[Seat, Seat]:
    """A phone follows its name to another seat, but stays where one name is being retyped."""
    if [place.seat for place in old] == [place.seat for place in new]:
        retyped = sum(was.name != now.name for was, now in zip(old, new, strict=True))
        if retyped < 2:
            return {place.seat: place.seat for place in old}
    moves: dict[Seat, Seat] = {}
    for was in old:
        for now in new:
            if now.name == was.name and now.seat not in moves.values():
                moves.setdefault(was.seat, now.seat)
    return moves
