"""What a game's rules page is made of."""

from typing import NamedTuple


class Section(NamedTuple):
    """A step of the rules page, with a picture of cards or of a heap of coins."""

    title: str
    words: str
    cards: str = ""  # "?" is a card face down.
    house_rules: tuple[str, ...] = ()
