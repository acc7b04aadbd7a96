"""Which three cards to pass, by rule of thumb: those that leave the least dangerous hand."""

from functools import lru_cache
from itertools import product

from familytable.games.hearts.bots.thumb import (
    CATCHERS,
    DIAMONDS,
    GUARDS,
    HEARTS,
    QUEEN,
    SPADES,
    SUIT_BITS,
)
from familytable.kit.search.pack import each

# Points that a holding tends to cost, fitted to hands played by the rules of thumb.
# Of a plain suit and of hearts: for each length, for each card, and for each card that could duck
# under the lowest, the next and so on.
_PLAIN = (-0.7, -0.5, -0.1), 0.34, (0.1, 0.14, 0.18, 0.17)
_HEARTS = (6.4, 3.1, 0.8), 0.75, (0.57, 0.4, 0.18, 0.0)
# Of spades, by how many are below the Queen: those alone, with her, and with the Ace or King.
_GUARDED = (0, -0.2, -0.7, -1.3, -1.7, -1.8), (7.2, 6, 3.9, 2.6, 1.9, 1), (3.2, 3, 2, 1.3, 0.7, 0.7)
_SHARES = [shares for shares in product(range(4), repeat=4) if sum(shares) == 3]


def _danger(held: int, suit: int) -> float:
    if suit == SPADES:
        guards, catchers = min(5, (held & GUARDS).bit_count()), (held & CATCHERS).bit_count()
        low, with_her, above_her = (row[guards] for row in _GUARDED)
        if held & QUEEN:
            return low + with_her + 0.8 * catchers
        return low + (above_her + 1.7 * (catchers - 1) if catchers else 0)
    lengths, a_card, ducks = _HEARTS if suit == HEARTS else _PLAIN
    cards = each(held)
    danger = a_card * len(cards) + (lengths[len(cards)] if len(cards) < 3 else 0)
    for place, card in enumerate(cards):
        danger += ducks[min(place, 3)] * max(0, (suit & ~held & card - 1).bit_count() - place)
    return danger


@lru_cache(maxsize=4096)
def _ways(held: int, suit: int, prize: int) -> list[tuple[float, int]]:
    """For passing none to three of a suit: the danger that is left, and the cards."""
    order = each(held & ~(suit & -prize))[::-1]  # The prize is kept, with what can catch it.
    order.sort(key=lambda card: card != QUEEN)
    gifts = [sum(order[:count]) for count in range(min(3, len(order)) + 1)]
    ways = [(_danger(held ^ gift, suit), gift) for gift in gifts]
    return ways + [(99.0, 0)] * (4 - len(ways))


def gifts(hand: int, prize: int) -> list[int]:
    """From the safest."""
    clubs, diamonds, hearts, spades = (
        _ways(hand & suit, suit, prize * (suit == DIAMONDS)) for suit in SUIT_BITS
    )
    dangers = [
        (
            clubs[c][0] + diamonds[d][0] + hearts[h][0] + spades[s][0],
            clubs[c][1] | diamonds[d][1] | hearts[h][1] | spades[s][1],
        )
        for c, d, h, s in _SHARES
    ]
    return [gift for danger, gift in sorted(dangers) if danger < 60]


def for_the_moon(hand: int) -> int:
    """The three cards that are most likely to lose a trick, and above all a heart."""

    def weakness(card: int) -> float:
        suit = next(suit for suit in SUIT_BITS if suit & card)
        above, cover = (suit & ~hand & -card).bit_count(), (hand & suit & -card).bit_count()
        return (above - 1.5 * cover + 5) * (1.5 if suit == HEARTS else 1) if above else -99

    return sum(sorted(each(hand), key=weakness)[-3:])
