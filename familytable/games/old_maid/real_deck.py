"""Old Maid on the score pad."""

from familytable.engine.refusal import Refusal
from familytable.engine.table import Deal
from familytable.kit.pad import Scored
from familytable.kit.questions import Questions, who
from familytable.kit.tally import Score, Tally


class OldMaidPad(Tally):
    def questions(self) -> Questions[Scored]:
        holder = yield from who("Who was left with the Old Maid?", self.seats)
        return self.scored({seat: 1 for seat in self.seats if seat != holder})

    def check_points(self, points: Score) -> None:
        if sorted(points.values()) != [0, *[1] * (len(points) - 1)]:
            raise Refusal("whoever is left with the Old Maid scores 0, and everyone else 1")

    @staticmethod
    def reminder(deal: Deal) -> str:
        return "Leave out the Queen of Diamonds"


REAL_DECK = OldMaidPad
