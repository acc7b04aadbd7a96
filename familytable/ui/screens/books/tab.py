"""The tab: who pays whom for the unpaid nights, and ticking each payment as it is made."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from familytable.store import tab
from familytable.store.database import Database
from familytable.store.payments import Party, Payment
from familytable.store.tab import Due
from familytable.ui.drawing import paint, theme
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.avatar import Avatar
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import centered, column, frame, row
from familytable.ui.widgets.dialog import Dialog, confirm, trying
from familytable.ui.widgets.labels import Line, label
from familytable.ui.widgets.list_view import Cell, Column, ListView, Row
from familytable.ui.widgets.screen import Cloth, Offer, Screen
from familytable.ui.widgets.scrolling import Scroll
from familytable.words import tab as words
from familytable.words.bidi import isolate
from familytable.words.formats import counted, dated


class TabScreen(Screen):
    def __init__(self, shell: Shell, db: Database, back: Offer) -> None:
        super().__init__(shell)
        self._db, self._back = db, back
        self._just_ticked: list[str] = []
        self._ticks: list[Button] = []
        self._payments, self._people = Scroll(), Scroll()
        sides = [
            frame(column(label(title, "heading"), inside, gap=4, margin=12), "panel")
            for title, inside in (("Who pays whom", self._payments), ("Going home?", self._people))
        ]
        halves = row(*sides, gap=12)
        halves.setStretch(0, 3)
        halves.setStretch(1, 2)
        self._paid_link = Button("Paid so far", self._list_paid, "link")
        self.arrange([self._paid_link], Cloth(centered(halves, 1140, 600)))
        self._show()

    def back(self) -> None:
        self._back.action()

    def undo(self) -> None:
        if self._just_ticked:
            self._untick(self._just_ticked)

    def _show(self, said: str = "") -> None:
        self.tab = now = tab.read(self._db)
        owed, due = now.balances, now.due
        focused = [place for place, button in enumerate(self._ticks) if button.hasFocus()]
        self._ticks = []
        self.next.setFocus()
        why = words.about_the_box(owed.get(None, 0)) if now.lines else words.EMPTY
        self._payments.fill(
            column(*map(self._payment, now.lines), label(why, "quiet"), None, gap=4)
        )
        parts = (self._person(key, cents) for key, cents in owed.items() if key is not None)
        about = "Anyone can settle their own part alone." if due else "Nobody owes a thing."
        self._people.fill(column(*parts, label(about, "quiet"), None, gap=4))
        if focused and focused[0] < len(self._ticks):
            self._ticks[focused[0]].setFocus()
        nights = f"  ·  {counted(len(now.nights), 'night')}" if now.nights else ""
        self.heading.setText(f"The tab{nights}")
        self._paid_link.setVisible(bool(now.paid))
        left = f"{counted(len(due), 'payment')} will settle the tab."
        self.said.setText(said or (left if due else "Everyone is square."))
        if due:
            self.coming.setText(left if said else "Tick each one when the money changes hands.")
        else:
            self.coming.setText("Everyone is square." if said else "")
        others = [Offer("Undo", self.undo)] if self._just_ticked else []
        if len(due) > 1:
            others.append(Offer("All paid…", partial(self._ask, "Settle the whole tab?", due)))
        self.offer(self._back, others)
        self.shell.announce(f"{self.said.text()} {self.coming.text()}")

    def _payment(self, line: Due) -> QWidget:
        if line.tick:
            button = Button("Undo", partial(self._untick, [line.tick]), "wide")
            button.setAccessibleName(f"Not paid after all: {self._words(line)}")
            said = Line(f"✓ {self._words(line, words.was_paid)}", 19, theme.MINT)
        else:
            button = Button("Tick as paid", partial(self._tick, [line]), "wide")
            button.setAccessibleName(f"Tick as paid: {self._words(line)}")
            said = Line(self._words(line), 19)
        self._ticks.append(button)
        return _ruled(
            row(self._face(line.payee if line.payer is None else line.payer), said, button)
        )

    def _person(self, key: int, cents: int) -> QWidget:
        name = self.tab.people[key].name
        theirs = [line for line in self.tab.due if line.involves(key)]
        title = f"Settle {isolate(name)}'s part"
        button = Button("Settle…", partial(self._ask, f"{title}?", theirs))
        button.setAccessibleName(title)
        stands = Line(words.balance(cents), 15, theme.MINT if cents > 0 else theme.ROSE)
        line = row(self._face(key), column(Line(name, 18, serif=True), stands, gap=0), button)
        line.setStretch(1, 1)
        return _ruled(line)

    def _face(self, key: Party) -> QWidget:
        assert key is not None
        person = self.tab.people[key]
        return Avatar(person.picture, person.color)

    def _words(self, line: Due | Payment, say: Callable[..., str] = words.to_pay) -> str:
        return say(self.tab.name(line.payer), self.tab.name(line.payee), line.cents)

    def _ask(self, title: str, lines: Sequence[Due]) -> None:
        listed = "\n".join(f"{self._words(line)}." for line in lines)
        confirm(self.shell, title, listed, "It is paid", partial(self._tick, lines))

    def _tick(self, lines: Sequence[Due]) -> None:
        with trying(self.shell, "Nothing was ticked"):
            self._just_ticked = tab.tick(self._db, lines)
            one = f"{self._words(lines[0], words.was_paid)}."
            self._show(one if len(lines) == 1 else f"{len(lines)} payments are ticked as paid.")

    def _untick(self, ids: Sequence[str]) -> None:
        with trying(self.shell, "It is still ticked"):
            tab.untick(self._db, ids)
            self._just_ticked = []
            self._show("That is back on the tab.")

    def _list_paid(self) -> None:
        def ask(payment: Payment) -> None:
            def untick() -> None:
                dialog.dismiss()
                self._untick([payment.id])

            said = f"The books say that {self._words(payment, words.was_paid)}."
            confirm(self.shell, "Was this not paid?", said, "Put it back on the tab", untick)

        rows = [
            Row(
                [self._words(each, words.was_paid), Cell(dated(each.made), figure=True)],
                action=partial(ask, each),
            )
            for each in reversed(self.tab.paid)
        ]
        columns = [Column("Pick one to undo it", 5, paint.LEFT), Column("When", 2)]
        dialog = Dialog(self.shell, "Paid so far", ListView("Payments", columns, rows), width=860)
        self.shell.open(dialog)


def _ruled(line: QLayout) -> QWidget:
    line.setContentsMargins(*map(theme.px, (10, 4, 6, 4)))
    return frame(line, "row")
