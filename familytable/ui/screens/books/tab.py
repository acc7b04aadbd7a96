"""The tab: who pays whom for the unpaid nights, and ticking each payment as it is made."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from familytable.books import tab
from familytable.books.ledger import Party, Player, Transfer
from familytable.books.tab import Due
from familytable.store.books import payments
from familytable.store.books.reading import read_books
from familytable.store.database import Database
from familytable.ui.drawing import paint, theme
from familytable.ui.screens.books.asking import Change, ask_first
from familytable.ui.screens.books.payment import TITLE, PaymentDialog
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.avatar import Avatar
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import centered, column, frame, row
from familytable.ui.widgets.dialog import Dialog, confirm, trying
from familytable.ui.widgets.labels import Line, label
from familytable.ui.widgets.list_view import Cell, Column, ListView, Row
from familytable.ui.widgets.screen import ButtonSpec, Cloth, Screen
from familytable.ui.widgets.scrolling import Scroll, panel
from familytable.words import tab as words
from familytable.words.bidi import isolate
from familytable.words.formats import counted, dated


def open_tab(shell: Shell, db: Database, back: ButtonSpec) -> None:
    with trying(shell, "The tab cannot be opened"):
        shell.go(TabScreen(shell, db, back))


class TabScreen(Screen):
    def __init__(self, shell: Shell, db: Database, back: ButtonSpec) -> None:
        super().__init__(shell)
        self._db, self._back = db, back
        self._just_ticked: list[str] = []
        self._ticks: list[Button] = []
        self._payments, self._people = Scroll(), Scroll()
        sides = panel("Who pays whom", self._payments), panel("Going home?", self._people)
        halves = row(*sides, gap=12, shares=[3, 2])
        self._paid_link = Button("Paid so far", self._list_paid, "link")
        enter = Button(TITLE, partial(self._enter, None), "link")
        self.arrange([enter, self._paid_link], Cloth(centered(halves, 1140, 600)))
        self._show()

    def back(self) -> None:
        self._back.action()

    def undo(self) -> None:
        if self._just_ticked:
            self._untick(self._just_ticked)

    def _show(self, said: str = "") -> None:
        self._books = books = read_books(self._db)
        self.lines, owed = tab.lines(books), books.owed()
        due = self.due = [line for line in self.lines if not line.tick]
        focused = [place for place, button in enumerate(self._ticks) if button.hasFocus()]
        self._ticks = []
        self.next.setFocus()
        why = tab.about_the_box(books) if self.lines else words.EMPTY
        self._payments.fill(
            column(*map(self._payment, self.lines), label(why, "quiet"), None, gap=4)
        )
        ranked = sorted(owed.items(), key=lambda each: -each[1])
        parts = (self._person(player, cents) for player, cents in ranked if player and cents)
        about = "Anyone can settle their own part alone." if due else "Nobody owes a thing."
        self._people.fill(column(*parts, label(about, "quiet"), None, gap=4))
        if focused and focused[0] < len(self._ticks):
            self._ticks[focused[0]].setFocus()
        nights = len(tab.still_owed(books))
        self.heading.setText(f"The tab  ·  {counted(nights, 'night')}" if nights else "The tab")
        self._paid_link.setVisible(any(each.fact for each in books.transfers))
        left = f"{counted(len(due), 'payment')} will settle the tab."
        self.said.setText(said or (left if due else "Everyone is square."))
        if due:
            self.coming.setText(left if said else "Tick each one when the money changes hands.")
        else:
            self.coming.setText("Everyone is square." if said else "")
        others = [ButtonSpec("Undo", self.undo)] if self._just_ticked else []
        if len(due) > 1:
            others.append(ButtonSpec("All paid…", partial(self._ask, "Settle the whole tab?", due)))
        self.offer(self._back, others)
        self.shell.announce(f"{self.said.text()} {self.coming.text()}")

    def _payment(self, line: Due) -> QWidget:
        if line.tick:
            gift = any(each.gift and each.id == line.tick for each in self._books.transfers)
            told = (words.was_forgiven if gift else words.was_paid)(*line.named)
            buttons = [Button("Undo", partial(self._untick, [line.tick]), "wide")]
            buttons[0].setAccessibleName(f"Not paid after all: {told}")
            said = Line(f"✓ {told}", 19, theme.MINT)
        else:
            said = Line(told := words.to_pay(*line.named), 19)
            buttons = [
                Button("Part…", partial(self._enter, line)),
                Button("Tick as paid", partial(self._tick, [line]), "wide"),
            ]
            buttons[0].setAccessibleName(f"Pay a part, or forgive: {told}")
            buttons[1].setAccessibleName(f"Tick as paid: {told}")
        self._ticks.append(buttons[-1])
        return _ruled(row(_face(line.payer or line.payee), said, row(None, *buttons)))

    def _person(self, player: Player, cents: int) -> QWidget:
        theirs = [line for line in self.due if player in (line.payer, line.payee)]
        title = f"Settle {isolate(player.name)}'s part"
        button = Button("Settle…", partial(self._ask, f"{title}?", theirs))
        button.setAccessibleName(title)
        stands = Line(words.balance(cents), 15, theme.MINT if cents > 0 else theme.ROSE)
        line = row(
            _face(player),
            column(Line(player.name, 18, serif=True), stands, gap=0),
            button,
            shares=[0, 1],
        )
        return _ruled(line)

    def _ask(self, title: str, lines: Sequence[Due]) -> None:
        listed = "\n".join(words.listed(line.named for line in lines))
        confirm(self.shell, title, listed, "It is paid", partial(self._tick, lines))

    def _tick(self, lines: Sequence[Due]) -> None:
        with trying(self.shell, "Nothing was ticked"):
            self._just_ticked = payments.tick(self._db, lines)
            one = f"{words.was_paid(*lines[0].named)}."
            self._show(one if len(lines) == 1 else f"{len(lines)} payments are ticked as paid.")

    def _enter(self, line: Due | None) -> None:
        def entered(payment: str) -> None:
            self._just_ticked = [payment]
            self._show("That is in the books.")

        with trying(self.shell, "Nothing was entered"):
            self.shell.open(PaymentDialog(self.shell, self._db, self._books, line, entered))

    def _untick(self, ids: Sequence[str]) -> None:
        with trying(self.shell, "It is still ticked"):
            payments.take_back(self._db, ids)
            self._taken_back()

    def _taken_back(self) -> None:
        self._just_ticked = []
        self._show("That is taken back.")

    def _list_paid(self) -> None:
        def done() -> None:
            dialog.dismiss()
            self._taken_back()

        def ask(paid: Transfer) -> None:
            back = partial(payments.take_back, self._db, [paid.id])
            change = Change(
                "Was this not paid?", f"The books say that {_told(paid)}.", "Take it back", back
            )
            ask_first(self.shell, self._db, change, done)

        rows = [
            Row([_told(each), Cell(dated(each.made), figure=True)], action=partial(ask, each))
            for each in reversed(self._books.transfers)
            if each.fact
        ]
        columns = [Column("Pick one to undo it", 5, paint.LEFT), Column("When", 2)]
        dialog = Dialog(self.shell, "Paid so far", ListView("Payments", columns, rows), width=860)
        self.shell.open(dialog)


def _told(paid: Transfer) -> str:
    return (words.was_forgiven if paid.gift else words.was_paid)(*Due(*paid.as_paid).named)


def _face(player: Party) -> QWidget:
    assert player
    return Avatar(player.picture, player.color)


def _ruled(line: QLayout) -> QWidget:
    line.setContentsMargins(*map(theme.px, (10, 4, 6, 4)))
    return frame(line, "row")
