"""A hand's `scored` key, to its marks and back."""

from collections.abc import Callable, Sequence

from familytable.engine.events import Seat
from familytable.engine.refusal import Refusal, at, quoted
from familytable.kit.pad import Ended, Left, Mark, Paid, Scored, Sold, Won
from familytable.record.shape import Loose, ScoredShape


def read_points(scored: ScoredShape, seat: Callable[[str], Seat]) -> Scored:
    _check_keys(scored, "points", ("left", "sold", "trays", "paid", "out"))
    points: dict[Seat, int] = {}
    with at("points"):
        for name, count in (scored.points or {}).items():
            if seat(name) in points:
                raise Refusal(f"{quoted(name)} is written twice")
            points[seat(name)] = count
    with at("by"):
        by = None if scored.by is None else seat(scored.by)
    return Scored(tuple(sorted(points.items())), by)


def _check_keys(scored: ScoredShape, needed: str, foreign: Sequence[str]) -> None:
    with at("scored"):
        for key in foreign:
            if getattr(scored, key) not in (None, {}, []):
                raise Refusal(f'a hand of this game has "{needed}", and no "{key}"')
        if getattr(scored, needed) is None:
            raise Refusal(f'missing key "{needed}"')


def read_marks(
    scored: ScoredShape, seat: Callable[[str], Seat], tray: Callable[[str], str]
) -> tuple[Mark, ...]:
    _check_keys(scored, "left", ("points", "by"))
    marks: list[Mark] = []
    with at("sold"):
        marks += [Sold(seat(scored.sold[0]), scored.sold[1])] if scored.sold else []
    with at("paid"):
        marks += [Paid((seat(name),), tray(into), coins) for name, into, coins in scored.paid]
    with at("trays"):
        marks += [Won(tray(won), tuple(map(seat, by))) for won, by in scored.trays.items()]
    with at("out"):
        marks.append(Ended(None if scored.out is None else seat(scored.out)))
    with at("left"):
        marks += [Left(seat(name), cards) for name, cards in (scored.left or {}).items()]
    return tuple(marks)


def write_marks(marks: Sequence[Mark], names: Sequence[str]) -> Loose:
    scored: Loose = {}
    for mark in marks:
        match mark:
            case Scored(points, by):
                scored["points"] = {names[seat]: count for seat, count in points}
                scored |= {} if by is None else {"by": names[by]}
            case Sold(buyer, price):
                scored["sold"] = (names[buyer], price)
            case Paid(payers, tray, coins):
                scored.setdefault("paid", []).extend((names[s], tray, coins) for s in payers)
            case Won(tray, winners):
                scored.setdefault("trays", {})[tray] = [names[seat] for seat in winners]
            case Ended(int(out)):
                scored["out"] = names[out]
            case Left(seat, cards):
                scored.setdefault("left", {})[names[seat]] = cards
    return scored
