"""Calling the last hands, each with its own prize trays."""

import math
from functools import partial

from PySide6.QtWidgets import QLayout

from familytable.controller import commands as c
from familytable.night import entries as e
from familytable.night import settle
from familytable.ui.dialogs.table_dialog import Desk, TableDialog
from familytable.ui.drawing import sprites
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import column, frame, row
from familytable.ui.widgets.controls import Choice
from familytable.ui.widgets.forms import asked
from familytable.ui.widgets.labels import label
from familytable.ui.widgets.screen import ButtonSpec
from familytable.words import talk
from familytable.words.bidi import isolate

_ORDINALS = ("First", "Second", "Third", "Fourth")
_IN_A_ROW, _ROW = 9, 870  # The most trays, and their room.


class LastHandsDialog(TableDialog):
    def __init__(self, desk: Desk, every_tray: bool = False) -> None:
        """With `every_tray`, the last hand is for whatever the others leave."""
        tonight = desk.tonight()
        self._night, self._labels = tonight.night, tonight.labels
        night, self._every_tray = self._night, every_tray
        self._chosen: set[int] = set()  # The hands whose prizes are no longer the suggestion.
        counts = {count: str(count) for count in range(1, len(_ORDINALS) + 1)}
        self.count = Choice("How many more hands", counts, 1 if every_tray else 2)
        self.back_in = {
            seat: Choice(night.names[seat], {True: "Sits back down", False: "Stays out"}, True)
            for seat in night.seated
            if seat in night.away
        }
        self.trays: list[dict[str, Button]] = []
        off = (
            [ButtonSpec("Call them off", lambda: self.enter(e.LastHands(())))]
            if night.last_hands
            else []
        )
        uneven = []
        if dealers := settle.yet_to_deal(night) * (not (every_tray or off)):
            rest = e.LastHands(((),) * len(dealers))
            off = [ButtonSpec("Play the round out", partial(self.enter, rest))]
            names = talk.listed(isolate(night.names[seat]) for seat in dealers)
            uneven = [label(f"Not everyone has dealt equally often. Next to deal: {names}.")]
        super().__init__(desk, "Last hands", column(), "Call the last hands", off, width=940)
        hands = [self._hand(number) for number in range(len(_ORDINALS)) if night.game.prizes]
        self._hands = [frame(hand) for hand in hands]
        asking = [
            asked(f"{isolate(night.names[seat])} is sitting out", choice)
            for seat, choice in self.back_in.items()
        ]
        about = "Each hand's winner takes what is in its prize trays. The fullest are suggested."
        words = [label(about)] if night.game.prizes else []
        self.body.fill(
            column(
                asked("How many more?", self.count), *words, *self._hands, *asking, *uneven, gap=12
            )
        )
        self.count.changed.connect(self._show_hands)
        self._show_hands()

    def _hand(self, number: int) -> QLayout:
        night, ordinal, buttons = self._night, _ORDINALS[number], {}
        count = len(night.game.piles)
        crowded = count > _IN_A_ROW or any(each.name for each in self._labels.values())
        across = math.ceil(count / 2) if crowded and count > 6 else count
        for tray in night.game.piles:
            written = self._labels[tray]
            button = Button(
                f"{written.name or written.words}\n{night.coins[tray]:,}", look="choice"
            )
            button.cut_to(_ROW // across - 22)
            if written.suit and not written.name:
                button.setIcon(sprites.suit_sign(written.suit, self.shell.faces))
            button.setAccessibleName(f"{ordinal} hand: {night.game.piles[tray]}")
            button.setProperty("tall", True)
            button.setCheckable(True)
            button.clicked.connect(partial(self._choose, number, button))
            buttons[tray] = button
        self.trays.append(buttons)
        every = list(buttons.values())
        rows = (row(*every[at : at + across], gap=4) for at in range(0, count, across))
        return asked(f"{ordinal} hand's prize", column(*rows, gap=4))

    def _choose(self, hand: int, pressed: Button) -> None:
        """The first tray that is chosen for a hand takes the place of the suggestion."""
        if pressed.isChecked() and not (self._every_tray or hand in self._chosen):
            for button in self.trays[hand].values():
                button.setChecked(button is pressed)
        self._chosen.add(hand)

    def _show_hands(self) -> None:
        if not self._chosen:
            suggested = settle.prizes(self._night, self.count.value, self._every_tray)
            for buttons, prize in zip(self.trays, suggested, strict=False):
                for tray, button in buttons.items():
                    button.setChecked(tray in prize)
        for number, hand in enumerate(self._hands):
            hand.setVisible(number < self.count.value)
        self.body.updateGeometry()

    def change(self) -> c.Change:
        back = [e.SitIn(seat) for seat, choice in self.back_in.items() if choice.value]
        prizes = [tuple(tray for tray in hand if hand[tray].isChecked()) for hand in self.trays]
        count = self.count.value
        return c.Enter((*back, e.LastHands(tuple(prizes[:count]) or ((),) * count)))
