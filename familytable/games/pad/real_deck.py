"""Any score at all, for each player or side."""

from familytable.engine.scoring import MOST_POINTS
from familytable.kit.pad import Scored
from familytable.kit.phrases import Phrase
from familytable.kit.questions import Questions, each
from familytable.kit.tally import Tally

_SCORE = Phrase("What did {who} score?")


class AnyPad(Tally):
    def questions(self) -> Questions[Scored]:
        points = yield from each(_SCORE, self.sides, range(-MOST_POINTS, MOST_POINTS + 1))
        return self.scored(points)


REAL_DECK = AnyPad
