"""What a score is worth: a rough chance of winning the game from it."""

from collections.abc import Sequence
from math import exp, sqrt


def chance_of_winning(
    totals: Sequence[int], target: int, pace: float, swing: float, low_wins: bool = False
) -> float:
    """For the first of these sides. A hand adds about `pace` to each, give or take `swing`."""
    marks = [-total for total in totals] if low_wins else totals
    if max(totals) >= target:
        return (marks[0] == max(marks)) / marks.count(max(marks))
    hands_left = (target - sum(sorted(totals)[-2:]) / 2) / pace
    spread = swing * sqrt(hands_left)
    return 1 / sum(exp(min(50, (mark - marks[0]) / spread)) for mark in marks)
