"""Grandma's Game, put to the room: the round, the call and the cards that match."""

from collections.abc import Sequence

from msgspec.structs import replace

from familytable.engine.cards import RANKS, Card, ace_low
from familytable.engine.events import DECK, Call, Cards, Coins, Event, Seat
from familytable.engine.requests import Request
from familytable.games.grandmas import voice, words
from familytable.games.grandmas.rules import CALLS, KITTY, Ask, Why, matches
from familytable.games.grandmas.rules_page import PAGE
from familytable.kit.display import Middle, ZoneView
from familytable.kit.phrases import Lines, capitalized
from familytable.kit.poker import RARE, deciding, judge, telling
from familytable.kit.presenter import Presenter
from familytable.kit.prompts import Option, Pointing, Prompt
from familytable.kit.voice import NUMBERS

_ROUNDS = (Ask.PUTS_IN, Ask.TAKES_OUT, Ask.COUNT)
_NAMES_FIT = 44  # Letters.


class GrandmasPresenter(Presenter):
    phrases = words.PHRASES
    page = PAGE
    tapping = True
    recorded = voice.LINES
    first_tip, last_tip = words.FIRST_TIP, words.LAST_TIP
    tapped = frozenset({Why.PUT_IN, Why.TAKE_OUT})
    for_children = True
    pushed = tapped | {Why.ANTE, Why.POKER_WON, Why.COUNT_MATCH, Why.COLLECT}
    opening_lines = (voice.ANTE,)
    _round = Ask.PUTS_IN
    _stage: Ask | None = None
    _call: Call | None = None
    _matched = False

    def hear(self, event: Event) -> None:
        first_scoop = event.why == Why.COLLECT and self._stage != Ask.COLLECT
        if isinstance(event, Cards) or event.why == Why.DEAL or first_scoop:
            self.lit.clear()
            self.paid.clear()
        super().hear(event)
        match event:
            case Cards(why=Why.TURNED):
                self._stage = self._round = Ask(str(event.target))
                self._call = None
            case Cards():
                self._stage, self._call = Ask.POKER, None
            case Call():
                self._call, self._matched = event, False
                if event.why == Why.POKER and event.seat is not None:
                    high, _ = self._kickers(event.cards)
                    kicker = [card for card in event.cards if card.rank == high]
                    self.lit |= {(event.seat, card) for card in telling(event.cards) + kicker}
            case Coins(why=Why.PUT_IN):
                self.lit |= {(event.source, card) for card in event.cards}
            case Coins(why=Why.TAKE_OUT):
                self.lit |= {(event.target, card) for card in event.cards}
            case Coins(why=Why.COUNT_MATCH):
                self._matched = True
            case Coins(why=Why.COLLECT):
                self._stage = Ask.COLLECT

    def lines(self, beat: Sequence[Event]) -> Lines:
        match beat[0]:
            case Call(why=Why.DEAL):
                return (voice.DEAL,)
            case Call(why=Why.POKER, cards=cards):
                return tuple(voice.poker_hand(cards))
            case Coins(why=Why.POKER_WON):
                winners = [paid.target for paid in beat if isinstance(paid, Coins)]
                return (*winners, voice.POKER_WON)
            case Call(why=Why.PUTS_IN | Why.TAKES_OUT as why, cards=[card], count=count):
                call = (voice.CALLS[why, card.rank], NUMBERS[count])
                none = voice.DEALER_RESTS if self._dealer_has(card) else voice.NO_MATCH
                return call if matches(self.table, self.deal, card, count) else (*call, none)
            case Coins(why=Why.TOP_UP):
                return (voice.TOP_UP,)
            case Call(why=Why.COUNT, cards=[card], count=count):
                number = NUMBERS[count]
                return (
                    (number, voice.COUNT_MATCHED, number) if ace_low(card) == count else (number,)
                )
            case Coins(why=Why.COLLECT, count=count):
                return (self.deal.dealer, voice.COLLECTS) if count else (voice.NOTHING_TO_COLLECT,)
        return ()

    def prompt(self, request: Request) -> Prompt:
        ask = Ask(request.kind)
        turned, tip = self.table.cards[ask], words.TIPS[ask]
        button, phrase = (words.TO_GO_ON if turned else words.TO_BEGIN)[ask]
        coming = self.speaker.say(phrase, request.seat)
        if ask == Ask.COUNT and turned and ace_low(turned[-1]) != len(turned):
            return Prompt(coming, runs=True, wait=0.65, tip=tip)
        if ask == Ask.COLLECT and not self.table.coins[KITTY]:
            return Prompt(words.NOTHING_TO_COLLECT, runs=True, wait=1.5, tip=tip)
        line = voice.TO_GO_ON if turned else voice.TO_BEGIN[ask]
        unasked = not turned or ask == Ask.COUNT  # She may expect the count to go on by itself.
        return Prompt(
            coming,
            [Option(button, request.moves[0])],
            wait=1.5,
            tip=tip,
            pointing=Pointing(KITTY if ask == Ask.COLLECT else DECK, (line,), unasked),
            collects=ask == Ask.COLLECT,
        )

    def under_way(self) -> str:
        if self._stage not in _ROUNDS:
            return ""
        return self.speaker.say(words.TO_GO_ON[self._round][1], self.deal.dealer)

    def center(self) -> Middle:
        stage = list(words.STAGES).index(self._stage) if self._stage else None
        return Middle(self._banner(), stages=tuple(words.STAGES.values()), stage=stage)

    def zone(self, view: ZoneView) -> ZoneView | None:
        if view.seat is not None:
            resting = view.seat == self.deal.dealer and self._stage in _ROUNDS
            return replace(view, slots=("",) * 5, resting=resting)
        numbers = range(1, 14) if self._round == Ask.COUNT else CALLS[str(self.rules["stakes"])]
        return replace(view, slots=tuple(map(str, numbers))) if view.place == self._round else None

    def _banner(self) -> tuple[str, str]:
        call, speaker = self._call, self.speaker
        if not self.dealt:
            return words.READY, speaker.say(
                words.DEALS, self.deal.dealer
            ) if self.deal.seats else ""
        if self._stage == Ask.COLLECT:
            return words.COLLECTS, speaker.name(self.deal.dealer)
        if call is None or call.why == Why.DEAL:
            return "", ""
        if call.why == Why.POKER:
            return capitalized(call.word), self._who_wins(call.cards)
        if call.why == Why.COUNT:
            number = speaker.number(call.count).title()
            if self._matched:
                return words.COUNT_MATCHED.format(number=number), words.ALL_PAY
            return words.COUNTED.format(number=number), ""
        [said] = speaker.sentences([call])
        if not matches(self.table, self.deal, call.cards[0], call.count):
            return said, words.DEALER_RESTS if self._dealer_has(call.cards[0]) else words.NO_MATCH
        return said, words.MATCH_FOR.format(who=self._who_is_lit()) if self.lit else ""

    def _dealer_has(self, card: Card) -> bool:
        return any(held.rank == card.rank for held in self.table.cards[self.deal.dealer])

    def _kickers(self, row: Sequence[Card]) -> tuple[int, int]:
        """The ranks by which the best row beats the next, if the two have one name. Or zeros."""
        best, hands = judge(row), (judge(self.table.cards[seat]) for seat in self.deal.seats)
        rivals = [hand for hand in hands if hand < best and hand.name == best.name]
        return deciding(best, max(rivals)) if rivals else (0, 0)

    def _who_wins(self, row: Sequence[Card]) -> str:
        who, (high, low) = self._who_is_lit(), self._kickers(row)
        winners = [seat for seat in self.deal.seats if any(at == seat for at, _ in self.lit)]
        if len(winners) > 1:
            return words.TIED.format(who=who)
        who = "".join(map(self.speaker.whose, winners))
        return words.BY_A_KICKER.format(who=who, high=RANKS[high], low=RANKS[low]) if high else who

    def _who_is_lit(self) -> str:
        lit = {place for place, _ in self.lit}
        names = [self.speaker.name(seat) for seat in sorted(self.deal.seats) if seat in lit]
        if len(names) > 1 and len("".join(names)) >= _NAMES_FIT:
            return words.MANY.format(count=len(names))
        return self.speaker.listed(names)

    def about(self, pile: str) -> str:
        return words.ABOUT_THE_KITTY

    def cheer(self, event: Event) -> Seat | None:
        match event:
            case Call(why=Why.POKER) if event.count > RARE:
                return event.seat
            case Coins(why=Why.COLLECT) if event.count >= 20 * (len(self.deal.seats) - 1):
                return self.deal.dealer
        return None


PRESENTER = GrandmasPresenter
