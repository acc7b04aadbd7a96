"""Whose turn it is, what the buttons offer them, and what the table does by itself."""

import random
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from familytable.engine.cards import SUITS, Card
from familytable.engine.events import Coins, Place, Request
from familytable.players import choose
from familytable.ui.scene.stage import Prompt
from familytable.ui.screens.table.between import between_hands
from familytable.ui.widgets.button import Guard
from familytable.ui.widgets.screen import Offer

if TYPE_CHECKING:
    from familytable.ui.screens.table.screen import TableScreen

HINT_AFTER, NEXT_DEAL_AFTER = 6000, 4000  # Milliseconds.


class Turn(NamedTuple):
    key: object  # When this changes the turn has passed, and input is ignored for a moment.
    coming: str
    offers: list[Offer]  # The next step first.
    tip: str = ""
    bidding: Request | None = None


class Turns:
    def __init__(self, table: "TableScreen") -> None:
        self._table, self._show, self._night = table, table.animator, table.night
        self.paused = table.night.hand is not None  # A night that is carried on waits for a word.
        self.by_itself = False
        self._due: Callable[[], object] = table.prompt
        table.clock.timeout.connect(lambda: self._due())

    def next(self) -> Turn:
        table, hand = self._table, self._night.hand
        table.clock.stop()
        if self._show.untapped:
            return self._spotting()
        if not hand or not (request := hand.request):
            return self._between()
        prompt, at = table.stage.prompt(request), (len(self._night.finished_hands), len(hand.steps))
        if (looking := table.look.seat) is not None:
            coming = prompt.coming if looking == request.seat else ""
            if coming and request.amounts:
                coming = "Cover your cards, and then answer."
            key = (at, looking, table.look.uncovered)
            return Turn(key, coming, table.look.offers(request), prompt.tip)
        if self._goes_by_itself(request, prompt):
            return self._running(request, prompt)
        if table.stage.secret and self._show.busy:
            return self._hurrying()
        return self._asking(at, request, prompt)

    def tapped(self, place: Place | None, card: Card | None) -> None:
        """A click on the felt plays the card under it, if that is a move, and hurries if not."""
        show, hand = self._show, self._night.hand
        request = hand.request if hand else None
        if isinstance(place, int) and any(card in coins.cards for coins in self._owed(place)):
            show.tap(place)
        elif show.busy:
            self._hurry()
        elif card and request and request.seat == place and place not in self._night.computers:
            moves = [move for move in request.moves if move.card == card]
            if moves and not Guard.up():
                self._table.answer(moves[0])

    def _owed(self, seat: int) -> list[Coins]:
        return [coins for coins in self._show.untapped if seat in (coins.source, coins.target)]

    def _goes_by_itself(self, request: Request, prompt: Prompt) -> bool:
        table, settings = self._table, self._table.shell.settings
        if request.seat in self._night.computers:
            return not request.forced or prompt.runs or not table.stage.secret
        if not (request.forced and prompt.runs):
            return self.by_itself and request.forced
        if prompt.look:
            return not settings.stop_at_leads
        just_chosen = table.hand is not None and not table.hand.steps[-1].forced
        return just_chosen or not (self._show.hands_on and request.seat in table.viewers)

    def _asking(self, at: object, request: Request, prompt: Prompt) -> Turn:
        table, stage, seat = self._table, self._table.stage, request.seat
        offers, coming = table.answers(prompt), prompt.coming
        face_up, cards = seat in table.viewers, [move.card for move in request.moves if move.card]
        if not stage.secret:
            offers.append(Offer("Play by itself", partial(self._set_by_itself, True)))
        elif prompt.look and not face_up:
            offers = [Offer(prompt.look, partial(table.look.begin, seat))]
            offers += [Offer(words, partial(self._name, suit)) for words, suit in prompt.blind]
        elif not request.forced and (not face_up or table.shell.settings.advice):
            words = "Advice" if face_up else "Look at my cards"
            offers.append(Offer(words, partial(table.look.begin, seat)))
        if face_up and cards and not prompt.look:
            coming = f"Who has the {cards[0].name}? Tap it."
            self._hint({(seat, cards[0])})
        elif stage.secret:
            stage.turn = seat if prompt.look or not request.forced else None
            stage.lit = {(seat, card) for card in cards if face_up}
        offers += self._new_cards()
        return Turn(at, coming, offers, prompt.tip, request if request.amounts else None)

    def _running(self, request: Request, prompt: Prompt) -> Turn:
        table, bidding = self._table, request if request.amounts else None
        coming = prompt.coming if request.forced else f"{table.stage.name(request.seat)} thinks…"
        if not (request.forced or self._show.busy):
            table.stage.turn = request.seat
        if self.paused and not self._show.busy:
            looks = " Click a name to look at that hand." * table.stage.secret
            carry_on = Offer("Carry on", partial(self._pause, False))
            return Turn("paused", f"The table waits.{looks}", [carry_on], prompt.tip, bidding)
        if self._show.busy:
            coming, bidding = "", bidding if table.bidding.isVisible() else None
        else:
            self._after(prompt.wait if request.forced else 1200, self._move)
        pause = (
            partial(self._set_by_itself, False) if self.by_itself else partial(self._pause, True)
        )
        offers = [Offer("Hurry along", self._hurry), Offer("Pause", pause), *self._new_cards()]
        return Turn("running", coming, offers, prompt.tip, bidding)

    def _new_cards(self) -> list[Offer]:
        table, seat = self._table, self._table.stage.has_new_cards()
        if seat is None or seat in table.viewers or seat in self._night.computers:
            return []
        return [Offer("See my new cards", partial(table.look.begin, seat))]

    def _hurrying(self) -> Turn:
        return Turn("running", "", [Offer("Hurry along", self._hurry)])

    def _spotting(self) -> Turn:
        show, matching = self._show, set[tuple[Place, Card]]()
        for coins in show.untapped:
            seat = coins.source if isinstance(coins.source, int) else coins.target
            matching |= {(seat, card) for card in coins.cards}
        if self.by_itself:
            self._after(600, show.tap)
        else:
            self._hint(matching)
        offers = [Offer("Do it for us", show.tap)]
        return Turn("spotting", "Who has one like it? Tap your card!", offers)

    def _between(self) -> Turn:
        table, stage = self._table, self._table.stage
        if self._show.busy and table.hand:
            return self._hurrying()
        coming, offers = between_hands(table)
        if self.by_itself and offers[0].action == table.deal:
            self._after(NEXT_DEAL_AFTER, table.deal)
            coming = f"{coming} The table goes on by itself."
            offers.append(Offer("Pause", partial(self._set_by_itself, False)))
        tip = stage.last_tip if stage.over else stage.first_tip
        return Turn(("between", len(self._night.entries)), coming, offers, tip)

    def _hint(self, cards: set[tuple[Place, Card]]) -> None:
        """After a while, the cards that are being looked for light up."""
        stage = self._table.stage

        def light() -> None:
            stage.lit |= cards
            self._table.prompt()

        if not cards <= stage.lit:
            self._after(HINT_AFTER, light)

    def _after(self, milliseconds: int, action: Callable[[], object]) -> None:
        if not self._table.shell.dialogs and not self._show.busy:
            self._due = action
            self._table.clock.start(int(milliseconds * self._show.slowness))

    def _move(self) -> None:
        hand = self._night.hand
        assert hand and hand.request
        request, move = hand.request, hand.request.moves[0]
        if not request.forced:
            level, view = self._night.computers[request.seat], hand.view([request.seat])
            move = choose(self._night.game, level, view, random.Random())
        self._table.answer(move)

    def _hurry(self) -> None:
        table = self._table
        waiting = table.clock.isActive() and self._due == self._move
        if waiting:
            self._move()
        else:
            self._show.hurry()
            table.prompt()

    def _name(self, suit: str) -> None:
        """Lead a suit from memory."""
        table, hand = self._table, self._night.hand
        assert hand and hand.request
        if moves := [move for move in hand.request.moves if move.card and move.card.suit == suit]:
            table.answer(moves[0])
        else:
            name = table.stage.name(hand.request.seat)
            self._show.said = f"{name} cannot lead {SUITS[suit].lower()}. Have a look!"
            table.shell.announce(self._show.said)
            table.prompt()

    def _pause(self, paused: bool) -> None:
        self.paused = paused
        self._show.hurry()
        self._table.prompt()

    def _set_by_itself(self, by_itself: bool) -> None:
        self.by_itself = by_itself
        self._pause(not by_itself)
