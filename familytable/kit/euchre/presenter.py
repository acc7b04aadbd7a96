"""A game with bowers, put to the room: trumps, the maker, and who has taken how many."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import ClassVar

from msgspec.structs import replace

from familytable.engine.cards import SUITS, Card, by_suit
from familytable.engine.events import Call, Event, Seat
from familytable.engine.requests import Request
from familytable.engine.table import View
from familytable.kit.display import Ending, Middle, Tag, Tone
from familytable.kit.euchre import words
from familytable.kit.euchre.rules import (
    BID,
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
from familytable.kit.prompts import Prompt, card_options
from familytable.kit.tricks import GATHER, PLAY, TrickPresenter


class BowersPresenter(TrickPresenter):
    banners: ClassVar[Mapping[str, tuple[str, Phrase]]]  # For the calls that are an occasion.
    tally: ClassVar[str]  # Of the tricks, with {made} and {lost} in it.

    @abstractmethod
    def before_the_play(self, request: Request) -> Prompt: ...

    @abstractmethod
    def made_by(self, made: Contract) -> Phrase:
        """What goes with the sign of the trumps. It may have {bid} in it."""

    def prompt(self, request: Request) -> Prompt:
        if request.kind == GATHER:
            return Prompt(runs=True, wait=0.9)
        if request.kind != PLAY:
            return self.before_the_play(request)
        return Prompt(
            self.speaker.say(words.FOLLOWS if self.led else words.LEADS, request.seat),
            card_options(request, words.PLAY),
            by_cards=True,
            runs=True,
            wait=0.3,
            thinking=0.7,
            tip=words.FOLLOW_TIP if self.led else words.LEAD_TIP,
        )

    def center(self) -> Middle:
        assert self.game.scoring
        goal = words.GOAL.format(target=self.game.scoring.target)
        middle = Middle(facts=(goal,), recalled=self.last_trick, recalled_as=words.LAST_TRICK)
        if made := contract(self.events):
            taken, makers = self._taken(), self.game.scoring.side(self.deal, made.maker)
            theirs = sum(taken[seat] for seat in makers)
            tricks = self.tally.format(made=theirs, lost=taken.total() - theirs)
            middle = replace(
                middle,
                facts=(self._led(made.trumps) or goal, tricks),
                suit=made.trumps if made.trumps in SUITS else "",
                suit_as=self.speaker.say(self.made_by(made), made.maker, bid=made.bid),
            )
        for seat, call in calls(self.events[-1:], *self.banners):
            title, whose = self.banners[call.why]
            middle = replace(middle, banner=(title, self.speaker.say(whose, seat)))
        return middle

    def status(self, seat: Seat) -> Tag | None:
        if self.table.points:
            return None
        if not (made := contract(self.events)):
            return self.bid_of(seat)
        if made.alone and seat == self.deal.after(made.maker, 2):
            return Tag(words.SITS_OUT, Tone.DONE)
        if count := self._taken()[seat]:
            return Tag(words.SOME_TRICKS.format(count=count) if count > 1 else words.ONE_TRICK)
        return Tag(words.MAKER, Tone.URGENT) if seat == made.maker else None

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

    def cheer(self, event: Event) -> Seat | None:
        if isinstance(event, Call) and event.why in self.game.feats:
            return event.seat
        return super().cheer(event)

    def _trumps(self) -> str:
        return made.trumps if (made := contract(self.events)) else ""

    def _taken(self) -> Counter[Seat]:
        return Counter(seat for seat, _ in calls(self.events, TOOK))

    def _led(self, trumps: str) -> str:
        if not self.led:
            return ""
        suit = suit_of(self.led, trumps)
        return words.TRUMPS_LED if suit == trumps else words.LED.format(suit=SUITS[suit])

    def ending(self) -> Ending | None:
        """Partners do not share a win: they win."""
        ending, scoring = super().ending(), self.game.scoring
        assert ending and scoring
        best = scoring.best({score.seat: score.total for score in ending.scores})
        if len(best) != 2 or len(scoring.side(self.deal, best[0])) != 2:
            return ending
        headline = self.speaker.say(words.WIN if ending.winners else words.AHEAD, *best)
        return replace(ending, headline=headline)
