"""The ways to look at the nights that the filters let through."""

from collections.abc import Callable, Container, Sequence
from functools import partial
from itertools import compress

from PySide6.QtWidgets import QWidget

from familytable.books import history
from familytable.books.high_scores import records
from familytable.books.ledger import Balances, Books, Kind, Page, Party, Player, by_evening
from familytable.books.pairs import pairs
from familytable.books.ranking import Ranking, who_wins_what
from familytable.night.people import spelling
from familytable.night.stakes import money
from familytable.ui.drawing import paint
from familytable.ui.screens.books.plaques import Plaques
from familytable.ui.widgets.chart import Axis, Chart
from familytable.ui.widgets.list_view import Cell, Column, ListView, Row, gain, number
from familytable.ui.widgets.plot import MOST_LINES, Series
from familytable.words import tab as words
from familytable.words.bidi import isolate
from familytable.words.books import KINDS
from familytable.words.formats import counted, dated, short_dates
from familytable.words.talk import listed

OpenNight = Callable[[str], object]
_FIGURE = {"keeps": "For keeps", "treat": "Took home", "fun": "Coins", "points": "Games won"}
_TALLIES = {"treat": "Taken home", "points": "Games won"}
_UNITS = {"treat": "taken home", "fun": "coins", "points": "won"}


def called(player: Player) -> str:
    return f"{isolate(player.name)} (computer)" if player.computer else player.name


class Views(Ranking):
    """A chart, a ranking or a record shows one `kind` of night, of those `within` the filters."""

    def __init__(self, within: Books, kind: Kind, everyone: bool, open_night: OpenNight) -> None:
        super().__init__(within, kind, everyone)
        self._open = open_night
        self.trading = any(total.swaps or total.purchases for total in self.totals.values())
        self.pairs = [
            pair
            for pair in pairs(self.shown.pages if kind == "points" else [])
            if self.lists(pair.one) and (everyone or not pair.other.hidden)
        ]

    def bankrolls(self) -> Chart:
        pages, seated = self.shown.pages, {p for page in self.shown.pages for p in page.accounts}
        regulars = sorted(
            seated & self.totals.keys(), key=lambda p: (-self.totals[p].hands, p.name)
        )
        nights = by_evening(pages)
        lines = [
            Series(called(player), player.color, history.bankroll(nights, player, self.kind))
            for player in regulars[:MOST_LINES]
        ]
        steps = Axis(
            "night",
            short_dates([night[0].started for night in nights]),
            lambda n: f"After {dated(nights[n][0].started)}",
            lambda n: self._open(nights[n][-1].id),
        )
        in_cents, tally = self.kind in ("keeps", "treat"), _TALLIES.get(self.kind, "")
        return Chart("Bankrolls, night by night", lines, steps, in_cents, tally)

    def table(self, compare: Callable[[Player], object]) -> ListView:
        pages, points = self.shown.pages, self.kind == "points"
        one_game = bool(self.scores)
        tallies = [honor.title for honor in pages[-1].game.honors if honor.adds_up and one_game]
        columns = {
            Column("Pick one to compare", 5.5, paint.LEFT): True,
            Column(_FIGURE[self.kind], 2.3): True,
            Column("Gave", 2.3): self.kind == "treat",
            Column("Games", 1.6): points,
            Column("Points a hand", 2.6): points and one_game,
            Column("Nights", 1.5): True,
            Column("Hands", 1.5): True,
            Column("Hands won", 2.2): True,
            **{Column(title, 2.6): True for title in tallies},
            Column("Swaps", 2.2): self.trading,
            Column("Purchases", 2.6): self.trading,
        }
        rows = []
        for player, total in self.totals.items():
            score = self.scores.get(player) or history.scores(pages if points else [], player)
            cells: list[str | Cell] = [
                called(player),
                _result(self.figure(player), self.kind),
                _cost(self.figures[player].given),
                number(score.games),
                Cell(f"{score.average:.1f}", figure=True),
                *map(number, (total.nights, total.hands, total.wins)),
                *(number(score.honors.get(title, 0)) for title in tallies),
                _traded(total.swap_gain, total.swaps, "swap"),
                _traded(total.purchase_gain, total.purchases, "purchase"),
            ]
            face = player.picture, player.color
            rows.append(
                Row(list(compress(cells, columns.values())), *face, partial(compare, player))
            )
        return ListView(
            "The family table", list(compress(columns, columns.values())), rows, fills=True
        )

    def games(self, show: Callable[[str, Kind], object]) -> ListView:
        """Of every kind."""
        rows = []
        for last, ranking in who_wins_what(self.within, self.everyone):
            top, kind, result = ranking.leaders, ranking.kind, Cell("")
            if top:
                result = _result(ranking.figure(top[0]), kind)._replace(note=_UNITS.get(kind, ""))
            elif top := ranking.best_by_the_hand:
                result = Cell(f"{ranking.scores[top[0]].average:.1f}", "a hand", figure=True)
            cells: list[str | Cell] = [
                Cell(last.title, KINDS[kind].lower()),
                number(len(by_evening(ranking.shown.pages))),
                listed(isolate(called(player)) for player in top) or "Nobody yet",
                result,
            ]
            rows.append(Row(cells, action=partial(show, last.game_id, kind)))
        columns = [Column("Game", 4, paint.LEFT), Column("Nights", 1.4), Column("In front", 4)]
        return ListView("Who wins what", [*columns, Column("With", 1.8)], rows)

    def partners(self) -> ListView:
        columns = [Column("Partners", 7, paint.LEFT), *(Column(c, 1.6) for c in ("Won", "Lost"))]
        rows = [
            Row([listed(map(called, (one, other))), number(won), number(games - won)])
            for one, other, games, won in self.pairs
        ]
        return ListView("Partners", columns, rows)

    def records(self) -> QWidget:
        return Plaques(list(records(self.shown.pages, self.totals, self.kind)), self._open)

    def pockets(self, owed: Balances, open_statement: Callable[[Party], object]) -> ListView | None:
        """Real money of every kind, side by side. Nobody with any is left out, so it adds up."""
        figures = self.within.figures()
        real = {
            party
            for page in self.within.pages
            if page.stakes.cents
            for party, *_ in page.postings()
        }
        real |= {party for each in self.within.transfers for party in (each.source, each.target)}
        if not real:
            return None
        parties = sorted(real, key=lambda p: (not p, -figures[p].keeps, p and spelling(p.name)))
        columns = {
            Column("Player", 4, paint.LEFT): True,
            Column("For keeps", 2.3): any(figures[party].keeps for party in parties),
            Column("Treats taken", 2.5): any(figures[party].taken for party in parties),
            Column("Treats given", 2.5): any(figures[party].given for party in parties),
            Column("Gifts", 2): any(figures[party].gifts for party in parties),
            Column("Pocket", 2.3): True,
            Column("On the tab", 3.2): any(owed.values()),
        }
        rows = []
        for party, each in ((party, figures[party]) for party in parties):
            cells: list[str | Cell] = [
                party.name if party else words.GAME_BOX,
                *(gain(each.keeps, True), _cost(each.taken), _cost(each.given)),
                *(gain(each.gifts, True) if each.gifts else "", gain(each.pocket, True)),
                Cell(words.balance(owed[party]), figure=True) if owed.get(party) else "",
            ]
            face = (party.picture, party.color) if party else ("", "")
            rows.append(
                Row(list(compress(cells, columns.values())), *face, partial(open_statement, party))
            )
        return ListView("Pockets", list(compress(columns, columns.values())), rows, fills=True)


