"""What the night is played for."""

from typing import cast

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from familytable.engine.game import Game
from familytable.engine.refusal import Refusal
from familytable.night import settle
from familytable.night.entries import MOST_COINS
from familytable.night.night import Night
from familytable.night.people import read_name
from familytable.night.stakes import CENTS, PLURALS, Coin, Stakes, Terms, money
from familytable.ui.drawing import sprites, theme
from familytable.ui.widgets.button import Button
from familytable.ui.widgets.containers import column, frame, label, row
from familytable.ui.widgets.controls import Choice, Picker, Stepper
from familytable.ui.widgets.forms import beside
from familytable.words import talk
from familytable.words.formats import day

_TERMS: dict[Terms, str] = {"fun": "For fun", "keeps": "For keeps", "treat": "A treat"}
_MEANS: dict[Terms, str] = {
    "fun": "It all goes back in the game box.",
    "keeps": "Real money: you settle up at the end.",
    "treat": "Everyone keeps what they end with, and nobody ever owes.",
}


class CoinsPanel(QWidget):
    box_opened = Signal()

    def __init__(self, game: Game, last: Night | None, boxes: list[Night]) -> None:
        super().__init__()
        stakes = last.stakes if last else Stakes(cast(Coin, game.info.coin))
        stack = last.opening.stacks[0] if last and not last.opening.box else game.info.stack
        self.coin = Choice("Coins", {coin: PLURALS[coin].title() for coin in CENTS}, stakes.coin)
        for coin, button in self.coin.buttons.items():
            button.setIcon(sprites.coin(coin, 64, 1))
            button.setIconSize(QSize(theme.px(26), theme.px(26)))
        self.terms = Choice("Stakes", _TERMS, stakes.terms)
        self.host = QLineEdit(stakes.host, placeholderText="Such as Grandma")
        self.host.setAccessibleName("Whose treat it is")
        self._whose = frame(beside("Whose treat?", self.host))
        self.stack = Stepper("Starting coins", 0, MOST_COINS, stack, step=10)
        self.ten_dollars = Button("$10 each in nickels", self._ten_dollars, "step")
        starts: dict[Night | None, str] = {box: _called(box) for box in boxes}
        self.start = Picker[Night | None]("Start from", {None: "Fresh coins", **starts})
        self._means = label(look="house")
        means = row(self._means, self.ten_dollars)
        means.setStretch(0, 1)
        self.setLayout(
            column(
                *[beside("Start from", self.start)] if boxes else [],
                self.coin,
                beside("Each starts with", row(self.stack, None)),
                beside("Playing", self.terms),
                self._whose,
                means,
                gap=7,
            )
        )
        self.start.currentIndexChanged.connect(self._open_box)
        for signal in (self.terms.changed, self.coin.changed, self.stack.box.valueChanged):
            signal.connect(self._explain)
        self._explain()

    @property
    def box(self) -> Night | None:
        return self.start.value

    def stakes(self) -> Stakes:
        treat = self.terms.value == "treat"
        if treat and not self.host.text().strip():
            raise Refusal("type the name of whoever is treating, under Coins")
        host = read_name(self.host.text()) if treat else ""
        return Stakes(self.coin.value, self.terms.value, host)

    def _ten_dollars(self) -> None:
        self.coin.value = "nickel"
        self.stack.box.setValue(1000 // CENTS["nickel"])
        if self.terms.value == "fun":
            self.terms.value = "keeps"

    def _open_box(self) -> None:
        if box := self.box:
            self.coin.value, self.terms.value = box.stakes.coin, box.stakes.terms
            self.host.setText(box.stakes.host)
            self.box_opened.emit()
        for fixed in (self.coin, self.terms, self.ten_dollars):
            fixed.setEnabled(not box)  # Coins in the box stay what they were.
        self._explain()

    def _explain(self) -> None:
        cents = self.stack.box.value() * CENTS[self.coin.value]
        worth = f"That is {money(cents)} each." if cents else "They are just for counting."
        if self.box and self.box.stakes.terms == "fun":
            worth = "Everyone has the stack that they left."
        self._means.setText(f"{worth} {_MEANS[self.terms.value]}")
        self._whose.setVisible(self.terms.value == "treat")


def _called(box: Night) -> str:
    left = box.stakes.amount(sum(settle.left_in_box(box).values()))
    return f"The box from {day(box.opening.started)}: {left}, {talk.listed(box.names)}"
