"""Rules of thumb for playing Hearts: ducking, and shooting the moon or stopping one."""

from functools import cache

from familytable.engine.cards import SUITS
from familytable.games.hearts import rules
from familytable.kit.search.pack import Pack, highest
from familytable.kit.search.thumb import Thumb

# One pack serves any number of players: the cards that are left out count as buried.
PACK = Pack([[card for card in rules.deck(4) if card.suit == suit] for suit in SUITS])
CLUBS, DIAMONDS, HEARTS, SPADES = SUIT_BITS = PACK.suits
QUEEN, JACK = PACK.bit[rules.QUEEN], PACK.bit[rules.JACK]
POINTS, CATCHERS, GUARDS = HEARTS | QUEEN, SPADES & -2 * QUEEN, SPADES & QUEEN - 1
NOBODY = -1
_ROUND_GOES = 6  # With so many of a suit still out, everybody will probably follow.


@cache
def left_out(seats: int) -> int:
    return PACK.all - PACK.of(rules.deck(seats))


def points(cards: int) -> int:
    return (cards & HEARTS).bit_count() + (13 if cards & QUEEN else 0)


class HeartsThumb(Thumb):
    def __init__(self, seats: int, jack: bool) -> None:
        super().__init__(PACK, seats, range(seats))
        self.prize = JACK if jack else 0
        self.shooter = NOBODY  # Who goes for the moon, for as long as it can be done.
        self.alarm = 0  # How many cards that count the shooter takes before the others notice.
        self._last, self._deck = seats - 1, PACK.all - left_out(seats)

    def shooting(self, trick: int) -> bool:
        return not POINTS & ~(self.out | trick | self.taken[self.shooter])

    def _alarmed(self, trick: int) -> bool:
        return (self.taken[self.shooter] & POINTS).bit_count() >= self.alarm and self.shooting(
            trick
        )

    def lead(self, seat: int, hand: int) -> int:
        out = self.out
        others = out & ~hand
        if out == self._deck:
            return out & -out
        if out & HEARTS == HEARTS:
            hand = hand & ~HEARTS or hand
        if seat == self.shooter and self.shooting(0):
            return self._lead_for_the_moon(hand, others)
        if others & QUEEN and hand & GUARDS and not hand & CATCHERS:
            return highest(hand & GUARDS)
        voids = 0
        for void in self.voids:
            voids |= void
        card, least = hand & -hand, 9.0
        for suit in SUIT_BITS:
            if (mine := hand & suit) and (theirs := others & suit):
                low, count = mine & -mine, theirs.bit_count()
                risk = (theirs & low - 1).bit_count() / count  # Of being left with the trick.
                if suit == HEARTS:
                    risk -= 0.15
                elif suit == SPADES:
                    risk += (2 if low >= QUEEN else 0.8) if out & QUEEN else 0
                elif count > _ROUND_GOES and not voids & suit:
                    risk, low = 0.4 * risk, highest(mine & ~self.prize) or low
                risk += 0.13 * mine.bit_count()
                if risk < least:
                    card, least = low, risk
        return card

    def follow(self, seat: int, legal: int, suit: int, best: int, winner: int, trick: int) -> int:
        last = trick.bit_count() == self._last
        if self.shooter >= 0:
            if seat == self.shooter:
                if self.shooting(trick):
                    return self._follow_for_the_moon(legal, suit, best, trick, last)
            elif self._alarmed(trick):
                if legal > best and trick & HEARTS and not trick & QUEEN:
                    return highest(legal & ~QUEEN)
                if suit == HEARTS:
                    return legal & -legal
        if suit == SPADES:
            if legal & QUEEN:
                if best > QUEEN:
                    return QUEEN
                legal ^= QUEEN
            elif self.out & QUEEN and not last:
                return highest(legal & best - 1 if best > QUEEN else 0) or highest(
                    legal & GUARDS or legal
                )
        elif suit == DIAMONDS and (prize := self.prize):
            if legal & prize:
                if (
                    prize > best
                    and (last or prize > self.out & suit & ~legal)
                    and not trick & QUEEN
                ):
                    return prize
                legal ^= prize
            elif trick & prize and legal > best and not trick & QUEEN:
                return highest(legal)
        if not trick & POINTS:
            if last or self.out | trick == self._deck:
                return 1 << legal.bit_length() - 1
            if suit < HEARTS and (self.out & suit & ~legal).bit_count() >= _ROUND_GOES:
                return 1 << legal.bit_length() - 1
        if under := legal & best - 1:
            return 1 << under.bit_length() - 1
        if last or legal & -legal > self.out & suit & ~legal:
            return 1 << legal.bit_length() - 1
        return legal & -legal

    def throw(self, seat: int, hand: int, suit: int, best: int, winner: int, trick: int) -> int:
        out = self.out
        others = out & ~hand
        if out | trick == self._deck:
            hand = hand & ~POINTS or hand
        hand = hand & ~self.prize or hand
        if self.shooter >= 0:
            if seat == self.shooter:
                if self.shooting(trick):
                    return self._weakest(hand & ~POINTS or hand, others)
            elif self._alarmed(trick):
                if winner != self.shooter and hand & POINTS:
                    return hand & QUEEN or hand & HEARTS & -(hand & HEARTS)
                return self._weakest(hand, others)
        if hand & QUEEN:
            return QUEEN
        if hand & CATCHERS and others & QUEEN:
            return highest(hand & CATCHERS)
        card, most = hand & -hand, -99.0
        for each in SUIT_BITS:
            if (mine := hand & each) and (theirs := others & each):
                danger: float = (theirs & (mine & -mine) - 1).bit_count()
                top = 1 << mine.bit_length() - 1
                danger -= (theirs & -top).bit_count() + 1.5 * mine.bit_count()
                if each == HEARTS:
                    danger += 2
                if danger > most:
                    card, most = top, danger
        return card

    def _lead_for_the_moon(self, hand: int, others: int) -> int:
        """A loser goes early, while everybody can still follow. Then the winners, hearts last."""
        for suit in (CLUBS, DIAMONDS):
            mine, theirs = hand & suit, others & suit
            if mine and mine < theirs and theirs.bit_count() >= 8:
                return mine & -mine
        for suit in (CLUBS, DIAMONDS, SPADES, HEARTS):
            if hand & suit > others & suit:
                return highest(hand & suit)
        side = hand & ~POINTS
        return highest(max((side & suit for suit in SUIT_BITS), key=int.bit_count) or hand)

    def _follow_for_the_moon(self, legal: int, suit: int, best: int, trick: int, last: bool) -> int:
        over = legal & -best
        if last and over:
            return over & -over
        if over and (trick & POINTS or legal > self.out & suit & ~legal):
            return highest(over)
        return legal & -legal

    @staticmethod
    def _weakest(hand: int, others: int) -> int:
        card, most = hand & -hand, -1
        for suit in SUIT_BITS:
            if mine := hand & suit:
                above = (others & suit & -(mine & -mine)).bit_count()
                if above > most:
                    card, most = mine & -mine, above
        return card
