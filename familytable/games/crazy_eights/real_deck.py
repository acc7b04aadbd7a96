"""Crazy Eights on the score pad."""

from familytable.engine.cards import PACK
from familytable.engine.refusal import Refusal
from familytable.engine.table import Deal
from familytable.games.crazy_eights.rules import cards_each, worth
from familytable.kit.pad import Scored
from familytable.kit.phrases import NUMBER_WORDS
from familytable.kit.questions import NOBODY, Questions, how_many, who
from familytable.kit.tally import Score, Tally

_WORTHS = sorted(worth([card]) for card in PACK)


class CrazyEightsPad(Tally):
    @property
    def _left(self) -> range:
        """Each of the others holds a card at least, and one card at least is on the pile."""
        return range(sum(_WORTHS[: len(self.seats) - 1]), sum(_WORTHS[1:]) + 1)

    def questions(self) -> Questions[Scored]:
        out = yield from who("Who went out?", self.seats, nobody="Blocked")
        if out == NOBODY:
            return self.scored({})
        count = yield from how_many("What do the others' cards count?", self._left, (out,))
        return self.scored({out: count})

    def check_points(self, points: Score) -> None:
        scores, left = [count for count in points.values() if count], self._left
        if len(scores) > 1:
            raise Refusal("only the one who goes out scores")
        if scores and scores[0] not in left:
            raise Refusal(f"the others' cards count {left[0]} to {left[-1]}, not {scores[0]:,}")

    @staticmethod
    def reminder(deal: Deal) -> str:
        return f"{NUMBER_WORDS[cards_each(deal)].title()} cards each"


REAL_DECK = CrazyEightsPad
