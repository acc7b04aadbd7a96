"""Tripoley on the felt: hands down both sides, the board in the middle, the run below it."""

from collections.abc import Iterator, Sequence

from PySide6.QtGui import QPainter

from familytable.controller.views import TableView
from familytable.engine.cards import COVERED, Card, by_suit
from familytable.engine.events import Place
from familytable.games.tripoley.presenter import Run
from familytable.games.tripoley.rules import BURIED, EXTRA, PLAYED
from familytable.ui.drawing.sprites import TALL, Spot
from familytable.ui.layouts import tripoley_board as board
from familytable.ui.scene.geometry import cells, fan, in_row, seat_room, spread
from familytable.ui.scene.layout import Layout
from familytable.ui.scene.pieces import Area, Caption, Heap, Indexes, Piece, Slot


class TripoleyLayout(Layout):
    @property
    def _run(self) -> Run:
        assert isinstance(self.view.center, Run)
        return self.view.center

    def arrangement(self, view: TableView) -> object:
        return super().arrangement(view), view.you

    def lay_out(self, felt: Area) -> None:
        below = min(172, max(138, felt.height * 0.26))
        wide = min((felt.height - below) * 1.42, felt.width * 0.48)
        west, rest = felt.split((felt.width - wide) / 2)
        middle, east = rest.split(wide)
        top, strip = middle.stack(middle.height - below, 10)
        self._board = top.fitted(wide, wide / 1.3).inset(2, 2)
        self.dishes = board.dishes(self._board)
        line, self._footnote = strip.stack(strip.height - 25, 5)
        self._width = line.height / TALL
        aside = line.width * 0.52 if self.view.all_face_up else self._width + 8
        self._aside, self._line = line.split(aside, 10)
        self.deck = line.fitted(self._width, line.height)
        self.middle = top
        self.dialog = self._line._replace(height=strip.height)
        self._seat(west, east)

    def _seat(self, west: Area, east: Area) -> None:
        """From the top left. One person among computers sits bottom left, with more room."""
        seats = [seat.seat for seat in self.view.seats]
        left, you = (len(seats) + 1) // 2, self.view.you
        alone = you in seats and left > 1
        first = seats.index(you) if alone and you is not None else 1 - left
        column = cells(west, left, across=False)
        if alone and left < 4:
            others, own = west.stack(west.height * (left - 1) / (left + 0.7))
            column = [*cells(others, left - 1, across=False), own]
        ring = column[::-1] + cells(east, len(seats) - left, across=False)
        self.rooms, self.crowded = {}, left > 2
        for seat, cell in zip(seats[first:] + seats[:first], ring, strict=True):
            if cell is not column[-1]:
                cell = cell.fitted(cell.width, west.height / left)
            cell = cell.inset(9, 6 if cell.height > 140 else 2)
            self.rooms[seat] = seat_room(cell, 260, tags_under=cell.height > 196)

    def draw_furniture(self, painter: QPainter, ratio: float) -> None:
        trays = {self.dishes[tray.key]: tray.label for tray in self.view.trays}
        board.draw_board(painter, self._board, trays)

    def draw_facts(self, painter: QPainter, room: Area, ratio: float) -> None:
        trays = self.view.trays
        size = min(room.height, room.width / len(trays) - 10)
        places = cells(room.fitted((size + 10) * len(trays), size), len(trays), True)
        for tray, place in zip(trays, places, strict=True):
            board.draw_dish(painter, dish := place.fitted(size, size), tray.label)
            Heap(dish, self.view.stakes.coin, tray.coins).draw(painter, ratio)

    def spots(self, place: Place, cards: Sequence[Card]) -> list[Spot]:
        if isinstance(place, int):
            room = self.rooms[place].cards
            if COVERED in cards:
                return fan(room, cards, 88)
            lift = min(14, room.height * 0.1)
            return [
                spot._replace(lit=True, y=spot.y - lift)
                if spot.card in self.seat(place).lit
                else spot
                for spot in spread(room.stack(lift)[1], by_suit(cards), 94)
            ]
        if place == PLAYED:
            if self._shown_in_line:
                return self._pile(cards[-1:], self._aside)
            run = self._run_showing()
            spots = self._run_spots(run)[: len(run)]
            return [s._replace(lit=s.card == run[-1], dim=s.card != run[-1]) for s in spots]
        if self._run.revealed or self.view.all_face_up:
            room = self._aside if self.view.all_face_up else self._line
            return spread(room, by_suit(cards), self._width)
        return self._pile([COVERED] * len(cards), self._aside)

    @property
    def _shown_in_line(self) -> bool:
        """At the end the buried hand is spread where the run lay, unless it has its own room."""
        return self._run.revealed and not self.view.all_face_up

    def _run_showing(self) -> list[Card]:
        return [card for _, card in self._run.cards][-3 if self.view.all_face_up else -6 :]

    def _pile(self, cards: Sequence[Card], room: Area) -> list[Spot]:
        center, width = room.center, self._width - 5
        return [
            Spot(card, center.x() + 2 - min(n, 4), center.y() + 3 - min(n, 4) * 1.3, width, z=n)
            for n, card in enumerate(cards)
        ]

    def _run_spots(self, run: Sequence[Card]) -> list[Spot]:
        """The run, and then the place of the card that would come next."""
        width, room = self._width, self._line
        wide = min(room.width, width * (2 + 0.62 * (len(run) - 1)) + 12)
        left = max(room.x, self._board.center.x() - wide / 2)
        cards, after = room._replace(x=left, width=wide).split(wide - width - 12, 12)
        return [*in_row(cards, run, width), Spot(COVERED, *after.center.toTuple(), width)]

    def flourish(self) -> list[Spot]:
        """The deck before a deal. A combination is shown, then goes back to its hand."""
        if not self.view.dealt:
            return self._pile([COVERED] * 5, self.deck)
        return in_row(self._line, self._run.held_up, self._width)

    def pieces(self) -> Iterator[Piece]:
        yield from super().pieces()
        view, run = self.view, self._run
        for tray in self.trays():
            yield Heap(self.dishes[tray.key], view.stakes.coin, tray.coins, tray.taken, tray.prize)
        aside, rest = self._footnote.split(self._aside.width + 4, 6)
        if self._shown_in_line:
            yield Caption(aside, "Last card", 15)
            yield Caption(rest, "The buried hand", 16)
        elif EXTRA in view.piles or BURIED in view.piles:
            yield Caption(aside, "Extra hand" if EXTRA in view.piles else "Buried", 15)
            if run.buried and not view.all_face_up:
                yield Indexes(rest, "Known to be buried", run.buried, self.faces)
            if run.stop:
                missing = self._run_spots(self._run_showing())[-1].rect
                yield Slot(Area.of(missing), run.stop.card, run.stop.words, self.faces)
