"""An evening: the nights of one sitting, which are settled together."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec.structs import replace

from familytable.books import tab
from familytable.books.ledger import Books, Figures, Kind, Page, Party, Player
from familytable.night.account import Account
from familytable.night.stakes import Stakes, money, up_or_down
from familytable.words.formats import counted


class Tally:
    """What some nights came to for each person, with the kinds of money kept apart."""

    def __init__(self, books: Books, pages: list[Page]) -> None:
        self.pages = pages
        self.figures = replace(books, pages=pages, transfers=[], shared={}).figures()
        self.players = list(dict.fromkeys(player for page in pages for player in page.accounts))
        played = {kind for page in pages for kind in page.kinds}
        weightiest: tuple[Kind, ...] = ("keeps", "treat", "points", "fun")
        self.kinds = [kind for kind in weightiest if kind in played]

    @property
    def kind(self) -> Kind:
        """The one that people are ranked by."""
        counting = (k for k in self.kinds if any(self.figures[p].of(k) for p in self.players))
        return next(counting, self.kinds[0])

    @property
    def ranked(self) -> list[Player]:
        """On a treat nobody is up or down, so they stay as they sat."""
        kind = self.kind
        return sorted(self.players, key=lambda p: -self.figures[p].of(kind) * (kind != "treat"))

    @property
    def ahead(self) -> list[Player]:
        kind = self.kind
        best = max(self.figures[player].of(kind) for player in self.players)
        return [p for p in self.players if self.figures[p].of(kind) == best > 0 and kind != "treat"]

    def standing(self, player: Player) -> str:
        return standing(self.figures[player], self.kind)


def standing(figures: Figures, kind: Kind) -> str:
    """Such as "up $0.85" or "2 games won"."""
    amount = figures.of(kind)
    if kind == "points":
        return f"{counted(amount, 'game')} won"
    return money(amount) if kind == "treat" else up_or_down(amount, kind == "keeps")


class Evening(Tally):
    """Each game for keeps goes on the tab as it ends, and the last takes them all off again."""

    def __init__(self, books: Books, night_id: str) -> None:
        super().__init__(books, books.evening(night_id))
        self._books = books
        self.for_keeps = [page for page in self.pages if page.stakes.terms == "keeps"]

    @property
    def on_the_tab(self) -> bool:
        return any(cents for page in self.for_keeps for cents in page.unpaid.values())

    @property
    def payments(self) -> list[tab.Due]:
        """Those that settle it, or that it has put on the tab."""
        owed, later = defaultdict[Party, int](int), self.on_the_tab
        for page in self.for_keeps:
            for party, cents in (page.unpaid if later else page.won).items():
                owed[party] += cents
        return tab.netted(owed)

    @property
    def partly_paid(self) -> bool:
        """Money has changed hands since a game went on the tab. It must not be asked for twice."""
        after = self.pages[self.pages.index(self.for_keeps[0]) + 1 :] if self.for_keeps else []
        paid = (each.made for each in self._books.transfers if each.fact)
        return any(page.settled for page in self.for_keeps) or any(
            after and made >= after[0].started for made in paid
        )

    @property
    def box_short(self) -> int:
        """Cents. Coins that came out of the box cannot be paid out before they are paid in."""
        if not any(page.opening.piles for page in self.for_keeps):
            return 0
        own = {page.id for page in self.pages}
        others = [page for page in self._books.pages if page.id not in own]
        return max(0, replace(self._books, pages=others).owed()[None])

    def stacks(self) -> dict[Stakes, dict[str, int]]:
        """What each person last held, in each kind of coin that has been played for."""
        held: dict[Stakes, dict[str, int]] = {}
        for page in (page for page in self.pages if page.kinds != ("points",)):
            stacks = {player.name: each.takes_home for player, each in page.accounts.items()}
            held[page.stakes] = held.pop(page.stakes, {}) | stacks
        return held


def carry_treats(pages: Iterable[Page]) -> None:
    """A treat's stack that goes on to the evening's next game is given, and taken home, once."""
    held: dict[tuple[str, Stakes, Player], Account] = {}
    for page in (page for page in pages if page.stakes.terms == "treat" and page.begun):
        for seat, (player, account) in enumerate(page.accounts.items()):
            key = page.opening.evening_id, page.stakes, player
            if (earlier := held.get(key)) and seat < len(page.opening.stacks):
                earlier.brought -= min(page.opening.stacks[seat], earlier.takes_home)
            held[key] = account
