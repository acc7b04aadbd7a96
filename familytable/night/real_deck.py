"""A hand played with a real deck, in play and in the book."""

from collections import deque
from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from familytable.engine.game import Game
from familytable.engine.hand import Step
from familytable.engine.refusal import Refusal
from familytable.engine.requests import Move
from familytable.engine.table import Deal
from familytable.games import REAL_DECKS
from familytable.kit.pad import Ended, Left, Mark, Paid, Question, Scored, Sold, Won
from familytable.night.entries import Played
from familytable.night.live_hand import LiveHand

_RECORD_ORDER = (Sold, Paid, Won, Ended, Left, Scored)


def check_takes_a_real_deck(game: Game) -> None:
    if not game.info.has_real_deck:
        raise Refusal(f"{game.title} cannot be scored from a real deck")
    if not (game.scoring or game.info.dealt):
        raise Refusal(f"{game.title} is for coins, which rulings move, and has no hands")


def score_of(played: Played) -> Scored | None:
    """If it is a hand for points that was written on the pad."""
    return next((mark for mark in played.scored or () if isinstance(mark, Scored)), None)


class RealDeckHand(LiveHand):
    """It has no cards. Each of its steps is a mark."""

    def __init__(self, game: Game, deal: Deal, names: Sequence[str]) -> None:
        check_takes_a_real_deck(game)
        score = REAL_DECKS[game.key]
        super().__init__(replace(game, play=score.play), deal, "")
        self.score = score(game, deal, self.table, names)

    @property
    def opened(self) -> Question | None:
        """The question that the last tap has opened, which is saved as the hand's memo."""
        try:
            return msgspec.json.decode(self.memo, type=Question)
        except msgspec.DecodeError:  # It has no memo.
            return None

    def open(self, question: Question) -> None:
        self.memo = _memo(question)

    def mark(self, mark: Mark) -> None:
        start = len(self.events)
        for event in self.score.enter(mark):
            self.record(event)
        self.steps.append(Step(self.deal.dealer, Move("mark"), forced=True, start=start))
        if not self.score.missing:
            self._asked = {}
            self._finish(self.score.winners)

    def written(self, time: str = "") -> Played:
        return replace(super().written(time), scored=tuple(self.score.marks))


def _memo(question: Question) -> str:
    return "" if question == Question() else msgspec.json.encode(question).decode()


def rescore(game: Game, deal: Deal, played: Played, names: Sequence[str]) -> RealDeckHand:
    """Enter a written hand again, as far as it went."""
    hand = RealDeckHand(game, deal, names)
    hand.memo = played.memo
    marks, rulings = deque(played.scored or ()), deque(played.rulings)
    while hand.request:
        if rulings and rulings[0].step == len(hand.steps):
            hand.rule(rulings.popleft())
        elif marks:
            hand.mark(marks.popleft())
        elif played.steps is None:
            raise Refusal(hand.score.missing)
        else:
            break
    if marks:
        hand.score.check(marks[0])
        raise Refusal("the hand has ended already")
    if rulings:
        raise Refusal(f"the hand has no step {rulings[0].step} at which to make its ruling")
    return hand


def one_tap_back(played: Played) -> Played | None:
    """The hand before its last mark or ruling, or None before it began."""
    marks = played.scored or ()
    if played.rulings and played.rulings[-1].step == len(marks):
        return replace(played, rulings=played.rulings[:-1], memo="")
    if not marks:
        return None
    tapped = max(number for number, mark in enumerate(marks) if not mark.follows)
    answers = score.answers[:-1] if (score := score_of(played)) else ()
    memo = _memo(Question(answers=answers))
    return replace(played, scored=marks[:tapped], steps=tapped, memo=memo)


def as_recorded(played: Played) -> Played:
    """The same whatever the order of the taps: a record has one order, and the same money."""
    taps = played.scored or ()
    marks: list[Mark] = []
    for mark in taps:
        if isinstance(mark, Paid):
            marks += [Paid((payer,), mark.tray, mark.coins) for payer in mark.payers]
        elif isinstance(mark, Scored):
            marks.append(replace(mark, answers=()))
        else:
            marks.append(replace(mark, follows=False))
    marks.sort(key=lambda mark: _RECORD_ORDER.index(type(mark)))
    before_trays = sum(isinstance(mark, Sold | Paid) for mark in marks)

    def moved(step: int) -> int:
        """A ruling keeps its place among the trays, as it may change what one holds."""
        return step and before_trays + sum(isinstance(mark, Won) for mark in taps[:step])

    return replace(
        played,
        scored=tuple(marks),
        rulings=tuple(replace(ruling, step=moved(ruling.step)) for ruling in played.rulings),
        payments=tuple(sorted(played.payments, key=repr)),
    )
