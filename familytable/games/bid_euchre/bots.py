"""Computer players for Bid Euchre: the bid, the trumps and the card."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from math import exp

from familytable.engine.cards import NO_SUIT, SUITS
from familytable.engine.requests import Move, Request
from familytable.engine.table import View
from familytable.games.bid_euchre.rules import LEAST, SCORING, TRICKS, worth
from familytable.kit.euchre import reasons
from familytable.kit.euchre.bots import BowersPlay, plain_card
from familytable.kit.euchre.rules import BID, PASS, PASSING, TRUMP, calls, contract
from familytable.kit.euchre.thumb import PLAIN, BowersThumb, pack_for, strength, turned
from familytable.kit.search.decision import Decision, Plan, searching
from familytable.kit.search.knowledge import Belief, Knowledge
from familytable.kit.search.pack import Hands
from familytable.kit.search.standing import chance_of_winning
from familytable.kit.tricks import PLAY

_DEALER, _STRAINS = 3, (*SUITS, NO_SUIT)
_MARGIN = 0.5  # A bid is made with this many tricks to spare.


@cache
def _run(suit: int) -> float:
    """The tricks in one suit, with no trumps."""
    top = 6 - (suit ^ 63).bit_length()
    return suit.bit_count() if top >= 3 else top + (0.3 * (suit.bit_count() - top) if top else 0)


def expected(hand: int, trumps: str) -> float:
    """The tricks that a hand and an unseen partner take. It is in the pack with no trumps."""
    if trumps == NO_SUIT:
        return 2.1 + 0.68 * sum([_run(hand >> shift & 63) for shift in (0, 6, 12, 18)])
    return 0.9 + 1.35 * strength(turned(NO_SUIT, trumps)(hand))


def best_trumps(hand: int) -> tuple[float, str]:
    return max([(expected(hand, trumps), trumps) for trumps in _STRAINS])


def _least(bids: Sequence[int]) -> int:
    return max(LEAST, max(bids, default=0) + 1)


def _spare(bids: Sequence[int], tricks: float) -> float:
    """By how much the next seat is strong enough to bid. Its partner's bid is best left alone."""
    over_partner = len(bids) >= 2 and bids[-2] == max(bids) > 0
    return tricks - _least(bids) - _MARGIN - 0.6 * over_partner


def _bid(bids: Sequence[int], tricks: float) -> int:
    """More than the least scores no more, and only keeps the others out."""
    if len(bids) == _DEALER and not any(bids):
        return LEAST
    return _least(bids) if _least(bids) <= TRICKS and _spare(bids, tricks) > 0 else 0


class _Story:
    """The bids so far, and what each way of ending the hand is worth to the seat asked."""

    def __init__(self, decision: Decision) -> None:
        view, self._decision = decision.view, decision
        self.me, self._made = view.deal.seats.index(decision.request.seat), contract(view.events)
        self.bids = [call.count for _, call in calls(view.events, PASS, BID)]
        self._totals = [view.deal.points.get(seat, 0) for seat in view.deal.seats]

    def belief(self, seat: int, hand: int) -> float:
        if seat >= len(self.bids):
            return 1
        before, bid, (tricks, _) = self.bids[:seat], self.bids[seat], best_trumps(hand)
        chance = 1.0
        if self._made and bid == self._made.bid:
            chance = _likely(0.2 + expected(hand, self._made.trumps) - tricks)
        if not bid:
            return _likely(-_spare(before, tricks))
        stuck = seat == _DEALER and not any(before) and bid == LEAST
        return chance if stuck else chance * _likely(_spare(before, tricks) - bid + _least(before))

    def worth(self, bidder: int, bid: int, tricks: int) -> float:
        gains = [worth(tricks, bid), TRICKS - tricks]
        mine, theirs = gains if bidder % 2 == self.me % 2 else gains[::-1]
        if not self._decision.to_the_score:
            return mine - theirs
        totals = self._totals[self.me] + mine, self._totals[self.me - 1] + theirs
        return 0.15 * (mine - theirs) + 30 * chance_of_winning(totals, SCORING.target, 2.6, 2.4)


def _likely(margin: float) -> float:
    return 0.03 + 1 / (1 + exp(-4 * margin))


