"""Computer players for Blackjack."""

from familytable.games.blackjack.bots import sharp, simple
from familytable.kit.bots import Bots

BOTS = Bots({"plain": simple.plain, "steady": simple.steady, "sharp": sharp.choose}, sharp.advise)
