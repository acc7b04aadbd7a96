"""What one person, in the first seat against computers, has to beat. Higher is better.

For coins it is how far up they have been. In a game to a target it is the margin over the best of
the others, and where each hand is a game, the games won in a row.
"""

from collections.abc import Sequence
from itertools import accumulate

from familytable.night.ledger import Ledger
from familytable.words.formats import counted

_YOU = 0


def scores(night: Ledger) -> list[int]:
    """One for each finished hand, or in a game for points, each finished game."""
    if not (scoring := night.game.scoring):
        return [hand.nets[_YOU] for hand in night.finished_hands]
    if not _by_margin(night):
        won = (int(_YOU in game.winners) for game in night.games)
        return list(accumulate(won, lambda run, win: (run + 1) * win))
    way, margins = -1 if scoring.low_wins else 1, []
    for game in night.games:
        side = scoring.side(night.finished_hands[0].deal, _YOU)
        rival = max(way * points for seat, points in game.points.items() if seat not in side)
        margins.append(way * game.points[_YOU] - rival)
    return margins


def news(night: Ledger, earlier: Sequence[int]) -> str:
    """Between hands: the record that the last hand has set, or else the one that stands."""
    every = [*earlier, *(tonight := scores(night))]
    if tonight and not night.points and every[-1] > max([0, *every[:-1]]):
        return f"A new record: {_in_words(night, every[-1])}!"
    return standing(night, max(every, default=None))


def standing(night: Ledger, best: int | None) -> str:
    words = "" if best is None else _in_words(night, best)
    return words and f"Your record: {words}."


def _by_margin(night: Ledger) -> bool:
    return bool(night.game.scoring and night.game.scoring.target_by(night.rules))


def _in_words(night: Ledger, score: int) -> str:
    if _by_margin(night):
        points = counted(abs(score), "point")
        return f"a {'win' if score > 0 else 'loss'} by {points}" if score else "a tie"
    if score <= 0:
        return ""
    if night.game.scoring:
        return f"{score:,} wins in a row" if score > 1 else "1 win"
    return f"up {night.stakes.coins(score)}"
