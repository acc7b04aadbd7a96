"""Hands that are held: the players in a ring, one of them at the foot, and the play between."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace
from PySide6.QtGui import QPainter

from familytable.controller import aloud, words
from familytable.controller.views import TableView
from familytable.engine.cards import COVERED, Card
from familytable.engine.events import Place, Seat
from familytable.engine.zones import Shape
from familytable.kit.presenter import ZoneView
from familytable.ui.drawing import sprites, theme
from familytable.ui.drawing.sprites import TALL, Spot
from familytable.ui.layouts import look
from familytable.ui.layouts.stage import COUNT, Needs, stage
from familytable.ui.layouts.zones import ZoneLayout, stack
from familytable.ui.scene import geometry
from familytable.ui.scene.geometry import SeatRoom, by_suits, cells, fan, in_row
from familytable.ui.scene.pieces import Area, Caption, Piece, Slot
from familytable.ui.scene.signs import Emblem, Face, Seal, Wanted
from familytable.words.aloud import sentences
from familytable.words.bidi import isolate, joined

_LIFT, _MARKS = 18, 27  # Over and under the hand at the foot.
_FROM = 32  # Over cards that are held out, for the name of whoever holds them.
_UPRIGHT = 680  # The height of a felt in large print.


def _faces_up(view: TableView) -> tuple[bool, bool]:
    """Whether the hand at the foot is to be read, and whether the others are."""
    all_open = view.all_face_up or view.open_hands
    return all_open or view.you is not None, all_open


class RingLayout(ZoneLayout):
    def arrangement(self, view: TableView) -> object:
        return (
            super().arrangement(view),
            view.you,
            view.child,
            _faces_up(view),
            view.from_afar,
            Needs.of(view),
        )

    @property
    def play(self) -> Area:
        return self._center

    @property
    def has_purses(self) -> bool:
        return not any(zone.shape == Shape.SETS for zone in self.view.zones)

    def upright_height(self) -> int:
        return _UPRIGHT

    def lay_out(self, felt: Area) -> None:
        seats = [seat.seat for seat in self.view.seats]
        first = next((seats.index(s) for s in (self.view.you, self.view.child) if s in seats), 0)
        self._foot, others = next(iter(seats[first:]), None), seats[first + 1 :] + seats[:first]
        sides = len(others) // 2
        west, north, east = (
            others[:sides],
            others[sides : len(others) - sides],
            others[::-1][:sides],
        )
        self.rooms, self._asides = {}, dict[Seat, Area]()
        upright, (reading, self._all_open) = geometry.is_upright(felt), _faces_up(self.view)
        yours = reading and not self._all_open  # Then it has the most room.
        foot = min(222, felt.height * 0.35) if yours else min(160, felt.height * 0.27)
        afar = self.view.from_afar and not (upright or reading)  # No hand needs any room.
        upper, south = felt.stack(felt.height - (58 if afar else foot + 64 * upright) - 4, 4)
        pot = None
        if self.view.trays and len(others) > 4 and not (afar or upright):  # The corners are taken.
            south, pot = south.split(south.width - 112, 2)
        if afar and self._foot is not None:
            self.middle = south
            self._seat_head(self._foot, south.fitted(620, 58))
        else:
            self._seat_foot(south, upright)
        head = min(104, upper.height * 0.26) if self._all_open else min(90, upper.height * 0.22)
        head = (58 if afar else head) if north or sides != 1 or upright else 0
        if upright:  # The corners and those at the head have lines of their own.
            corners, upper = upper.stack(84, 2)
            top, upper = upper.stack(head if north else 0, 4)
        crowded = self._all_open and sides > 1
        share = 0.3 if upright or crowded else 0.2 if afar else 0.24
        left, rest = upper.split(min(380, upper.width * share), 6)
        center, right = rest.split(rest.width - left.width - 6, 6)
        if not upright:
            top, center = center.stack(head, 6)
        if upright:
            self._facts, corner = cells(corners, 2, across=True)
        elif sides > 1 and not north:
            self._facts, corner = cells(top, 2, across=True)
        elif sides > 1:
            line, center = center.stack(theme.TARGET + 4, 2)
            self._facts, corner = cells(line, 2, across=True)
        else:
            (self._facts, left), (corner, right) = (
                c.stack(c.height * 0.33, 4) for c in (left, right)
            )
        for seat in north:
            self._seat_head(seat, top.inset(4, 1))
        for column, sitters in ((left, west), (right, east)):
            for seat, cell in zip(sitters, cells(column, sides, across=False)[::-1], strict=True):
                self._seat_side(seat, cell.inset(4, 2))
        self._widest = 190 if afar else 124
        self._lay_out_center(center, west, north, east)
        self._lay_out_corner(corner, pot)

    def _seat_foot(self, south: Area, upright: bool) -> None:
        if upright:
            cards, line = south.stack(south.height - 60, 6)
            plate, rest = line.split(250, 4)
            tags, aside = rest.split(rest.width - 50, 4)
        else:
            column, cards = south.split(min(250, south.width * 0.21), 12)
            above, plate = column.inset(4).stack(column.height - 56, 2)
            tags, aside = above.stack(max(0, above.height - 76))[1].split(above.width - 56, 2)
        self.middle = cards.inset(2, 2)  # For the curtain, which must not hide the play.
        if self._foot is not None:
            self.rooms[self._foot], self._asides[self._foot] = (
                SeatRoom(cards.inset(6), plate, tags),
                aside,
            )

    def _seat_head(self, seat: Seat, cell: Area) -> None:
        wide = min(230, cell.width * (0.29 if self._all_open else 0.37))
        cards, rest = cell.split(cell.width - wide - 104 - min(50, cell.height * 0.55), 4)
        plate, rest = rest.split(wide, 0)
        tags, self._asides[seat] = rest.split(100)
        self.rooms[seat] = SeatRoom(cards, plate.fitted(wide, 54), tags.fitted(100, 60))

    def _seat_side(self, seat: Seat, cell: Area) -> None:
        cell = cell.fitted(cell.width, 250)
        if cell.height >= 160:
            rest, tags = cell.stack(cell.height - 28, 2)
            above, plate = rest.stack(rest.height - 57, 3)
            cards, aside = above.split(above.width - min(56, above.width * 0.2), 2)
        else:
            above, plate = cell.stack(cell.height - theme.TARGET - 3, 3)
            cards, rest = above.split(above.width - 134, 2)
            aside, tags = rest.split(36)
        self.rooms[seat], self._asides[seat] = SeatRoom(cards, plate.fitted(270, 54), tags), aside

    def _lay_out_corner(self, corner: Area, pot: Area | None) -> None:
        self.dishes = {}
        for tray in self.view.trays:
            size = min(corner.height - 2, self._widest * 0.84)
            if not (dish := self._stage.dish or (pot and pot.fitted(104, 104))):
                corner, saucer = corner.split(corner.width - size - 6, 4)
                dish = saucer.fitted(size, size)
            self.dishes[tray.key] = dish
        self._recalled = corner.inset(4, 1)

    def _lay_out_center(
        self, center: Area, west: Sequence[Seat], north: Sequence[Seat], east: Sequence[Seat]
    ) -> None:
        """Each seat's card lies toward it: in a line above, a line below, or at the sides."""
        self._center = center
        self._stage = stage(center, Needs.of(self.view), self._widest, 5 if len(west) > 2 else 3)
        self._sheet = self._banner = self._stage.whole
        self.dialog, self.deck = self._stage.whole.fitted(520, 140), self._stage.deck
        trick = self._stage.trick
        width = trick.width
        step, rise = width * 1.2, (width * TALL + 14) / 2
        at_a_side = {1: [(1, 0)], 2: [(1, 1), (1, -1)]}.get(len(west), [(1, 1), (2, 0), (1, -1)])
        offsets = {self._foot: (0.0, rise)} | dict.fromkeys(north, (0.0, -rise))
        for side, sitters in ((-1, west), (1, east)):
            for seat, (steps, rises) in zip(sitters, at_a_side, strict=False):
                offsets[seat] = side * steps * step, rises * rise
        self._toward = {
            seat: trick._replace(x=trick.x + x, y=trick.y + y) for seat, (x, y) in offsets.items()
        }

    def _zones(self) -> list[ZoneView]:
        """A pile makes way for cards that are held up, and the deck stays for a child to deal."""
        zones, needs = super()._zones(), Needs.of(self.view)
        if needs.to_deal or (self._middle.held_up and (needs.pile or needs.rows)):
            return [zone for zone in zones if zone.seat is not None]
        return zones

    def room_of(self, zone: ZoneView) -> tuple[Area, float]:
        width = self.deck.width
        if zone.seat is None and zone.shape in (Shape.STACK, Shape.PILE):
            return self.deck.inset(-3, -4) if zone.shape == Shape.STACK else self._stage.pile, width
        if zone.seat is None:
            shared = [each for each in self._zones() if each.shape == zone.shape]
            shared = [each for each in shared if each.seat is None]
            if zone.shape == Shape.RUN:
                rows = cells(self._stage.whole, len(shared), across=False)
                return rows[shared.index(zone)].inset(2, 2), self._widest
            line = self._center.fitted(self._center.width, width * TALL + 8)
            return cells(line, len(shared), across=True)[shared.index(zone)], width
        if zone.shape == Shape.TRICK:
            return self._toward[zone.seat], self._stage.trick.width
        if zone.shape in (Shape.FAN, Shape.SETS):
            hand, sets = self._hand_and_sets(zone.seat)
            return (hand, width) if zone.shape == Shape.FAN else (sets, 48)
        return self._asides[zone.seat], 48

    def _hand_and_sets(self, seat: Seat) -> tuple[Area, Area]:
        """Pairs and books lie beside a hand, and spread out when it is gone."""
        room, _ = self.hand_and_purse(seat)
        if self.view.poker and seat == self._foot:
            return (room.split(room.width * 0.78)[0],) * 2
        if not any(zone.shape == Shape.SETS for zone in self.view.zones):
            return room, room
        reading = _faces_up(self.view)[seat != self._foot]
        if not self.seat(seat).cards:
            return room, room
        if room.width < (600 if reading else 170):
            return room, self._asides[seat]
        return room.split(room.width * (0.8 if reading else 0.48), 4)

    def spots(self, place: Place, cards: Sequence[Card]) -> list[Spot]:
        if not isinstance(place, int):
            return super().spots(place, cards)
        (room, _), choice = self._hand_and_sets(place), self.view.choice
        if COVERED in cards:
            resting = any(zone.resting for zone in self.view.zones if zone.place == place)
            backs = fan(room.inset(4, 2), [COVERED] * len(cards), 88)
            return [spot._replace(barred=resting) for spot in backs]
        if place == self._foot and room.height > 100:
            lift, row = float(_LIFT), room.stack(_LIFT)[1]
            under = 6 if self.view.you is None else _MARKS
            spots = by_suits(row.stack(row.height - under)[0], cards, 150, self.view.by_rank)
        else:
            lift = min(8, room.height / 12)
            spots = geometry.to_tap(room.stack(lift)[1], cards, 94)
        # The choice in a look belongs to the curtain, and not to the felt behind it.
        mine = choice if choice and choice.seat == place and not self.view.hand else None
        return geometry.as_chosen(spots, mine, lift)

    def room_for_tiles(self, band: Area | None = None) -> Area:
        if band:
            return look.room_for_tiles(band)
        if len(self.view.tiles) == 1 and Needs.of(self.view).stock:
            return self.deck.inset(-7, -7)
        return self._stage.tiles.stack(_FROM)[1] if self._from is not None else self._stage.tiles

    @property
    def _from(self) -> Seat | None:
        """Whose cards are held out to be taken."""
        pointed = self.view.pointed
        return pointed if self.view.tiles and isinstance(pointed, int) else None

    def flourish(self) -> list[Spot]:
        needs = Needs.of(self.view)
        undealt = not (self.view.dealt or needs.stock or needs.rows)
        deck = (
            stack(self.deck.inset(-3, -4), 20, self.deck.width) if undealt or needs.to_deal else []
        )
        if self._scored:
            return deck
        held_up = in_row(self._on_show()[0], self._middle.held_up, self._widest * 1.2, z=60)
        return [*deck, *(spot._replace(lit=True) for spot in held_up)]

    def _on_show(self) -> tuple[Area, Area]:
        """For the cards that are held up, and for an emblem beside them."""
        show, middle = self._stage.show, self._middle
        if middle.held_up and middle.emblem:
            return show.fitted(show.height * 2, show.height).split(min(show.height, show.width / 2))
        return show, show

    def pieces(self) -> Iterator[Piece]:
        yield from super().pieces()
        view, middle, facts = self.view, self._middle, self._facts.inset(6, 2)
        naming = any(tile.suit for tile in view.tiles)  # The old suit would look like a fifth.
        middle = replace(middle, suit="") if naming else middle
        seal = None if self._scored or middle.held_up else self._stage.seal
        if seal and middle.banner[0] and seal.y < self._stage.words.bottom:
            seal = seal.stack(self._stage.words.height + 4)[1] if seal.height > 190 else None
        if (middle.suit or middle.suit_as) and not (seal or self._scored):
            seal, facts = (
                facts.stack(min(64, facts.height / 2), 2)
                if facts.height > 80
                else facts.split(facts.width * 0.5, 4)
            )
        if (middle.suit or middle.suit_as) and seal:
            yield Seal(seal, middle.suit, middle.suit_as, self.faces)
        yield from self._the_facts(facts)
        if not self._scored:
            yield from self._in_the_middle()
        if middle.recalled and not view.ending:
            yield look.Recalled(self._recalled, middle.recalled_as, middle.recalled, self.faces)
        if view.poker and view.you is not None and view.you == self._foot:
            room = self.rooms[view.you].cards
            yield Caption(
                room.split(room.width * 0.78, 4)[1], view.poker.name, 22, theme.GOLD, serif=True
            )
        if view.you is not None and view.you == self._foot and view.marks:
            spots = self.spots(view.you, self.seat(view.you).cards)
            yield from geometry.marks_under(spots, dict(view.marks))

    def _in_the_middle(self) -> Iterator[Piece]:
        middle, on = self._middle, self._stage
        for zone in self._zones():
            if zone.seat is None and zone.shape == Shape.STACK:
                under = self.deck._replace(y=self.deck.bottom + 5, height=COUNT - 2)
                yield Caption(under, f"{len(self.held(zone))} left", 18)
                yield from () if self.held(zone) else [Slot(self.deck)]
        if (giver := self._from) is not None:
            whose = words.CARDS_OF.format(name=isolate(self.seat(giver).name))
            yield Caption(on.tiles.stack(_FROM)[0], whose, 26, theme.CREAM, serif=True)
        if self.view.tiles and not (len(self.view.tiles) == 1 and Needs.of(self.view).stock):
            return
        words_room, emblem = on.words, self._on_show()[1]
        if middle.emblem and Needs.of(self.view).pile:
            emblem, words_room = on.words.fitted(430, 120).split(min(120, on.words.height), 4)
        if middle.banner[0]:
            yield from self._the_banner(words_room, middle.banner[1])
        if middle.emblem:
            yield Emblem(emblem, middle.emblem)
        count = len(middle.faces) + bool(middle.rank)
        row = cells(on.show.fitted(min(on.show.height, 150) * 1.15 * count, 150), count, True)
        if middle.rank:
            yield Wanted(row.pop(1), middle.rank)
        for seat, cell in zip(middle.faces, row, strict=True):
            yield Face(cell, self.seat(seat).picture, self.seat(seat).color)

    def _the_facts(self, room: Area) -> Iterator[Piece]:
        view = self.view
        if view.advice and not view.hand:
            facts = self._middle.facts[1:][-1:] if room.height > 60 else ()  # Such as the tricks.
            advice, room = room.stack(room.height - 24 * len(facts))
            yield Caption(advice, view.advice, 18, theme.GOLD)
        else:
            facts = self._middle.facts
        tall = 46 if view.from_afar or len(facts) == 1 else 32
        lines = cells(room.fitted(room.width, tall * len(facts)), len(facts), across=False)
        for number, (fact, line) in enumerate(zip(facts, lines, strict=True)):
            size = (21 if number else 18) + 5 * view.from_afar
            yield Caption(line, fact, size, theme.CREAM if number else theme.MUTED, number > 0)

    def facts_height(self, look: float) -> float:
        needs = Needs.of(self.view)
        return (
            min(210, look * 0.36) if needs.stock or needs.pile or needs.rows or needs.tricks else 40
        )

    def draw_facts(self, painter: QPainter, room: Area, ratio: float) -> None:
        for each in look.in_the_band(self, room):
            if isinstance(each, Spot):
                sprites.draw_card(painter, each, self.faces, ratio)
            else:
                each.draw(painter, ratio)

    def notes(self) -> list[tuple[Area, str]]:
        middle = self._middle
        recalled = f"{middle.recalled_as}: {joined(card.name for card in middle.recalled)}."
        notes = [
            (
                self._facts,
                sentences([aloud.ruling_suit(self.view), *middle.facts]),
            ),
            *super().notes(),
        ]
        return [*notes, (self._recalled, recalled)] if middle.recalled else notes
