"""Rules of thumb for a game with bowers: what a hand is worth, and which card to play."""

from collections.abc import Callable
from functools import cache

from familytable.engine.cards import NO_SUIT, SUITS
from familytable.kit.euchre.rules import DECK_OF_24, power, suit_of
from familytable.kit.search.pack import Pack, highest, lowest
from familytable.kit.search.thumb import Thumb


@cache
def pack_for(trumps: str) -> Pack:
    """Whatever the trumps, their bits are the same, and so are those of the suit one Jack short."""
    cards = sorted(DECK_OF_24, key=lambda card: power(card, trumps))
    suits = [[card for card in cards if suit_of(card, trumps) == suit] for suit in SUITS]
    suits.sort(key=lambda suit: (len(suit) == 7, len(suit) == 5))
    return Pack(suits, trumps=trumps in SUITS)


@cache
def turned(before: str, trumps: str) -> Callable[[int], int]:
    """From a hand's bits under one trump suit to its bits under another."""
    return pack_for(before).into(pack_for(trumps))


def _table(*worths: float) -> list[float]:
    """For every holding in a suit, the sum of its cards' worths, from the Nine up."""
    sums = [0.0]
    for worth in worths:
        sums += [rest + worth for rest in sums]
    return sums


PLAIN = pack_for(NO_SUIT)
_TRUMP = _table(0.45, 0.45, 0.5, 0.55, 0.6, 0.75, 1.0)
_SIDE, _NEXT = _table(0, 0, 0, 0.04, 0.12, 0.45), _table(0, 0, 0.04, 0.1, 0.4)


def strength(hand: int) -> float:
    """Roughly the tricks that it will take by itself, in a pack with trumps."""
    first, second, short, trumps = hand & 63, hand >> 6 & 63, hand >> 12 & 31, hand >> 17
    voids = (not first) + (not second) + (not short) if trumps & trumps - 1 else 0
    return _TRUMP[trumps] + _SIDE[first] + _SIDE[second] + _NEXT[short] + 0.1 * voids


class BowersThumb(Thumb):
    def __init__(self, pack: Pack, seats: int, maker: int, alone: bool) -> None:
        partner = (maker + 2) % 4 if seats == 4 else maker
        super().__init__(pack, seats, [s for s in range(seats) if not (alone and s == partner)])
        self.maker, self.making = maker, [seat in (maker, partner) for seat in range(seats)]
        self._trumps, self._sides = pack.trumps, [s for s in pack.suits if s != pack.trumps]
        self._foes = [
            [other for other in self.playing if self.making[other] != mine] for mine in self.making
        ]
        # For each seat, and each number of cards in the trick: the opponents still to play.
        self.behind = [
            [
                [foe for foe in self._round(seat)[1 : len(self.playing) - down] if foe in foes]
                for down in range(len(self.playing))
            ]
            for seat, foes in enumerate(self._foes)
        ]

    def _round(self, seat: int) -> list[int]:
        return sorted(self.playing, key=lambda other: (other - seat) % self.seats)

    def tricks_made(self, taken: list[int]) -> int:
        cards = taken[self.maker] | (taken[self.maker - 2] if self.seats == 4 else 0)
        return cards.bit_count() // len(self.playing)

    def lead(self, seat: int, hand: int) -> int:
        others, trumps, foes = self.out & ~hand, self._trumps, self._foes[seat]
        mine, voids = hand & trumps, self.voids
        theirs = others & trumps & ~(voids[foes[0]] & voids[foes[-1]])
        if mine == hand:
            return highest(mine) if mine > theirs or self.making[seat] else lowest(mine)
        master, risk = 0, 99  # The surest of the cards that are highest in a side suit.
        for suit in self._sides:
            if hand & suit > others & suit:
                short = 10 * bool((voids[foes[0]] | voids[foes[-1]]) & suit)
                if (chance := short - (others & suit).bit_count()) < risk:
                    master, risk = highest(hand & suit), chance
        if mine and theirs:
            count = mine.bit_count()
            if seat == self.maker:
                if mine > theirs and (count > 1 or master):
                    return highest(mine)
                if count > 2 or (count == 2 and master):
                    return lowest(mine)
            elif self.making[seat]:
                if theirs.bit_count() > 3 and not voids[self.maker] & trumps:
                    return highest(mine)
            elif mine > theirs and master and hand.bit_count() <= count + 1:
                return highest(mine)
        elif mine and not master and (hand ^ mine).bit_count() == 1:
            return highest(mine)  # The others may throw away what would beat the last card.
        if master:
            return master
        spare = self.spare(hand, others)
        return highest(hand & self.pack.suit(spare)) if seat == self.maker and trumps else spare

    def follow(self, seat: int, legal: int, suit: int, best: int, winner: int, trick: int) -> int:
        over = legal & -best
        if not over:
            return legal & -legal
        friendly = self.making[winner] == self.making[seat]
        threats = 0
        for foe in self.behind[seat][trick.bit_count()]:
            threats |= self.out & suit & ~legal & ~self.voids[foe]
        if friendly and best > threats:
            return legal & -legal
        if sure := over & -highest(threats | 1):
            return sure & -sure
        return legal & -legal if friendly else over & -over

    def throw(self, seat: int, hand: int, suit: int, best: int, winner: int, trick: int) -> int:
        others = self.out & ~hand
        if over := hand & self._trumps & -best:
            lone_master = over > others and over.bit_count() == 1
            partnered = len(self.playing) - len(self._foes[seat]) > 1
            can_wait = lone_master and partnered and hand != over
            if can_wait and trick == best and others & suit > best:
                return self.spare(hand, others)  # The top trump can wait, and a partner may win.
            if self.making[winner] != self.making[seat]:
                return over & -over
            if best & suit and others & suit > best and self.behind[seat][trick.bit_count()]:
                return over & -over
        return self.spare(hand, others)

    def spare(self, hand: int, others: int) -> int:
        """The card that will be missed least."""
        card, least, ruffs = hand & -hand, 99.0, hand & self._trumps
        for suit in self._sides:
            if mine := hand & suit:
                low, theirs = mine & -mine, others & suit
                above = (theirs & -low).bit_count()
                worth = -above if above else 9.0
                if mine == low:
                    worth -= 2.5 if ruffs else 0
                elif (theirs & -highest(mine)).bit_count() == 1:
                    worth += 1.5  # It guards a card that is second best.
                if worth < least:
                    card, least = low, worth
        return card

    def discard(self, hand: int, kept: int) -> int:
        """From six cards, of which one must be `kept`."""
        if hand & ~self._trumps:
            return self.spare(hand, self.pack.all & ~hand)
        return lowest(hand ^ kept)