def _result(amount: int, kind: Kind) -> Cell:
    """What is taken home from a treat is no win."""
    if kind == "points":
        return number(amount)
    return Cell(money(amount), figure=True) if kind == "treat" else gain(amount, kind == "keeps")


def _cost(cents: int) -> str | Cell:
    return Cell(money(cents), figure=True) if cents else ""


def _traded(coins: int, times: int, kind: str) -> str | Cell:
    return gain(coins, note=f"in {counted(times, kind)}") if times else ""


def night_list(
    name: str, pages: Sequence[Page], action: OpenNight, owed: Container[str] | None = None
) -> ListView:
    columns = [
        Column("Night", 4.4, paint.LEFT),
        Column("Game", 3.6, paint.LEFT),
        Column("Hands", 1.6),
        Column("Furthest up", 4),
        Column("By", 1.8),
    ]
    rows = [
        Row(_night_cells(page, owed), action=partial(action, page.id)) for page in reversed(pages)
    ]
    return ListView(name, columns, rows)


def _night_cells(page: Page, owed: Container[str] | None) -> list[str | Cell]:
    kind = page.kinds[0]
    results = {player: page.result(player, kind) for player in page.accounts}
    best = max(results.values()) * page.begun
    stands = "" if owed is None or not page.won else "Still owed" if page.id in owed else "Paid"
    top = [called(player) for player, result in results.items() if result == best]
    return [
        Cell(dated(page.started), stands),
        Cell(
            page.known_as, "for points" if page.kinds == ("points",) else isolate(str(page.stakes))
        ),
        Cell("—", "written in" * page.written)
        if page.finished and not page.hands
        else number(page.hands, "" if page.finished else "unfinished"),
        listed(map(isolate, top)) if best > 0 else "",
        _result(best, kind)._replace(note=_UNITS.get(kind, "")) if best > 0 else "",
    ]
