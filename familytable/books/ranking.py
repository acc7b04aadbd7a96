"""Who is ahead: at nights of one kind, and game by game."""

from typing import NamedTuple

from msgspec.structs import replace

from familytable.books import history
from familytable.books.ledger import Books, Figures, Filter, Kind, Page, Player, by_game
from familytable.night.account import Account


def played(books: Books, everyone: bool) -> Books:
    """Without the nights that have no hand yet, nor practice unless there is nothing else."""
    pages = [page for page in books.pages if page.begun]
    family = [page for page in pages if not page.practice]
    return replace(books, pages=pages if everyone else family or pages)


class Ranking:
    """One `kind` of night, of those `within`. `everyone` lets in computers and hidden people."""

    def __init__(self, within: Books, kind: Kind, everyone: bool) -> None:
        self.within, self.kind, self.everyone = within, kind, everyone
        self.shown = played(within.only(Filter(kind=kind)), everyone)
        self.figures = self.shown.figures()
        self.totals = {
            player: total
            for player, total in history.totals(self.shown, kind).items()
            if (total.nights or self.figures[player] != Figures()) and self.lists(player)
        }
        self.scores: dict[Player, Account] = {}  # At one game only, as its points are its own.
        if len(by_game(pages := self.shown.pages)) == 1:
            self.scores = {player: history.scores(pages, player) for player in self.totals}
            if kind == "points":
                self.totals = {
                    each: self.totals[each] for each in sorted(self.totals, key=self._place)
                }

    def _place(self, player: Player) -> tuple[int, float]:
        scoring = self.shown.pages[-1].game.scoring
        assert scoring
        return self.scores[player].place(scoring)

    @property
    def best_by_the_hand(self) -> list[Player]:
        """For one game for points that nobody has won, as it may have no end."""
        if self.kind != "points" or self.leaders or not any(s.hands for s in self.scores.values()):
            return []
        best = min(map(self._place, self.totals))
        top = [player for player in self.totals if self._place(player) == best]
        return top if len(top) < len(self.totals) else []

    def lists(self, player: Player) -> bool:
        return self.everyone or not (player.computer or player.hidden)

    def figure(self, player: Player) -> int:
        return self.figures[player].of(self.kind)

    @property
    def leaders(self) -> list[Player]:
        """Nobody, unless somebody is up."""
        best = max(map(self.figure, self.totals), default=0)
        return [player for player in self.totals if self.figure(player) == best > 0]


class GameRanking(NamedTuple):
    last: Page  # Which says what the game is.
    ranking: Ranking


def who_wins_what(within: Books, everyone: bool) -> list[GameRanking]:
    """A game that was played both for fun and for keeps has a ranking for each."""
    found = []
    for nights in by_game(played(within, everyone).pages):
        game = replace(within, pages=nights).only(Filter(nights[-1].game_id))
        for kind in dict.fromkeys(page.kinds[0] for page in nights):
            found.append(GameRanking(nights[-1], Ranking(game, kind, everyone)))
    return found
