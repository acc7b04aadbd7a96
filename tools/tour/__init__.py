"""Walks through every screen of the real window, for the screenshots and the layout tests."""

from tools.tour.evening import around_the_table
from tools.tour.family_games import alone, cousins, grandmas, tripoley
from tools.tour.other_games import any_game, for_points
from tools.tour.real_decks import real_deck, score_pad

__all__ = [
    "alone",
    "any_game",
    "around_the_table",
    "cousins",
    "for_points",
    "grandmas",
    "real_deck",
    "score_pad",
    "tripoley",
]
