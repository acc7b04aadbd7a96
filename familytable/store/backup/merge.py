"""Taking in a night from elsewhere: a new one, or another copy of one that is here."""

from typing import NamedTuple
from uuid import uuid4

from msgspec.structs import replace

from familytable.engine.refusal import Refusal
from familytable.night import entries as e
from familytable.night.night import Night
from familytable.record.reading import Reading
from familytable.store import nights
from familytable.store.database import Database
from familytable.words.formats import counted, dated

PUT_AWAY = "A hand that was unfinished here is put away, as the night went on without it."


class Disagreement(Refusal):
    """Two copies of one night tell it differently."""


class Taken(NamedTuple):
    new: bool = False
    longer: bool = False
    hands: int = 0
    hand_put_away: bool = False  # One was unfinished here, and the copy had played on.


def import_record(db: Database, reading: Reading) -> list[str]:
    """Add a game record, whole or not at all. Returns what to tell the person who asked."""
    night, night_id = reading.night, reading.night.opening.id
    with db.transaction():
        was_deleted = bool(db.run("SELECT 1 FROM nights WHERE id = ? AND deleted", night_id))
        try:
            taken = take(db, night)
        except Disagreement:
            if not was_deleted:
                raise
            nights.renumber(db, night_id, uuid4().hex)  # It can still be brought back.
            taken = take(db, night)
        nights.set_deleted(db, night_id, False)
        [(started,)] = db.run("SELECT started FROM nights WHERE id = ?", night_id)
    title, hands = called(night, started), counted(taken.hands, "hand")
    if taken.new:
        return [f"Added {title}: {hands}.", *reading.notes]
    said = [f"Brought back {title}, which had been deleted."] * was_deleted
    if taken.longer:
        more = counted(taken.hands, "new hand") if taken.hands else "what followed the last hand"
        said += [f"Added {more} to {title}.", *[PUT_AWAY] * taken.hand_put_away, *reading.notes]
    return said or [f"Nothing added: {title} is already in the books."]


def called(night: Night, started: str = "") -> str:
    return f"the night of {night.game.title} on {dated(started or night.opening.started)}"


def take(db: Database, copy: Night, touched: str = "") -> Taken:
    """Add whatever the copy has that the books have not."""
    times = [entry.time for entry in copy.entries if isinstance(entry, e.Played | e.Finish)]
    touched = touched or max([copy.opening.started, *times])
    with db.transaction():
        rows = db.run("SELECT touched FROM nights WHERE id = ?", copy.opening.id)
        if not rows:
            nights.add(db, copy, touched)
            return Taken(new=True, hands=len(copy.finished_hands))
        here, unfinished = nights.load(db, copy.opening.id)
        _check_agreement(here, copy)
        saved, hands = len(here.entries), len(here.finished_hands)
        if len(copy.entries) <= saved:
            return Taken()
        here.people += copy.people[len(here.people) :]
        for entry in copy.entries[saved:]:
            here.enter(entry)
        here.hand = copy.hand
        nights.save(db, here, saved, max(touched, rows[0][0]))
    decks = [past.played.deck for past in copy.finished_hands[hands:]]
    decks += [copy.hand.written().deck] if copy.hand else []
    put_away = unfinished is not None and unfinished.deck not in decks
    return Taken(longer=True, hands=len(copy.finished_hands) - hands, hand_put_away=put_away)


def _check_agreement(here: Night, copy: Night) -> None:
    """Seat by seat, so that a player may have been renamed on either laptop."""
    other = f"this copy of {called(here)} disagrees with the one in the books"
    if _table(here.opening) != _table(copy.opening):
        raise Disagreement(f"before hand 1: {other} about the seats, coins, stakes or house rules")
    hand = 1
    for ours, theirs in zip(here.entries, copy.entries, strict=False):
        if _facts(ours) != _facts(theirs):
            dealt = hand <= max(len(here.finished_hands), len(copy.finished_hands)) or hand == 1
            raise Disagreement(
                f"hand {hand}: {other}" if dealt else f"after hand {hand - 1}: {other}"
            )
        hand += isinstance(ours, e.Played)


def _table(opening: e.Opening) -> e.Opening:
    return replace(opening, started="", box="", stakes=replace(opening.stakes, host=""))


def _facts(entry: e.Entry) -> e.Entry:
    """Without what a clock, or another version of the app, may have written differently."""
    if isinstance(entry, e.Played):
        winners, prize = tuple(sorted(entry.winners)), tuple(sorted(entry.prize))
        return replace(entry, time="", feats=(), winners=winners, prize=prize)
    return replace(entry, time="") if isinstance(entry, e.Finish) else entry
