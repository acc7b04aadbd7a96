"""Two copies of one night: where they agree, and the night that they make together."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from familytable.engine.refusal import Refusal
from familytable.night import entries as e
from familytable.night.scored_hand import as_recorded
from familytable.store import corrections, reversals
from familytable.store.reversals import DELETED
from familytable.store.snapshots import Snapshot
from familytable.words.books import night_called


class Disagreement(Refusal):
    """Two copies of one night tell it differently."""


class Combined(NamedTuple):
    night: Snapshot
    shared: int  # Seats that both copies had. The people in any others are the copy's.
    longer: bool = False
    hand_put_away: bool = False  # One was unfinished here, and the copy had played on.
    undone_here: bool = False  # The copy has something that stays undone.
    undone_there: bool = False
    played_on: bool = False  # From something that the other had undone, so that it must stand.
    corrected_here: bool = False
    corrected_there: bool = False


def combine(here: Snapshot, copy: Snapshot, format_1: bool = False) -> Combined:
    """Seat by seat, so that a player may have been renamed on either laptop."""
    was_here, was_there = here, copy
    here, copy = corrections.caught_up(here, copy), corrections.caught_up(copy, here)
    rewritten = here is not was_here and corrections.is_written(here)
    undone = {mark: max(times, here.undone.get(mark, 0)) for mark, times in copy.undone.items()}
    undone = here.undone | undone
    ours, theirs = _standing(here, undone), _standing(copy, undone)
    _check_agreement(here, ours, copy, theirs)
    # Format 1 noted no undoing. But if the night was touched later and has less, there was one.
    only_acts = not (copy.unfinished or any(map(e.is_final, theirs[len(ours) :])))
    if format_1 and only_acts and here.touched > copy.touched:
        theirs = theirs[: len(ours)]
    entries, longer = ours + theirs[len(ours) :], len(theirs) > len(ours)
    unfinished = here.unfinished
    if longer or (len(theirs) == len(ours) and _has_later_hand(copy, here)):
        unfinished = copy.unfinished
    decks = [x.deck for x in [*entries[len(ours) :], unfinished] if isinstance(x, e.Played)]
    standing = [mark for mark in reversals.marks(entries) if undone.get(mark, 0) % 2]
    undone |= {mark: undone[mark] + 1 for mark in standing}
    deleted = here.deleted
    if copy.undone.get(DELETED, 0) > here.undone.get(DELETED, 0):
        deleted = copy.deleted
    kept, seats = seats_after(here.opening, ours), seats_after(here.opening, entries)
    changed = (entries, unfinished) != (here.entries, here.unfinished)
    night = Snapshot(
        here.opening,
        here.people[:kept] + copy.people[kept:seats],
        here.typed[:kept] + copy.typed[kept:seats],
        entries,
        max(here.touched, copy.touched) if changed else here.touched,
        *(unfinished, deleted, undone),
    )
    return Combined(
        night,
        shared=0 if rewritten else kept,
        longer=longer or unfinished != here.unfinished,
        hand_put_away=here.unfinished is not None and here.unfinished.deck not in decks,
        undone_here=len(theirs) < len(copy.entries),
        undone_there=len(ours) < len(here.entries),
        played_on=bool(standing),
        corrected_here=copy is not was_there,
        corrected_there=here is not was_here,
    )


def proven_seats(here: Snapshot, copy: Snapshot) -> int:
    """How many of the first seats must have the same people in both copies."""
    if _table(here.opening) != _table(copy.opening):
        return 0
    if corrections.is_written(here) and (corrections.times(here) or corrections.times(copy)):
        return 0  # A correction may have given a seat to somebody else.
    agreed = here.entries[: _agreed(here.entries, copy.entries)]
    hands = [number for number, entry in enumerate(agreed) if isinstance(entry, e.Played)]
    if not hands and here.hands and copy.hands:
        return 0  # Two different nights, which were given one id.
    # A latecomer counts only once they have played: each laptop may have seated its own.
    return seats_after(here.opening, agreed[: max(hands, default=0)])


def seats_after(opening: e.Opening, entries: Sequence[e.Entry]) -> int:
    joined = (entry.player + 1 for entry in entries if isinstance(entry, e.Join))
    return max([len(opening.stacks), *joined])


def _standing(night: Snapshot, undone: dict[str, int]) -> list[e.Entry]:
    """Its entries, less any at the end that have been undone."""
    entries = list(night.entries)
    marks = reversals.marks(entries) if undone and not night.unfinished else []
    while marks and undone.get(marks.pop(), 0) % 2 and not e.is_final(entries[-1]):
        entries.pop()
    return entries


def _has_later_hand(copy: Snapshot, here: Snapshot) -> bool:
    if not (copy.unfinished and here.unfinished):
        return copy.unfinished is not None
    return copy.unfinished.deck == here.unfinished.deck and copy.touched > here.touched


def _check_agreement(
    here: Snapshot, ours: list[e.Entry], copy: Snapshot, theirs: list[e.Entry]
) -> None:
    other = f"this copy of {night_called(here.opening)} disagrees with the one in the books"
    if _table(here.opening) != _table(copy.opening):
        same_board = here.opening.board == copy.opening.board
        what = "seats, coins, stakes or house rules" if same_board else "board"
        raise Disagreement(f"before hand 1: {other} about the {what}")
    if (agreed := _agreed(ours, theirs)) < min(len(ours), len(theirs)):
        hand = 1 + sum(isinstance(entry, e.Played) for entry in ours[:agreed])
        dealt = hand <= max(here.hands, copy.hands, 1)
        raise Disagreement(f"hand {hand}: {other}" if dealt else f"after hand {hand - 1}: {other}")


def _agreed(ours: Sequence[e.Entry], theirs: Sequence[e.Entry]) -> int:
    for number, (one, other) in enumerate(zip(ours, theirs, strict=False)):
        if one != other and _facts(one) != _facts(other):
            return number
    return min(len(ours), len(theirs))


def _table(opening: e.Opening) -> e.Opening:
    return replace(opening, started="", box="", stakes=replace(opening.stakes, host=""))


def _facts(entry: e.Entry) -> object:
    """Without what a clock, or another version of the app, may have written differently."""
    if isinstance(entry, e.Played):
        entry = entry if entry.scored is None else as_recorded(entry)
        cards = (entry.deck, entry.scored, entry.dealer, entry.choices, entry.rulings)
        return *cards, entry.payments, sorted(entry.winners), sorted(entry.prize)
    return replace(entry, time="") if isinstance(entry, e.Finish) else entry
