"""The family's records: the best that anyone has done in one night."""

from collections.abc import Callable, Container, Iterator, Sequence
from typing import NamedTuple

from familytable.night.account import Account
from familytable.night.stakes import money
from familytable.store.history import Page, Player
from familytable.words.formats import counted


class Record(NamedTuple):
    title: str
    feat: str
    player: Player
    page: Page


_IN_COINS: dict[str, Callable[[Account, Page], int]] = {
    "Best night": lambda account, page: account.net if page.written else account.from_play,
    "Best hand": lambda account, _: account.best_hand,
    "Biggest tray": lambda account, _: account.biggest_tray.size,
    "Greatest comeback": lambda account, _: account.comeback,
}


def records(pages: Sequence[Page], players: Container[Player], in_cents: bool) -> Iterator[Record]:
    """Those that have been set. A record that is only equaled stays with its first holder."""
    seats = [
        (player, account, page)
        for page in pages
        for player, account in page.accounts.items()
        if player in players
    ]
    if not seats:
        return
    for title, coins in _IN_COINS.items():
        sizes = [coins(a, page) * (page.stakes.cents if in_cents else 1) for _, a, page in seats]
        if (best := max(sizes)) > 0:
            player, account, page = seats[sizes.index(best)]
            feat = money(best) if in_cents else page.stakes.coins(best)
            yield Record(title, feat, player, page)
    player, account, page = max(seats, key=lambda seat: seat[1].best_poker.size)
    if word := account.best_poker.word:
        yield Record("Best poker", word[0].upper() + word[1:], player, page)
    player, account, page = max(seats, key=lambda seat: seat[1].wins)
    if account.wins:
        yield Record("Most wins in a night", counted(account.wins, "hand"), player, page)
