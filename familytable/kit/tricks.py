"""Tricks: each plays a card in turn, and the best takes them."""

from collections.abc import Callable, Sequence

from familytable.engine.cards import SUITS, Card
from familytable.engine.events import Call, Cards, Event, Seat
from familytable.engine.game import Script
from familytable.engine.requests import Request, only
from familytable.engine.table import View
from familytable.engine.zones import SeenBy, Shape, Zone
from familytable.kit.presenter import Presenter

TRICK = Zone("trick", SeenBy.ALL, Shape.TRICK, per_seat=True, title="The trick")
WON = Zone("won", SeenBy.NOBODY, Shape.STACK, per_seat=True, title="Tricks taken")
PLAY, GATHER, TAKE = "play", "gather", "take"  # The events of a trick.
Trick = dict[Seat, Card]  # In the order played.


def following(cards: Sequence[Card], trick: Trick) -> tuple[list[Card], str]:
    """Those of the suit led, and the rule that asks for them."""
    led = next(iter(trick.values())).suit
    return [card for card in cards if card.suit == led], f"follow {SUITS[led].lower()}"


def taker(trick: Trick) -> Seat:
    """Who has played the highest card of the suit led."""
    led = next(iter(trick.values())).suit
    return max(trick, key=lambda seat: (trick[seat].suit == led, trick[seat].rank))


def play_trick(seats: Sequence[Seat], ask: Callable[[Seat, Trick], Request]) -> Script[Trick]:
    trick: Trick = {}
    for seat in seats:
        [trick[seat]] = (yield ask(seat, trick)).cards
        yield Cards((trick[seat],), seat, TRICK.of(seat), PLAY)
    return trick


def gather(trick: Trick, winner: Seat) -> Script[None]:
    """When all have had time to see it, the trick is pushed together and goes to its winner."""
    yield only(winner, GATHER)
    for seat, card in trick.items():
        if seat != winner:
            yield Cards((card,), TRICK.of(seat), TRICK.of(winner), GATHER)
    yield Cards(tuple(trick.values()), TRICK.of(winner), WON.of(winner), TAKE)


def trick_so_far(view: View, seat: Seat) -> Trick:
    """What has been played to the trick at which this seat is asked."""
    played = ((each, view.cards[TRICK.of(each)]) for each in view.deal.in_turn(seat))
    return {each: cards[0] for each, cards in played if cards}


def gone(view: View) -> set[Card]:
    """Every card that has been played in this hand."""
    return {card for event in view.events if event.why == PLAY for card in event.cards}


class TrickPresenter(Presenter):
    """Lights the card that takes a trick, when a `Call` names it and it alone."""

    def hear(self, event: Event) -> None:
        super().hear(event)
        if isinstance(event, Call) and event.seat is not None and event.cards:
            if list(event.cards) == self.table.cards[place := TRICK.of(event.seat)]:
                self.lit, self.active = {(place, event.cards[0])}, event.seat
        elif event.why == TAKE:
            self.lit, self.active = set(), None

    @property
    def tricks(self) -> list[Cards]:
        """Those that have been taken."""
        return [event for event in self.events if isinstance(event, Cards) and event.why == TAKE]

    @property
    def last_trick(self) -> tuple[Card, ...]:
        return next((trick.cards for trick in reversed(self.tricks)), ())

    @property
    def led(self) -> Card | None:
        """To the trick that lies on the table."""
        played = [event.cards[0] for event in self.events if event.why == PLAY]
        down = sum(len(self.table.cards[TRICK.of(seat)]) for seat in self.deal.seats)
        return played[-down] if down else None
