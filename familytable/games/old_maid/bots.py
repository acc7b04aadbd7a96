"""There is no skill in Old Maid, so every level takes whichever card comes first."""

from familytable.engine.requests import Request
from familytable.engine.table import View
from familytable.kit.bots import Bots, InWords


def advise(view: View, request: Request, coins: InWords) -> str:
    return "Take any card: from the back they are all alike."


BOTS = Bots({}, advise)
