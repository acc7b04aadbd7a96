"""Computer players for Blackjack."""

from familytable.games.blackjack.bots import simple
from familytable.kit.bots import Bots

BOTS = Bots({"plain": simple.plain, "steady": simple.steady}, simple.advise)
