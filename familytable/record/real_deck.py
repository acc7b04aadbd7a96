"""A hand's `scored` key, to its marks and back."""

from collections.abc import Callable, Sequence

from familytable.engine.events import Seat
from familytable.engine.refusal import at
from familytable.kit.pad import Ended, Left, Mark, Paid, Sold, Won
from familytable.record.shape import Loose, ScoredShape


def read_marks(
    scored: ScoredShape, seat: Callable[[str], Seat], tray: Callable[[str], str]
) -> tuple[Mark, ...]:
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
        marks += [Left(seat(name), cards) for name, cards in scored.left.items()]
    return tuple(marks)


def write_marks(marks: Sequence[Mark], names: Sequence[str]) -> Loose:
    scored: Loose = {}
    for mark in marks:
        match mark:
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
