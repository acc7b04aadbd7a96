"""Rankings and bankrolls, of one kind of night at a time."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate

from msgspec import Struct

from familytable.books.ledger import Books, Page, Player
from familytable.night.account import Account
from familytable.night.people import spelling
from familytable.night.stakes import Terms


class Total(Struct):
    """Its fields are the keys that `familytable history` prints."""

    nights: int = 0
    hands: int = 0
    wins: int = 0
    net_coins: int = 0
    net_cents: int = 0  # The pocket.
    keeps_cents: int = 0
    swaps: int = 0
    swap_gain: int = 0
    purchases: int = 0
    purchase_gain: int = 0

    def add(self, account: Account, page: Page) -> None:
        self.nights += account.hands > 0 or page.written
        self.hands += account.hands
        self.wins += account.wins
        self.net_coins += account.net
        self.swaps += account.swaps
        self.swap_gain += account.swap_gain
        self.purchases += account.purchases
        self.purchase_gain += account.purchase_gain


def first_kind(pages: Sequence[Page]) -> Terms:
    """Money for keeps if there is any, and otherwise what was last played."""
    kinds = [page.stakes.terms for page in pages if page.begun]
    return "keeps" if "keeps" in kinds else next(reversed(kinds), "fun")


def totals(books: Books) -> dict[Player, Total]:
    """Everyone who had a seat, a treat or a gift, ranked by the kind that comes first."""
    found, figures = defaultdict[Player, Total](Total), books.figures()
    for page in books.pages:
        for player, account in page.accounts.items():
            found[player].add(account, page)
    for party, money in figures.items():
        if party:
            found[party].net_cents, found[party].keeps_cents = money.pocket, money.keeps
    kind = first_kind(books.pages)
    ranked = sorted(found, key=lambda each: (-figures[each].of(kind), spelling(each.name)))
    return {player: found[player] for player in ranked}


def bankroll(pages: Sequence[Page], player: Player) -> list[int]:
    """0, and then where the player stood after each of these nights, which are of one kind."""
    results = (
        account.result(page.stakes) if (account := page.accounts.get(player)) else 0
        for page in pages
    )
    return list(accumulate(results, initial=0))
