"""Hearts, put to the room: the pass, the trick, and who has taken what."""

from msgspec.structs import replace

from familytable.engine.cards import HEARTS, SUITS, Card
from familytable.engine.events import Call, Cards, Event, Seat
from familytable.engine.requests import Request
from familytable.engine.table import View
from familytable.games.hearts import words
from familytable.games.hearts.rules import GIVE, QUEEN, passing, penalty
from familytable.kit.display import Middle, Tag, Tone
from familytable.kit.prompts import Prompt, card_options
from familytable.kit.tricks import GATHER, PLAY, WON, TrickPresenter


class HeartsPresenter(TrickPresenter):
    phrases, page = words.PHRASES, words.PAGE
    first_tip, last_tip = words.FIRST_TIP, words.LAST_TIP
    spoken = frozenset({*words.BANNERS, "game-won"})
    lingers = dict.fromkeys(words.BANNERS, 2.2) | {"moon": 4.5}

    def prompt(self, request: Request) -> Prompt:
        seat, say = request.seat, self.speaker.say
        if request.kind == GATHER:
            return Prompt(runs=True, wait=0.9)
        if request.kind == GIVE:
            way = passing(self.deal)
            coming, button = say(words.PICKS, seat, way=words.WAYS[way]), words.PASS_THEM[way]
            return Prompt(coming, by_cards=True, picked=button, thinking=0.2, tip=words.PASS_TIP)
        leads = not self.led
        return Prompt(
            say(words.LEADS if leads else words.FOLLOWS, seat),
            card_options(request, words.PLAY),
            by_cards=True,
            runs=True,
            wait=0.3 if self.tricks else 1.6,
            thinking=0.55,
            tip=words.LEAD_TIP if leads and self.tricks else words.FOLLOW_TIP,
        )

    def center(self) -> Middle:
        played = [event.cards[0] for event in self.events if event.why == PLAY]
        hearts = words.BROKEN if any(card.suit == HEARTS for card in played) else words.UNBROKEN
        goal = words.GOAL.format(target=self.rules["target"])
        middle = Middle(
            facts=(
                words.LED.format(suit=SUITS[self.led.suit]) if self.led else goal,
                hearts if played else words.PASSING[passing(self.deal)],
            ),
            recalled=self.last_trick,
            recalled_as=words.LAST_TRICK,
        )
        call = self.events[-1] if self.events else None
        if not (isinstance(call, Call) and call.why in words.BANNERS) or call.seat is None:
            return middle
        title, whose = words.BANNERS[call.why]
        return replace(
            middle, banner=(title, self.speaker.say(whose, call.seat)), held_up=call.cards
        )

    def status(self, seat: Seat) -> Tag | None:
        taken = [c for trick in self.tricks if trick.target == WON.of(seat) for c in trick.cards]
        if not (count := penalty(taken)) or self.table.points:
            return None
        return Tag(
            (words.WITH_THE_QUEEN if QUEEN in taken else words.TAKEN).format(count=count), Tone.LOSS
        )

    def marks(self, view: View, seat: Seat) -> dict[Card, str]:
        """The cards that were passed to a seat, until it has played two."""
        moves = [event for event in view.events if isinstance(event, Cards)]
        if sum(move.why == PLAY and move.source == seat for move in moves) > 1:
            return {}
        given = (move.cards for move in moves if move.why == GIVE and move.target == seat)
        return {card: words.NEW for card in next(given, ()) if card in view.cards[seat]}

    def cheer(self, event: Event) -> Seat | None:
        if isinstance(event, Call) and event.why in ("moon", "jack"):
            return event.seat
        return super().cheer(event)


PRESENTER = HeartsPresenter
