"""One person against another. Nights are counted, so that points are never added to money."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from familytable.books.ledger import Page, Player


class Duel(NamedTuple):
    nights: int
    ahead: int  # Nights on which the one did better than the other.
    behind: int


def together(pages: Iterable[Page], *players: Player) -> list[Page]:
    return [page for page in pages if all(_played(page, player) for player in players)]


def duel(pages: Iterable[Page], one: Player, other: Player) -> Duel:
    places = [(page.place(one), page.place(other)) for page in together(pages, one, other)]
    return Duel(len(places), sum(a < b for a, b in places), sum(a > b for a, b in places))


def rivals(pages: Iterable[Page], player: Player) -> list[Player]:
    """Those whom they have played with, the most often first."""
    met = Counter(
        other
        for page in together(pages, player)
        for other in page.accounts
        if other != player and _played(page, other)
    )
    return [other for other, _ in met.most_common()]


def _played(page: Page, player: Player) -> bool:
    account = page.accounts.get(player)
    return bool(account and (account.hands or account.net or page.written))
