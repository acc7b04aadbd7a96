"""One past night: how the bankrolls went, its hands, and how it ended."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from familytable.night import settle
from familytable.night.ledger import gains
from familytable.night.night import Night
from familytable.night.stakes import signed
from familytable.store import boxes, nights
from familytable.store.database import Database
from familytable.ui.dialogs.talk import TalkDialog
from familytable.ui.drawing import paint
from familytable.ui.screens.books import files
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.chart import Axis, Chart
from familytable.ui.widgets.containers import Scroll, column, row
from familytable.ui.widgets.dialog import confirm
from familytable.ui.widgets.empty_state import EmptyState
from familytable.ui.widgets.list_view import Column, ListView, Row
from familytable.ui.widgets.plot import MOST_LINES, Series
from familytable.ui.widgets.results import accounts, story
from familytable.ui.widgets.screen import Cloth, Offer, Screen
from familytable.ui.widgets.tab_panel import TabPanel, spread, tabs
from familytable.words import talk
from familytable.words.bidi import isolate
from familytable.words.formats import counted, dated


class Tab(StrEnum):
    BANKROLLS = "bankrolls"
    HANDS = "hands"
    ENDING = "ending"


class NightScreen(Screen):
    def __init__(
        self,
        shell: Shell,
        db: Database,
        night: Night,
        back: Callable[[str], object],
        watched: int | None = None,
    ) -> None:
        """`back` is given the night's id if it has been deleted."""
        super().__init__(shell)
        self._db, self.night, self._back = db, night, back
        ending = "How it ended" if night.finished else "How it stands"
        self._titles = {Tab.BANKROLLS: "Bankrolls", Tab.HANDS: "Hands", Tab.ENDING: ending}
        self.tabs = tabs(self._titles, Tab.BANKROLLS if watched is None else Tab.HANDS)
        self.tab_panel = TabPanel()
        links = [
            Button("Table talk", lambda: shell.open(TalkDialog(shell, night, 0)), "link"),
            Button("Export", lambda: files.export_night(shell, db, night), "link"),
            Button("Delete", self._ask_to_delete, "link"),
        ]
        self.arrange(links, Cloth(spread(row(self.tabs, None), self.tab_panel)))
        when = dated(night.opening.started)
        self.heading.setText(f"{night.game.title}  ·  {when}  ·  {isolate(str(night.stakes))}")
        self.said.setText(self._outcome())
        hands = counted(len(night.finished_hands), "hand")
        self.coming.setText(
            f"{hands}. Pick any hand to watch it again." if night.finished_hands else ""
        )
        others = []
        if twice := boxes.opened_twice(db).get(night.opening.id):
            self.coming.setText("Another night started from the same game box.")
            others.append(Offer("The game box…", partial(shell.tell, "The game box", twice)))
        if not night.finished:
            others.append(Offer("Carry on", partial(shell.nav.play, night.opening.id)))
        self.offer(Offer("Back to the books", partial(back, "")), others)
        self.tabs.changed.connect(self._turn)
        self._turn()
        if watched is not None and isinstance(view := self.tab_panel.view, ListView):
            view.go_to(watched)
            self.setFocusProxy(view)

    def back(self) -> None:
        self._back("")

    def _outcome(self) -> str:
        night = self.night
        top = [isolate(night.names[seat]) for seat in settle.ahead(night)]
        if not top:
            return "Nobody came out ahead." if night.finished else "Nobody is up yet."
        if night.finished:
            return f"The night went to {talk.listed(top)}."
        if len(top) == 1:
            return f"{top[0]} is ahead so far."
        return f"{talk.listed(top)} are ahead so far."

    def _turn(self) -> None:
        self.setFocusProxy(self.next)
        if self.tabs.value is Tab.ENDING:
            view = self._ending()
        elif not self.night.finished_hands:
            view = EmptyState("No hand has been finished", "So there is nothing to draw yet.")
        elif self.tabs.value is Tab.HANDS:
            view = self._hands()
        else:
            view = self._bankrolls()
        self.tab_panel.turn_to(view)

    def _bankrolls(self) -> QWidget:
        night, cents = self.night, self.night.stakes.cents
        hands = len(night.finished_hands)
        stops = [past.nets for past in night.finished_hands]
        ticks = [f"{number + 1:,}" for number in range(hands)]
        # Rulings and the sharing of the trays may move coins after the last hand.
        final = [account.net for account in night.accounts]
        if any(a != b for a, b in zip_longest(final, stops[-1], fillvalue=0)):
            stops, ticks = [*stops, final], [*ticks, "End"]
        seats = sorted(range(len(final)), key=lambda seat: -night.accounts[seat].hands)
        lines = [
            Series(
                night.people[seat].name,
                night.people[seat].color,
                [0, *(nets[seat] * (cents or 1) if seat < len(nets) else 0 for nets in stops)],
            )
            for seat in seats[:MOST_LINES]
        ]
        steps = Axis(
            "hand",
            ticks,
            lambda n: f"After hand {n + 1:,}" if n < hands else "At the end",
            lambda n: self._watch(min(n, hands - 1)),
        )
        chart = Chart("Bankrolls, hand by hand", lines, steps, bool(cents))
        chart.read_out.connect(self.shell.announce)
        return chart

    def _hands(self) -> QWidget:
        names, cents, rows = self.night.names, self.night.stakes.cents, []
        for number, past in enumerate(self.night.finished_hands):
            played, gained = past.played, gains(past.played.payments)
            best = max(past.deal.seats, key=lambda seat: gained.get(seat, 0))
            most = gained.get(best, 0)
            cells = [
                f"Hand {number + 1:,}",
                names[played.dealer],
                talk.listed(isolate(names[seat]) for seat in played.winners) or "Nobody",
                names[best] if most > 0 else "",
                signed(most * (cents or 1), bool(cents)) if most > 0 else "",
            ]
            rows.append(Row(cells, action=partial(self._watch, number)))
        columns = [
            Column("Hand", 2, paint.LEFT),
            Column("Dealer", 3, paint.LEFT),
            Column(self.night.game.winner, 3, paint.LEFT),
            Column("Gained most", 3),
            Column("By", 1.4, signed=True),
        ]
        return ListView("Hands", columns, rows)

    def _ending(self) -> QWidget:
        halves = row(column(accounts(self.night), None), column(story(self.night), None), gap=40)
        halves.setStretch(0, 4)
        halves.setStretch(1, 3)
        page = Scroll(column(halves, margin=14))
        page.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        page.setAccessibleName(self._titles[Tab.ENDING])
        return page

    def _watch(self, number: int) -> None:
        shell, db, night, back = self.shell, self._db, self.night, self._back
        shell.nav.watch(
            night, number, lambda last: shell.go(NightScreen(shell, db, night, back, last))
        )

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            nights.set_deleted(self._db, self.night.opening.id, True)
            self._back(self.night.opening.id)

        words = "Its hands will no longer count in anybody's bankroll. You can bring it back."
        confirm(self.shell, "Delete this night?", words, "Delete the night", delete)
