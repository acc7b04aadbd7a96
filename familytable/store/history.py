"""The family's results, read from each seat's account. No night is opened for this."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from familytable.games import read_game
from familytable.night.account import Account
from familytable.night.entries import Opening
from familytable.night.people import COLORS, spelling
from familytable.night.pictures import animal_for
from familytable.night.stakes import Stakes, Terms
from familytable.night.written import is_written
from familytable.store import night_index, nights, people
from familytable.store.database import Database
from familytable.store.periods import Period

_ACCOUNT, _OPENING = msgspec.json.Decoder(Account), msgspec.json.Decoder(Opening)


class Player(NamedTuple):
    name: str
    color: str
    hidden: bool = False
    computer: bool = False
    picture: str = ""


class Page(Struct):
    """One night in the books."""

    id: str
    game: str
    known_as: str  # The game's title, or its variant's.
    started: str
    stakes: Stakes
    hands: int
    finished: bool
    accounts: dict[Player, Account]

    @property
    def year(self) -> str:
        return self.started[:4]

    @property
    def written(self) -> bool:
        """It was played with no laptop."""
        return is_written(self.id, self.hands)

    @property
    def practice(self) -> bool:
        """One person at most, against computer players."""
        return sum(not player.computer for player in self.accounts) < 2


class Filter(NamedTuple):
    """Which nights count. None lets any through."""

    game: str | None = None
    period: Period | None = None
    terms: Terms | None = None

    def lets(self, page: Page) -> bool:
        return (
            self.game in (None, page.game)
            and (self.period is None or self.period.has(page.started))
            and self.terms in (None, page.stakes.terms)
        )


class Total(Struct):
    nights: int = 0
    hands: int = 0
    wins: int = 0
    net_coins: int = 0
    net_cents: int = 0  # From nights for keeps and treats, each at its own coin's value.
    keeps_cents: int = 0
    swaps: int = 0
    swap_gain: int = 0
    purchases: int = 0
    purchase_gain: int = 0

    def add(self, account: Account, page: Page) -> None:
        stakes = page.stakes
        cents = account.net * stakes.cents
        self.nights += account.hands > 0 or page.written
        self.hands += account.hands
        self.wins += account.wins
        self.net_coins += account.net
        self.net_cents += cents
        self.keeps_cents += cents if stakes.terms == "keeps" else 0
        self.swaps += account.swaps
        self.swap_gain += account.swap_gain
        self.purchases += account.purchases
        self.purchase_gain += account.purchase_gain

    def net(self, in_cents: bool) -> int:
        return self.net_cents if in_cents else self.net_coins


def read(db: Database, deleted: bool = False) -> list[Page]:
    """Every night that counts, or else every deleted one, the earliest first."""
    if db.run("SELECT 1 FROM nights LIMIT 1") and not nights.statistics_are_current(db):
        nights.read_all(db)
    with db.reading("a night"):
        pages = _pages(db, deleted)
        if pages:
            _seat(db, pages)
    return list(pages.values())


def _pages(db: Database, deleted: bool) -> dict[str, Page]:
    rows = db.run(
        "SELECT id, game, started, opening, hands, finished FROM nights WHERE deleted = ?"
        " ORDER BY started, rowid",
        deleted,
    )
    pages = {}
    for key, game, started, written, hands, finished in rows:
        night_index.check(game, started)
        opening = _OPENING.decode(written)
        known_as = read_game(game, opening.board).known_as
        pages[key] = Page(key, game, known_as, started, opening.stakes, hands, bool(finished), {})
    return pages


def _seat(db: Database, pages: dict[str, Page]) -> None:
    known: dict[int | str, Player] = {
        key: Player(person.name, person.color, person.hidden, picture=person.picture)
        for key, person in people.everyone(db).items()
    }
    colors = list(COLORS)
    for night, person, name, account in db.run(
        "SELECT night, person, name, account FROM seats ORDER BY night, seat"
    ):
        if page := pages.get(night):
            # A computer player is nobody in the books, so it is known by its name alone.
            key = spelling(str(name)) if person is None else person
            if key not in known:
                color, animal = colors[len(known) % len(colors)], animal_for(name, ())
                known[key] = Player(name, color, computer=True, picture=animal)
            page.accounts[known[key]] = _ACCOUNT.decode(account)


def with_treats_as_gifts(pages: Iterable[Page]) -> list[Page]:
    """As the window shows them: all that is taken home from a treat is gain, so nobody is down."""

    def gift(account: Account) -> Account:
        return replace(account, brought=0, net=account.takes_home, lowest=0)

    return [
        replace(page, accounts={player: gift(each) for player, each in page.accounts.items()})
        if page.stakes.terms == "treat" and (page.hands or page.written)
        else page
        for page in pages
    ]


def totals(pages: Iterable[Page], in_cents: bool = False) -> dict[Player, Total]:
    """Everyone who had a seat, the one who is furthest up first."""
    found: defaultdict[Player, Total] = defaultdict(Total)
    for page in pages:
        for player, account in page.accounts.items():
            found[player].add(account, page)
    ranked = sorted(found, key=lambda each: (-found[each].net(in_cents), spelling(each.name)))
    return {player: found[player] for player in ranked}


def bankroll(pages: Sequence[Page], player: Player, in_cents: bool) -> list[int]:
    """0, and then where the player stood after each night."""
    nets = (
        account.net * (page.stakes.cents if in_cents else 1)
        if (account := page.accounts.get(player))
        else 0
        for page in pages
    )
    return list(accumulate(nets, initial=0))
