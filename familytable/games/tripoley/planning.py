"""The rule of thumb for a lead, which a player's plan starts from."""

from collections.abc import Collection

from familytable.engine.cards import HEARTS, Card
from familytable.games.tripoley.rules import HEART_TRAYS


def liking(cards: Collection[Card], suit: str) -> tuple[bool, int, int]:
    """Hearts when holding one that pays, or else the longer suit, or else the lower card."""
    ranks = [card.rank for card in cards if card.suit == suit]
    pays = suit == HEARTS and any(card in HEART_TRAYS for card in cards)
    return pays, len(ranks), -min(ranks, default=0)
