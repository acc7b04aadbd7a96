"""Nights before and after the set-up screen."""

from familytable.night.entries import Finish, Ruling
from familytable.night.stakes import Stakes
from familytable.store import night_index, nights
from familytable.store.scorekeeper import Scorekeeper
from tests.tables import new_night

KEEPS = Stakes("nickel", "keeps")


def finished(family, game="tripoley", names=("Mom", "Dad", "Sis"), stakes=KEEPS, left=6):
    """Everyone has lost something to the first seat, and the last has `left` coins in the box."""
    night = new_night(game, list(names), stakes=stakes)
    for seat in range(1, len(names)):
        night.enter(Ruling(seat, 0, 10 + seat, "a wager"))
    if left:
        night.enter(Ruling(len(names) - 1, next(iter(night.game.piles)), left, "a gift"))
    night.enter(Finish("box"))
    Scorekeeper.start(family.db, night)
    return night


def begin(family):
    family.click("Sit down and play")
    [waiting] = night_index.waiting(family.db, 5)
    return nights.load(family.db, waiting.id)[0]
