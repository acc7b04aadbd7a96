"""A game with bowers, put to the room: trumps, the maker, and who has taken how many."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import ClassVar

from msgspec.structs import replace

from familytable.engine.cards import SUITS, Card, by_suit
from familytable.engine.events import Call, Event, Seat
from familytable.engine.honors import so_many
from familytable.engine.requests import Request
from familytable.engine.table import View
from familytable.kit.display import Middle, Sorting, Tag, Tone
from familytable.kit.euchre import words
from familytable.kit.euchre.rules import (
    BID,
    DECK_OF_24,
    MAKING,
    PASS,
    TOOK,
    Contract,
    calls,
    contract,
    is_bower,
    power,
    suit_of,
)
from familytable.kit.phrases import Phrase
from familytable.kit.prompts import Prompt
from familytable.kit.tricks import GATHER, LED, PLAY, TrickPresenter


class BowersPresenter(TrickPresenter):
    tally: ClassVar[str]  # Of the tricks, with {made} and {lost} in it.
    _made: Contract | None = None
    _takers: tuple[Seat | None, ...] = ()  # Of each trick so far.

    @abstractmethod
    def before_the_play(self, request: Request) -> Prompt: ...

    @abstractmethod
    def made_by(self, made: Contract) -> Phrase:
        """What goes with the sign of the trumps. It may have {bid} in it."""

    def hear(self, event: Event) -> None:
        super().hear(event)
        if isinstance(event, Call) and event.why == TOOK:
            self._takers += (event.seat,)
        elif event.why in MAKING and (made := contract(self.events)):
            bowers = (card for card in DECK_OF_24 if is_bower(card, made.trumps))
            self._made = made
            self.sorting = Sorting(strays={str(card): made.trumps for card in bowers})

    def prompt(self, request: Request) -> Prompt:
        if request.kind not in (PLAY, GATHER):
            return self.before_the_play(request)
        prompt, tip = super().prompt(request), words.FOLLOW_TIP if self.led else words.LEAD_TIP
        return prompt._replace(thinking=0.7, tip=tip) if request.kind == PLAY else prompt

    def center(self) -> Middle:
        assert self.game.scoring
        goal = words.GOAL.format(target=self.game.scoring.target)
        if not (made := self._made):
            return replace(super().center(), facts=(goal,))
        theirs = sum(map(self._takers.count, self.game.scoring.side(self.deal, made.maker)))
        tricks = self.tally.format(made=theirs, lost=len(self._takers) - theirs)
        return replace(
            super().center(),
            facts=(self._led(made.trumps) or goal, tricks),
            suit=made.trumps if made.trumps in SUITS else "",
            suit_as=self.speaker.say(self.made_by(made), made.maker, bid=made.bid),
        )

    def status(self, seat: Seat) -> Tag | None:
        if self.table.points:
            return None
        if not (made := self._made):
            return self.bid_of(seat)
        if made.alone and seat == self.deal.after(made.maker, 2):
            return Tag(words.SITS_OUT, Tone.DONE)
        count = self._takers.count(seat)
        if seat == made.maker:
            return Tag(words.MAKER_TOOK.format(count=count) if count else words.MAKER, Tone.URGENT)
        return Tag(so_many("trick")(count)) if count else None

    def bid_of(self, seat: Seat, since: int = 0) -> Tag | None:
        for who, call in calls(self.events[since:], PASS, BID):
            if who == seat and call.why == BID:
                return Tag(words.BID.format(count=call.count), Tone.URGENT)
            if who == seat:
                return Tag(words.PASSED, Tone.DONE)
        return None

    def arranged(self, cards: Iterable[Card]) -> list[Card]:
        """Trumps go on the right, with the bowers over the Ace."""
        trumps, held = self._trumps(), by_suit(cards)
        strong = [card for card in held if card.suit and suit_of(card, trumps) == trumps]
        strong.sort(key=lambda card: power(card, trumps))
        return [card for card in held if card not in strong] + strong

    def marks(self, view: View, seat: Seat) -> dict[Card, str]:
        trumps = self._trumps()
        bowers = (card for card in view.cards[seat] if is_bower(card, trumps))
        return {card: words.RIGHT if card.suit == trumps else words.LEFT for card in bowers}

    def _trumps(self) -> str:
        return self._made.trumps if self._made else ""

    def _led(self, trumps: str) -> str:
        if not self.led:
            return ""
        suit = suit_of(self.led, trumps)
        return words.TRUMPS_LED if suit == trumps else LED.format(suit=SUITS[suit])
