"""What each move is worth, in bets, from the cards that a player has not seen.

Cards are their values, with an Ace as 1. The player's next card is taken out of those unseen, and
later cards are drawn as if from what that leaves: exact odds would take a hundred times as long.
"""

from collections import Counter, defaultdict
from functools import cache

OVER = 22


def best_total(hard: int, ace: bool) -> int:
    return hard + 10 if ace and hard <= 11 else hard


class Odds:
    """Against a dealer who shows `up`, and has been seen to have no blackjack."""

    def __init__(self, unseen: Counter[int], up: int) -> None:
        self._unseen, self._up, size = unseen, up, unseen.total()
        self._chances = [(card, count / size) for card, count in unseen.items() if count]
        self._dealer_from, self.hitting = cache(self._dealer_drawing), cache(self._hitting)
        not_in_the_hole = {1: 10, 10: 1}.get(up, 0)
        possible = 1 - unseen[not_in_the_hole] / size
        self.dealer = defaultdict[int, float](float)  # The chance of each final total.
        for hole, chance in self._chances:
            if hole != not_in_the_hole:
                for end, then in self._dealer_from(up + hole, 1 in (up, hole)).items():
                    self.dealer[end] += chance * then / possible

    def standing(self, hard: int, ace: bool) -> float:
        if (total := best_total(hard, ace)) > 21:
            return -1
        beats = ((end == OVER or total > end) - (OVER > end > total) for end in self.dealer)
        return sum(sign * chance for sign, chance in zip(beats, self.dealer.values(), strict=True))

    def going_over(self, hard: int) -> float:
        return sum(chance for card, chance in self._chances if hard + card > 21)

    def with_another(self, hard: int, ace: bool) -> tuple[float, float]:
        """Hitting, and doubling."""
        hit = double = 0.0
        for card, chance in self._chances:
            then = Odds(self._unseen - Counter([card]), self._up) if hard + card <= 21 else self
            hand = hard + card, ace or card == 1
            hit += chance * then.playing_on(*hand)
            double += chance * 2 * then.standing(*hand)
        return hit, double

    def splitting(self, pair: int) -> float:
        each = 0.0
        for card, chance in self._chances:
            then, hand = (
                Odds(self._unseen - Counter([card]), self._up),
                (pair + card, 1 in (pair, card)),
            )
            each += chance * (then.standing(*hand) if pair == 1 else then.with_two(*hand))
        return 2 * each

    def with_two(self, hard: int, ace: bool) -> float:
        after = (chance * self.standing(hard + c, ace or c == 1) for c, chance in self._chances)
        return max(self.playing_on(hard, ace), 2 * sum(after))

    def playing_on(self, hard: int, ace: bool) -> float:
        stand = self.standing(hard, ace)
        return stand if best_total(hard, ace) >= 21 else max(stand, self.hitting(hard, ace))

    def _hitting(self, hard: int, ace: bool) -> float:
        return sum(chance * self.playing_on(hard + c, ace or c == 1) for c, chance in self._chances)

    def _dealer_drawing(self, hard: int, ace: bool) -> dict[int, float]:
        if (total := best_total(hard, ace)) >= 17:
            return {min(total, OVER): 1}
        ends = defaultdict[int, float](float)
        for card, chance in self._chances:
            for end, then in self._dealer_from(hard + card, ace or card == 1).items():
                ends[end] += chance * then
        return ends
