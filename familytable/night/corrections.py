"""Putting a finished night's money right. Its hands stay, and rulings follow its finish."""

from collections import Counter
from collections.abc import Iterator, Sequence

from familytable.engine.events import BOX
from familytable.engine.refusal import Refusal
from familytable.night import settle
from familytable.night.entries import Ruling
from familytable.night.ledger import Ledger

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
