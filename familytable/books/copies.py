"""Two copies of one night: where they agree, and the night that they make together."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from familytable.books import marks
from familytable.books.marks import CORRECTED, Undone
from familytable.books.telling import Telling
from familytable.engine.refusal import Refusal
from familytable.night import entries as e
from familytable.words.books import night_called


class Disagreement(Refusal):
    """Two copies of one night tell it differently."""


class Copy(NamedTuple):
    night: Telling
    undone: Undone
    deleted: bool = False

    @property
    def corrections(self) -> int:
        return sum(times for mark, times in self.undone.items() if mark.startswith(CORRECTED))

    def undid(self, other: "Copy") -> set[str]:
        """What it has left behind that the other laptop has not heard of."""
        return {mark for mark, times in self.undone.items() if times > other.undone.get(mark, 0)}


def combine(here: Copy, there: Copy, keys: Mapping[str, str]) -> Telling:
    """Seat by seat, where `keys` says which ids are one person. Raises a Disagreement."""
    by_us, by_them = here.undid(there), there.undid(here)
    stale_here = marks.telling_marks(here.night)[-1] in by_them and not here.night.unfinished
    stale_there = marks.telling_marks(there.night)[-1] in by_us and not there.night.unfinished
    if stale_here != stale_there:
        return there.night if stale_here else here.night
    ours, theirs = _standing(here.night, by_them), _standing(there.night, by_us)
    _check_agreement(ours, theirs, keys, bool(here.corrections or there.corrections))
    longer = max(ours, theirs, key=lambda each: len(each.entries))
    hand = longer.unfinished
    if len(ours.entries) == len(theirs.entries):
        hand = _later_hand(
            len(ours.entries), (ours.unfinished, by_them), (theirs.unfinished, by_us)
        )
    entries = ours.entries + theirs.entries[len(ours.entries) :]
    for place, entry in enumerate(theirs.entries):
        if isinstance(entry, e.Finish) and entry.paid:  # Each may have finished it in its own way.
            entries[place] = replace(entries[place], paid=True)
    # A record with no date was given the day on which each laptop imported it.
    opening = replace(ours.opening, started=min(ours.opening.started, theirs.opening.started))
    if (opening, entries, hand) == (ours.opening, here.night.entries, here.night.unfinished):
        return here.night
    sitters = ours.sitters + theirs.sitters[len(ours.sitters) :]
    touched = max(ours.touched, theirs.touched)
    return Telling(opening, sitters, ours.host, entries, touched, hand)


def deleter_saw_all(here: Copy, there: Copy, night: Telling) -> bool:
    """Whether a deletion of the combined `night` stands."""
    if here.deleted == there.deleted:
        return True
    if here.deleted:
        return night is not there.night and _same_play(here.night, night)
    return not here.undid(there) and _same_play(there.night, night)


def puts_away_a_hand(night: Telling, copy: Telling) -> bool:
    """Whether the night went on without the copy's unfinished hand."""
    later = [*night.entries[len(copy.entries) :], night.unfinished]
    decks = [each.deck for each in later if isinstance(each, e.Played)]
    return copy.unfinished is not None and copy.unfinished.deck not in decks


def _same_play(one: Telling, other: Telling) -> bool:
    whole = _agreed(one.entries, other.entries) == len(one.entries) == len(other.entries)
    return whole and (_table(one), one.unfinished) == (_table(other), other.unfinished)


def has_the_hands(night: Telling, other: Telling) -> bool:
    """All of the other's, but for any at its end that could be undone."""
    later = other.entries[_agreed(night.entries, other.entries) :]
    return not any(isinstance(entry, e.Played) and e.is_final(entry) for entry in later)


def proven_seats(here: Copy, there: Copy) -> int:
    """How many of the first seats must have the same people in both copies."""
    ours, theirs = here.night, there.night
    # A correction may have given a seat to somebody else.
    if _table(ours) != _table(theirs) or here.corrections or there.corrections:
        return 0
    agreed = ours.entries[: _agreed(ours.entries, theirs.entries)]
    hands = [number for number, entry in enumerate(agreed) if isinstance(entry, e.Played)]
    if not hands and len(agreed) < min(len(ours.entries), len(theirs.entries)):
        return 0  # They may be two different nights, which were given one id.
    # A latecomer counts only once they have played: each laptop may have seated its own.
    return _seats_after(ours.opening, agreed[: max(hands, default=0)])


def _seats_after(opening: e.Opening, entries: Sequence[e.Entry]) -> int:
    joined = (entry.player + 1 for entry in entries if isinstance(entry, e.Join))
    return max([len(opening.stacks), *joined])


def _standing(night: Telling, gone: set[str]) -> Telling:
    """Less any acts at its end that have been undone. Those that were played on from stand."""
    entries = list(night.entries)
    acts = marks.act_marks(entries) if gone and not night.unfinished else []
    while acts and acts.pop() in gone and not e.is_final(entries[-1]):
        entries.pop()
    sitters = night.sitters[: _seats_after(night.opening, entries)]
    return replace(night, entries=entries, sitters=sitters)


def _later_hand(entries: int, *copies: tuple[e.Played | None, set[str]]) -> e.Played | None:
    """Each unfinished hand comes with what the other laptop has undone."""

    def rank(copy: tuple[e.Played | None, set[str]]) -> tuple[object, ...]:
        if (hand := copy[0]) is None:
            return 1, -1
        made = hand.steps or 0, len(hand.rulings), len(hand.scored or ())
        mark = marks.hand_mark(entries, hand)
        return mark not in copy[1], *made, mark, hand.memo

    return max(copies, key=rank)[0]


def _check_agreement(ours: Telling, theirs: Telling, keys: Mapping[str, str], exact: bool) -> None:
    other = f"this copy of {night_called(ours.opening)} disagrees with the one in the books"
    if _table(ours) != _table(theirs):
        same_board = ours.opening.board == theirs.opening.board
        what = "seats, coins, stakes or house rules" if same_board else "board"
        raise Disagreement(f"before hand 1: {other} about the {what}")
    if (agreed := _agreed(ours.entries, theirs.entries)) < min(
        map(len, (ours.entries, theirs.entries))
    ):
        hand = 1 + sum(isinstance(entry, e.Played) for entry in ours.entries[:agreed])
        dealt = hand <= max(ours.hands, theirs.hands, 1)
        raise Disagreement(f"hand {hand}: {other}" if dealt else f"after hand {hand - 1}: {other}")
    seats = zip(
        [(ours.host, ""), *ours.sitters], [(theirs.host, ""), *theirs.sitters], strict=False
    )
    if any(keys.get(one or "", one) != keys.get(two or "", two) for (one, _), (two, _) in seats):
        raise Disagreement(f"{other} about who was there")
    if exact and ours.opening.started[:10] != theirs.opening.started[:10]:
        raise Disagreement(f"{other} about the day")


def _agreed(ours: Sequence[e.Entry], theirs: Sequence[e.Entry]) -> int:
    for number, (one, other) in enumerate(zip(ours, theirs, strict=False)):
        if one != other and marks.essence(one) != marks.essence(other):
            return number
    return min(len(ours), len(theirs))


def _table(night: Telling) -> e.Opening:
    return replace(night.opening, started="", box="", evening="", stakes=night.opening.stakes.kind)
