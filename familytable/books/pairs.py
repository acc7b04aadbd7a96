"""Which partners do best together."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from familytable.books.ledger import Page, Player
from familytable.night.people import spelling


class Pair(NamedTuple):
    one: Player
    other: Player
    games: int
    won: int


def pairs(pages: Iterable[Page]) -> list[Pair]:
    """From the best. A loss and a win are added to each, so that one lucky game does not lead."""
    games, won = Counter[tuple[Player, Player]](), Counter[tuple[Player, Player]]()
    for page in pages:
        seated = list(page.accounts)
        for player, account in page.accounts.items():
            for seat, (played, wins) in account.partners.items():
                if _order(player) < _order(partner := seated[seat]):
                    games[player, partner] += played
                    won[player, partner] += wins
    found = [Pair(*two, games[two], won[two]) for two in games]
    return sorted(found, key=lambda p: (-(p.won + 1) / (p.games + 2), -p.games, _order(p.one)))


def _order(player: Player) -> tuple[bool, str, str]:
    return player.computer, spelling(player.name), player.key
