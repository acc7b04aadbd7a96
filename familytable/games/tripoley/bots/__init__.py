"""Tripoley's computer players."""

from familytable.games.tripoley.bots import advice, sharp, steady
from familytable.kit.bots import Bots

BOTS = Bots({"steady": steady.choose, "sharp": sharp.choose}, advice.advise)
