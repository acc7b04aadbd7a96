"""The table in play: saves each step, has it shown, and offers the next."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from familytable.engine import cards
from familytable.engine.cards import Card
from familytable.engine.events import Coins, Move, Place, Seat
from familytable.engine.refusal import Refusal
from familytable.night import settle
from familytable.night.live_hand import LiveHand
from familytable.night.night import Night
from familytable.store.scorekeeper import Scorekeeper
from familytable.ui.dialogs.rules import RulesDialog
from familytable.ui.layouts import STAGES
from familytable.ui.scene.stage import Prompt
from familytable.ui.screens.table.base import FeltScreen
from familytable.ui.screens.table.bidding import Bidding
from familytable.ui.screens.table.look import Look
from familytable.ui.screens.table.rail import Tips, links
from familytable.ui.screens.table.turns import Turns
from familytable.ui.widgets import tab_order
from familytable.ui.widgets.button import Guard
from familytable.ui.widgets.dialog import Dialog, sentence
from familytable.ui.widgets.screen import Offer
from familytable.words import talk

if TYPE_CHECKING:
    from familytable.ui.shell.window import Window

Change = Callable[[Night], object]


class TableScreen(FeltScreen):
    def __init__(self, window: "Window", keeper: Scorekeeper) -> None:
        self.keeper, self.night = keeper, keeper.night
        self._stage_for = partial(STAGES[self.night.game.key], self.night)
        super().__init__(window, self._stage_for(self.night.coins, None))
        self.hand: LiveHand | None = None  # On the felt, where it stays after it has ended.
        self._shown = 0
        self._offered: object = None
        self._dressed: object = None
        self.bidding = Bidding(self.felt, self.answer)
        self.look = Look(self)
        self.tips = Tips(window, self.night.game.key)
        self.turns = Turns(self)
        self.arrange(links(self), self.felt, self.tips)
        self.felt.tapped.connect(self.tapped)
        self.felt.laid_out.connect(self._place_overlays)
        self.animator.spoke.connect(self.prompt)
        self.animator.settled.connect(self.prompt)
        self.restage()
        QTimer.singleShot(100, self, window.sound.get_ready)

    def change(self, change: Change) -> None:
        """Save a change and then show it. After a refusal the table is as it was."""
        night, was, before = self.night, self.night.hand, self.night.coins_now
        self.animator.hurry()
        self.look.put_away()
        try:
            with self.keeper.step():
                change(night)
        except Refusal:
            self.turns.paused = True
            self.restage()
            raise
        if night.hand and not was:
            self.hand, self.viewers = night.hand, self.viewers_among(night.hand.deal.seats)
            stage = self._stage_for(night.hand.deal.coins, night.hand.deal)
            self.animator.deal(stage, self.seen(night.hand))
        elif was and (night.hand is was or not was.request) and self._dressed == self._dress():
            self.animator.play(self.seen(was, self._shown))
        else:
            self.restage(before)
        self._shown = len(self.hand.events) if self.hand else 0
        self.prompt()

    def deal(self) -> None:
        self.tips.dealing(self.hand is not None)
        self.turns.paused = False
        self._step(lambda night: night.deal(cards.shuffled(night.game.packs)))

    def answer(self, move: Move) -> None:
        self.animator.hurry()
        if self.animator.untapped:  # The children have not paid for the last call yet.
            self.prompt()
        else:
            self.turns.paused = False
            self._step(lambda night: night.answer(move))

    def answers(self, prompt: Prompt) -> list[Offer]:
        return [Offer(words, partial(self.answer, move)) for words, move in prompt.options]

    def undo(self) -> None:
        if self.night.can_undo:
            self._step(Night.undo)
            if not self.shell.dialogs:
                self.animator.said, self.animator.aside = "That is taken back.", ""
                self.prompt()

    def viewers_among(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """Whose cards lie face up: everybody's, a lone person's, or nobody's."""
        if self.shell.settings.open_hands:
            return tuple(seats)
        people = tuple(seat for seat in seats if seat not in self.night.computers)
        return people if len(people) == 1 else ()

    def open(self, dialog: Callable[["TableScreen"], Dialog]) -> None:
        self.shell.open(dialog(self))

    def restage(self, before: dict[Place, int] | None = None) -> None:
        """Set the table from the saved night. Coins travel to it from where they were `before`."""
        night, show = self.night, self.animator
        self.hand = night.hand
        if (
            not self.hand
            and night.finished_hands
            and night.entries[-1] is night.finished_hands[-1].played
        ):
            self.hand = night.replayed(
                night.finished_hands[-1].deal, night.finished_hands[-1].played
            )
        self.felt.faces, self._dressed = self.shell.faces, self._dress()
        show.hands_on = night.game.key in self.shell.settings.tapping
        if self.hand:
            self.viewers = self.viewers_among(self.hand.deal.seats)
            self._shown = len(self.hand.events)
            show.jump(self._stage_for(self.hand.deal.coins, self.hand.deal), self.seen(self.hand))
            return
        before = before or night.coins
        gains = {place: night.coins.get(place, 0) - before.get(place, 0) for place in night.coins}
        start = {place: count - gains[place] for place, count in night.coins.items()}
        show.jump(self._stage_for(start, None), ())
        show.said = talk.latest(night)
        show.play([Coins(*paid, why="") for paid in settle.transfers(gains)])

    def prompt(self) -> None:
        """Bring the words, the buttons and the clock up to date."""
        night, stage, show = self.night, self.stage, self.animator
        if self.hand and not self.hand.request and not show.busy and not stage.over:
            stage.over, stage.table.coins = True, Counter(night.coins)
            show.said = stage.outcome() or show.said
        turn = self.turns.next()
        number = len(night.finished_hands) + (night.hand is not None or self.hand is None)
        self.heading.setText(f"{night.game.title}  ·  hand {number}  ·  {night.stakes}")
        self.say(show.said, f"{show.aside} {turn.coming}".strip())
        undo = [Offer("Undo", self.undo)] * (night.can_undo and self.look.seat is None)
        self.offer(turn.offers[0], [*undo, *turn.offers[:0:-1]])
        self.tips.say(turn.tip)
        self.bidding.ask(turn.bidding) if turn.bidding else self.bidding.hide()
        self.hotspots.curtained = self.look.seat is not None
        self.redraw()
        if turn.key != self._offered:
            self._offered = turn.key
            Guard.raise_()
            self.next.setFocus()
            self.shell.announce(turn.coming)

    def tapped(self, place: Place | None, card: Card | None) -> None:
        self.turns.tapped(place, card)

    def pressed(self, place: Place) -> None:
        if isinstance(place, int) and self.animator.untapped:
            self.animator.tap(place)
        elif isinstance(place, int) and not Guard.up():
            self.look.begin(place)

    def tab_order(self) -> list[QWidget]:
        return tab_order.order(self.next, self.bidding, *self.others[::-1], self)

    def rest(self) -> None:
        self.look.put_away()
        super().rest()
        self.prompt()
        self.clock.stop()

    def wake(self) -> None:
        if self._dressed != self._dress():
            self.restage()
        self.prompt()

    def cover(self) -> None:
        self.look.end()

    back = cover

    def show_rules(self) -> None:
        rules = self.night.hand.deal.rules if self.night.hand else self.night.rules
        self.shell.open(RulesDialog(self.shell, self.night.game.key, rules))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isdecimal() and self.bidding.isVisible():
            self.bidding.type(event)
        else:
            super().keyPressEvent(event)

    def _step(self, change: Change) -> None:
        try:
            self.change(change)
        except Refusal as refusal:
            safe = "That step was not taken, and every coin is where it was."
            again = "Put that right, and take the step again."
            self.shell.tell("The table has to wait", f"{sentence(refusal)}\n\n{safe} {again}")

    def _dress(self) -> object:
        """Everything outside the night that the scene depends on."""
        settings = [
            getattr(self.shell.settings, key) for key in ("open_hands", "larger_text", "tapping")
        ]
        return settings, self.shell.faces, dict(self.night.computers)

    def _place_overlays(self) -> None:
        self.bidding.setGeometry(self.felt.on_screen(self.stage.dialog))
        self.look.curtain.setGeometry(self.felt.rect())
