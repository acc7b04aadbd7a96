"""What the table can decide together: last hands, a house rule, a ruling, a misdeal."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QLineEdit

from familytable.engine.events import BOX, Place
from familytable.night import entries as e
from familytable.night.night import Night
from familytable.ui.dialogs.last_hands import LastHandsDialog
from familytable.ui.dialogs.settings import SettingsDialog
from familytable.ui.dialogs.table_dialog import TableDialog
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import column, label, row
from familytable.ui.widgets.controls import Picker, Stepper
from familytable.ui.widgets.dialog import Dialog
from familytable.ui.widgets.forms import HouseRules, asked
from familytable.words import talk

if TYPE_CHECKING:
    from familytable.ui.screens.table.screen import TableScreen


class MoreDialog(Dialog):
    def __init__(self, table: "TableScreen") -> None:
        playing, wait = table.night.hand is not None, "Only between hands."
        things: list[tuple[str, Callable[[TableScreen], Dialog], str, str]] = [
            ("Last hands", LastHandsDialog, "“Two more, then bed.”", wait * playing),
            ("House rules", HouseRulesDialog, "Change one from the next hand on.", wait * playing),
            ("A ruling", RulingDialog, "Put something right: move coins, and say why.", ""),
            (
                "Misdeal",
                MisdealDialog,
                "Give this hand's coins back, and deal again.",
                "Only during a hand." * (not playing),
            ),
            ("Settings", lambda t: SettingsDialog(t.shell), "Speed, text, cards, open hands.", ""),
        ]
        rows = []
        for words, dialog, about, hindrance in things:
            button = Button(words, partial(self._open, table, dialog), "wide")
            button.setEnabled(not hindrance)
            rows.append(row(button, label(f"{about} {hindrance}"), gap=16))
            rows[-1].setStretch(1, 1)
        super().__init__(table.shell, "At the table", column(*rows), width=660)

    def _open(self, table: "TableScreen", dialog: Callable[["TableScreen"], Dialog]) -> None:
        table.open(dialog)
        self.dismiss()


class HouseRulesDialog(TableDialog):
    def __init__(self, table: "TableScreen") -> None:
        self.rules = HouseRules(table.night.game, table.night.rules)
        super().__init__(table, "House rules", column(self.rules), "Play by these", width=600)

    def apply(self, night: Night) -> None:
        for key, value in self.rules.changed_from(night.rules).items():
            night.enter(e.ChangeRule(key, value))


class RulingDialog(TableDialog):
    def __init__(self, table: "TableScreen") -> None:
        night, coins = table.night, table.night.coins_now
        order: list[Place] = [*night.seated, *night.game.piles, BOX]
        places = {place: f"{talk.place_name(night, place)} ({coins[place]:,})" for place in order}
        self.source = Picker("From", places)
        self.target = Picker("To", places, order[1])
        self.count = Stepper("Coins to move", 1, e.MOST_COINS, 1)
        self.reason = _reason("", "Such as: Dad forgot his ante")
        body = column(
            row(asked("From", self.source), asked("To", self.target), gap=12),
            asked("How many coins", self.count),
            asked("Why? It goes in the table talk.", self.reason),
        )
        super().__init__(table, "A ruling", body, "Move the coins")

    def apply(self, night: Night) -> None:
        ends = (self.source.value, self.target.value)
        night.enter(e.Ruling(*ends, self.count.value, self.reason.text()))


class MisdealDialog(TableDialog):
    def __init__(self, table: "TableScreen") -> None:
        self.reason = _reason("called by the table", "What went wrong?")
        hand, back = table.night.hand, "Every coin of this hand goes back, and it is dealt again."
        words = label(back + talk.rulings_undone(table.night, hand.payments() if hand else ()))
        body = column(words, asked("Why? It goes in the table talk.", self.reason))
        super().__init__(table, "Misdeal", body, "Call a misdeal")

    def apply(self, night: Night) -> None:
        night.misdeal(self.reason.text())


def _reason(value: str, example: str) -> QLineEdit:
    field = QLineEdit(value, placeholderText=example)
    field.setAccessibleName("The reason")
    return field
