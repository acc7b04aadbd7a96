"""Euchre's bidding by rule of thumb, and a whole imagined hand from any point in it."""

from math import exp
from typing import NamedTuple

from familytable.engine.cards import NO_SUIT, SUITS, Card
from familytable.kit.euchre.thumb import PLAIN, BowersThumb, pack_for, strength, turned
from familytable.kit.search.pack import Hands

# The strength that it takes to make trumps, with four players and with three, and to go alone.
_ENOUGH, _ALONE = {4: 1.8, 3: 2.2}, 2.7
_WHIM = 0.04  # How often anybody bids against all sense.


class Making(NamedTuple):
    turn: int  # Of the bidding, through both rounds.
    trumps: str
    alone: bool


class Bidding:
    """Hands are in the pack that has no trumps, and the dealer's is without the card turned up."""

    def __init__(self, seats: int, up: Card, stuck: bool) -> None:
        self.seats, self.up, self._stuck = seats, up, stuck
        self._under = {suit: turned(NO_SUIT, suit) for suit in SUITS}
        self._up = pack_for(up.suit).bit[up]
        self._others = [suit for suit in SUITS if suit != up.suit]
        self._thumbs: dict[tuple[int, bool], BowersThumb] = {}
        self._any = self._thumb(0, False)

    def margin(self, turn: int, hand: int, trumps: str) -> float:
        """By how much it is strong enough to make these trumps."""
        cards, seats = self._under[trumps](hand), self.seats
        if turn == seats - 1:
            cards |= self._up
            cards ^= self._any.discard(cards, self._up) if cards.bit_count() > 5 else 0
        worth = strength(cards) - _ENOUGH[seats]
        if turn < seats - 1:  # The dealer would have the card.
            gift = strength(self._up)
            worth += 0.6 * gift - 0.2 if seats == 4 and turn == 1 else -0.75 * gift
        return worth

    def best(self, turn: int, hand: int) -> tuple[float, str]:
        if turn < self.seats:
            return self.margin(turn, hand, self.up.suit), self.up.suit
        return max([(self.margin(turn, hand, suit), suit) for suit in self._others])

    def must(self, turn: int) -> bool:
        return self._stuck and turn == 2 * self.seats - 1

    def to_spare(self, margin: float) -> float:
        """By how much a hand with this margin is strong enough to go alone."""
        return margin + _ENOUGH[4] - _ALONE if self.seats == 4 else -9

    def choice(self, turn: int, hand: int) -> Making | None:
        margin, trumps = self.best(turn, hand)
        if margin < 0 and not self.must(turn):
            return None
        return Making(turn, trumps, self.to_spare(margin) > 0)

    def chance(self, seat: int, hand: int, turns: int, made: Making | None = None) -> float:
        """That a seat with this hand would have bid as it did, in so many turns."""
        chance = 1.0
        for turn in range(seat, turns, self.seats):
            if not made or turn != made.turn:
                chance *= _likely(-self.best(turn, hand)[0])
                continue
            margin = self.margin(turn, hand, made.trumps)
            chance *= _likely(margin - self.best(turn, hand)[0] if self.must(turn) else margin)
            chance *= _likely(self.to_spare(margin) * (1 if made.alone else -1))
        return chance

    def carry_on(self, turn: int, hands: Hands) -> Making | None:
        for later in range(turn, 2 * self.seats):
            if made := self.choice(later, hands[later % self.seats]):
                return made
        return None

    def tricks(self, made: Making, hands: Hands, discard: int = 0) -> int:
        """That the makers take. The dealer discards by rule of thumb, unless told which card."""
        thumb, under = self._thumb(made.turn % self.seats, made.alone), self._under[made.trumps]
        held, buried = [under(hand) for hand in hands], under(PLAIN.bit[self.up])
        if made.turn < self.seats and self.seats - 1 in thumb.playing:
            held[-1] |= buried
            held[-1] ^= under(discard) or thumb.discard(held[-1], buried)
            buried = 0
        return thumb.tricks_made(thumb.play_out(thumb.opening(thumb.playing[0], buried), held))

    def discard(self, hand: int) -> Card:
        cards = self._under[self.up.suit](hand) | self._up
        return pack_for(self.up.suit).card(self._any.discard(cards, self._up))

    def _thumb(self, maker: int, alone: bool) -> BowersThumb:
        if (maker, alone) not in self._thumbs:
            pack = pack_for(self.up.suit)
            self._thumbs[maker, alone] = BowersThumb(pack, self.seats, maker, alone)
        return self._thumbs[maker, alone]


def _likely(margin: float) -> float:
    return _WHIM + 1 / (1 + exp(-5 * margin))
