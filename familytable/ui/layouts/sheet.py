"""A real deck on the score pad: the paper, and beside it the keys, or else whose deal it is."""

from collections.abc import Iterator, Sequence
from math import ceil

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from familytable.controller import words
from familytable.controller.commands import Command
from familytable.controller.views import Entered, Sheet, TableView
from familytable.engine.cards import Card
from familytable.engine.events import Place
from familytable.kit.pad import Cell, Pad
from familytable.night.stakes import money
from familytable.ui.drawing import theme
from familytable.ui.drawing.sprites import Spot
from familytable.ui.scene import paper
from familytable.ui.scene.geometry import SeatRoom, cells, is_upright
from familytable.ui.scene.layout import Layout
from familytable.ui.scene.paper import figure
from familytable.ui.scene.pieces import Area, Caption, Piece
from familytable.ui.scene.scores import Ribbon
from familytable.ui.scene.signs import Face
from familytable.words.bidi import isolate

_BAND, _HEADING, _NOTE, _LINE, _TOTAL, _MARGIN = 32, 76, 18, 38, 58, 54
_MOST_LINES = 9  # A larger window has larger writing.
_WIDEST, _KEYS, _TALLEST_KEYS = 1240, 400, 470
_UPRIGHT_PAPER, _LOW_HEADING, _KEY = 330, 44, 38


