"""Euchre on the score pad."""

from familytable.engine.events import Call, Seat
from familytable.engine.refusal import Refusal
from familytable.games.euchre.rules import worth
from familytable.kit.pad import Scored
from familytable.kit.questions import NOBODY, Questions, which, who
from familytable.kit.tally import Score, Tally

_ALONE = 6
_OUTCOMES = {3: "Three or four", 5: "All five", 0: "Euchred", _ALONE: "All five, alone"}


class EuchrePad(Tally):
    def questions(self) -> Questions[Scored]:
        players, free = len(self.seats), self.deal.rules["dealer"] == "free"
        maker = yield from who("Who made trumps?", self.seats, "Nobody" * free)
        if maker == NOBODY:
            return self.scored({})
        outcomes = dict(list(_OUTCOMES.items())[:players])
        tricks = yield from which("How many tricks did the makers take?", outcomes)
        if (points := worth(min(tricks, 5), tricks == _ALONE, players)) > 0:
            return self.scored({maker: points}, maker if tricks == _ALONE else None)
        return self.scored({side[0]: -points for side in self.sides if maker not in side})

    def check_points(self, points: Score) -> None:
        scores = sorted(points[side[0]] for side in self.sides)
        if not any(scores):
            if self.deal.rules["dealer"] == "stuck":
                raise Refusal("the dealer must name trumps, and so somebody scores")
        elif len(scores) == 2 and scores not in ([0, 1], [0, 2], [0, 4]):
            raise Refusal("one side scores 1, 2 or 4, and the other 0")
        elif len(scores) == 3 and scores not in ([0, 0, 1], [0, 0, 3], [0, 2, 2]):
            raise Refusal("the maker scores 1 or 3, or else both of the others score 2")

    def feat(self, points: Score, by: Seat | None) -> Call | None:
        return Call("lone-march", by, count=5) if by is not None and points[by] == 4 else None


REAL_DECK = EuchrePad
