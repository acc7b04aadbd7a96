"""The four ways to look at the nights that the filters let through."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import compress

from PySide6.QtWidgets import QWidget

from familytable.store import history
from familytable.store.high_scores import records
from familytable.store.history import Page, Player
from familytable.ui.drawing import paint
from familytable.ui.screens.books.plaques import Plaques
from familytable.ui.widgets.chart import Axis, Chart
from familytable.ui.widgets.list_view import Cell, Column, ListView, Row, gain, number
from familytable.ui.widgets.plot import MOST_LINES, Series
from familytable.words.bidi import isolate
from familytable.words.formats import counted, dated, short_dates
from familytable.words.talk import listed

OpenNight = Callable[[str], object]


def called(player: Player) -> str:
    return f"{isolate(player.name)} (computer)" if player.computer else player.name


class Views:
    def __init__(self, pages: Sequence[Page], everyone: bool, open_night: OpenNight) -> None:
        self.pages, self._open = pages, open_night
        # Money can be compared only where every night had some.
        self.in_cents = all(page.stakes.cents for page in pages)
        self.totals = {
            player: total
            for player, total in history.totals(pages, self.in_cents).items()
            if (total.nights or total.net_coins)
            and (everyone or not (player.computer or player.hidden))
        }
        self.trading = any(total.swaps or total.purchases for total in self.totals.values())

    def bankrolls(self) -> Chart:
        pages = self.pages
        regulars = sorted(self.totals, key=lambda player: (-self.totals[player].hands, player))
        lines = [
            Series(called(player), player.color, history.bankroll(pages, player, self.in_cents))
            for player in regulars[:MOST_LINES]
        ]
        steps = Axis(
            "night",
            short_dates([page.started for page in pages]),
            lambda n: f"After {dated(pages[n].started)}",
            lambda n: self._open(pages[n].id),
        )
        return Chart("Bankrolls, night by night", lines, steps, self.in_cents)

    def table(self) -> ListView:
        real_money = any(page.stakes.cents for page in self.pages)
        columns = {
            Column("Player", 5, paint.LEFT): True,
            Column("Coins", 2): True,
            Column("Money", 2.3): real_money,
            Column("Nights", 1.5): True,
            Column("Hands", 1.5): True,
            Column("Wins", 1.5): True,
            Column("Swaps", 2.2): self.trading,
            Column("Purchases", 2.6): self.trading,
        }
        rows = []
        for player, total in self.totals.items():
            cells: list[str | Cell] = [
                called(player),
                gain(total.net_coins),
                gain(total.net_cents, in_cents=True),
                *map(number, (total.nights, total.hands, total.wins)),
                _traded(total.swap_gain, total.swaps, "swap"),
                _traded(total.purchase_gain, total.purchases, "purchase"),
            ]
            rows.append(Row(list(compress(cells, columns.values())), player.picture, player.color))
        return ListView(
            "The family table", list(compress(columns, columns.values())), rows, fills=True
        )

    def records(self) -> QWidget:
        best = list(records(self.pages, self.totals, self.in_cents))
        return Plaques(best, self._open)


def _traded(coins: int, times: int, kind: str) -> str | Cell:
    return gain(coins, note=f"in {counted(times, kind)}") if times else ""


def night_list(name: str, pages: Sequence[Page], action: OpenNight) -> ListView:
    columns = [
        Column("Night", 4.4, paint.LEFT),
        Column("Game", 3.6, paint.LEFT),
        Column("Hands", 1.6),
        Column("Furthest up", 4),
        Column("By", 1.8),
    ]
    rows = [Row(_night_cells(page), action=partial(action, page.id)) for page in reversed(pages)]
    return ListView(name, columns, rows)


def _night_cells(page: Page) -> list[str | Cell]:
    best, cents = max(account.net for account in page.accounts.values()), page.stakes.cents
    top = [called(player) for player, account in page.accounts.items() if account.net == best]
    return [
        dated(page.started),
        Cell(page.known_as, isolate(str(page.stakes))),
        Cell("—", "written in")
        if page.written
        else number(page.hands, "" if page.finished else "unfinished"),
        listed(map(isolate, top)) if best > 0 else "",
        gain(best * (cents or 1), bool(cents)) if best > 0 else "",
    ]