class SheetLayout(Layout):
    narrowest = 490

    @property
    def sheet(self) -> Sheet:
        assert self.view.sheet
        return self.view.sheet

    def arrangement(self, view: TableView) -> object:
        return (
            view.sheet and [column.places for column in view.sheet.columns],
            view.for_coins,
            _rows(view),
        )

    def upright_height(self) -> int:
        return _UPRIGHT_PAPER + _rows(self.view) * _KEY + 60

    def lay_out(self, felt: Area) -> None:
        felt = felt.inset(8, 4).fitted(_WIDEST, felt.height)
        self._upright = is_upright(felt.inset(-8))
        keys = _rows(self.view) * _KEY + 14
        if self._upright and self.sheet.bank:  # The keys are by the stacks, which they change.
            side, self.middle = felt.stack(keys, 8)
        elif self._upright:
            self.middle, side = felt.stack(felt.height - keys - 8, 8)
        else:
            self.middle, side = felt.split(felt.width - max(_KEYS, felt.width * 0.38) - 18, 18)
        self.deck, self.dialog = self.middle, side.fitted(side.width, _TALLEST_KEYS)
        self._band, rest = self.middle.stack(_BAND)
        rest = rest._replace(height=rest.height - 8)
        self._columns = cells(rest.split(_MARGIN)[1], len(self.sheet.columns), across=True)
        tall = _LOW_HEADING if self._upright else _HEADING
        head, rest = rest.stack(tall + _NOTE * self._has_notes, 5 * self._upright)
        if self._upright:  # So little is in sight that the totals stay with their names.
            self._totals, body = rest.stack(_TOTAL - 8, 2)
        else:
            body, self._totals = rest.stack(rest.height - _TOTAL - 2, 2)
        self._lines = cells(body, max(2, min(_MOST_LINES, int(body.height // _LINE))), across=False)
        self._pen = min(42, self._lines[0].height * 0.8)
        self.rooms, self.dishes = {}, {tray.key: head.split(_MARGIN)[0] for tray in self.view.trays}
        for column, area in zip(self.sheet.columns, self._columns, strict=True):
            shares = cells(area.stack(head.height)[0], len(column.places), across=True)
            for place, share in zip(column.places, shares, strict=True):
                if isinstance(place, int):
                    self.rooms[place] = SeatRoom(share, share, share)
                else:
                    self.dishes[place] = share

    @property
    def play(self) -> Area:
        return self._totals._replace(y=self._totals.y - 14)

    def draw_furniture(self, painter: QPainter, ratio: float) -> None:
        paper.draw_paper(painter, self.middle, self._band, self._lines, self._columns, self._totals)

    def spots(self, place: Place, cards: Sequence[Card]) -> list[Spot]:
        return []

    def pieces(self) -> Iterator[Piece]:
        view, sheet = self.view, self.sheet
        title = sheet.goal or words.THE_BANK
        yield Caption(self._band.inset(10, 1), title, 21, theme.CREAM, serif=True)
        yield from self._headings()
        shown = self._shown()
        if (carried := self._carried(shown)) is not None:
            yield paper.Figures(
                self._lines[0], _MARGIN, "…", carried, self._pen * 0.85, paper.FAINT
            )
        for area, line in shown:
            figures = tuple(figure(count, sheet.bank) for count in line.cells)
            yield paper.Figures(area, _MARGIN, f"{line.number:,}", figures, self._pen)
        if self._is_writing:
            yield self._writing(self._next_line(shown))
        totals = tuple(figure(column.total) for column in sheet.columns)
        leads = tuple(number for number, column in enumerate(sheet.columns) if column.leads)
        label = words.HOLDS if sheet.bank else words.TOTAL
        yield paper.Figures(self._totals, _MARGIN, label, totals, 48, theme.INK, leads)
        if not (view.pad or self._upright):
            yield from self._beside()

    def notes(self) -> list[tuple[Area, str]]:
        told = [(self._band, self.sheet.goal or words.THE_BANK)]
        for area, line in self._shown():
            number = f"{words.PAYMENT if self.sheet.bank else words.HAND} {line.number}"
            told.append((area, f"{number}: {self._told(line.cells)}"))
        totals = self._told([column.total for column in self.sheet.columns])
        return [*told, (self._totals, f"{words.TOTAL}: {totals}")]

    def pressed(self, point: QPointF) -> Command | None:
        """A line is corrected, and a number on the line that is being written is asked for."""
        shown, pad = self._shown(), self.view.pad
        if pad and self._is_writing and self._next_line(shown).rect.contains(point):
            for column, area in zip(self.sheet.columns, self._columns, strict=True):
                if area.rect.contains(point):
                    own = (cell for cell in pad.cells if column.places[0] in cell.seats)
                    return next((cell.command for cell in own), None)
        return next((line.press for area, line in shown if area.rect.contains(point)), None)

    @property
    def _has_notes(self) -> bool:
        return bool(self.view.stakes.cents) if self.sheet.bank else self.view.for_coins

    @property
    def _is_writing(self) -> bool:
        return bool(self.view.pad) and not self.sheet.bank

    def _shown(self) -> list[tuple[Area, Entered]]:
        """The latest lines. If there are more, the first of the paper's carries them over."""
        lines, room = self.sheet.lines, self._lines[: len(self._lines) - self._is_writing]
        if lines and lines[-1].number > min(len(room), len(lines)):
            room = room[1:]
        return list(zip(room, lines[max(0, len(lines) - len(room)) :], strict=False))

    def _carried(self, shown: list[tuple[Area, Entered]]) -> tuple[str, ...] | None:
        if not self.sheet.lines or (shown and shown[0][1].number == 1):
            return None
        return tuple(
            figure(column.total - sum(line.cells[number] or 0 for _, line in shown))
            if column.total is not None
            else ""
            for number, column in enumerate(self.sheet.columns)
        )

    def _next_line(self, shown: list[tuple[Area, Entered]]) -> Area:
        if shown:
            return self._lines[self._lines.index(shown[-1][0]) + 1]
        return self._lines[bool(self.sheet.lines)]

    def _writing(self, area: Area) -> Piece:
        pad, sheet = self.view.pad, self.sheet
        assert pad
        by_seat: dict[Place, Cell] = {seat: cell for cell in pad.cells for seat in cell.seats}
        own = [by_seat.get(column.places[0]) for column in sheet.columns]
        number = sheet.lines[-1].number + 1 if sheet.lines else 1
        return paper.Figures(
            *(
                area,
                _MARGIN,
                f"{number:,}",
                tuple(cell.words if cell else "" for cell in own),
                self._pen,
            ),
            ink=theme.RED if pad.problem else paper.PEN,
            lit=tuple(number for number, cell in enumerate(own) if cell and cell.asked),
        )

    def _headings(self) -> Iterator[Piece]:
        view, bank = self.view, self.sheet.bank
        asked = [cell.seats for cell in (view.pad.cells if view.pad else ()) if cell.asked]
        for column in self.sheet.columns:
            for number in (place for place in column.places if isinstance(place, int)):
                seat = self.seat(number)
                note = money(seat.stack * view.stakes.cents) if bank else seat.holds
                yield paper.Heading(
                    *(self.rooms[number].plate, seat.name, seat.picture, seat.color),
                    note=note if self._has_notes else "",
                    games=column.games,
                    away=seat.away,
                    lit=any(number in seats for seats in asked),
                )
        for tray in self.trays():
            if bank or tray.coins:
                name = tray.label.words if bank else f"{tray.coins:,}"
                yield paper.Pot(self.dishes[tray.key], view.stakes.coin, tray.coins, name)

    def _beside(self) -> Iterator[Piece]:
        room, ending = self.dialog.fitted(520, 340), self.view.ending
        if ending and ending.winners:
            ribbon, room = room.stack(76, 12)
            yield Ribbon(ribbon, ending.headline)
            winners = [self.seat(seat) for seat in ending.winners if seat in self.rooms]
            line = room.fitted(190 * len(winners), 180)
            for who, cell in zip(winners, cells(line, len(winners), across=True), strict=True):
                yield Face(cell.inset(4), who.picture, who.color)
        elif (dealer := self.sheet.dealer) in self.rooms and dealer is not None:
            seat = self.seat(dealer)
            deals = words.DEALING.format(name=isolate(seat.name))
            yield paper.Dealer(
                room.fitted(520, 250), deals, self.sheet.reminder, seat.picture, seat.color
            )

    def _told(self, counts: Sequence[int | None]) -> str:
        names: dict[Place, str] = {tray.key: tray.label.words for tray in self.view.trays}
        names |= {seat.seat: isolate(seat.name) for seat in self.view.seats}
        return ", ".join(
            f"{' and '.join(names[place] for place in column.places)} {figure(count)}"
            for column, count in zip(self.sheet.columns, counts, strict=True)
            if count is not None
        )


def across(pad: Pad) -> int:
    """How many keys go in a row. Large print leaves room for few rows, and so they are long."""
    keys = len(pad.rows[1].keys)
    return min(keys, min(9, pad.across * 2) if theme.large_print() else pad.across)


def _rows(view: TableView) -> int:
    """Of keys, where the paper has to make room for them."""
    pad = view.pad if theme.large_print() else None
    return ceil(len(pad.rows[1].keys) / across(pad)) if pad else 0
