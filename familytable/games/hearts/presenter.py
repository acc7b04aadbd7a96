"""Hearts, put to the room: the pass, the trick, and who has taken what."""

from collections.abc import Mapping

from msgspec.structs import replace

from familytable.engine.cards import HEARTS, SUITS, Card
from familytable.engine.events import Cards, Event, Place, Seat
from familytable.engine.requests import Request
from familytable.engine.table import View
from familytable.games.hearts import words
from familytable.games.hearts.rules import GIVE, QUEEN, passing, penalty
from familytable.kit.display import Middle, Tag, Tone
from familytable.kit.prompts import Prompt
from familytable.kit.tricks import GATHER, LED, PLAY, TAKE, WON, TrickPresenter


class HeartsPresenter(TrickPresenter):
    phrases, page, banners = words.PHRASES, words.PAGE, words.BANNERS
    first_tip, last_tip = words.FIRST_TIP, words.LAST_TIP
    spoken = frozenset({*words.BANNERS, "game-won"})
    lingers = dict.fromkeys(words.BANNERS, 2.2) | {"moon": 4.5}
    cheered = frozenset({"jack"})
    _taken: Mapping[Place, tuple[Card, ...]] = {}  # Which everybody saw go, and so may count.

    def hear(self, event: Event) -> None:
        super().hear(event)
        if isinstance(event, Cards) and event.why == TAKE:
            so_far = self._taken.get(event.target, ())
            self._taken = {**self._taken, event.target: so_far + event.cards}

    def prompt(self, request: Request) -> Prompt:
        if request.kind == GIVE:
            way = passing(self.deal)
            coming = self.speaker.say(words.PICKS, request.seat, way=words.WAYS[way])
            button = words.PASS_THEM[way]
            return Prompt(coming, by_cards=True, picked=button, thinking=0.2, tip=words.PASS_TIP)
        prompt, begun = super().prompt(request), bool(self._last_trick)
        if request.kind == GATHER:
            return prompt
        tip = words.LEAD_TIP if begun and not self.led else words.FOLLOW_TIP
        return prompt._replace(wait=0.3 if begun else 1.6, thinking=0.55, tip=tip)

    def center(self) -> Middle:
        played = [event.cards[0] for event in self.events if event.why == PLAY]
        hearts = words.BROKEN if any(card.suit == HEARTS for card in played) else words.UNBROKEN
        goal = words.GOAL.format(target=self.rules["target"])
        led = LED.format(suit=SUITS[self.led.suit]) if self.led else goal
        facts = led, hearts if played else words.PASSING[passing(self.deal)]
        return replace(super().center(), facts=facts)

    def status(self, seat: Seat) -> Tag | None:
        taken = self._taken.get(WON.of(seat), ())
        if not (count := penalty(taken)) or self.table.points:
            return None
        took = words.WITH_THE_QUEEN if QUEEN in taken else words.TAKEN
        return Tag(took.format(count=count), Tone.LOSS)

    def marks(self, view: View, seat: Seat) -> dict[Card, str]:
        """The cards that were passed to a seat, until it has played two."""
        moves = [event for event in view.events if isinstance(event, Cards)]
        if sum(move.why == PLAY and move.source == seat for move in moves) > 1:
            return {}
        given = (move.cards for move in moves if move.why == GIVE and move.target == seat)
        return {card: words.NEW for card in next(given, ()) if card in view.cards[seat]}


PRESENTER = HeartsPresenter
