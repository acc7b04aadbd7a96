"""Draws any game from its zones. A subclass seats the players, and gives each zone its room."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from itertools import groupby

from PySide6.QtCore import QPointF
from PySide6.QtGui import QBrush, QColor, QPainter, QRadialGradient

from familytable.controller import words
from familytable.controller.views import Beat, TableView
from familytable.engine.cards import ACE, COVERED, RANKS, Card
from familytable.engine.events import Call, Place
from familytable.engine.zones import Shape
from familytable.kit.display import Ending, Middle, ZoneView
from familytable.kit.poker import several
from familytable.night.stakes import signed
from familytable.ui.drawing import paint, theme
from familytable.ui.drawing.sprites import TALL, Faces, Spot
from familytable.ui.scene.geometry import cells, in_line, in_row
from familytable.ui.scene.layout import Layout
from familytable.ui.scene.pieces import Area, Caption, Heap, Piece, Slot
from familytable.ui.scene.scores import SHEET_LINE, Badge, Ribbon, ScoreSheet, Wager
from familytable.ui.scene.signs import Gap
from familytable.words.aloud import sentences
from familytable.words.bidi import isolate, joined
from familytable.words.formats import counted


def middle_of(view: TableView) -> Middle:
    assert isinstance(view.center, Middle)
    return view.center


class ZoneLayout(Layout):
    _sheet = Area(0, 0, 0, 0)  # For the score, when a hand for points is over.
    _banner = Area(0, 0, 0, 0)

    @abstractmethod
    def room_of(self, zone: ZoneView) -> tuple[Area, float]:
        """Where it lies, and how wide its cards may be."""

    def arrangement(self, view: TableView) -> object:
        return super().arrangement(view), [tray.key for tray in view.trays]

    @property
    def _middle(self) -> Middle:
        return middle_of(self.view)

    @property
    def _scored(self) -> Ending | None:
        ending = self.view.ending
        return ending if ending and ending.scores else None

    def _zones(self) -> list[ZoneView]:
        """Those on show. The score takes the place of any in the middle."""
        zones = (zone for zone in self.view.zones if zone.seat is None or zone.seat in self.rooms)
        return [zone for zone in zones if zone.seat is not None or not self._scored]

    def held(self, zone: ZoneView) -> Sequence[Card]:
        return self.cards().get(zone.place, ())

    def spots(self, place: Place, cards: Sequence[Card]) -> list[Spot]:
        zone = next((zone for zone in self._zones() if zone.place == place), None)
        if not zone:
            return []
        room, width = self.room_of(zone)
        match zone.shape:
            case Shape.STACK:
                return stack(room, len(cards), width)
            case Shape.TRICK:
                return _tossed(room, cards, zone.lit)
            case Shape.PILE:
                return _piled(room, cards, width)
            case Shape.SETS:
                return _in_sets(room, cards, width)
            case Shape.RUN:
                return in_a_run(room, cards, zone, width)
            case Shape.SLOTS:
                spots = in_row(room, cards, width, len(zone.slots))
                return [s._replace(lit=s is spots[-1], dim=s is not spots[-1]) for s in spots]
        return self._row(zone, cards)

    def _row(self, zone: ZoneView, cards: Sequence[Card]) -> list[Spot]:
        """With space above, for a card that is lit to rise into."""
        room, width = self.room_of(zone)
        lift = min(8, room.height * 0.06)
        room = room.stack(lift)[1].inset(self._margin(zone))
        slots = len(zone.slots)
        spots = in_row(room, cards, width, slots) if slots else in_line(room, cards, width)
        lit = self.seat(zone.place).lit if isinstance(zone.place, int) else zone.lit
        return [
            spot._replace(
                lit=spot.card in lit, dim=zone.resting, y=spot.y - lift * (spot.card in lit)
            )
            for spot in spots
        ]

    def _margin(self, zone: ZoneView) -> float:
        """On each side of a row, for its wager and its note."""
        room, _ = self.room_of(zone)
        return min(96, room.width * 0.24, room.height * 1.3) if zone.note or zone.wager else 0

    def pieces(self) -> Iterator[Piece]:
        yield from super().pieces()
        for tray in self.trays():
            dish = self.dishes[tray.key]
            yield Heap(dish, self.view.stakes.coin, tray.coins, title=tray.label.words)
        for zone in self._zones():
            if zone.shape == Shape.SLOTS:
                yield from self._numbered(zone)
            elif zone.shape == Shape.ROW:
                yield from self._round_a_row(zone)
            elif zone.shape == Shape.RUN:
                room, width = self.room_of(zone)
                yield from gaps_of(room, zone, width, self.faces)
        if ending := self._scored:
            yield from self._the_score(ending)

    def _numbered(self, zone: ZoneView) -> Iterator[Piece]:
        (room, width), turned = self.room_of(zone), len(self.held(zone))
        slots = in_row(room, [COVERED] * len(zone.slots), width)
        step = slots[1].x - slots[0].x if slots[1:] else width
        for place, (number, slot) in enumerate(zip(zone.slots, slots, strict=True), start=1):
            area = Area.of(slot.rect)
            if step >= area.width and place > turned:
                yield Slot(area)
            under = Area(area.x, area.bottom + 4, min(step, area.width), 20)
            now, size = place == turned, min(18, step * 0.66)
            yield Caption(under, number, size, theme.GOLD if now else theme.MUTED, serif=now)

    def _round_a_row(self, zone: ZoneView) -> Iterator[Piece]:
        if not (cards := self.held(zone) or [COVERED] * len(zone.slots)):
            return
        spots = self._row(zone, cards)
        if not self.held(zone):
            yield from (Slot(Area.of(spot.rect)) for spot in spots)
        room, margin = self.room_of(zone)[0].inset(0, 1), self._margin(zone)
        gap = margin * 0.1
        if zone.wager:
            area = room._replace(x=spots[0].rect.left() - margin, width=margin - gap)
            yield Wager(area.fitted(72, 90), self.view.stakes.coin, zone.wager)
        if zone.note:
            area = room._replace(x=spots[-1].rect.right() + gap, width=margin - gap)
            yield Badge(area, zone.note, lit=zone.place == self.view.pointed)

    def _the_score(self, ending: Ending) -> Iterator[Piece]:
        scores = [(self.seat(each.seat), each) for each in ending.scores if each.seat in self.rooms]
        ribbon = min(60, self._sheet.height * 0.2) if ending.winners else 0
        room = self._sheet.fitted(480, SHEET_LINE * len(scores) + 36 + ribbon)
        top, sheet = room.stack(ribbon, 4)
        if ribbon:
            yield Ribbon(top, ending.headline)
        lines = ((who.name, who.picture, who.color, each.hand, each.total) for who, each in scores)
        yield ScoreSheet(sheet.inset(10), tuple(lines))

    def _the_banner(self, room: Area, under: str) -> Iterator[Piece]:
        head, sub = room.stack(room.height * (0.6 if len(under) < 50 else 0.36))
        yield Caption(head, self._middle.banner[0], 38, theme.CREAM, serif=True)
        color = theme.GOLD if under == self.view.advice else theme.MUTED
        yield Caption(
            sub.stack(min(sub.height, 50 if len(under) < 50 else 90))[0], under, 20, color
        )

    def draw_furniture(self, painter: QPainter, ratio: float) -> None:
        for dish in self.dishes.values():
            draw_saucer(painter, dish)

    def notes(self) -> list[tuple[Area, str]]:
        notes = [(self._banner, sentences(self._middle.banner))]
        notes += [(self.room_of(zone)[0], self._told(zone)) for zone in self._zones()]
        if ending := self._scored:
            lines = (
                words.SCORE_TOLD.format(
                    name=isolate(self.seat(each.seat).name),
                    hand=signed(each.hand),
                    total=each.total,
                )
                for each in ending.scores
                if each.seat in self.rooms
            )
            notes.append((self._sheet, sentences(lines)))
        return [note for note in notes if note[1]]

    def _told(self, zone: ZoneView) -> str:
        """A hand's own cards are read with its seat, and those of a stack are never shown."""
        cards = [] if isinstance(zone.place, int) else self.held(zone)
        match zone.shape:
            case Shape.STACK:
                facts = [counted(len(cards), "card")] * (zone.seat is None)
            case Shape.SETS:
                facts = list(dict.fromkeys(several(RANKS[card.rank]) for card in cards))
            case Shape.RUN:
                facts = []
            case _:
                shown = cards[-1:] if zone.shape == Shape.PILE else cards
                facts = [card.name for card in shown if card != COVERED]
        facts += [zone.note.words] if zone.note else []
        if zone.wager:
            facts.append(words.WAGER_TOLD.format(coins=self.view.stakes.coins(zone.wager)))
        whose = [] if zone.seat is None else [isolate(self.seat(zone.seat).name)]
        return f"{', '.join(filter(None, [zone.title, *whose]))}: {joined(facts)}." if facts else ""

    def caption(self, view: TableView, beat: Beat) -> str:
        head, under = middle_of(view).banner
        return (
            under if isinstance(next(iter(beat.events), None), Call) and head == beat.words else ""
        )


