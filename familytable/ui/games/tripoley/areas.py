"""How Tripoley shares out the felt: with covered hands, with open ones, and for one person."""

from typing import NamedTuple

from familytable.ui.drawing.sprites import TALL
from familytable.ui.scene.geometry import A_FEW, LEAST, cells, is_upright
from familytable.ui.scene.pieces import Area

UNDER = 26  # The height of the words under a card.
LOW = 130  # A lower seat has its receipt beside its cards, and not under them.
_REMARK = 44  # Two small lines, or one large.
NOWHERE = Area(0, 0, 0, 0)
# On an upright felt the seats, the board and the run lie one under another, this tall.
BOARD, STRIP, BACKS, FACES, _HAND = 300, 150, 62, 230, 230


class Rooms(NamedTuple):
    seats: list[Area]  # Clockwise, from the bottom left.
    board: Area
    run: Area
    aside: Area  # For the hand that nobody holds.
    suits: Area = NOWHERE
    hand: Area = NOWHERE
    ribbon: Area = NOWHERE


def covered(felt: Area, count: int, from_afar: bool) -> Rooms:
    """Backs need little room, so the run has the whole width of the table.

    From afar the map of the suits is too small to read, and the run takes its place.
    """
    stacked = is_upright(felt) and count > A_FEW
    west, board, east, strip = upright(felt) if stacked else _three_columns(felt)
    suits, rest = felt.stack(strip.y - felt.y)[1].split(min(370, max(230, felt.width * 0.3)), 18)
    rest = felt.stack(strip.y - felt.y)[1] if from_afar else rest
    pile = (strip.height - UNDER) / TALL + 12
    run, aside = rest.split(rest.width - pile - 10, 10)
    if not stacked:
        west, east = (side._replace(height=board.height + 4) for side in (west, east))
    return Rooms(
        ring(west, east, count),
        board,
        run,
        aside.inset(2),
        NOWHERE if from_afar else suits.inset(4),
    )


def face_up(felt: Area, count: int, wide_aside: bool) -> Rooms:
    """Hands that can be read run down both sides."""
    west, board, east, strip = upright(felt) if is_upright(felt) else _three_columns(felt, 0.43)
    pile = (strip.height - UNDER) / TALL + 8
    aside, run = strip.split(strip.width * 0.48 if wide_aside else pile, 10)
    return Rooms(ring(west, east, count), board, run, aside)


def showdown(felt: Area, count: int) -> Rooms:
    """There is no run. A crowd's receipts take some of the board's width."""
    tight = felt.height / ((count + 1) // 2) < LOW
    west, board, east, strip = _three_columns(felt, 0.4 if tight else 0.48)
    if is_upright(felt):
        west, board, east, strip = upright(felt)
    remark, under = strip.stack(max(50, strip.height * 0.36), 2)
    return Rooms(ring(west, east, count), board, remark, under)


def ended(felt: Area, count: int) -> Rooms:
    """As at a showdown, with the winner's ribbon between the board and the heartbreak."""
    rooms, tall = showdown(felt, count), min(76, felt.height * 0.125)
    top = rooms.run.bottom - _REMARK - tall
    board = rooms.board._replace(height=top - 6 - rooms.board.y)
    ribbon, remark = rooms.run._replace(y=top, height=tall + _REMARK).stack(tall)
    return rooms._replace(board=board, run=remark, ribbon=ribbon)


def alone(felt: Area, count: int) -> Rooms:
    """Your hand along the bottom and your name beside it, with the others above that."""
    if is_upright(felt) and count > A_FEW:
        return _alone_upright(felt, count)
    west, rest = felt.split(felt.width * 0.255, 6)
    top, bottom = rest.stack(felt.height * 0.66, 4)
    hand, aside = bottom.split(bottom.width - felt.height * 0.18 - 14, 14)
    board, east = top.split(min(top.height * 1.4, top.width * 0.56), 12)
    run, suits = east.stack(east.height * 0.52, 8)
    others, own = west.stack(west.height - min(96, max(62, west.height / count)))
    seats = [own, *cells(others, count - 1, across=False)[::-1]]
    aside = aside.fitted(aside.width, aside.width * TALL + UNDER)
    return Rooms(seats, board, run.inset(2, 4), aside, suits.fitted(380, 170), hand)


def _alone_upright(felt: Area, count: int) -> Rooms:
    top, bottom = felt.stack(felt.height - _HAND, 4)
    west, board, east, strip = upright(top)
    hand, own = bottom.stack(bottom.height - 62, 2)
    hand, aside = hand.split(hand.width - 100, 14)
    suits, run = strip.split(260, 12)
    seats = [own.fitted(330, own.height), *ring(west, east, count - 1)]
    aside = aside.fitted(aside.width, aside.width * TALL + UNDER)
    return Rooms(seats, board, run.inset(2, 4), aside, suits.inset(4), hand)


def upright(felt: Area, strip: float = STRIP) -> tuple[Area, Area, Area, Area]:
    seats, rest = felt.stack(felt.height - BOARD - strip - 12, 4)
    west, east = seats.split(seats.width / 2)
    board, under = rest.stack(BOARD, 8)
    return west, board.fitted(BOARD * 1.42, BOARD), east, under


def upright_height(count: int, faces: bool, alone: bool = False, strip: int = STRIP) -> int:
    if count <= A_FEW and not faces:
        return LEAST[1]
    rows = (count - alone + 1) // 2
    return rows * (FACES if faces else BACKS) + BOARD + strip + 40 + _HAND * alone


def _three_columns(felt: Area, most: float = 0.48) -> tuple[Area, Area, Area, Area]:
    tall = min(felt.height - min(190, max(138, felt.height * 0.29)), felt.width * most / 1.3)
    wide = min(tall * 1.42, felt.width * most)
    west, rest = felt.split((felt.width - wide) / 2)
    middle, east = rest.split(wide)
    board, strip = middle.stack(tall, 12)
    return west, board, east, strip


def ring(west: Area, east: Area, count: int) -> list[Area]:
    left = (count + 1) // 2
    ring = cells(west, left, across=False)[::-1] + cells(east, count - left, across=False)
    return [cell.fitted(cell.width, west.height / left) for cell in ring]
