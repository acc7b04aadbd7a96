"""The two decisions of Hearts: the pass and the card."""

from collections.abc import Iterator, Sequence
from functools import cache, partial

from familytable.engine.requests import Move, Request
from familytable.engine.table import View
from familytable.games.hearts.bots import reasons
from familytable.games.hearts.bots.passing import for_the_moon, gifts
from familytable.games.hearts.bots.thumb import (
    CATCHERS,
    NOBODY,
    PACK,
    POINTS,
    QUEEN,
    SPADES,
    HeartsThumb,
    left_out,
    points,
)
from familytable.games.hearts.rules import ALL_POINTS, GIVE, passing
from familytable.kit.search.card_play import CardPlay
from familytable.kit.search.decision import Decision, Plan
from familytable.kit.search.knowledge import Belief, Knowledge
from familytable.kit.search.pack import Hands, each, highest, lowest
from familytable.kit.search.standing import chance_of_winning
from familytable.kit.search.thumb import Position

MOON = "moon"
_SLOW = 4  # The hearts that it takes most players to notice a moon.
_GIFTS = 6  # The passes that are weighed.


class _Scorer:
    """What an imagined hand is worth to the seat asked."""

    def __init__(self, decision: Decision, thumb: HeartsThumb) -> None:
        deal, seat = decision.view.deal, decision.request.seat
        self._decision, self._thumb, self._me = decision, thumb, deal.seats.index(seat)
        self._totals = [deal.points.get(each, 0) for each in deal.seats]
        self._target, self._worth = int(deal.rules["target"]), cache(self._worked_out)

    def scores(self, at: Position, hands: Hands, shooter: int) -> tuple[int, ...]:
        """Before the moon is counted, and then who has taken the Jack, if it is a prize."""
        # Its own moon must get past wary players, and it counts on no help against another's.
        self._thumb.shooter, self._thumb.alarm = shooter, 1 if shooter == self._me else _SLOW
        taken, prize = self._thumb.play_out(at, hands), self._thumb.prize
        jack = [cards & prize for cards in taken].index(prize) if prize else NOBODY
        counts = [*map(points, taken)]
        if counts[self._me] == ALL_POINTS and shooter != self._me:
            counts[self._me] -= 1  # Nobody was watching it, and somebody would have been.
        return (*counts, jack)

    def worth(self, scores: tuple[int, ...]) -> float:
        return self._worth(scores, self._decision.to_the_score)

    def _worked_out(self, scores: tuple[int, ...], to_the_score: bool) -> float:
        *counts, jack = scores
        if ALL_POINTS in counts:
            counts = [ALL_POINTS - count for count in counts]
        if jack != NOBODY:
            counts[jack] -= 10
        if not to_the_score:
            return sum(counts) / len(counts) - counts[self._me]
        totals = [total + count for total, count in zip(self._totals, counts, strict=True)]
        totals.insert(0, totals.pop(self._me))
        winning = chance_of_winning(totals, self._target, 7.5, 5.5, low_wins=True)
        return 30 * winning - 0.65 * counts[self._me]


def _thumb(view: View) -> HeartsThumb:
    return HeartsThumb(len(view.deal.seats), view.deal.rules["jack"] == "on")


def _could_shoot(hand: int, others: int, losers: int) -> bool:
    """Whether it has no more than so many tricks to lose, before its suits run."""
    for suit in PACK.suits:
        mine, theirs = hand & suit, others & suit
        while mine and theirs:
            if mine < theirs:
                losers -= 1
                theirs ^= highest(theirs)
            else:
                theirs ^= lowest(theirs)
            theirs ^= lowest(theirs)
            mine ^= highest(mine)
    return losers >= 0


class Pass(Decision):
    playouts, habit, luck = 600, 0.5, 8

    def __init__(self, view: View, request: Request) -> None:
        super().__init__(view, request)
        self.thumb = thumb = _thumb(view)
        self.known = Knowledge(view, request.seat, PACK, left_out(thumb.seats))
        self.known.counts = [self.known.hand.bit_count()] * thumb.seats  # Some may have picked.
        self._gifts, self._scorer = gifts(self.known.hand, thumb.prize), _Scorer(self, thumb)
        self._openings = [thumb.opening(seat, self.known.buried) for seat in thumb.playing]
        self._passed = cache(self._others_pass)

    def by_thumb(self) -> Move:
        return self._move(self._gifts[0])

    def moves(self) -> Sequence[Move]:
        bold = for_the_moon(self.known.hand)
        return [*map(self._move, self._gifts[:_GIFTS] + [bold] * self._keeps_a_moon(bold))]

    def plans(self, move: Move) -> Sequence[Plan]:
        gift = PACK.of(move.cards)
        plans = [Plan(move, partial(self._worth, gift, NOBODY))]
        if self._keeps_a_moon(gift):
            plans.append(Plan(move, partial(self._worth, gift, self.known.me), MOON))
        return plans

    def deals(self) -> Iterator[Hands]:
        return self.known.deals()

    def advice(self, plan: Plan) -> str:
        first, second, third = (card.name for card in plan.move.cards)
        reason = reasons.of_pass(self.known.hand, PACK.of(plan.move.cards))
        if plan.aim == MOON:
            reason = f"without them, {reasons.FOR_THE_MOON}"
        return f"Pass the {first}, the {second} and the {third}: {reason}."

    def _keeps_a_moon(self, gift: int) -> bool:
        kept = self.known.hand ^ gift
        return _could_shoot(kept, PACK.all & ~kept, losers=3)

    def _others_pass(self, dealt: Hands) -> list[int]:
        hands, places = [*dealt], passing(self.view.deal)
        for seat, hand in enumerate(dealt):
            if seat != self.known.me:
                gift = gifts(hand, self.thumb.prize)[0]
                hands[seat] ^= gift
                hands[(seat + places) % len(hands)] |= gift
        return hands

    def _worth(self, gift: int, shooter: int, dealt: Hands) -> float:
        hands, me = [*self._passed(dealt)], self.known.me
        hands[me] ^= gift
        hands[(me + passing(self.view.deal)) % len(hands)] |= gift
        opener = lowest(self._openings[0].out)
        leader = [hand & opener for hand in hands].index(opener)
        return self._scorer.worth(self._scorer.scores(self._openings[leader], hands, shooter))

    @staticmethod
    def _move(gift: int) -> Move:
        return Move(GIVE, cards=tuple(sorted(map(PACK.card, each(gift)))))


