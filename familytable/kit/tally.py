"""A game for points with a real deck. A game says what to ask, and which scores can be."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from familytable.engine.events import Call, Event, Points, Seat
from familytable.engine.game import Game, Script
from familytable.engine.refusal import Refusal
from familytable.engine.requests import Request
from familytable.engine.scoring import MOST_POINTS
from familytable.engine.table import Deal, Table
from familytable.kit.pad import Mark, PadCommand, PadTurn, Question, RealDeck, Scored
from familytable.kit.phrases import Speaker
from familytable.kit.presenter import Presenter
from familytable.kit.prompts import Prompt
from familytable.kit.questions import Interview, Questions, Side

Score = Mapping[Seat, int]  # Of one hand.


class Tally(RealDeck):
    def __init__(self, game: Game, deal: Deal, table: Table, names: Sequence[str]) -> None:
        assert game.scoring
        self.deal, self.names, self.scoring = deal, names, game.scoring
        self.seats = deal.in_turn(min(deal.seats))
        self.marks: list[Mark] = []

    @abstractmethod
    def questions(self) -> Questions[Scored]:
        """They end with `self.scored`."""

    def check_points(self, points: Score) -> None:
        """Refuses a score that no hand can have."""

    def feat(self, points: Score, by: Seat | None) -> Call | None:
        """What the books keep of a hand with this score."""
        return None

    @staticmethod
    def reminder(deal: Deal) -> str:
        """What the dealer should know, such as the way to pass."""
        return ""

    @property
    def sides(self) -> list[Side]:
        return self.scoring.sides(self.seats)

    def scored(self, points: Score, by: Seat | None = None) -> Scored:
        """A partner has the same, and anybody else 0."""
        sides = self.scoring.side
        both = {each: count for seat, count in points.items() for each in sides(self.deal, seat)}
        mark = Scored(tuple((seat, both.get(seat, 0)) for seat in sorted(self.seats)), by)
        self.check(mark)
        return mark

    @staticmethod
    def play(table: Table, deal: Deal) -> Script[list[Seat]]:
        yield Call("deal", deal.dealer)
        yield Request(deal.dealer, "score")
        return []

    @property
    def missing(self) -> str:
        return "" if self.marks else "the points are missing"

    @property
    def winners(self) -> list[Seat]:
        return []  # The points say who they are.

    def check(self, mark: Mark) -> None:
        if not isinstance(mark, Scored):
            raise Refusal("a hand for points has only points")
        points, names = dict(mark.points), self.names
        for seat in sorted(points.keys() - self.seats):
            raise Refusal(f"{names[seat]} is not in this hand")
        for seat in self.seats:
            if seat not in points:
                raise Refusal(f"the points are missing for {names[seat]}")
            if abs(points[seat]) > MOST_POINTS:
                raise Refusal(f"a hand scores from {-MOST_POINTS:,} to {MOST_POINTS:,} points")
        for one, other in (side for side in self.sides if side[1:]):
            if points[one] != points[other]:
                raise Refusal(f"{names[one]} and {names[other]} are partners, and score the same")
        self.check_points(points)
        if mark.by is not None and not self.credits(points, mark.by):
            raise Refusal(f"these points are no feat by {names[mark.by]}")

    def credits(self, points: Score, seat: Seat) -> bool:
        feat = self.feat(points, seat) if seat in points else None
        return bool(feat and feat.seat == seat)

    def enter(self, mark: Mark) -> Iterator[Event]:
        self.check(mark)
        assert isinstance(mark, Scored)
        self.marks.append(mark)
        points = dict(mark.points)
        if feat := self.feat(points, mark.by):
            yield feat
        scorers = [side for side in self.sides if points[side[0]]] or self.sides
        yield from (Points(seat, points[seat]) for seat, *_ in scorers)

    def meaning(self, opened: Question | None, command: PadCommand) -> Mark | Question:
        asked = Interview(self.questions, opened).after(command)
        return replace(asked.result, answers=asked.draft.answers) if asked.result else asked.draft

    def ask(self, opened: Question | None, speaker: Speaker, seats: Sequence[Seat]) -> PadTurn:
        return Interview(self.questions, opened).turn(speaker, self.names)


def check_shares(points: Score, whole: int, what: str) -> None:
    """For something of which a hand has just so many."""
    if min(points.values()) < 0:
        raise Refusal(f"nobody can have fewer than 0 {what}")
    if (total := sum(points.values())) != whole:
        raise Refusal(f"that makes {total:,}, and a hand has {whole} {what}")


class PadPresenter(Presenter):
    """Takes the place of the game's own, which would look for cards."""

    first_tip = last_tip = ""

    def prompt(self, request: Request) -> Prompt:
        return Prompt()
