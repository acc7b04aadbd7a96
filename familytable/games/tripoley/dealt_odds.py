"""How often the deal gives somebody the cards for a tray."""

from math import comb

from familytable.engine.cards import PACK
from familytable.games.tripoley.board import Tray


def chance_held(tray: Tray, players: int) -> float:
    """Exact for named cards. For ranks in any suit, it takes the suits to fall independently."""
    needed = len(tray.sets[0])
    hands = (len(PACK[turn :: players + 1]) for turn in range(players))
    one_set = sum(comb(size, needed) for size in hands) / comb(len(PACK), needed)
    return 1 - (1 - one_set) ** len(tray.sets)
