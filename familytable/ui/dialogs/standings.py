"""Who is up and who is down tonight."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QGridLayout

from familytable.engine.events import Seat
from familytable.night.night import Night
from familytable.ui.drawing import paint, theme
from familytable.ui.widgets.containers import Line, column, label
from familytable.ui.widgets.controls import Avatar
from familytable.ui.widgets.dialog import Dialog

if TYPE_CHECKING:
    from familytable.ui.shell.window import Window


def figures(
    night: Night, headings: Sequence[str], rows: Iterable[tuple[Seat, Sequence[str]]]
) -> QGridLayout:
    """A line for each player, with figures under headings."""
    grid = QGridLayout()
    grid.setHorizontalSpacing(theme.px(18))
    grid.setVerticalSpacing(theme.px(5))
    grid.setColumnStretch(1, 1)
    for place, heading in enumerate(headings, start=2):
        grid.addWidget(label(heading, "quiet", wrap=False), 0, place, paint.RIGHT)
    for line, (seat, cells) in enumerate(rows, start=1):
        person = night.people[seat]
        grid.addWidget(Avatar(person.name, person.color, night.names), line, 0)
        grid.addWidget(Line(person.name, 20, serif=True), line, 1)
        for place, words in enumerate(cells, start=2):
            look = {"up": "up", "down": "problem"}.get(words.partition(" ")[0], "")
            grid.addWidget(label(words, look, wrap=False), line, place, paint.RIGHT)
    return grid


class StandingsDialog(Dialog):
    def __init__(self, window: "Window", night: Night) -> None:
        coins, stakes = night.coins_now, night.stakes
        nets = {
            seat: account.net + coins.get(seat, 0) - night.coins.get(seat, 0)
            for seat, account in enumerate(night.accounts)
        }
        rows = [
            (
                seat,
                [
                    "cashed out" if seat in night.gone else stakes.held(coins[seat]),
                    stakes.up_or_down(nets[seat]),
                    str(night.accounts[seat].wins),
                    str(night.accounts[seat].deals),
                ],
            )
            for seat in sorted(nets, key=lambda seat: -nets[seat])
        ]
        table = figures(night, ["Holds", "Tonight", "Hands won", "Deals"], rows)
        loose = sum(count for place, count in coins.items() if isinstance(place, str))
        footnote = label(f"Still to be won: {stakes.amount(loose)}.", "quiet")
        super().__init__(window, "Standings", column(table, footnote, gap=12), width=760)