class _BeforeThePlay(Decision):
    playouts, habit, luck = 1200, 0.1, 4

    def __init__(self, view: View, request: Request) -> None:
        super().__init__(view, request)
        self.story, self.known = _Story(self), Knowledge(view, request.seat, PLAIN)
        self.hand, self.held = self.known.hand, view.cards[request.seat]
        self._thumb = cache(lambda trumps, bidder: BowersThumb(pack_for(trumps), 4, bidder, False))

    def deals(self) -> Iterator[Hands]:
        return self.known.deals(belief=self.story.belief if self.story.bids else None)

    def likely_trumps(self) -> list[str]:
        strains = sorted(_STRAINS, key=lambda trumps: -expected(self.hand, trumps))
        return [
            t for t in strains if expected(self.hand, t) > expected(self.hand, strains[0]) - 0.7
        ]

    def outcome(self, bids: list[int], own_trumps: str, hands: Hands) -> float:
        for seat in range(len(bids), 4):
            bids = [*bids, _bid(bids, best_trumps(hands[seat])[0])]
        bidder = bids.index(bid := max(bids))
        trumps = own_trumps if bidder == self.story.me else best_trumps(hands[bidder])[1]
        thumb, held = self._thumb(trumps, bidder), [*map(turned(NO_SUIT, trumps), hands)]
        tricks = thumb.tricks_made(thumb.play_out(thumb.opening(bidder), held))
        return self.story.worth(bidder, bid, tricks)

    def holding(self, trumps: str) -> str:
        strain = f"in {SUITS[trumps].lower()}" if trumps in SUITS else "for no trumps"
        return f"{strain} you have {reasons.of_hand(self.held, trumps)}"


class Bid(_BeforeThePlay):
    def by_thumb(self) -> Move:
        bid = _bid(self.story.bids, best_trumps(self.hand)[0])
        return Move(BID, bid) if bid else PASSING

    def moves(self) -> Sequence[Move]:
        most = best_trumps(self.hand)[0] + 0.5
        moves = [move for move in self.request.moves if (move.amount or 0) < most]
        return moves[:2] if len(self.story.bids) == _DEALER else moves

    def plans(self, move: Move) -> Sequence[Plan]:
        bids, strains = [*self.story.bids, move.amount or 0], self.likely_trumps()
        return [
            Plan(move, partial(self.outcome, bids, trumps), trumps)
            for trumps in strains[: 2 if move.amount else 1]
        ]

    def advice(self, plan: Plan) -> str:
        bid, bids, holding = plan.move.amount, self.story.bids, self.holding(plan.aim)
        if bid and PASSING not in self.request.moves:
            return f"Bid {bid}: you must bid, and {holding}."
        if bid:
            return f"Bid {bid}: {holding}{', and it keeps the others out' * (bid > _least(bids))}."
        if len(bids) >= 2 and bids[-2] == max(bids) > 0:
            return "Pass: your partner has the bid, and your tricks count just the same."
        return f"Pass: {holding}, and a bid of {_least(bids)} would risk more than it gains."


class Trumps(_BeforeThePlay):
    def by_thumb(self) -> Move:
        return Move(TRUMP, suit=best_trumps(self.hand)[1])

    def moves(self) -> Sequence[Move]:
        return [Move(TRUMP, suit=trumps) for trumps in self.likely_trumps()]

    def plans(self, move: Move) -> Sequence[Plan]:
        return [Plan(move, partial(self.outcome, self.story.bids, move.suit))]

    def advice(self, plan: Plan) -> str:
        trumps = plan.move.suit
        held = reasons.of_hand(self.held, trumps)
        if trumps == NO_SUIT:
            return f"Name no trumps: you have {held} and the lead, and nobody can trump you."
        return f"Name {SUITS[trumps].lower()}: you would have {held}."


class Play(BowersPlay):
    habit, luck = 0.05, 2

    def __init__(self, view: View, request: Request) -> None:
        super().__init__(view, request)
        self._story = _Story(self)

    def worth(self, tricks: int) -> float:
        return self._story.worth(self.thumb.maker, self.made.bid, tricks)

    def bidding(self) -> Belief:
        plain = turned(self.made.trumps, NO_SUIT)
        return lambda seat, hand: self._story.belief(seat, plain(hand))


def plain(view: View, request: Request) -> Move:
    """Bids only when it must, names its longest suit, and plays its highest card."""
    return plain_card(view, request) if request.kind == PLAY else request.first


BOTS = searching(plain, {BID: Bid, TRUMP: Trumps, PLAY: Play})
