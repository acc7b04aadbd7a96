"""Hearts on the score pad."""

from contextlib import suppress

from familytable.engine.events import Call, Seat
from familytable.engine.refusal import Refusal
from familytable.engine.table import Deal
from familytable.games.hearts import words
from familytable.games.hearts.rules import ALL_POINTS, passing
from familytable.kit.pad import Scored
from familytable.kit.phrases import Phrase
from familytable.kit.questions import Questions, each, who
from familytable.kit.tally import Score, Tally, check_shares

_TOOK = Phrase("How many points did {who} take?", you="How many points did you take?")
_QUEEN, _JACK = 13, -10


class HeartsPad(Tally):
    def questions(self) -> Questions[Scored]:
        points = yield from each(_TOOK, self.sides, range(ALL_POINTS + 1), ALL_POINTS)
        if sum(points.values()) == max(points.values()) == ALL_POINTS:
            points = {seat: ALL_POINTS - count for seat, count in points.items()}
        _check_taken(points)
        if self.deal.rules["jack"] == "on":
            points[(yield from who("Who took the Jack of Diamonds?", self.seats))] += _JACK
        return self.scored(points)

    def check_points(self, points: Score) -> None:
        if self.deal.rules["jack"] == "off":
            return _check_taken(points)
        for taken in self._without_the_jack(points):
            with suppress(Refusal):
                return _check_taken(taken)
        if (total := sum(points.values())) != (whole := ALL_POINTS + _JACK):
            raise Refusal(f"that makes {total:,}, and with the Jack of Diamonds a hand has {whole}")
        raise Refusal("the hearts, the Queen of Spades and the Jack of Diamonds cannot fall so")

    def feat(self, points: Score, by: Seat | None) -> Call | None:
        moon = any(map(_is_a_moon, [points, *self._without_the_jack(points)]))
        return Call("moon", min(points, key=points.__getitem__)) if moon else None

    @staticmethod
    def reminder(deal: Deal) -> str:
        return words.PASSING[passing(deal)] if deal.rules["passing"] == "on" else ""

    def _without_the_jack(self, points: Score) -> list[Score]:
        return [{**points, seat: points[seat] - _JACK} for seat in points]


def _is_a_moon(points: Score) -> bool:
    return sorted(points.values()) == [0, *[ALL_POINTS] * (len(points) - 1)]


def _check_taken(points: Score) -> None:
    if _is_a_moon(points):
        return
    check_shares(points, ALL_POINTS, "points")
    if max(points.values()) < _QUEEN:
        raise Refusal("somebody took the Queen of Spades, and so has at least 13")
    if max(points.values()) == ALL_POINTS:
        raise Refusal("whoever takes all 26 has shot the moon, and scores 0 to everyone else's 26")


REAL_DECK = HeartsPad
