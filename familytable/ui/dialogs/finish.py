"""Finishing a night: a fair place to stop, and what becomes of the coins in the trays."""

from functools import partial
from typing import Literal

from PySide6.QtWidgets import QLayout, QWidget

from familytable.controller import commands as c
from familytable.night import entries as e
from familytable.night import settle
from familytable.ui.dialogs.last_hands import LastHandsDialog
from familytable.ui.dialogs.table_dialog import Desk, TableDialog
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import column, frame, row
from familytable.ui.widgets.controls import Choice
from familytable.ui.widgets.forms import asked
from familytable.ui.widgets.labels import label
from familytable.ui.widgets.screen import ButtonSpec
from familytable.words import tab, talk

_TRAYS: dict[Literal["box", "split"], str] = {
    "box": "Leave them in the game box",
    "split": "Split them evenly",
}
_UNFINISHED_HAND = "This hand is not over. Play it out first, or stop now and it does not count."
_UNFINISHED_GAME = "This game is not over. If you stop now, nobody wins it."
_PAID = {True: "Settle now", False: "Put it on the tab"}


class FinishDialog(TableDialog):
    def __init__(self, desk: Desk) -> None:
        tonight, parts = desk.tonight(), list[QWidget | QLayout]()
        night, self._night_id = tonight.night, tonight.night.opening.id
        self.trays = Choice("The coins in the trays", _TRAYS, "box")
        # Coins that came out of the box cannot be paid out before they have been paid in.
        short = desk.owed_to_box() if night.stakes.terms == "keeps" and night.opening.piles else 0
        self.paid = Choice("The money", _PAID, short <= 0)
        if tonight.in_hand:
            words = "This hand is not over. Play it out first, or stop now and its coins go back."
            parts.append(label(words if night.for_coins else _UNFINISHED_HAND))
        elif night.game.scoring:
            parts.append(label(_UNFINISHED_GAME if night.points else "No game is left unfinished."))
        elif (
            night.finished_hands
            and night.last_hands != []
            and (dealers := settle.yet_to_deal(night))
        ):
            names = talk.listed(night.names[seat] for seat in dealers)
            rest = e.LastHands(((),) * len(dealers))
            words = f"Not everyone has dealt equally often. Next to deal: {names}."
            parts.append(
                _offered(words, ButtonSpec("Play the round out", partial(self.enter, rest)))
            )
        full = [pile for pile in night.game.piles if night.coins[pile]]
        left = night.stakes.amount(sum(night.coins[pile] for pile in full))
        if full and not night.seated:
            words = f"Everybody has left, so the {left} in the trays stay in the game box."
            parts.append(label(words))
        elif full:
            if night.game.prizes and not tonight.in_hand:
                one_more = ButtonSpec("Play for them", self._play_for_them)
                parts.append(_offered(f"There are still {left} in the trays.", one_more))
            question = f"If you stop now, the {left} in the trays:"
            if tonight.in_hand:
                question = f"If you stop now, the {left} that the trays held before it:"
            parts.append(asked(question, self.trays))
        if not parts:
            parts.append(label("Everyone has dealt equally often: a fair place to stop."))
        if night.stakes.terms == "keeps":
            usual = "Tonight's money. The tab settles many nights at once:"
            parts.append(asked(tab.box_is_short(short) if short > 0 else usual, self.paid))
        parts.append(label("To carry on another day instead, just close the laptop.", "quiet"))
        super().__init__(desk, "Finish the night?", column(*parts, gap=12), "Finish now", width=720)
        if tonight.in_hand:
            self.setFocusProxy(self.others[0])

    def change(self) -> c.Change:
        return c.FinishNight(self.trays.value, self.paid.value)

    def dismiss(self) -> None:
        if self.desk.tonight().night.finished:
            self.shell.nav.summary(self._night_id)
        else:
            super().dismiss()

    def _play_for_them(self) -> None:
        self.shell.open(LastHandsDialog(self.desk, every_tray=True))
        self.dismiss()


def _offered(words: str, offer: ButtonSpec) -> QWidget:
    inside = row(label(words), Button(*offer), gap=14, margin=10)
    inside.setStretch(0, 1)
    return frame(inside, "row")
