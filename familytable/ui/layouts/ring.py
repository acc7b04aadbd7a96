"""Hands that are held: the players in a ring, one of them at the foot, and the play between."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtGui import QPainter

from familytable.controller.views import TableView
from familytable.engine.cards import COVERED, Card
from familytable.engine.events import Place, Seat
from familytable.engine.zones import Shape
from familytable.kit.presenter import ZoneView
from familytable.ui.drawing import paint, sprites, theme
from familytable.ui.drawing.sprites import TALL, Spot
from familytable.ui.layouts.zones import ZoneLayout, stack
from familytable.ui.scene import geometry
from familytable.ui.scene.geometry import SeatRoom, by_suits, cells, fan, in_line, in_row, spread
from familytable.ui.scene.pieces import Area, Caption, Piece
from familytable.ui.scene.scores import Player
from familytable.words.aloud import sentences
from familytable.words.bidi import isolate, joined

_LIFT, _MARKS = 18, 27  # Over and under the hand at the foot.
_UPRIGHT = 680  # The height of a felt in large print.


def _faces_up(view: TableView) -> tuple[bool, bool]:
    """Whether the hand at the foot is to be read, and whether the others are."""
    all_open = view.all_face_up or view.open_hands
    return all_open or view.you is not None, all_open


class RingLayout(ZoneLayout):
    facts_share = 0.36, 210

    def arrangement(self, view: TableView) -> object:
        return super().arrangement(view), view.you, _faces_up(view)

    @property
    def play(self) -> Area:
        return self._center

    def upright_height(self) -> int:
        return _UPRIGHT

    def lay_out(self, felt: Area) -> None:
        seats = [seat.seat for seat in self.view.seats]
        first = seats.index(self.view.you) if self.view.you in seats else 0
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
        upper, south = felt.stack(felt.height - foot - 64 * upright - 4, 4)
        self._seat_foot(south, upright)
        head = min(104, upper.height * 0.26) if self._all_open else min(90, upper.height * 0.22)
        head = head if north or sides != 1 or upright else 0
        if upright:  # The corners and those at the head have lines of their own.
            corners, upper = upper.stack(84, 2)
            top, upper = upper.stack(head if north else 0, 4)
        crowded = self._all_open and sides > 1
        left, rest = upper.split(min(380, upper.width * (0.3 if upright or crowded else 0.24)), 6)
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
        self._lay_out_corner(corner)
        self._lay_out_center(center, west, north, east)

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

    def _lay_out_corner(self, corner: Area) -> None:
        self.dishes = {}
        for tray in self.view.trays:
            size = min(corner.height - 2, 104)
            corner, saucer = corner.split(corner.width - size - 6, 4)
            self.dishes[tray.key] = saucer.fitted(size, size)
        self._recalled = corner.inset(4, 1)

    def _lay_out_center(
        self, center: Area, west: Sequence[Seat], north: Sequence[Seat], east: Sequence[Seat]
    ) -> None:
        """Each seat's card lies toward it: in a line above, a line below, or at the sides."""
        self._sheet = self._banner = self._center = center
        self.dialog = center.fitted(520, 140)
        across = 5 if len(west) > 2 else 3
        width = min(124, (center.height - 22) / 2 / TALL, center.width / across / 1.2)
        self.deck = center.fitted(width, width * TALL)
        step, rise = width * 1.2, (width * TALL + 14) / 2
        at_a_side = {1: [(1, 0)], 2: [(1, 1), (1, -1)]}.get(len(west), [(1, 1), (2, 0), (1, -1)])
        offsets = {self._foot: (0.0, rise)} | dict.fromkeys(north, (0.0, -rise))
        for side, sitters in ((-1, west), (1, east)):
            for seat, (steps, rises) in zip(sitters, at_a_side, strict=False):
                offsets[seat] = side * steps * step, rises * rise
        self._toward = {
            seat: self.deck._replace(x=self.deck.x + x, y=self.deck.y + y)
            for seat, (x, y) in offsets.items()
        }

    def room_of(self, zone: ZoneView) -> tuple[Area, float]:
        width = self.deck.width
        if zone.seat is None:
            shared = [each for each in self._zones() if each.seat is None]
            line = self._center.fitted(self._center.width, width * TALL + 8)
            return cells(line, len(shared), across=True)[shared.index(zone)], width
        if zone.shape == Shape.TRICK:
            return self._toward[zone.seat], width
        if zone.shape == Shape.FAN:
            return self.rooms[zone.seat].cards, width
        return self._asides[zone.seat], 48

    def spots(self, place: Place, cards: Sequence[Card]) -> list[Spot]:
        if not isinstance(place, int):
            return super().spots(place, cards)
        room, choice = self.rooms[place].cards, self.view.choice
        if COVERED in cards:
            return fan(room.inset(4, 2), [COVERED] * len(cards), 88)
        if place == self._foot:
            lift, row = float(_LIFT), room.stack(_LIFT)[1]
            under = 6 if self.view.you is None else _MARKS
            spots = by_suits(row.stack(row.height - under)[0], cards, 150)
        else:
            lift = min(8, room.height / 12)
            spots = spread(room.stack(lift)[1], cards, 94)
        # The choice in a look belongs to the curtain, and not to the felt behind it.
        mine = choice if choice and choice.seat == place and not self.view.hand else None
        return geometry.as_chosen(spots, mine, lift)

    def flourish(self) -> list[Spot]:
        if not self.view.dealt:
            return stack(self.deck.inset(-3, -4), 20, self.deck.width)
        if self._scored:
            return []
        cards = self._center.stack(self._words_height, 4)[1].inset(12, 8)
        return [spot._replace(lit=True) for spot in in_row(cards, self._middle.held_up, 150, z=60)]

    @property
    def _words_height(self) -> float:
        return min(92, self._center.height * 0.33)

    def pieces(self) -> Iterator[Piece]:
        yield from super().pieces()
        view, middle = self.view, self._middle
        if middle.banner[0] and not self._scored:
            yield from self._the_banner(self._center.stack(self._words_height)[0], middle.banner[1])
        yield from self._the_facts(self._facts.inset(6, 2))
        if middle.recalled and not view.ending:
            yield _Recalled(self._recalled, middle.recalled_as, middle.recalled, self.faces)
        if view.you is not None and view.you == self._foot and view.marks:
            spots = self.spots(view.you, self.seat(view.you).cards)
            yield from geometry.marks_under(spots, dict(view.marks))

    def _the_facts(self, room: Area) -> Iterator[Piece]:
        if self.view.advice and not self.view.hand:
            yield Caption(room, self.view.advice, 18, theme.GOLD)
            return
        facts = self._middle.facts
        lines = cells(room.fitted(room.width, 32 * len(facts)), len(facts), across=False)
        for number, (fact, line) in enumerate(zip(facts, lines, strict=True)):
            yield Caption(line, fact, 21, theme.CREAM, True) if number else Caption(line, fact, 18)

    def draw_facts(self, painter: QPainter, room: Area, ratio: float) -> None:
        """The play so far, in its order, between the facts and the last trick."""
        facts, rest = room.split(room.width * 0.24, 6)
        play, recalled = rest.split(rest.width - facts.width - 6, 6)
        facts, standing = facts.stack(facts.height * 0.5)
        said = [
            f"{isolate(seat.name)}: {seat.status.words}" for seat in self.view.seats if seat.status
        ]
        pieces = [*self._the_facts(facts), Caption(standing, "\n".join(said), 17, theme.ROSE)]
        middle = self._middle
        if middle.recalled:
            area = recalled.fitted(recalled.width, 110)
            pieces.append(_Recalled(area, middle.recalled_as, middle.recalled, self.faces))
        assert self.view.hand
        seats = [seat.seat for seat in self.view.seats]
        after = seats.index(self.view.hand.seat)
        turns = {seat: turn for turn, seat in enumerate(seats[after:] + seats[:after])}
        zones = [zone for zone in self._zones() if zone.shape == Shape.TRICK or zone.seat is None]
        zones.sort(key=lambda zone: -1 if zone.seat is None else turns[zone.seat])
        played = [(z.seat, cards[-1]) for z in zones if (cards := self._held(z))]
        played = [(seat, card) for seat, card in played if card != COVERED]
        line, names = play.inset(0, 2).stack(play.height - 32, 3)
        for (seat, _), spot in zip(played, in_row(line, [c for _, c in played], 124), strict=True):
            sprites.draw_card(painter, spot, self.faces, ratio)
            if seat is not None:
                who, chip = self.seat(seat), names._replace(x=spot.rect.x(), width=spot.width)
                pieces.append(Player(chip, who.name, self.mark(seat), who.color))
        for piece in pieces:
            piece.draw(painter, ratio)

    def notes(self) -> list[tuple[Area, str]]:
        middle = self._middle
        recalled = f"{middle.recalled_as}: {joined(card.name for card in middle.recalled)}."
        notes = [(self._facts, sentences(middle.facts)), *super().notes()]
        return [*notes, (self._recalled, recalled)] if middle.recalled else notes


@dataclass(frozen=True)
class _Recalled(Piece):
    title: str
    cards: tuple[Card, ...]
    faces: sprites.Faces

    def draw(self, painter: QPainter, ratio: float) -> None:
        title, cards = self.area.fitted(self.area.width, 104).stack(20, 1)
        paint.text(painter, title.rect, self.title, 16, theme.MUTED)
        for spot in in_line(cards.inset(2, 2), self.cards, 54):
            sprites.draw_card(painter, spot._replace(dim=True), self.faces, ratio)
