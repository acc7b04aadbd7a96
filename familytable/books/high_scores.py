"""The family's records: the best that anyone has done in one night, among nights of one kind."""

from collections.abc import Callable, Container, Iterator, Sequence
from typing import NamedTuple

from familytable.books.ledger import Kind, Page, Player
from familytable.games import GAMES
from familytable.night.account import Account
from familytable.night.stakes import money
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
    # On a treat nobody was ever down.
    "Greatest comeback": lambda account, page: 0 if page.host else account.comeback,
}


def records(pages: Sequence[Page], players: Container[Player], kind: Kind) -> Iterator[Record]:
    """Those that have been set. A record that is only equaled stays with its first holder."""
    seats = [
        (player, account, page)
        for page in pages
        for player, account in page.accounts.items()
        if player in players
    ]
    if not seats:
        return
    if kind == "points":
        yield from _for_points(seats)
    for title, coins in _IN_COINS.items() if kind != "points" else ():
        sizes = [coins(account, page) * (page.stakes.cents or 1) for _, account, page in seats]
        if (best := max(sizes)) > 0:
            player, account, page = seats[sizes.index(best)]
            feat = money(best) if page.stakes.cents else page.stakes.coins(best)
            yield Record(title, feat, player, page)
    player, account, page = max(seats, key=lambda seat: seat[1].best_poker.size)
    if word := account.best_poker.word:
        yield Record("Best poker", word[0].upper() + word[1:], player, page)
    player, account, page = max(seats, key=lambda seat: seat[1].wins)
    if account.wins:
        yield Record("Most wins in a night", counted(account.wins, "hand"), player, page)


def _for_points(seats: list[tuple[Player, Account, Page]]) -> Iterator[Record]:
    """Each game's points are its own, and count only from a night with a whole game in it."""
    player, account, page = max(seats, key=lambda seat: seat[1].games_won)
    if account.games_won:
        yield Record("Most games in a night", counted(account.games_won, "game"), player, page)
    for key in dict.fromkeys(page.opening.game for _, account, page in seats if account.games):
        game, whole = GAMES[key], (x for x in seats if x[1].games and x[2].opening.game == key)
        best = min if game.scoring and game.scoring.low_wins else max
        player, account, page = best(whole, key=lambda seat: seat[1].points / seat[1].hands)
        feat = f"{account.points / account.hands:.1f} a hand"
        yield Record(f"Best night at {game.title}", feat, player, page)
