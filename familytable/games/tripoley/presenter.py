"""Tripoley, put to the room: the sale, the run, and what a player's cards are worth."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from msgspec import Struct

from familytable.engine.cards import ACE, RANKS, SUITS, Card
from familytable.engine.events import Call, Cards, Coins, Event, Move, Request, Seat
from familytable.engine.table import View
from familytable.games.presenter import (
    Amount,
    Center,
    Ending,
    Label,
    Option,
    Plan,
    PlanChoice,
    Presenter,
    Prompt,
    Tag,
    Tone,
)
from familytable.games.tripoley import words
from familytable.games.tripoley.codes import Ask, Why
from familytable.games.tripoley.ending import ending
from familytable.games.tripoley.planning import liking
from familytable.games.tripoley.rules import EXTRA, HEART_TRAYS, TRAYS, known_buried, still_to_win
from familytable.games.tripoley.rules_page import PAGE

_SUITS_OF = {
    color: tuple(suit for suit in SUITS if Card(ACE, suit).color == color) for color in words.PLANS
}


class Stop(Struct, frozen=True):
    card: Card  # The Ace that ended the run, or the card that could not follow.
    words: str


class Run(Center, frozen=True):
    cards: tuple[tuple[Seat, Card], ...]  # Each with who played it.
    stop: Stop | None
    buried: tuple[Card, ...]  # Those that the play has shown to be.
    held_up: tuple[Card, ...]  # A combination, which goes back to its hand.
    revealed: bool  # The hand is over, and every card is face up.


class TripoleyPresenter(Presenter):
    phrases = words.PHRASES
    rules_page = PAGE
    first_tip, last_tip = words.FIRST_TIP, words.LAST_TIP
    secret = True
    second_line = frozenset(
        {*words.STOPS, Why.CANNOT_LEAD, Why.MISSED, Why.MISSED_NOTHING, Why.NO_SALE, Why.SOLD}
    )
    spoken = frozenset(
        {Why.PAY_CARD, Why.HELD, Why.COMPLETED, Why.OUT, Why.BLOCKED, Why.SOLD, *words.STOPS}
    )
    _run: tuple[tuple[Seat, Card], ...] = ()
    _stop: Stop | None = None
    _held_up: tuple[Card, ...] = ()
    _buyer: Seat | None = None
    _leading = _revealed = False

    def hear(self, event: Event) -> None:
        if event.why in (Why.DEAL, Why.PLAY, Why.GIVEN_UP, Why.UNSOLD):
            self.paid.clear()
        super().hear(event)
        match event:
            case Cards(why=Why.PLAY, source=int(seat), cards=[card]):
                self._run = (*(() if self._stop else self._run), (seat, card))
                self._stop, self._held_up, self._leading = None, (), False
                self.active = seat  # After the last card, that is the winner.
            case Cards(why=Why.SHOWN):
                self._revealed = True
            case Coins(why=Why.HELD):
                self._held_up += event.cards
            case Call(why=Why.STOP_ACE | Why.STOP_BURIED | Why.STOP_PLAYED):
                self._stop = Stop(event.cards[0], words.STOPS[Why(event.why)])
            case Call(why=Why.LEAD):
                self._leading = True
            case Call(why=Why.SOLD):
                self._buyer = event.seat
            case Call(why=Why.BLOCKED):
                self.active = None

    def prompt(self, request: Request) -> Prompt:
        ask, seat = Ask(request.kind), request.seat
        coming = self.speaker.say(words.COMING[ask], seat, color=request.word)
        prompt = Prompt(coming, list(map(_option, request.moves)), tip=words.TIPS[ask])
        match ask:
            case Ask.KEEP:
                return prompt._replace(first_look=True)
            case Ask.ASK:
                return prompt._replace(first_look=True, amount=Amount(*words.ASKING, [seat]))
            case Ask.BID:
                bidders = self.deal.seats[:-1]
                return prompt._replace(first_look=True, amount=Amount(*words.BIDDING, bidders))
            case Ask.BEGIN:  # Until it is over, the last bid can be taken back.
                return prompt._replace(runs=True, wait=1.6, gives_cards_to=self._buyer)
            case Ask.LEAD:
                suits = [(SUITS[suit], suit) for suit in _SUITS_OF[request.word]]
                return prompt._replace(look=words.LOOK_AND_LEAD, suits=suits, runs=True, wait=1.3)
        if self._leading:  # There is a breath in which to take the lead back.
            return prompt._replace(runs=True, wait=0.8)
        return prompt._replace(
            runs=True, wait=0.38 if self._run else 1.2, calls=request.moves[0].card
        )

    def missing(self, event: Event) -> Card | None:
        return event.cards[0] if event.why == Why.STOP_BURIED else None

    def center(self) -> Run:
        buried = tuple(known_buried(self.events))
        return Run(self._run, self._stop, buried, self._held_up, self._revealed)

    def bid(self, seat: Seat) -> Tag | None:
        if not self.table.cards[EXTRA]:
            return None
        said = [e for e in self.events if isinstance(e, Call) and e.seat == seat]
        if not said or (why := Why(said[-1].why)) not in words.SAID:
            return None
        tone = Tone.DONE if why in (Why.PASS, Why.PRICED_OUT) else Tone.URGENT
        return Tag(words.SAID[why].format(count=said[-1].count), tone)

    def ending(self) -> Ending:
        return ending(self.deal, self.events, self.speaker)

    def marks(self, view: View, seat: Seat) -> dict[Card, str]:
        worth: Counter[Card] = Counter()
        for tray, cards in still_to_win(view.deal, view.events, seat, view.cards[seat]).items():
            worth[cards[-1]] += view.coins[tray]
        return {card: words.WORTH.format(count=count) for card, count in worth.items() if count}

    def plan_choices(self, cards: Sequence[Card]) -> list[PlanChoice]:
        held = {card.suit for card in cards}
        return [
            PlanChoice(words.PLANS[color], suits)
            for color, suits in _SUITS_OF.items()
            if held.issuperset(suits)
        ]

    def suggested_plan(self, view: View, seat: Seat) -> Plan:
        return tuple(
            max(suits, key=partial(liking, view.cards[seat])) for suits in _SUITS_OF.values()
        )

    @classmethod
    def label(cls, pile: str) -> Label:
        return words.LABELS[pile]

    def about(self, pile: str) -> str:
        for card, tray in HEART_TRAYS.items():
            if tray == pile:
                return words.WON_BY_CARD.format(cards=card.name)
        rule = str(self.rules["combinations"])
        return words.WON_BY.get(pile) or words.WON_BY_COMBINATION[pile, rule]

    def cheer(self, event: Event) -> Seat | None:
        three_antes = 3 * len(self.deal.seats) * int(self.rules["ante"])
        match event:
            case Call(why=Why.OUT):
                return event.seat
            case Coins(target=int(seat)) if event.source in TRAYS and event.count >= three_antes:
                return seat
        return None


def _option(move: Move) -> Option:
    if not move.card:
        return Option(words.BUTTONS[move.verb], move)
    if move.verb == Ask.LEAD:
        return Option(words.LEAD[move.card.suit], move, move.card.suit)
    return Option(words.BUTTONS[move.verb].format(rank=RANKS[move.card.rank]), move, move.card.suit)
