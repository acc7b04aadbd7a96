"""Euchre, put to the room: the card turned up, the two rounds of bidding, and the discard."""

from msgspec.structs import replace

from familytable.engine.cards import SUITS
from familytable.engine.events import Seat
from familytable.engine.requests import Move, Request
from familytable.games.euchre import words
from familytable.games.euchre.rules import DISCARD, ORDER, TURN_DOWN, TURNED
from familytable.kit.display import Middle, Tag, ZoneView
from familytable.kit.euchre.presenter import BowersPresenter
from familytable.kit.euchre.rules import ALONE, PASSING, Contract
from familytable.kit.euchre.words import PASS
from familytable.kit.phrases import Phrase
from familytable.kit.prompts import Option, Prompt, card_options


class EuchrePresenter(BowersPresenter):
    phrases, page, banners = words.PHRASES, words.PAGE, words.BANNERS
    first_tip, last_tip, tally = words.FIRST_TIP, words.LAST_TIP, words.TALLY
    spoken = frozenset({*words.BANNERS, "trump", "alone", "game-won"})
    lingers = dict.fromkeys(words.BANNERS, 2.2) | {"trump": 1.2, "alone": 1.8, "thrown-in": 1.8}

    def before_the_play(self, request: Request) -> Prompt:
        seat, say = request.seat, self.speaker.say
        if request.kind == DISCARD:
            options = card_options(request, words.DISCARD)
            return Prompt(say(words.DISCARDS, seat), options, by_cards=True, tip=words.DISCARD_TIP)
        options = [self._option(request, move) for move in request.moves]
        if request.kind == ORDER:
            suit = SUITS[request.moves[-1].suit].lower()
            coming, tip = say(words.ORDERS, seat, suit=suit), words.ORDER_TIP
        else:
            coming, tip = say(words.NAMES if request.open else words.STUCK, seat), words.NAME_TIP
        return Prompt(coming, options, in_sight=True, thinking=0.8, tip=tip)

    def _option(self, request: Request, move: Move) -> Option:
        if move == PASSING:
            return Option(PASS, move)
        if move.verb == ALONE:
            return Option(words.GO_ALONE if request.kind == ORDER else words.ALONE, move, move.suit)
        if request.kind != ORDER:
            return Option(SUITS[move.suit], move, move.suit, tile=True)
        dealing = request.seat == self.deal.dealer
        return Option(words.TAKE_IT if dealing else words.ORDER_IT, move, move.suit)

    def made_by(self, made: Contract) -> Phrase:
        return words.ALONE_BY if made.alone else words.MADE_BY

    def center(self) -> Middle:
        middle = super().center()
        if middle.suit or not (at := self._turned_down_at()):
            return middle
        down = words.TURNED_DOWN.format(suit=SUITS[self.events[at].cards[0].suit])
        return replace(middle, facts=(*middle.facts, down))

    def zone(self, view: ZoneView) -> ZoneView | None:
        return None if view.place == TURNED.name and not self.table.cards[view.place] else view

    def bid_of(self, seat: Seat, since: int = 0) -> Tag | None:
        return super().bid_of(seat, self._turned_down_at())

    def _turned_down_at(self) -> int:
        return next((at for at, event in enumerate(self.events) if event.why == TURN_DOWN), 0)


PRESENTER = EuchrePresenter
