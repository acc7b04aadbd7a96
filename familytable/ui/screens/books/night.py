"""One past night: how the bankrolls went, its hands, and how it ended."""

from collections.abc import Callable
from functools import partial
from itertools import zip_longest
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from familytable.night import settle
from familytable.night.ledger import gains
from familytable.night.night import Night
from familytable.night.stakes import signed
from familytable.store import nights
from familytable.ui.dialogs.talk import TalkDialog
from familytable.ui.drawing import paint
from familytable.ui.screens.books import files
from familytable.ui.screens.summary import accounts, story
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.chart import Axis, Chart
from familytable.ui.widgets.containers import Scroll, column, row
from familytable.ui.widgets.dialog import confirm
from familytable.ui.widgets.empty_state import EmptyState
from familytable.ui.widgets.list_view import Column, ListView, Row
from familytable.ui.widgets.plot import MOST_LINES, Series
from familytable.ui.widgets.screen import Cloth, Offer, Screen
from familytable.ui.widgets.tab_panel import TabPanel, spread, tabs
from familytable.words import talk
from familytable.words.formats import counted, dated

if TYPE_CHECKING:
    from familytable.ui.shell.window import Window


class NightScreen(Screen):
    def __init__(
        self,
        window: "Window",
        night: Night,
        back: Callable[[str], object],
        watched: int | None = None,
    ) -> None:
        """`back` is given the night's id if it has been deleted."""
        super().__init__(window)
        self.night, self._back = night, back
        ending = "How it ended" if night.finished else "How it stands"
        self._views = {"Bankrolls": self._bankrolls, "Hands": self._hands, ending: self._ending}
        self.tabs = tabs(self._views, "Bankrolls" if watched is None else "Hands")
        self.tab_panel = TabPanel()
        links = [
            Button("Table talk", lambda: window.open(TalkDialog(window, night, 0)), "link"),
            Button("Export", lambda: files.export_night(window, night), "link"),
            Button("Delete", self._ask_to_delete, "link"),
        ]
        self.arrange(links, Cloth(spread(row(self.tabs, None), self.tab_panel)))
        when = dated(night.opening.started)
        self.heading.setText(f"{night.game.title}  ·  {when}  ·  {night.stakes}")
        self.said.setText(self._outcome())
        hands = counted(len(night.finished_hands), "hand")
        self.coming.setText(
            f"{hands}. Pick any hand to watch it again." if night.finished_hands else ""
        )
        others = [Offer("Carry on", partial(window.play, night.opening.id))] * (not night.finished)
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
        top = [night.names[seat] for seat in settle.ahead(night)]
        if not top:
            return "Nobody came out ahead." if night.finished else "Nobody is up yet."
        if night.finished:
            return f"The night went to {talk.listed(top)}."
        return f"{talk.listed(top)} {'is' if len(top) == 1 else 'are'} ahead so far."

    def _turn(self) -> None:
        self.setFocusProxy(self.next)
        blank = partial(EmptyState, "No hand has been finished", "So there is nothing to draw yet.")
        needs_hands = self.tabs.value in ("Bankrolls", "Hands")
        make = (
            blank if needs_hands and not self.night.finished_hands else self._views[self.tabs.value]
        )
        self.tab_panel.turn_to(make())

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
                talk.listed(names[seat] for seat in played.winners) or "Nobody",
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
        page.setAccessibleName(self.tabs.value)
        return page

    def _watch(self, number: int) -> None:
        window, night, back = self.shell, self.night, self._back
        window.nav.watch(
            night, number, lambda last: window.go(NightScreen(window, night, back, last))
        )

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            nights.set_deleted(self.shell.db, self.night.opening.id, True)
            self._back(self.night.opening.id)

        words = "Its hands will no longer count in anybody's bankroll. You can bring it back."
        confirm(self.shell, "Delete this night?", words, "Delete the night", delete)
