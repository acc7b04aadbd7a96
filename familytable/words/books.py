"""Sentences about the books that the window and the commands share."""

from collections.abc import Sequence

from familytable.games import read_game
from familytable.night.entries import Opening
from familytable.night.stakes import Stakes, money
from familytable.words.formats import dated


def night_called(opening: Opening) -> str:
    game = read_game(opening.game, opening.board)
    return f"the night of {game.known_as} on {dated(opening.started)}"


def difference(left_over: int, stakes: Stakes) -> str:
    """Between what was brought to a night with no laptop, and what was taken home."""
    if left_over > 0:
        return f"{stakes.amount(left_over)} went home with nobody: that is in the game box."
    if left_over < 0:
        return f"{stakes.amount(-left_over)} more went home than came: that is from the game box."
    return "The sums agree."


def box_opened_twice(openings: Sequence[Opening]) -> str:
    last = openings[-1]
    coins = sum(last.piles.values())
    worth = money(coins * last.stakes.cents) if last.stakes.cents else last.stakes.coins(coins)
    times = "twice" if len(openings) == 2 else f"{len(openings)} times"
    days = " and ".join(dict.fromkeys(dated(opening.started) for opening in openings))
    return (
        f"One game box was opened {times}, on {days}, so the books count its {worth} {times}."
        " Settle the difference among yourselves, or delete one of those nights."
    )
