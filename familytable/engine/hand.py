"""One hand in play: runs a game's script a step at a time, and keeps what happened."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from msgspec import Struct
from msgspec.structs import replace

from familytable.engine.cards import COVERED, Card
from familytable.engine.events import Call, Event, Move, Place, Request, Seat
from familytable.engine.game import Game
from familytable.engine.refusal import Refusal
from familytable.engine.table import Deal, Table, View, seen, seen_request


class Step(Struct, frozen=True):
    seat: Seat
    move: Move
    forced: bool
    start: int  # Where its events begin.
    barred: bool = False  # It was forced, but looked like a choice.


class Hand:
    def __init__(self, game: Game, deal: Deal, deck: Sequence[Card]) -> None:
        self.game, self.deal, self.deck = game, deal, tuple(deck)
        self.table = Table(deal.coins, deck)
        self.events: list[Event] = []
        self.steps: list[Step] = []
        self.winners: list[Seat] = []
        self._seen: dict[frozenset[Place], tuple[Table, list[Event]]] = {}  # So far, by viewers.
        self._script = game.play(self.table, deal)
        self._asked = self._run(None)

    @property
    def request(self) -> Request | None:
        """What the hand waits for; None when it is over."""
        asked = self._asked
        if asked and asked.spends:
            # Worked out late, because a ruling may change the stack while the seat thinks.
            stop = min(asked.amounts.stop, self.table.coins[asked.seat] + asked.paid + 1)
            return replace(asked, amounts=range(asked.amounts.start, stop))
        return asked

    def answer(self, move: Move) -> None:
        request = self.request
        if request is None:
            raise Refusal(f"cannot {move}, the hand is over")
        if not request.allows(move):
            raise Refusal(f"cannot {move}, {self._hindrance(request, move)}")
        step = Step(request.seat, move, request.forced, len(self.events), request.barred)
        self.steps.append(step)
        self._asked = self._run(move)

    def record(self, event: Event) -> None:
        self.table.apply(event)
        self.events.append(event)

    def view(self, viewers: Collection[Place] = ()) -> View:
        """What these seats see between them; with none, what the whole room sees."""
        if (viewers := frozenset(viewers)) not in self._seen:
            self._seen[viewers] = Table(self.deal.coins, [COVERED] * len(self.deck)), []
        table, events = self._seen[viewers]
        for event in self.events[len(events) :]:
            events.append(seen(event, viewers))
            table.apply(events[-1])
        cards = defaultdict(list, {place: list(held) for place, held in table.cards.items()})
        request = seen_request(self.request, viewers)
        return View(self.deal, tuple(events), cards, table.coins.copy(), request)

    def showed_something(self, step: Step) -> bool:
        """Whether anyone has seen a card or a payment since this step was taken."""
        return any(
            event.cards or not (isinstance(event, Call) or event.why in self.game.retractable)
            for event in self.events[step.start :]
        )

    def _run(self, move: Move | None) -> Request | None:
        try:
            said = self._script.send(move) if move else next(self._script)
            while not isinstance(said, Request):
                self.record(said)
                said = next(self._script)
        except StopIteration as end:
            self.winners = end.value
            return None
        return said

    def _hindrance(self, request: Request, move: Move) -> str:
        amounts, stack = request.amounts, self.table.coins[request.seat]
        if move.verb == request.kind and move.amount is not None and amounts and not request.barred:
            if move.amount < amounts[0]:
                return f"the lowest {move.verb} is {amounts[0]}"
            if request.spends and amounts[-1] == stack + request.paid:
                return f"their stack is only {stack}"
            return f"the highest {move.verb} is {amounts[-1]}"
        return f"they must {request.options}"
