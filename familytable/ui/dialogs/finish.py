"""Finishing a night: a fair place to stop, and what becomes of the coins in the trays."""

from functools import partial
from typing import TYPE_CHECKING, Literal

from PySide6.QtWidgets import QLayout, QWidget

from familytable.night import entries as e
from familytable.night import settle
from familytable.night.night import Night
from familytable.ui.dialogs.last_hands import LastHandsDialog
from familytable.ui.dialogs.table_dialog import TableDialog
from familytable.ui.screens.summary import Summary
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import column, frame, label, row
from familytable.ui.widgets.controls import Choice
from familytable.ui.widgets.forms import asked
from familytable.ui.widgets.screen import Offer
from familytable.words import talk

if TYPE_CHECKING:
    from familytable.ui.screens.table.screen import TableScreen

_TRAYS: dict[Literal["box", "split"], str] = {
    "box": "Leave them in the game box",
    "split": "Split them evenly",
}


class FinishDialog(TableDialog):
    def __init__(self, table: "TableScreen") -> None:
        night, parts = table.night, list[QWidget | QLayout]()
        self.table = table
        self.trays = Choice("The coins in the trays", _TRAYS, "box")
        if night.hand:
            words = "This hand is not over. Play it out first, or stop now and its coins go back."
            parts.append(label(words))
        elif night.finished_hands and (dealers := settle.yet_to_deal(night)):
            names = talk.listed(night.names[seat] for seat in dealers)
            rest = e.LastHands(((),) * len(dealers))
            words = f"Not everyone has dealt equally often. Still to deal: {names}."
            parts.append(_offered(words, Offer("Play the round out", partial(self.enter, rest))))
        if full := [pile for pile in night.game.piles if night.coins[pile]]:
            left = night.stakes.amount(sum(night.coins[pile] for pile in full))
            if night.game.prizes and not night.hand:
                one_more = Offer("Play for them", partial(self._play_for, full))
                parts.append(_offered(f"There are still {left} in the trays.", one_more))
            held = "that the trays held before it" if night.hand else "in the trays"
            parts.append(asked(f"If you stop now, the {left} {held}:", self.trays))
        if not parts:
            parts.append(label("Everyone has dealt equally often: a fair place to stop."))
        parts.append(label("To carry on another day instead, just close the laptop.", "quiet"))
        super().__init__(
            table, "Finish the night?", column(*parts, gap=12), "Finish now", width=720
        )
        if night.hand:
            self.setFocusProxy(self.others[0])

    def apply(self, night: Night) -> None:
        if night.hand:
            night.misdeal("the night finished first")
        night.enter(e.Finish(self.trays.value, e.now()))

    def dismiss(self) -> None:
        if self.table.night.finished:
            self.shell.go(Summary(self.shell, self.table.night))
        else:
            super().dismiss()

    def _play_for(self, trays: list[str]) -> None:
        self.shell.open(LastHandsDialog(self.table, [trays]))
        self.dismiss()


def _offered(words: str, offer: Offer) -> QWidget:
    inside = row(label(words), Button(*offer), gap=14, margin=10)
    inside.setStretch(0, 1)
    return frame(inside, "row")
