"""What each game's box says. Apart from the rules, so that the home screen need not load them."""

from typing import NamedTuple


class GameInfo(NamedTuple):
    title: str
    blurb: str
    seats: range
    cards: str  # Those in its picture.
    coin: str  # What it is usually played for, and how many each.
    stack: int


CATALOG = {
    "grandmas": GameInfo(
        title="Grandma's Game",
        blurb="Turn a card, pay a penny. Anyone can play.",
        seats=range(2, 13),
        cards="5C 9D QH",
        coin="penny",
        stack=50,
    ),
    "tripoley": GameInfo(
        title="Tripoley",
        blurb="Nine trays, and an extra hand for sale.",
        seats=range(2, 10),
        cards="JH KH AH",
        coin="nickel",
        stack=200,
    ),
}
