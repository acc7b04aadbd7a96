"""The books: who is up over the years, and the way to every past night."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QLayout, QWidget

from familytable.engine.refusal import Refusal
from familytable.games import GAMES
from familytable.night.stakes import Terms, money
from familytable.store import boxes, debts, history, nights
from familytable.store.database import Database
from familytable.store.history import Filter
from familytable.ui.drawing import theme
from familytable.ui.screens.books.days import Days, DaysPicker
from familytable.ui.screens.books.views import Views, night_list
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.chart import Chart
from familytable.ui.widgets.containers import column, row
from familytable.ui.widgets.controls import Picker
from familytable.ui.widgets.dialog import Dialog, sentence, trying
from familytable.ui.widgets.empty_state import EmptyState
from familytable.ui.widgets.list_view import ListView
from familytable.ui.widgets.plot import MOST_LINES
from familytable.ui.widgets.screen import Cloth, Offer, Screen
from familytable.ui.widgets.tab_panel import TabPanel, spread, tabs
from familytable.words.bidi import isolate
from familytable.words.formats import counted
from familytable.words.talk import listed


class Tab(Enum):
    BANKROLLS = auto()
    TABLE = auto()
    RECORDS = auto()
    NIGHTS = auto()


_TITLES = {
    Tab.BANKROLLS: "Bankrolls",
    Tab.TABLE: "Family table",
    Tab.RECORDS: "Records",
    Tab.NIGHTS: "Nights",
}
_VIEWS = {Tab.BANKROLLS: Views.bankrolls, Tab.TABLE: Views.table, Tab.RECORDS: Views.records}
_TRADING = "Swaps, purchases: how much more the new cards could have won, less any price."
_WRITE_IN = "Write in a night"
_GAMES: dict[str | None, str] = {None: "Both games"} | {k: game.title for k, game in GAMES.items()}
_TERMS: dict[Terms | None, str] = {
    None: "Any stakes",
    "fun": "For fun",
    "keeps": "For keeps",
    "treat": "Treats",
}


class Bookmark(NamedTuple):
    """Where the books were left open."""

    view: Tab = Tab.BANKROLLS
    filter: Filter = Filter()
    everyone: bool = False  # Computer players and hidden people too.
    row: int = 0
    days: Days = Days()


class BooksScreen(Screen):
    def __init__(
        self, shell: Shell, db: Database, mark: Bookmark | None = None, deleted: str = ""
    ) -> None:
        """`deleted` is a night that has just been, and can be brought back."""
        super().__init__(shell)
        mark = mark or Bookmark()
        self._db, self._everyone, self._deleted = db, mark.everyone, deleted
        self._pages = self._binned = list[history.Page]()
        self._damage, self._owing = "", False
        try:
            self._pages = history.with_treats_as_gifts(history.read(db))
            self._binned = history.with_treats_as_gifts(history.read(db, True))
            self._owing = debts.any_owed(db)
        except Refusal as refusal:
            self._damage = sentence(refusal)
        self.tabs = tabs(_TITLES, mark.view)
        self.game = Picker("Game", _GAMES, mark.filter.game)
        self.days = DaysPicker(shell, self._pages, mark.days)
        self.terms = Picker("Fun or keeps", _TERMS, mark.filter.terms)
        self.tab_panel = TabPanel()
        links = [
            Button("People", self._list_people, "link"),
            Button("Import a night", self._import, "link"),
            Button("Back up", self._back_up, "link"),
            Button("Bring in a backup", self._bring_in, "link"),
            Button("More", self._offer_more, "link"),
        ]
        self.arrange(links, Cloth(self._lay_out()))
        self.heading.setText("The family's books")
        self.tabs.changed.connect(self._chosen)
        self.days.chosen.connect(self._chosen)
        for picker in (self.game, self.terms):
            picker.currentIndexChanged.connect(self._chosen)
        self._turn()
        if mark.row and isinstance(view := self.tab_panel.view, ListView):
            view.go_to(mark.row)
            self.setFocusProxy(view)

    @property
    def mark(self) -> Bookmark:
        view = self.tab_panel.view
        row = view.list.currentIndex().row() if isinstance(view, ListView) else 0
        chosen = Filter(self.game.value, self.days.days.period, self.terms.value)
        return Bookmark(self.tabs.value, chosen, self._everyone, row, self.days.days)

    def open_night(self, night_id: str) -> None:
        from familytable.ui.screens.books.night import NightScreen

        shell, db, mark = self.shell, self._db, self.mark

        def back(deleted: str) -> None:
            shell.go(BooksScreen(shell, db, mark, deleted))

        with trying(shell, "That night cannot be opened"):
            shell.go(NightScreen(shell, db, nights.load(db, night_id)[0], back))

    def undo(self) -> None:
        if self._deleted:
            self._bring_back(self._deleted)

    def back(self) -> None:
        self.shell.nav.home()

    def _lay_out(self) -> QLayout:
        bar = row(self.tabs, None, self.game, self.days, self.terms, gap=6)
        for place, share in enumerate((0, 0, 9, 8, 8)):
            bar.setStretch(place, share)
        for picker in (self.game, self.days, self.terms):
            picker.setMaximumWidth(theme.px(230))
        if not self._pages:
            for part in (self.tabs, self.game, self.days, self.terms):
                part.hide()
        return spread(bar, self.tab_panel)

    def _chosen(self) -> None:
        self._deleted = ""  # It is among the deleted nights from here on.
        self._turn()

    def _turn(self) -> None:
        self.setFocusProxy(self.next)
        mark = self.mark
        chosen = [page for page in self._pages if mark.filter.lets(page)]
        # A night with no hand yet would only put a flat step in every line.
        pages = [
            page
            for page in chosen
            if page.hands or page.written or any(a.net for a in page.accounts.values())
        ]
        family = [page for page in pages if not page.practice]
        views = Views(pages if self._everyone else family or pages, self._everyone, self.open_night)
        self.tab_panel.turn_to(view := self._view(views, chosen))
        if isinstance(view, Chart):
            view.read_out.connect(self.shell.announce)
        self._say(views)
        self.offer(Offer("Home", self.shell.nav.home), self._offers(views))

    def _view(self, views: Views, chosen: list[history.Page]) -> QWidget:
        if self._damage:
            return EmptyState("The books cannot be read", self._damage)
        if self.tabs.value is Tab.NIGHTS:
            if chosen:
                return night_list("Nights", chosen, self.open_night)
        elif views.totals:
            return _VIEWS[self.tabs.value](views)
        if any(page.hands or page.written for page in self._pages):
            return EmptyState(
                "Nothing on this page", "Try another game, other dates or other stakes."
            )
        return EmptyState(
            "The first page is still blank",
            "Play a hand, and everyone's bankroll will be drawn here, night after night.",
        )

    def _say(self, views: Views) -> None:
        in_cents = views.in_cents
        nets = {player: total.net(in_cents) for player, total in views.totals.items()}
        best = max(nets.values(), default=0)
        top = [isolate(player.name) for player, net in nets.items() if net == best]
        amount = money(best) if in_cents else counted(best, "coin")
        leader = f"{top[0]} is up {amount}." if len(top) == 1 else f"{listed(top)} are up {amount}."
        self.said.setText(leader if best > 0 else "Nobody is up yet.")
        hands = counted(sum(page.hands for page in views.pages), "hand")
        hint = {
            Tab.BANKROLLS: "Point at the lines to read any night."
            if len(nets) <= MOST_LINES
            else f"The lines are of the {MOST_LINES} who have played most.",
            Tab.TABLE: "Coins of any kind count alike.",
            Tab.RECORDS: "Pick a record to see its night.",
            Tab.NIGHTS: "Pick one to open it.",
        }[self.tabs.value]
        if any(page.stakes.terms == "treat" for page in views.pages):
            hint = "A treat counts as what each took home."
        played = f"{counted(len(views.pages), 'night')}, {hands}. {hint}"
        if self.tabs.value is Tab.TABLE and views.trading:
            played = _TRADING
        self.coming.setText(played if nets else "Every finished hand goes in the books.")
        if self._deleted:
            self.said.setText("The night is deleted.")
            self.coming.setText("It waits among the deleted nights, in case you want it back.")

    def _offers(self, views: Views) -> list[Offer]:
        if self._deleted:
            return [Offer("Undo", self.undo)]
        offers = [Offer("The tab", self._open_tab)] if self._owing else []
        if self.tabs.value is Tab.NIGHTS or not self._pages:
            offers.append(Offer(_WRITE_IN, self._write_in))
            return offers + [Offer("Deleted nights", self._list_deleted)] * bool(self._binned)
        if views.totals:
            offers.append(Offer("Keepsake", partial(self._keepsake, views)))
        players = {player for page in self._pages for player in page.accounts}
        if any(player.computer or player.hidden for player in players):
            whom = "everyone" if any(player.hidden for player in players) else "computers"
            words = "Family only" if self._everyone else f"Show {whom}"
            offers.append(Offer(words, self._toggle_everyone))
        return offers

    def _toggle_everyone(self) -> None:
        self._everyone = not self._everyone
        self._turn()

    def _again(self) -> Callable[[], None]:
        """Opens the books afresh at this page, even after this screen has gone."""
        shell, db, mark = self.shell, self._db, self.mark._replace(row=0)
        return lambda: shell.go(BooksScreen(shell, db, mark))

    # What follows is loaded only when it is asked for, so that the books open at once.

    def _list_people(self) -> None:
        from familytable.ui.screens.books.people import PeopleDialog

        self.shell.open(PeopleDialog(self.shell, self._db, self._again()))

    def _open_tab(self) -> None:
        from familytable.ui.screens.books.tab import TabScreen

        with trying(self.shell, "The tab cannot be opened"):
            self.shell.go(
                TabScreen(self.shell, self._db, Offer("Back to the books", self._again()))
            )

    def _write_in(self) -> None:
        from familytable.ui.screens.books.write_in import WriteIn

        with trying(self.shell, "No night can be written in"):
            self.shell.go(WriteIn(self.shell, self._db, self.shell.nav.past_night, self._again()))

    def _keepsake(self, views: Views) -> None:
        from familytable.ui.screens.books import keepsake

        keepsake.of_nights(self.shell, self._db, views.pages, list(views.totals))

    def _import(self) -> None:
        from familytable.ui.screens.books import files

        files.import_night(self.shell, self._db, self._again())

    def _back_up(self) -> None:
        from familytable.ui.screens.books import files

        files.back_up(self.shell, self._db)

    def _bring_in(self) -> None:
        from familytable.ui.screens.books import files

        files.bring_in(self.shell, self._db, self._again())

    def _offer_more(self) -> None:
        from familytable.ui.screens.books import second_place, undoing

        shell, db, changed = self.shell, self._db, self._again()
        buttons = column(
            Button(_WRITE_IN, self._write_in),
            Button("The tab, and what has been paid", self._open_tab),
            Button(
                second_place.TITLE, lambda: shell.open(second_place.SecondPlaceDialog(shell, db))
            ),
            Button(undoing.TITLE, lambda: undoing.list_changes(shell, db, changed)),
        )
        shell.open(Dialog(shell, "More", buttons))

    def _list_deleted(self) -> None:
        binned = night_list("Deleted nights", self._binned, self._bring_back)
        self.shell.open(Dialog(self.shell, "Pick a night to bring it back", binned, width=960))

    def _bring_back(self, night_id: str) -> None:
        shell, db, reopen = self.shell, self._db, self._again()
        with trying(shell, "The night is still deleted"):
            nights.set_deleted(db, night_id, False)
            reopen()
            if twice := boxes.opened_twice(db).get(night_id):
                shell.tell("The game box", twice)
