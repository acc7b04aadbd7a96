"""One person against another, game by game."""

from PySide6.QtCore import QSignalBlocker

from familytable.books import rivals
from familytable.books.ledger import Page, Player, by_game
from familytable.books.pairs import pairs
from familytable.books.ranking import played
from familytable.ui.drawing import paint
from familytable.ui.screens.books.views import Views, called
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.containers import column, frame, row
from familytable.ui.widgets.controls import Picker
from familytable.ui.widgets.dialog import Dialog
from familytable.ui.widgets.labels import label
from familytable.ui.widgets.list_view import Column, ListView, Row, number
from familytable.ui.widgets.tab_panel import TabPanel
from familytable.words.bidi import isolate
from familytable.words.formats import counted


class RivalsDialog(Dialog):
    def __init__(self, shell: Shell, views: Views, player: Player) -> None:
        self._pages = played(views.within, views.everyone).pages
        met = rivals.rivals(self._pages, player)
        seated = (each for page in self._pages for each in page.accounts)
        # Where the family is one person, there are only computers to be against.
        others = list(filter(views.lists, dict.fromkeys([*met, *seated]))) or met
        others = [each for each in others if each != player] or met
        names = {each: called(each) for each in [player, *others]}
        self._one = Picker("Who", names, player)
        self._other = Picker("Against whom", names, next(iter(others), player))
        self._said, self._panel = label(look="strong"), TabPanel()
        who = row(self._one, label("against", wrap=False), self._other)
        body = column(who, self._said, self._panel)
        for layout, place in ((who, 0), (who, 2), (body, 2)):
            layout.setStretch(place, 1)
        super().__init__(shell, "One against another", frame(body), width=820)
        self.fill_height(620)
        self._two = self._one.value, self._other.value
        for picker in (self._one, self._other):
            picker.currentIndexChanged.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        if self._one.value == self._other.value:  # Then they change places.
            with QSignalBlocker(self._one), QSignalBlocker(self._other):
                self._other.value, self._one.value = self._two
        one, other = self._two = self._one.value, self._other.value
        pages = rivals.together(self._pages, one, other) if one != other else []
        self._said.setText(_in_words(pages, one, other))
        ahead = (Column(f"{isolate(each.name)} ahead", 3) for each in self._two)
        rows = [
            Row([nights[-1].title, *map(number, rivals.duel(nights, one, other))])
            for nights in by_game(pages)
        ]
        columns = [Column("Game", 5.2, paint.LEFT), Column("Nights", 1.5), *ahead]
        self._panel.turn_to(ListView("Game by game", columns, rows))


def _in_words(pages: list[Page], one: Player, other: Player) -> str:
    nights, ahead, behind = rivals.duel(pages, one, other)
    if not nights:
        return "They have not played together on these nights."
    first, second = isolate(one.name), isolate(other.name)
    said = f"Of {counted(nights, 'sitting')} together, {first} did better in {ahead:,}"
    said += f" and {second} in {behind:,}."
    for pair in pairs(pages):
        if {pair.one, pair.other} == {one, other}:
            said += f" As partners they won {pair.won:,} of {counted(pair.games, 'game')}."
    return said
