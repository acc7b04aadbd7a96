"""Bid Euchre on the score pad."""

from familytable.engine.events import Call, Seat
from familytable.engine.refusal import Refusal
from familytable.games.bid_euchre.rules import LEAST, TRICKS, worth
from familytable.kit.pad import Scored
from familytable.kit.questions import Questions, how_many, who
from familytable.kit.tally import Score, Tally

_BIDS, _TAKEN = range(LEAST, TRICKS + 1), range(TRICKS + 1)


class BidEuchrePad(Tally):
    def questions(self) -> Questions[Scored]:
        bidder = yield from who("Who bid highest?", self.seats)
        bid = yield from how_many("What was the bid?", _BIDS)
        tricks = yield from how_many("How many tricks did that side take?", _TAKEN)
        points = {bidder: worth(tricks, bid), self.deal.after(bidder): TRICKS - tricks}
        return self.scored(points, bidder if bid == tricks == TRICKS else None)

    def check_points(self, points: Score) -> None:
        low, high = sorted(points[side[0]] for side in self.sides)
        if low >= 0 and low + high != TRICKS:
            raise Refusal(f"that makes {low + high:,}, and a hand has {TRICKS} tricks")
        if low < 0 and -low not in _BIDS:
            raise Refusal(f"a side that is set loses its bid, which is {LEAST} to {TRICKS}")
        if low < 0 and not TRICKS + low < high <= TRICKS:
            least = TRICKS + low + 1
            raise Refusal(f"to set a bid of {-low}, the others take {least} to {TRICKS} tricks")

    def feat(self, points: Score, by: Seat | None) -> Call | None:
        swept = by is not None and (points[by], points[self.deal.after(by)]) == (TRICKS, 0)
        return Call("slam", by, count=TRICKS) if swept else None


REAL_DECK = BidEuchrePad