class Play(CardPlay):
    playouts, habit, luck = 900, 0.2, 6
    thumb: HeartsThumb

    def __init__(self, view: View, request: Request) -> None:
        thumb = _thumb(view)
        super().__init__(view, request, thumb, left_out(thumb.seats))
        self.special, self._scorer = QUEEN | thumb.prize, _Scorer(self, thumb)
        takers = [seat for seat, cards in enumerate(self.now.taken) if cards & POINTS]
        self._clean = takers in ([], [self.me])
        # The only one with points so far may be shooting, and more likely with every heart.
        self._suspect = takers[0] if len(takers) == 1 and not self._clean else NOBODY
        count = (self.now.taken[self._suspect] & POINTS).bit_count() * (self._suspect != NOBODY)
        self._suspicion = min(1, (count - 1) / 5)

    def by_thumb(self) -> Move:
        self.thumb.shooter, self.thumb.alarm = self._suspect, _SLOW
        return super().by_thumb()

    def moves(self) -> Sequence[Move]:
        return [move for move in super().moves() if self._sensible(move) or self._bold(move)]

    def plans(self, move: Move) -> Sequence[Plan]:
        then, bold = self.thumb.played(self.now, PACK.of(move.cards)), self._bold(move)
        ducking = [Plan(move, partial(self._ducking, then))] * (self._sensible(move) or not bold)
        return ducking + [Plan(move, partial(self._shooting, then), MOON)] * bold

    def _sensible(self, move: Move) -> bool:
        """Of the cards of a suit that would do the same to this trick, the highest should go."""
        card, now = PACK.of(move.cards), self.now
        if not now.trick or self._suspicion > 0.3 or move == self.by_thumb():
            return True
        alike = self.legal & PACK.suit(card) & -card
        if not self.thumb.beats(now, card):
            alike &= now.best - 1 if card & now.suit else -1
        elif now.trick.bit_count() < self.thumb.seats - 1:
            return True
        # Those that touch it are as good, and the Queen and the Jack are cases of their own.
        return not (self.others | self.special) & highest(alike) - card or bool(
            alike & self.special
        )

    def _bold(self, move: Move) -> bool:
        """Whether the moon is worth a thought, after this card."""
        card = PACK.of(move.cards)
        gives_points = (self.now.trick | card) & POINTS and not self.thumb.beats(self.now, card)
        return self._clean and not gives_points and _could_shoot(self.hand ^ card, self.others, 2)

    def belief(self) -> Belief | None:
        """Whoever could have been rid of the Queen, and was not, hardly has her."""
        if not self.known.unseen & QUEEN:
            return None
        odds, past_the_first = [1.0] * self.thumb.seats, self.thumb.seats
        for number, (at, (seat, card)) in enumerate(
            zip(self.earlier, self.known.plays, strict=True)
        ):
            threw = at.trick and not card & at.suit and number >= past_the_first
            if threw or (at.suit == SPADES and at.best & CATCHERS):
                odds[seat] *= 0.15
            elif not at.trick and card & SPADES and card < QUEEN:
                odds[seat] *= 0.5
        if min(odds) == 1:
            return None
        return lambda seat, hand: odds[seat] if hand & QUEEN else 1

    def advice(self, plan: Plan) -> str:
        [card], verb = plan.move.cards, "Play" if self.now.trick else "Lead"
        threat = self._suspicion > 0.5
        reason = reasons.of_card(self.now, self.hand, PACK.bit[card], self.thumb.prize, threat)
        return f"{verb} the {card.name}: {reasons.FOR_THE_MOON if plan.aim else reason}."

    def _shooting(self, then: Position, hands: Hands) -> float:
        return self._scorer.worth(self._scorer.scores(then, hands, self.me))

    def _ducking(self, then: Position, hands: Hands) -> float:
        scorer, moon, feared = self._scorer, 0.0, 0.0
        if self._suspicion > 0 and _could_shoot(
            hands[self._suspect], then.out & ~hands[self._suspect], 2
        ):
            scores = scorer.scores(then, hands, self._suspect)
            if scores[self._suspect] == ALL_POINTS:
                moon, feared = scorer.worth(scores), self._suspicion
        return feared * moon + (1 - feared) * scorer.worth(scorer.scores(then, hands, NOBODY))
