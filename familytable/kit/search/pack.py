"""Cards as bits, so that a hand is one integer and a higher card is a larger one."""

from collections.abc import Callable, Iterable, Sequence

from familytable.engine.cards import Card

Hands = Sequence[int]  # From the dealer's left.


class Pack:
    def __init__(self, suits: Sequence[Sequence[Card]], trumps: bool = False) -> None:
        """Each suit from low to high. With `trumps`, they are the last."""
        self._cards = [card for suit in suits for card in suit]
        self.bit = {card: 1 << place for place, card in enumerate(self._cards)}
        self.suits = [self.of(suit) for suit in suits]
        self.trumps, self.all = self.suits[-1] if trumps else 0, sum(self.suits)
        self.suit_at = [0, *(self.of(suit) for suit in suits for _ in suit)]  # By `bit_length`.

    def of(self, cards: Iterable[Card]) -> int:
        return sum(self.bit[card] for card in cards)

    def card(self, bit: int) -> Card:
        return self._cards[bit.bit_length() - 1]

    def suit(self, bit: int) -> int:
        return self.suit_at[bit.bit_length()]

    def into(self, other: "Pack") -> Callable[[int], int]:
        """Turns a hand of this pack into the same cards of another. For up to 24 cards."""
        low, middle, high = tables = [0], [0], [0]
        for place, card in enumerate(self._cards):
            table = tables[place // 8]
            table += [cards | other.bit[card] for cards in table]
        return lambda hand: low[hand & 255] | middle[hand >> 8 & 255] | high[hand >> 16]


def lowest(cards: int) -> int:
    return cards & -cards


def highest(cards: int) -> int:
    return 1 << cards.bit_length() >> 1


def each(cards: int) -> list[int]:
    """From the lowest."""
    found = []
    while cards:
        found.append(card := cards & -cards)
        cards ^= card
    return found
