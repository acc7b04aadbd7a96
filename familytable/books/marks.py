"""Marks name the states of a night, so that no older copy brings back one that was left behind.

An undoing beats a copy in that state only if the copy's laptop had not heard of it: one that had,
and is there again, has done it anew.
"""

import hashlib
from collections.abc import Mapping, Sequence

import msgspec
from msgspec.structs import replace

from familytable.books.telling import Telling
from familytable.checksums import digest
from familytable.night import entries as e
from familytable.night.people import spelling
from familytable.night.real_deck import as_recorded

Undone = Mapping[str, int]  # How often each mark has been left behind.
CORRECTED = "corrected"  # Begins the mark of a whole telling.


def act_marks(entries: Sequence[e.Entry]) -> list[str]:
    """One for each entry: its place, and all that was done between the last hand and it."""
    found, since = [], hashlib.sha256()
    for number, entry in enumerate(entries):
        if e.is_final(entry):
            since = hashlib.sha256()
        elif isinstance(entry, e.Played):
            since.update(msgspec.json.encode(as_recorded(entry)))
        else:
            since.update(msgspec.json.encode(entry))
        found.append(f"{number}-{since.hexdigest()[:12]}")
    return found


def hand_mark(entries: int, hand: e.Played) -> str:
    """For an unfinished hand, whatever has played itself since its last choice."""
    made = msgspec.to_builtins((hand.deck, hand.choices, hand.rulings, hand.scored))
    return f"hand-{entries}-{digest(made)[:12]}"


def leads_to(hand: e.Played, later: e.Played) -> bool:
    """Whether one unfinished hand is the other, as it stood at some time."""
    made = [(x.choices, x.rulings, x.scored or ()) for x in (hand, later)]
    begins = all(mine == theirs[: len(mine)] for mine, theirs in zip(*made, strict=True))
    return begins and hand.deck == later.deck and (hand.steps or 0) <= (later.steps or 0)


def telling_marks(telling: Telling) -> list[str]:
    """One for the whole night as it began, and one as it stood after each entry."""
    names = [spelling(name) for _, name in telling.sitters[: len(telling.opening.stacks)]]
    whole = hashlib.sha256(msgspec.json.encode((replace(telling.opening, id=""), names)))
    found = [whole.hexdigest()]
    for entry in telling.entries:
        joined = telling.sitters[entry.player][1] if isinstance(entry, e.Join) else ""
        whole.update(msgspec.json.encode((essence(entry), spelling(joined))))
        found.append(whole.hexdigest())
    return [f"{CORRECTED}-{each[:12]}" for each in found]


def essence(entry: e.Entry) -> object:
    """Without what a clock, or another version of the app, may have written differently."""
    if isinstance(entry, e.Played):
        entry = entry if entry.scored is None else as_recorded(entry)
        cards = (entry.deck, entry.scored, entry.dealer, entry.choices, entry.rulings)
        return *cards, entry.payments, sorted(entry.winners), sorted(entry.prize), *entry.points
    return e.Finish(entry.trays) if isinstance(entry, e.Finish) else entry


def for_a_record(undone: Undone, entries: Sequence[e.Entry]) -> dict[str, int]:
    """A record counts undoing and doing anew alike, so that an odd count means undone."""
    standing = set(act_marks(entries))
    marks = (each for each in undone.items() if not each[0].startswith("hand-"))
    return {mark: 2 * times - (mark not in standing) for mark, times in marks}


def from_a_record(counts: Mapping[str, int]) -> Undone:
    return {mark: (count + 1) // 2 for mark, count in counts.items() if count}
