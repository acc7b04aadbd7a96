"""What the pad can ask about."""

from enum import StrEnum, auto


class About(StrEnum):
    ANYTHING = ""
    BUYER = auto()
    PRICE = auto()
    WINNER = auto()
    SHARERS = auto()
    BETTORS = auto()
    BET = auto()
    FINE = auto()
    OUT = auto()
    CARDS_LEFT = auto()
