"""Who is up and who is down tonight."""

from itertools import compress

from PySide6.QtWidgets import QGridLayout, QLabel

from familytable.controller import aloud
from familytable.controller.tonight import Tonight
from familytable.ui.drawing import paint, theme
from familytable.ui.shell_api import Shell
from familytable.ui.widgets import results
from familytable.ui.widgets.avatar import Avatar
from familytable.ui.widgets.dialog import Dialog
from familytable.ui.widgets.labels import Line, label

_ROOM_FOR_FACES = 320  # In the smallest window.


class StandingsDialog(Dialog):
    def __init__(self, shell: Shell, tonight: Tonight) -> None:
        night, coins, stakes = tonight.night, tonight.coins, tonight.night.stakes
        self._tonight, nets = tonight, tonight.standings
        grid, face = QGridLayout(), min(38, _ROOM_FOR_FACES // len(nets))
        grid.setHorizontalSpacing(theme.space(18))
        grid.setVerticalSpacing(theme.px(face // 8))
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setColumnStretch(1, 1)
        points, money = bool(night.game.scoring), night.for_coins
        shown = (points, points, money, money and tonight.ranked, True, not points)
        headings = compress(
            ["Points", "Games won", "Holds", "Tonight", "Hands won", "Deals"], shown
        )
        for place, heading in enumerate(headings, start=2):
            grid.addWidget(_cell(heading, "quiet"), 0, place)
        for line, seat in enumerate(nets, start=1):
            person, account, net = night.people[seat], night.accounts[seat], nets[seat]
            grid.addWidget(Avatar(person.picture, person.color, face), line, 0)
            grid.addWidget(Line(person.name, 20, serif=True), line, 1)
            cells = [
                (str(night.points.get(seat, 0)), ""),
                (str(account.games_won), ""),
                ("cashed out" if seat in night.gone else stakes.held(coins[seat]), ""),
                (stakes.up_or_down(net), results.look(net)),
                (str(account.wins), ""),
                (str(account.deals), ""),
            ]
            for place, (words, look) in enumerate(compress(cells, shown), start=2):
                grid.addWidget(_cell(words, look), line, place)
        loose = sum(count for place, count in coins.items() if isinstance(place, str))
        if money and night.game.piles:
            footnote = label(f"Still to be won: {stakes.amount(loose)}.", "quiet")
            grid.addWidget(footnote, len(nets) + 1, 0, 1, -1)
        super().__init__(shell, "Standings", grid, width=760)

    def read_out(self) -> str:
        return f"Standings. {aloud.standings(self._tonight)}"


def _cell(words: str, look: str) -> QLabel:
    cell = label(words, look, wrap=theme.large_print())
    cell.setAlignment(paint.RIGHT)
    return cell
