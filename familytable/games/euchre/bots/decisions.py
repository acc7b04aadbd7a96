"""Euchre's three decisions: the bid, the discard and the card."""

from collections.abc import Iterator, Sequence
from functools import cache

from familytable.engine.cards import NO_SUIT, SUITS
from familytable.engine.requests import Move, Request
from familytable.engine.table import View
from familytable.games.euchre.bots.bidding import Bidding, Making
from familytable.games.euchre.rules import DISCARD, SCORING, TURN_UP, worth
from familytable.kit.euchre import reasons
from familytable.kit.euchre.bots import BowersPlay
from familytable.kit.euchre.rules import ALONE, PASS, PASSING, TRUMP, calls, contract, suit_of
from familytable.kit.euchre.thumb import PLAIN, turned
from familytable.kit.search.decision import Decision, Plan
from familytable.kit.search.knowledge import Belief, Knowledge
from familytable.kit.search.pack import Hands
from familytable.kit.search.standing import chance_of_winning

_HOPELESS = -0.6  # A bid that falls so far short of the rule of thumb is not weighed.


class _Story:
    """The bidding so far, and what each way of ending the hand is worth to the seat asked."""

    def __init__(self, decision: Decision) -> None:
        view, self._decision = decision.view, decision
        seats, self.me = view.deal.seats, view.deal.seats.index(decision.request.seat)
        [up] = next(event.cards for event in view.events if event.why == TURN_UP)
        self.bidding = Bidding(len(seats), up, view.deal.rules["dealer"] == "stuck")
        self.turns, made = len(calls(view.events, PASS, TRUMP, ALONE)), contract(view.events)
        self.made = made and Making(self.turns - 1, made.trumps, made.alone)
        self._sides = 2 if len(seats) == 4 else 3
        self._totals = [view.deal.points.get(seat, 0) for seat in seats]
        self._worth = cache(self._worked_out)

    def belief(self, seat: int, hand: int) -> float:
        return self.bidding.chance(seat, hand, self.turns, self.made)

    def worth(self, made: Making | None, tricks: int = 0) -> float:
        seats = self.bidding.seats
        points = worth(tricks, made.alone, seats) if made else 0
        return self._worth(made.turn % seats if made else 0, points, self._decision.to_the_score)

    def _worked_out(self, maker: int, points: int, to_the_score: bool) -> float:
        sides = [(self.me + step) % self._sides for step in range(self._sides)]
        gains = [max(0, points if side == maker % self._sides else -points) for side in sides]
        net = gains[0] - sum(gains[1:]) / len(gains[1:])
        if not to_the_score:
            return net
        totals = [self._totals[side] + gain for side, gain in zip(sides, gains, strict=True)]
        return 0.15 * net + 12 * chance_of_winning(totals, SCORING.target, pace=0.9, swing=1.0)


class _BeforeThePlay(Decision):
    playouts, habit, luck = 1200, 0.04, 1.5

    def __init__(self, view: View, request: Request) -> None:
        super().__init__(view, request)
        self.story, self.known = _Story(self), Knowledge(view, request.seat, PLAIN)
        self.bidding, self.held = self.story.bidding, view.cards[request.seat]

    def deals(self) -> Iterator[Hands]:
        return self.known.deals(belief=self.story.belief if self.story.turns else None)


class Bid(_BeforeThePlay):
    def by_thumb(self) -> Move:
        made = self.bidding.choice(self.story.turns, self.known.hand)
        return Move(ALONE if made.alone else TRUMP, suit=made.trumps) if made else PASSING

    def moves(self) -> Sequence[Move]:
        turn, hand, bidding = self.story.turns, self.known.hand, self.bidding
        least = _HOPELESS + (min(0, bidding.best(turn, hand)[0]) if bidding.must(turn) else 0)

        def hopeful(move: Move) -> bool:
            margin = bidding.margin(turn, hand, move.suit)
            return bidding.to_spare(margin) > _HOPELESS if move.verb == ALONE else margin > least

        return [move for move in self.request.moves if move == PASSING or hopeful(move)]

    def plans(self, move: Move) -> Sequence[Plan]:
        story, bidding = self.story, self.bidding
        own = None if move == PASSING else Making(story.turns, move.suit, move.verb == ALONE)

        def worth(hands: Hands) -> float:
            made = own or bidding.carry_on(story.turns + 1, hands)
            return story.worth(made, bidding.tricks(made, hands) if made else 0)

        return [Plan(move, worth)]

    def advice(self, plan: Plan) -> str:
        move, turn, bidding = plan.move, self.story.turns, self.bidding
        margin, best = bidding.best(turn, self.known.hand)
        trumps, takes_up = move.suit or best, turn == bidding.seats - 1
        held = reasons.of_hand([*self.held, *[bidding.up] * takes_up], trumps)
        suit = SUITS[trumps].lower()
        if move.verb == ALONE:
            return f"Go alone in {suit}: with {held}, you may well take all five."
        if move.verb == TRUMP:
            if bidding.must(turn) and margin < 0:
                return f"Name {suit}: you must name something, and there you have {held}."
            verb = "Take it up" if takes_up else "Order it up" if turn < bidding.seats else ""
            return f"{verb or f'Name {suit}'}: you would have {held}."
        if margin > -0.1:
            return f"Pass: you could make {suit}, but you stand to gain more by waiting."
        if turn < bidding.seats - 1 and not (bidding.seats == 4 and turn == 1):
            return f"Pass: you would have {held}, and the dealer would get the {bidding.up.name}."
        return f"Pass: in {suit} you would have {held}, which is too little for three tricks."


class Discard(_BeforeThePlay):
    playouts = 600

    def by_thumb(self) -> Move:
        return Move(DISCARD, cards=(self.bidding.discard(self.known.hand),))

    def moves(self) -> Sequence[Move]:
        """The lowest of each side suit."""
        trumps, moves = self.bidding.up.suit, self.request.moves[::-1]
        lowest = {suit_of(move.cards[0], trumps): move for move in moves}
        return [move for suit, move in lowest.items() if suit != trumps]

    def plans(self, move: Move) -> Sequence[Plan]:
        made, card = self.story.made, PLAIN.of(move.cards)
        assert made
        return [
            Plan(move, lambda hands: self.story.worth(made, self.bidding.tricks(made, hands, card)))
        ]

    def advice(self, plan: Plan) -> str:
        [card], trumps = plan.move.cards, self.bidding.up.suit
        if sum(suit_of(each, trumps) == suit_of(card, trumps) for each in self.held) == 1:
            suit = SUITS[card.suit].lower()
            return f"Discard the {card.name}: with no {suit} left, you can trump them."
        return f"Discard the {card.name}: it is the least likely to take a trick."


class Play(BowersPlay):
    def __init__(self, view: View, request: Request) -> None:
        super().__init__(view, request)
        self._story = _Story(self)

    def worth(self, tricks: int) -> float:
        return self._story.worth(self._story.made, tricks)

    def bidding(self) -> Belief:
        story, plain = self._story, turned(self.made.trumps, NO_SUIT)
        dealer, took_up = self.thumb.seats - 1, story.turns <= self.thumb.seats

        def belief(seat: int, hand: int) -> float:
            chance = story.belief(seat, plain(hand))
            if seat == dealer and took_up:  # A dealer discards so as to be short of a suit.
                chance *= 0.3 if all(hand & suit for suit in self.pack.suits) else 1
            return chance

        return belief
