"""Tricks: each plays a card in turn, and the best takes them."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar

from msgspec.structs import replace

from familytable.engine.cards import SUITS, Card
from familytable.engine.events import Call, Cards, Event, Seat
from familytable.engine.game import Script
from familytable.engine.requests import Request, one_of, only
from familytable.engine.zones import SeenBy, Shape, Zone
from familytable.kit.display import Middle
from familytable.kit.phrases import Phrase
from familytable.kit.presenter import Presenter
from familytable.kit.prompts import Prompt, card_options

TRICK = Zone("trick", SeenBy.ALL, Shape.TRICK, per_seat=True, title="The trick")
WON = Zone("won", SeenBy.NOBODY, Shape.STACK, per_seat=True, title="Tricks taken")
PLAY, GATHER, TAKE = "play", "gather", "take"  # The events of a trick.
_LEADS, _FOLLOWS = (
    Phrase("{who} leads.", you="Your lead."),
    Phrase("{who} plays.", you="Your turn."),
)
LED = "{suit} were led"
Trick = dict[Seat, Card]  # In the order played.


def following(cards: Sequence[Card], trick: Trick) -> tuple[list[Card], str]:
    """Those of the suit led, and the rule that asks for them."""
    led = next(iter(trick.values())).suit
    return [card for card in cards if card.suit == led], f"follow {SUITS[led].lower()}"


def taker(trick: Trick) -> Seat:
    """Who has played the highest card of the suit led."""
    led = next(iter(trick.values())).suit
    return max(trick, key=lambda seat: (trick[seat].suit == led, trick[seat].rank))


def a_card(seat: Seat, held: Sequence[Card], allowed: Sequence[Card], must: str) -> Request:
    """With none `allowed`, any will do. Everyone can see that the last card is no choice."""
    return replace(one_of(seat, PLAY, sorted(allowed or held), must), open=len(held) == 1)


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


class TrickPresenter(Presenter):
    """Lights the card that takes a trick, when a `Call` names it and it alone."""

    banners: ClassVar[Mapping[str, tuple[str, Phrase]]]  # For the calls that are an occasion.
    _trick: tuple[tuple[Seat, Card], ...] = ()
    _last_trick: tuple[tuple[Seat, Card], ...] = ()

    def hear(self, event: Event) -> None:
        super().hear(event)
        if isinstance(event, Cards) and event.why == PLAY and isinstance(event.source, int):
            self._trick += ((event.source, event.cards[0]),)
        elif isinstance(event, Call) and event.seat is not None and event.cards:
            if list(event.cards) == self.table.cards[place := TRICK.of(event.seat)]:
                self.lit, self.active = {(place, event.cards[0])}, event.seat
        elif event.why == TAKE:
            self.lit, self.active = set(), None
            self._trick, self._last_trick = (), self._trick

    def prompt(self, request: Request) -> Prompt:
        if request.kind == GATHER:
            return Prompt(runs=True, wait=0.9)
        coming = self.speaker.say(_FOLLOWS if self.led else _LEADS, request.seat)
        return Prompt(coming, card_options(request), by_cards=True, runs=True, wait=0.3)

    def center(self) -> Middle:
        middle = Middle(recalled=self._last_trick, recalled_as="The last trick")
        match self.events[-1:]:
            case [Call(why=why, seat=int(seat), cards=cards)] if why in self.banners:
                title, whose = self.banners[why]
                return replace(middle, banner=(title, self.speaker.say(whose, seat)), held_up=cards)
        return middle

    @property
    def led(self) -> Card | None:
        """To the trick that lies on the table."""
        return self._trick[0][1] if self._trick else None