def stack(room: Area, count: int, widest: float) -> list[Spot]:
    """Face down, and thicker for every few cards."""
    center, width = room.center, min(widest, room.height / TALL - 5, room.width - 6)
    rises = (min(number // 4, 4) for number in range(count))
    return [
        Spot(COVERED, center.x() + 2 - rise, center.y() + 3 - rise * 1.3, width, z=number)
        for number, rise in enumerate(rises)
    ]


def _tossed(room: Area, cards: Sequence[Card], lit: Sequence[Card]) -> list[Spot]:
    """One card lies straight. Any more lie a little askew under it."""
    center, turns = room.center, (0, -4, 4, -2, 2)
    return [
        Spot(card, center.x() + turn, center.y(), room.width, turn, 20 - number, card in lit)
        for number, card in enumerate(cards)
        for turn in [turns[number % len(turns)]]
    ]


def _piled(room: Area, cards: Sequence[Card], widest: float) -> list[Spot]:
    """Each stays as it fell, and the deepest are squared up out of sight."""
    center, width = room.center, min(widest, room.height / TALL, room.width)
    turns = (0, -4, 3, -2, 5, -3, 2)
    return [
        Spot(card, center.x(), center.y(), width, turns[number % len(turns)], number)
        for number, card in [*enumerate(cards)][-3:]
    ]


def _in_sets(room: Area, cards: Sequence[Card], widest: float) -> list[Spot]:
    """Each is a little fan of two, and the earliest go under the others when the room is full."""
    width = min(widest, (room.height - 12) / TALL, (room.width - 8) / 1.3)
    most = max(1, int(room.width // (width * 1.4 + 4)))
    sets = [[*same][-2:] for _, same in groupby(cards, key=lambda card: card.rank)][-most:]
    line = cells(room.fitted(len(sets) * (width * 1.4 + 4), room.height), len(sets), across=True)
    return [
        Spot(
            card,
            cell.center.x() + side * width * 0.11,
            room.bottom - width * TALL / 2 - 6,
            width,
            side * 4,
            side,
        )
        for pair, cell in zip(sets, line, strict=True)
        for side, card in zip((-1, 1), pair, strict=True)
    ]


def _run(room: Area, widest: float) -> dict[int, Spot]:
    """A place for each rank, from the Ace."""
    width = min(widest, room.height / TALL, room.width / 13 - 1.5)
    spots = in_row(room, [COVERED] * 13, width)
    return dict(zip([ACE, *range(2, ACE)], spots, strict=True))


def in_a_run(room: Area, cards: Sequence[Card], zone: ZoneView, widest: float) -> list[Spot]:
    places = _run(room, widest)
    return [
        places[card.rank]._replace(card=card, lit=card in zone.lit, dim=zone.resting)
        for card in cards
    ]


def gaps_of(room: Area, zone: ZoneView, widest: float, faces: Faces) -> Iterator[Gap]:
    for rank in zone.wanted:
        yield Gap(Area.of(_run(room, widest)[rank].rect), Card(rank, zone.suit), faces)


def draw_saucer(painter: QPainter, area: Area) -> None:
    rect, wide = paint.grown(area.rect, -3), area.width
    paint.shadow(painter, rect, wide / 2, 7)
    paint.pill(painter, rect, "#f7f1e1", "#c9a24a", 1.5)
    paint.pill(painter, paint.grown(rect, -wide * 0.035), None, "#2f5596", wide * 0.022)
    painter.save()
    painter.translate(rect.center())
    for petal in range(36):
        painter.rotate(10)
        dot = paint.around(QPointF(0, -wide * 0.405), wide * (0.028 if petal % 2 else 0.014))
        paint.pill(painter, dot, "#5c7fb8")
    painter.restore()
    well = paint.grown(rect, -wide * 0.115)
    glaze = QRadialGradient(well.center() + QPointF(0, wide * 0.04), wide * 0.42)
    glaze.setStops([(0.6, QColor("#f1e9d4")), (1, QColor("#c4b795"))])
    paint.pill(painter, well, QBrush(glaze), "#ffffff", 1.2)
