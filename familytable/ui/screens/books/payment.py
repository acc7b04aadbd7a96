"""Entering any payment, or forgiving a debt."""

from collections.abc import Callable
from datetime import date
from functools import partial

from familytable.books.ledger import Books, Party
from familytable.books.tab import Due
from familytable.night.people import spelling
from familytable.night.stakes import money
from familytable.store import people
from familytable.store.books import payments
from familytable.store.database import Database
from familytable.ui.screens.books.asking import Change, ask_first
from familytable.ui.shell_api import Shell
from familytable.ui.widgets.containers import column, frame
from familytable.ui.widgets.controls import Choice, Field, Picker
from familytable.ui.widgets.day_field import DayField
from familytable.ui.widgets.dialog import NEVER_MIND, Dialog
from familytable.ui.widgets.forms import beside
from familytable.ui.widgets.screen import ButtonSpec
from familytable.words import tab as words
from familytable.words.amounts import read_dollars

TITLE = "Enter a payment"


class PaymentDialog(Dialog):
    def __init__(
        self,
        shell: Shell,
        db: Database,
        books: Books,
        line: Due | None,
        done: Callable[[str], object],
    ) -> None:
        """It starts as the `line` of the tab. `done` is given the payment's id."""
        self._db, self._done = db, done
        family = sorted(
            (books.players[key] for key in people.everyone(db)),
            key=lambda p: (p.hidden, spelling(p.name)),
        )
        parties: dict[Party, str] = {player: player.name for player in family}
        parties[None] = words.GAME_BOX
        first, second, *_ = [*parties, None]
        payer, payee, cents, _ = line or Due(first, second, 0)
        self.payer, self.payee = Picker("From", parties, payer), Picker("To", parties, payee)
        self.amount = Field("Dollars", money(cents)[1:] if cents else "", "Such as 2.50")
        self.gift = Choice("It was", {False: "Paid", True: "Forgiven"}, False)
        self.day = DayField("Paid on", date.today())
        when = frame(beside("When", self.day))
        self.gift.changed.connect(lambda: when.setEnabled(not self.gift.value))
        body = column(
            beside("From", self.payer),
            beside("To", self.payee),
            beside("Dollars", self.amount),
            beside("It was", self.gift),
            when,
        )
        super().__init__(shell, TITLE, body, ButtonSpec("Go on", self._go_on), [NEVER_MIND], 640)
        self.setFocusProxy(self.amount)
        self.amount.selectAll()

    def _go_on(self) -> None:
        made: list[str] = []

        def done() -> None:
            self.dismiss()
            self._done(made[-1])

        with self.trying():
            line = Due(self.payer.value, self.payee.value, read_dollars(self.amount.text()))
            if self.gift.value:
                enter = partial(payments.forgive, self._db, line.payer, line.payee, line.cents)
                said = (
                    f"{words.was_forgiven(*line.named)}. It is a gift, so it changes both pockets."
                )
            else:
                enter = partial(
                    payments.pay, self._db, line.payer, line.payee, line.cents, self.day.value
                )
                said = f"{words.was_paid(*line.named)}."
            with self._db.rehearsal():  # So that a refusal is shown beside what was typed.
                enter()
            change = Change("Is this right?", said, "Enter it", lambda: made.append(enter()), True)
            ask_first(self.shell, self._db, change, done)
