"""What a game's rules page is made of."""

from typing import NamedTuple

from familytable.engine.info import GameInfo


class Section(NamedTuple):
    """A step of the rules page, with a picture of cards or of a heap of coins."""

    title: str
    words: str
    cards: str = ""  # "?" is a card face down.
    house_rules: tuple[str, ...] = ()


THE_DEAL = Section(
    "The deal",
    "The first name deals first, and the deal passes left. Cards and turns go clockwise from the"
    " dealer's left. Whoever sits out is passed over, and keeps their coins.",
    "? ? ?",
)
COINS = Section(
    "Coins",
    "Running out does not put you out: you pay anyway, and your stack shows what you owe. Shares"
    " are equal and whole, and what will not divide stays where it is.",
)
POINTS = Section(
    "Playing for points",
    "A game ends with the hand in which a total reaches the target. The best total wins, and equal"
    " totals share the win. With a stake, each of the others pays it, and the winners share that.",
    "AS 2S 3S",
)


def common_rules(info: GameInfo) -> list[Section]:
    """What follows a game's own steps, as it holds for others too."""
    return [THE_DEAL, POINTS if info.for_points else COINS] if info.dealt else []
