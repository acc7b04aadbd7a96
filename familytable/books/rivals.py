"""One person against another. Nights are counted, so that points are never added to money."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from familytable.books.ledger import Page, Player, by_evening


class Duel(NamedTuple):
    nights: int
    ahead: int  # Nights on which the one did better than the other.
    behind: int


def together(pages: Iterable[Page], *players: Player) -> list[Page]:
    return [page for page in pages if all(map(page.played_by, players))]


def duel(pages: Iterable[Page], one: Player, other: Player) -> Duel:
    """A night of several games goes to whoever did better in more of them."""

    def lead(page: Page) -> int:
        mine, theirs = page.place(one), page.place(other)
        return (mine < theirs) - (mine > theirs)

    leads = [sum(map(lead, evening)) for evening in by_evening(together(pages, one, other))]
    return Duel(len(leads), sum(each > 0 for each in leads), sum(each < 0 for each in leads))


def rivals(pages: Iterable[Page], player: Player) -> list[Player]:
    """Those whom they have played with, the most often first."""
    met = Counter(
        other
        for page in together(pages, player)
        for other in page.accounts
        if other != player and page.played_by(other)
    )
    return [other for other, _ in met.most_common()]
