"""One person's statement, or the game box's: every night and payment, with the running balance."""

from functools import partial

from familytable.books import statements
from familytable.books.ledger import Books, Party
from familytable.books.statements import Line
from familytable.night.stakes import money, signed, up_or_down
from familytable.ui.drawing import paint
from familytable.ui.screens.books import files
from familytable.ui.screens.books.views import OpenNight
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import row
from familytable.ui.widgets.empty_state import EmptyState
from familytable.ui.widgets.list_view import Cell, Column, ListView, Row, gain
from familytable.ui.widgets.screen import ButtonSpec, Cloth, Screen
from familytable.ui.widgets.tab_panel import TabPanel, spread
from familytable.words import tab as words
from familytable.words.bidi import isolate
from familytable.words.formats import dated

_KINDS = {
    "night": "For keeps",
    "unfinished": "For keeps, unfinished: nothing is owed yet",
    "treat": "A treat",
    "gift": "A gift",
    "payment": "A payment",
}


class StatementScreen(Screen):
    def __init__(
        self, shell: Shell, books: Books, party: Party, open_night: OpenNight, back: ButtonSpec
    ) -> None:
        super().__init__(shell)
        self._back, self.tab_panel = back, TabPanel()
        lines = [line for line in statements.lines(books) if line.party == party]
        name, figures = isolate(party.name) if party else words.GAME_BOX, books.figures()[party]
        columns = [
            Column("What", 8, paint.LEFT),
            Column("Amount", 2.2),
            Column("Pocket", 2.2),
            Column("On the tab", 3.2),
        ]
        rows = [_row(line, open_night) for line in reversed(lines)]
        self.tab_panel.turn_to(
            ListView("The statement", columns, rows)
            if rows
            else EmptyState("No real money yet", "Coins for fun are never worth money.")
        )
        export = Button("Export", partial(files.export_statements, shell, lines), "link")
        self.arrange([export], Cloth(spread(row(), self.tab_panel)))
        self.heading.setText(f"{name}'s statement")
        owed = books.owed().get(party, 0)
        stands = words.balance(owed) if owed else "is square on the tab"
        self.said.setText(f"{name} is {up_or_down(figures.pocket, True)} in all, and {stands}.")
        parts = {
            f"{signed(figures.keeps, True)} for keeps": figures.keeps,
            f"{money(figures.taken)} from treats": figures.taken,
            f"{money(figures.given)} spent on treats": figures.given,
            f"{signed(figures.gifts, True)} in gifts": figures.gifts,
        }
        self.coming.setText("  ·  ".join(part for part, cents in parts.items() if cents))
        self.offer(back, [ButtonSpec("See the tab", shell.nav.tab)] * bool(owed))

    def back(self) -> None:
        self._back.action()


def _row(line: Line, open_night: OpenNight) -> Row:
    paid = line.kind == "payment"  # It is no gain or loss.
    cells: list[str | Cell] = [
        Cell(line.what, f"{dated(line.moment)}  ·  {_KINDS[line.kind]}"),
        Cell(money(abs(line.cents)), figure=True) if paid else gain(line.cents, True),
        gain(line.pocket, True),
        Cell(words.balance(line.owed), figure=True),
    ]
    return Row(cells, action=partial(open_night, line.night) if line.night else None)
