"""Where things lie: a seat within its share of the felt, and cards within their room."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, pairwise, zip_longest
from typing import NamedTuple

from familytable.controller.views import Choice
from familytable.engine.cards import Card
from familytable.kit.display import Sorting
from familytable.ui.drawing.sprites import TALL, TILE, Spot
from familytable.ui.drawing.theme import TARGET
from familytable.ui.scene.pieces import Area, Mark

INDEX = 0.46  # How much of a card's width must show for its index to be read.
FINGER = 40  # And how many pixels, for it to be tapped without care.
LEAST = 1024, 450  # The smallest felt for the usual layouts.
NARROWEST, A_FEW = 620, 4  # In large print, and the seats that still fit round a board there.


def is_upright(felt: Area) -> bool:
    """Large print leaves it narrow, and it scrolls."""
    return felt.width < LEAST[0] - 80


class SeatRoom(NamedTuple):
    cards: Area
    plate: Area
    tags: Area


def seat_room(cell: Area, tallest_cards: float, tags_under: bool) -> SeatRoom:
    """Cards above a plate, with the tags under it or beside it."""
    plate_height = 54 if cell.height >= 150 else TARGET
    rest = plate_height + (32 if tags_under else 0)
    gap = 6 if cell.height >= 120 else 2
    cell = cell.fitted(cell.width, tallest_cards + gap + rest)
    cards, below = cell.stack(cell.height - rest - gap, gap)
    line, tags = below.stack(plate_height, 6)
    plate = line.fitted(250, plate_height)
    if tags_under:
        return SeatRoom(cards, plate, tags)
    # The plate stays under the middle of the cards for as long as the tags have room.
    wide = max(76, min(104, line.right - plate.right - 4))
    width = min(plate.width, line.width - wide - 4)
    plate = plate._replace(x=min(plate.x, line.right - wide - 4 - width), width=width)
    return SeatRoom(cards, plate, plate._replace(x=plate.right + 4, width=wide))


def seat_with_backs(cell: Area) -> SeatRoom:
    """Covered cards and tags above a plate, or all three in a line where the cell is low."""
    if cell.height < 96:
        cards, rest = cell.fitted(cell.width, 46 if cell.width < 300 else 54).split(28, 3)
        return SeatRoom(cards, *rest.split(rest.width - 70, 1))
    cell = cell.fitted(330, 200)
    above, plate = cell.stack(cell.height - (54 if cell.height >= 130 else TARGET) - 5, 5)
    cards, tags = above.split(above.width - 88, 2)
    return SeatRoom(cards, plate, tags)


def seat_beside(cell: Area, cards: Area) -> SeatRoom:
    """For cards that lie elsewhere."""
    if cell.height < 92:
        return SeatRoom(cards, *cell.fitted(cell.width, 54).split(cell.width - 74, 2))
    return SeatRoom(cards, *cell.fitted(330, 88).stack(54, 6))


def cells(band: Area, count: int, across: bool) -> list[Area]:
    """A band of the felt in equal shares, left to right or top to bottom."""
    if across:
        width = band.width / max(1, count)
        return [Area(band.x + n * width, band.y, width, band.height) for n in range(count)]
    height = band.height / max(1, count)
    return [Area(band.x, band.y + n * height, band.width, height) for n in range(count)]


def in_row(
    room: Area, cards: Sequence[Card], width: float, slots: int = 0, z: float = 0
) -> list[Spot]:
    """Side by side in the middle of `room`, overlapping only if they must."""
    slots = slots or len(cards)
    width = min(width, room.height / TALL, room.width)
    step = min(width * 1.07, (room.width - width) / max(1, slots - 1))
    first = room.center.x() - step * (slots - 1) / 2
    return [
        Spot(card, first + n * step, room.center.y(), width, z=z + n)
        for n, card in enumerate(cards)
    ]


def spread(room: Area, cards: Sequence[Card], widest: float) -> list[Spot]:
    """Face up and as large as can be with every index showing, in up to three rows.

    Where whole cards would be too small to read, each is a tile with its index alone.
    """
    if not cards:
        return []
    rows = max((1, 2, 3), key=lambda rows: _width_in(room, len(cards), rows, widest) / rows**0.1)
    in_rows, tiles = _in_rows(room, cards, rows, widest), _tiles(room, cards)
    return tiles if tiles[0].width * 0.9 > in_rows[0].width else in_rows


def to_tap(room: Area, cards: Sequence[Card], widest: float) -> list[Spot]:
    """As `spread` has them, unless another way leaves more of each card for a finger."""
    if len(cards) < 2:
        return spread(room, cards, widest)
    ways = [_in_rows(room, cards, rows, widest) for rows in (2, 3) if rows < len(cards)]
    ways = [spread(room, cards, widest), *ways, _tiles(room, cards)]
    return max(ways, key=lambda spots: min(FINGER, reach(spots)))


def reach(spots: Sequence[Spot]) -> float:
    """The narrowest way across what shows of any of these cards."""
    gaps = [after.y - spot.y or after.x - spot.x for spot, after in pairwise(spots)]
    return min([spots[0].width, spots[0].rect.height(), *gaps])


def _width_in(room: Area, count: int, rows: int, widest: float) -> float:
    across = room.width / (1 + INDEX * (math.ceil(count / rows) - 1))
    return min(widest, across, room.height / TALL / (1 + 0.68 * (rows - 1)))


def _in_rows(room: Area, cards: Sequence[Card], rows: int, widest: float) -> list[Spot]:
    width, each = _width_in(room, len(cards), rows, widest), math.ceil(len(cards) / rows)
    spots = []
    for number in range(rows):
        y = room.bottom - width * TALL * (1 + 0.68 * (rows - 1 - number))
        line = Area(room.x, y, room.width, width * TALL)
        spots += in_row(line, cards[number * each :][:each], width, z=number * each)
    return spots


def in_line(room: Area, cards: Sequence[Card], widest: float) -> list[Spot]:
    """As `spread` has them, but in one row, so that they are read in their order."""
    width = min(widest, room.width / (1 + INDEX * (len(cards) - 1)), room.height / TALL)
    tiles = _tiles(room, cards, most_rows=1)
    if tiles[0].width * 0.9 > width:
        return [tile._replace(y=room.center.y()) for tile in tiles]
    return in_row(room, cards, width)


def _tiles(room: Area, cards: Sequence[Card], most_rows: int = 3) -> list[Spot]:
    def step_in(rows: int) -> float:
        return min(56, room.width / math.ceil(len(cards) / rows), room.height / rows / TILE)

    rows = max(range(1, most_rows + 1), key=step_in)
    step, each = step_in(rows), math.ceil(len(cards) / rows)
    left, top = room.center.x() - step * (each - 1) / 2, room.bottom - step * TILE * (rows - 0.5)
    return [
        Spot(card, left + n % each * step, top + n // each * step * TILE, step - 2, z=n, tile=True)
        for n, card in enumerate(cards)
    ]


def showing(row: Sequence[Spot]) -> Iterator[tuple[Spot, Area]]:
    """Each card of a row, with the part of it that the next leaves uncovered."""
    for spot, after in zip_longest(row, row[1:]):
        wide = min(spot.width, after.x - spot.x) if after else spot.width
        yield spot, Area.of(spot.rect)._replace(width=wide)


def marks_under(row: Sequence[Spot], marks: Mapping[Card, str]) -> Iterator[Mark]:
    """Marks are as wide as their cards, until the closest two would meet."""
    top = max((spot.rect.bottom() for spot in row), default=0) + 3
    marked = [(spot, part) for spot, part in showing(row) if spot.card in marks]
    gaps = [after.x - part.x - 2 for (_, part), (_, after) in pairwise(marked)]
    for spot, part in marked:
        wide = min([spot.width, *gaps])
        yield Mark(Area(part.x, top, wide, 23), marks[spot.card])


def as_chosen(spots: Sequence[Spot], choice: Choice | None, lift: float) -> list[Spot]:
    """Cards that have been picked rise, and those that cannot be played are dimmed."""
    lifted, dimmed = (choice.lifted, choice.dimmed) if choice else ((), ())
    return [
        spot._replace(lit=True, y=spot.y - lift)
        if spot.card in lifted
        else spot._replace(barred=spot.card in dimmed)
        for spot in spots
    ]


def by_suits(room: Area, cards: Sequence[Card], widest: float, sorting: Sorting) -> list[Spot]:
    """A sorted hand in one row, in a little fan for each suit, or whatever it is sorted by."""
    if not cards:
        return []
    joins = [fan == before for before, fan in pairwise(map(sorting.fan_of, cards))]
    joined, gaps = joins.count(True), joins.count(False)
    least = 1.14 if gaps < 5 else 0.66  # Of a width, from one little fan to the next.
    width = min(widest, room.height / TALL, room.width / (1.14 + least * gaps + 0.4 * joined))
    apart = min(width * 1.14, (room.width - width * (1 + 0.4 * joined)) / max(1, gaps))
    spare = room.width - width - gaps * apart
    step = min(width * (0.6 if gaps < 5 else 0.4), spare / max(1, joined))
    first = room.x + (spare - step * joined + width) / 2
    places = accumulate((step if join else apart for join in joins), initial=first)
    return [
        Spot(card, x, room.center.y(), width, z=number)
        for number, (card, x) in enumerate(zip(cards, places, strict=True))
    ]


def fan(room: Area, cards: Sequence[Card], widest: float) -> list[Spot]:
    """Held in an arc, or in a flat row where the room is low."""
    if room.height < 76:
        return in_row(
            room.fitted(len(cards) * 16 + 40, room.height), cards, min(widest, room.width - 6)
        )
    width = min(widest, room.height / TALL / 1.16, room.width * 0.42)
    last = max(1, len(cards) - 1)
    step, turn = min(width * 0.24, (room.width - width * 1.5) / last), min(3.4, 26 / last)
    top = room.bottom - width * TALL * 0.645
    spots = []
    for number, card in enumerate(cards):
        out = number - (len(cards) - 1) / 2
        y = top + width * 0.11 * (out * turn / 13) ** 2
        spots.append(Spot(card, room.center.x() + out * step, y, width, out * turn, number))
    return spots
