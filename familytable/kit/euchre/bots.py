"""Which card to play in a game with bowers."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cache

from familytable.engine.requests import Move, Request
from familytable.engine.table import View
from familytable.kit.euchre import reasons
from familytable.kit.euchre.rules import contract, power, suit_of
from familytable.kit.euchre.thumb import BowersThumb, pack_for
from familytable.kit.search.card_play import CardPlay
from familytable.kit.search.decision import Plan
from familytable.kit.search.knowledge import Belief
from familytable.kit.search.pack import Hands, highest

_A_TRICK = 0.02  # Points. When the score is settled, tricks are still worth taking.
# How likely a player is to pass up a trick, or to choose otherwise than by the rule of thumb.
_DUCKS, _DIFFERS = 0.2, 0.6


def plain_card(view: View, request: Request) -> Move:
    """Its highest, whoever is winning."""
    made = contract(view.events)
    assert made

    def might(move: Move) -> tuple[bool, int]:
        return suit_of(move.cards[0], made.trumps) == made.trumps, power(move.cards[0], made.trumps)

    return max(request.moves, key=might)


class BowersPlay(CardPlay):
    playouts, habit, luck = 1000, 0.03, 0.7
    thumb: BowersThumb

    def __init__(self, view: View, request: Request) -> None:
        made, seats = contract(view.events), view.deal.seats
        assert made
        self.made = made
        thumb = BowersThumb(pack_for(made.trumps), len(seats), seats.index(made.maker), made.alone)
        super().__init__(view, request, thumb)

    @abstractmethod
    def worth(self, tricks: int) -> float:
        """To this seat, if the makers take so many."""

    @abstractmethod
    def bidding(self) -> Belief:
        """Of the hands as they were before the play."""

    def moves(self) -> Sequence[Move]:
        """Of the cards of a suit that would do the same to this trick, only the lowest.

        Nor does a defender lead from weak trumps: that pays only against the rules of thumb.
        Nor does anybody lead under the best card of a side suit, which only luck can favor.
        """
        now, beats = self.now, self.thumb.beats
        last = now.trick.bit_count() == len(self.thumb.playing) - 1
        trumps, defends = self.hand & self.pack.trumps, not self.thumb.making[self.me]
        weak = trumps.bit_count() < 3 <= self.hand.bit_count() and trumps < self.others
        unwise = trumps if defends and weak and not now.trick else 0
        for suit in self.pack.suits[:-1] if self.pack.trumps and not now.trick else ():
            if (mine := self.hand & suit) > self.others & suit:
                unwise |= mine ^ highest(mine)
        kinds: dict[object, Move] = {}
        for move in super().moves():
            card = self.pack.of(move.cards)
            if card & unwise:
                continue
            open_question = beats(now, card) and not last
            kinds.setdefault(
                card if open_question else (self.pack.suit(card), beats(now, card)), move
            )
        return [*kinds.values()]

    def plans(self, move: Move) -> Sequence[Plan]:
        thumb, then = self.thumb, self.thumb.played(self.now, self.pack.of(move.cards))
        extra = _A_TRICK if thumb.making[self.me] else -_A_TRICK

        @cache
        def of_tricks(tricks: int, to_the_score: bool) -> float:
            return self.worth(tricks) + extra * tricks

        def worth(hands: Hands) -> float:
            return of_tricks(thumb.tricks_made(thumb.play_out(then, hands)), self.to_the_score)

        return [Plan(move, worth)]

    def belief(self) -> Belief:
        thumb, bidding, played = self.thumb, self.bidding(), self.known.played
        plays = list(zip(self.earlier, self.known.plays, strict=True))
        turns = [[(at, card) for at, (who, card) in plays if who == s] for s in range(thumb.seats)]

        def belief(seat: int, hand: int) -> float:
            hand |= played[seat]
            chance = bidding(seat, hand)
            for at, card in turns[seat]:
                if (usual := thumb.choice(at, hand)) != card:
                    ducked = thumb.beats(at, usual) and not thumb.beats(at, card)
                    chance *= _DUCKS if ducked else _DIFFERS
                hand ^= card
            return chance

        return belief

    def advice(self, plan: Plan) -> str:
        [card], verb = plan.move.cards, "Play" if self.now.trick else "Lead"
        reason = reasons.of_card(self.thumb, self.now, self.hand, self.pack.bit[card])
        return f"{verb} the {card.name}: {reason}."
