"""Putting things right: a finished night's money by rulings, and any score on the pad."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from familytable.engine.events import BOX, Coins
from familytable.engine.refusal import Refusal
from familytable.engine.scoring import STAKE, STAKE_WON
from familytable.engine.table import Table
from familytable.kit.pad import Scored
from familytable.kit.tally import Score, Tally
from familytable.night import settle
from familytable.night.entries import Entry, GiveUp, Played, Ruling
from familytable.night.ledger import Ledger, gains
from familytable.night.night import Night
from familytable.night.real_deck import RealDeckHand, score_of

_REASON = "corrected afterward"


def rulings(night: Ledger, took_home: Sequence[int]) -> Iterator[Ruling]:
    """Those that leave each seat with this much. The night's trays make up any difference."""
    changes = [now - was.takes_home for now, was in zip(took_home, night.accounts, strict=True)]
    trays = Counter(settle.left_in_box(night))
    if sum(changes) > trays.total():
        more, left = map(night.stakes.amount, (sum(changes), trays.total()))
        raise Refusal(f"that sends {more} more home, but the night left only {left} on the table")
    for source, target, coins in settle.between_seats(changes):
        if source != BOX:
            yield Ruling(source, target, coins, _REASON)
            continue
        while coins:
            tray = BOX if trays[BOX] else max(trays, key=trays.__getitem__)
            yield Ruling(tray, target, taken := min(coins, trays[tray]), _REASON)
            trays[tray] -= taken
            coins -= taken


def rescored(night: Night, number: int, points: Score) -> list[Entry]:
    """The night's entries, had this hand been given these points. Every stake follows suit.

    A game that no longer reaches its end is given up where the next began.
    """
    wrong = night.finished_hands[number].played
    place = next(place for place, entry in enumerate(night.entries) if entry is wrong)
    was, now = (Night(night.opening, night.people, night.entries[:place]) for _ in range(2))
    for entry in night.entries[place:]:
        begins = isinstance(entry, Played) or now.changes_the_players(entry)
        if begins and now.points and not was.points:
            now.enter(GiveUp())
        was.enter(entry)
        if entry is wrong:
            now.enter(_with_points(now, wrong, points))
        elif isinstance(entry, Played):
            now.enter(_with_its_stake(now, entry))
        elif now.points or not isinstance(entry, GiveUp):
            now.enter(entry)
    return now.entries


def _with_points(night: Night, played: Played, points: Score) -> Played:
    if not (mark := score_of(played)):
        raise Refusal("the laptop dealt that hand, and counted it from the cards")
    deal = night.next_deal()
    tally = RealDeckHand(night.game, deal, night.names).score
    assert isinstance(tally, Tally)
    by = mark.by if mark.by is not None and tally.credits(points, mark.by) else None
    right = Scored(tuple(sorted(points.items())), by)
    if (right.points, right.by) == (mark.points, mark.by):
        return played
    return night.played_again(deal, replace(played, scored=(right,))).written(played.time)


def _with_its_stake(night: Night, played: Played) -> Played:
    """A later hand keeps its points, but may now end a game, or no longer."""
    assert night.game.scoring
    deal = night.next_deal()
    payments = [paid for paid in played.payments if paid[3] not in (STAKE, STAKE_WON)]
    table = Table(deal.coins)
    table.coins.update(gains(payments))
    table.points.update(dict(played.points))
    for event in night.game.scoring.end_of_game(table, deal):
        table.apply(event)
        if isinstance(event, Coins):
            payments.append((event.source, event.target, event.count, event.why))
    return replace(played, payments=tuple(payments))
