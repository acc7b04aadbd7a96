"""With a real deck: what a tap means. A tap that cannot be is refused, with its reason."""

from familytable.controller import commands as c
from familytable.controller.question import About, Question
from familytable.games.tripoley.scored import Left, Mark, Paid, Sold, Won
from familytable.night.night import Night
from familytable.night.scored_hand import ScoredHand


def meaning(hand: ScoredHand, command: c.Scoring) -> Mark | Question:
    match command:
        case c.Ask(question):
            return question
        case c.Report(mark):
            pass
        case c.PickTray(tray):
            contenders = hand.score.contenders(tray)
            if len(contenders) > 1:
                return Question(About.WINNER, tray)
            mark = Won(tray, tuple(contenders))
        case c.TellNumber(number):
            mark = _with_number(Question.of(hand), number)
    hand.score.check(mark)
    if isinstance(mark, Won):
        hand.score.check_sharers(mark)
    return mark


def enter(night: Night, meant: Mark | Question) -> None:
    hand = night.scoring
    assert hand
    if isinstance(meant, Question):
        meant.save_in(hand)
        return
    Question().save_in(hand)
    night.mark(meant)
    for mark in hand.score.following(meant):
        night.mark(mark)


def _with_number(question: Question, number: int) -> Mark:
    if question.about == About.PRICE:
        return Sold(question.seats[0], number)
    if question.about == About.CARDS_LEFT:
        return Left(question.seats[0], number)
    return Paid(question.seats, question.tray, number)
