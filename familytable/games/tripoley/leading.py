"""The rule of thumb for a lead."""

from collections.abc import Collection

from familytable.engine.cards import Card
from familytable.engine.table import Deal
from familytable.games.tripoley.board import board_of


def paying_cards(deal: Deal) -> frozenset[Card]:
    """Those that take a tray by being played."""
    return board_of(deal).pay_cards if deal.rules["pay-cards"] == "played" else frozenset()


def liking(deal: Deal, cards: Collection[Card], suit: str) -> tuple[bool, int, int]:
    """A suit with a card that pays, or else the longer suit, or else the lower card."""
    held = [card for card in cards if card.suit == suit]
    pays = not paying_cards(deal).isdisjoint(held)
    return pays, len(held), -min((card.rank for card in held), default=0)
