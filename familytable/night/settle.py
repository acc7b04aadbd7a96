"""The end of a night: a fair place to stop, who pays whom, and what stays in the box."""

import math
from collections.abc import Iterable, Mapping
from itertools import takewhile
from typing import TypeVar

from familytable.engine.events import BOX, Place, Seat
from familytable.night.ledger import Ledger

K = TypeVar("K")


def yet_to_deal(night: Ledger) -> list[Seat]:
    """Who must still deal for the round to be played out, in order."""
    dealers = night.dealers()
    if len({night.accounts[seat].deals for seat in dealers}) < 2:
        return []
    # Within one round: a latecomer is not owed every deal that they missed.
    dealt: set[Seat] = set()
    for past in night.finished_hands:
        if past.played.dealer in dealt:
            dealt.clear()
        dealt.add(past.played.dealer)
    return list(takewhile(lambda seat: seat not in dealt, dealers))


def by_points(night: Ledger, seat: Seat) -> tuple[int, float]:
    """Sorts the best first."""
    return night.accounts[seat].place(night.game.scoring) if night.game.scoring else (0, math.inf)


def ahead(night: Ledger) -> list[Seat]:
    """Those who have won the most games or else coins, if anybody has won any."""
    if most := max(account.games_won for account in night.accounts):
        return [seat for seat, account in enumerate(night.accounts) if account.games_won == most]
    best = max(account.net for account in night.accounts)
    return [seat for seat, account in enumerate(night.accounts) if account.net == best > 0]


def fullest_trays(night: Ledger) -> list[str]:
    """A board lists its hardest trays last, and they come first among equals."""
    return sorted(night.game.prizes, key=night.coins.__getitem__)[::-1]


def prizes(night: Ledger, hands: int, every_tray: bool = False) -> list[list[str]]:
    """One of the fullest trays for each last hand, the hardest first. No tray is there twice."""
    full = [tray for tray in fullest_trays(night) if night.coins[tray]]
    each = [[tray] for tray in reversed(night.game.prizes) if tray in full[:hands]]
    each += [[] for _ in range(hands - len(each))]
    each[-1] += full[hands:] if every_tray else []
    return each


def left_in_box(night: Ledger) -> dict[str, int]:
    """The coins that are nobody's: in the trays, or loose in the box."""
    return {pile: count for pile, count in night.coins.items() if isinstance(pile, str) and count}


def transfers(gains: Mapping[K, int], box: K) -> list[tuple[K, K, int]]:
    """Few payments that come to these gains. The game box makes up any difference."""
    nets = {place: gain for place, gain in gains.items() if place != box}
    nets[box] = -sum(nets.values())
    payments = []
    while any(nets.values()):
        # A debt that exactly meets a gain settles two people at once.
        owing = [place for place in nets if nets[place] < 0]
        payer = min(owing, key=lambda place: (-nets[place] not in nets.values(), nets[place]))
        payee = max(nets, key=lambda place: (nets[place] == -nets[payer], nets[place]))
        count = min(-nets[payer], nets[payee])
        nets[payer] += count
        nets[payee] -= count
        payments.append((payer, payee, count))
    return payments


def between_seats(gains: Iterable[int]) -> list[tuple[Place, Place, int]]:
    """The same for each seat's gain in turn."""
    return transfers(dict[Place, int](enumerate(gains)), BOX)
