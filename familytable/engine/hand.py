"""One hand in play: runs a game's script a step at a time, and keeps what happened."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from msgspec import Struct
from msgspec.structs import replace

from familytable.engine.cards import COVERED, Card
from familytable.engine.events import Call, Event, Place, Points, Seat
from familytable.engine.game import Game
from familytable.engine.refusal import Refusal
from familytable.engine.requests import Move, Request, Together
from familytable.engine.table import Deal, Table, View


class Step(Struct, frozen=True):
    seat: Seat
    move: Move
    forced: bool
    start: int  # Where its events begin.
    disguised: bool = False  # It was forced, but looked like a choice.
    in_turn: int = 0  # Its number, had those who were asked together answered in turn.


class Hand:
    def __init__(self, game: Game, deal: Deal, deck: Sequence[Card]) -> None:
        self.game, self.deal, self.deck = game, deal, tuple(deck)
        self.table = Table(deal.coins, deck)
        self.events: list[Event] = []
        self.steps: list[Step] = []
        self.winners: list[Seat] = []
        self.together: Together | None = None
        self.asked_at = 0  # How many events there had been when the present question was put.
        self._asked: dict[Seat, tuple[int, Request]] = {}  # Each with its step's `in_turn`.
        self._seen: dict[frozenset[Place], tuple[Table, list[Event]]] = {}  # So far, by viewers.
        self._script = game.play(self.table, deal)
        self._run(None)

    @property
    def asked(self) -> list[Seat]:
        """Those whom the hand waits for, in turn."""
        return list(self._asked)

    @property
    def request(self) -> Request | None:
        """What the first of them is asked; None when the hand is over."""
        return self.request_of(next(iter(self._asked))) if self._asked else None

    def request_of(self, seat: Seat) -> Request:
        _, asked = self._asked[seat]
        if asked.spends:
            # Worked out late, because a ruling may change the stack while the seat thinks.
            stop = min(asked.amounts.stop, self.table.coins[seat] + asked.paid + 1)
            return replace(asked, amounts=range(asked.amounts.start, stop))
        return asked

    def answer(self, move: Move, seat: Seat | None = None) -> None:
        """For this seat, or else for the first that is asked."""
        if not self._asked:
            raise Refusal(f"cannot {move}, the hand is over")
        seat = next(iter(self._asked)) if seat is None else seat
        if seat not in self._asked:
            raise Refusal(f"cannot {move}, it is not their turn")
        request = self.request_of(seat)
        if not request.allows(move):
            raise Refusal(f"cannot {move}, {self._hindrance(request, move)}")
        move = request.turned_out(move)
        forced, (in_turn, _) = request.forced, self._asked.pop(seat)
        disguised = forced and not request.plainly_forced
        self.steps.append(Step(seat, move, forced, len(self.events), disguised, in_turn))
        for event in self.together.then(seat, move) if self.together else ():
            self.record(event)
        if not self._asked:
            self._run(move)

    def record(self, event: Event) -> None:
        happening = [event]
        if isinstance(event, Points) and self.game.scoring:
            side = self.game.scoring.side(self.deal, event.seat)
            happening = [replace(event, seat=seat) for seat in side]
        for each in happening:
            self.table.apply(each)
            self.events.append(each)

    def view(self, viewers: Collection[Place] = ()) -> View:
        """What these seats see between them; with none, what the whole room sees."""
        if (viewers := frozenset(viewers)) not in self._seen:
            self._seen[viewers] = Table(self.deal.coins, [COVERED] * len(self.deck)), []
        (table, events), seen = self._seen[viewers], self.game.visibility.seen
        for event in self.events[len(events) :]:
            events.append(seen(event, viewers))
            table.apply(events[-1])
        cards = defaultdict(list, {place: list(held) for place, held in table.cards.items()})
        asked = min(self._asked, key=lambda seat: seat not in viewers, default=None)
        request = None if asked is None else self.request_of(asked).seen(viewers)
        return View(self.deal, tuple(events), cards, table.coins.copy(), request)

    def showed_something(self, step: Step) -> bool:
        """Whether anyone has seen a card or a payment since this step was taken."""
        return any(
            event.why not in self.game.retractable and (event.cards or not isinstance(event, Call))
            for event in self.events[step.start :]
        )

    def _run(self, move: Move | None) -> None:
        self.together = None
        try:
            said = self._script.send(move) if move else next(self._script)
            while not isinstance(said, Request | Together):
                self.record(said)
                said = next(self._script)
        except StopIteration as end:
            self._finish(end.value)
            return
        if isinstance(said, Together):
            self.together = said
        requests = said.requests if isinstance(said, Together) else (said,)
        self._asked = {each.seat: (n, each) for n, each in enumerate(requests, len(self.steps))}
        self.asked_at = len(self.events)

    def _finish(self, winners: list[Seat] | None) -> None:
        self.winners = winners or []
        if scoring := self.game.scoring:
            self.winners = scoring.hand_winners(self.deal, self.table.points)
            for event in scoring.end_of_game(self.table, self.deal):
                self.record(event)

    def _hindrance(self, request: Request, move: Move) -> str:
        amounts, stack = request.amounts, self.table.coins[request.seat]
        if move.verb == request.kind and move.amount is not None and amounts and not request.barred:
            if move.amount < amounts[0]:
                return f"the lowest {move.verb} is {amounts[0]}"
            if request.spends and amounts[-1] == stack + request.paid:
                return f"their stack is only {stack}"
            return f"the highest {move.verb} is {amounts[-1]}"
        if move.verb == request.kind and not request.open:
            held = self.table.cards[request.seat]
            for card in move.cards:
                if card not in held:
                    return f"they do not hold {card}"
                if move.cards.count(card) > held.count(card):
                    return f"{card} is named twice"
            if ways := [str(m) for m in request.moves if move.cards and m.cards == move.cards]:
                return f"they must {' or '.join(ways)}"
            if request.must and len(move.cards) == 1:
                return f"they must {request.must}"
        return f"they must {request.options}"
