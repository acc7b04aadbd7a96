"""With a real deck: the table waits at the score pad, and enters what is tapped on it."""

from familytable.controller import commands as c
from familytable.controller.flow.turn import Turn
from familytable.controller.state import TableState
from familytable.controller.views import Offer, Phase
from familytable.kit.pad import Mark, Question
from familytable.night.night import Night
from familytable.night.real_deck import RealDeckHand


def scoring_turn(state: TableState, hand: RealDeckHand) -> Turn:
    seats = [seat for seat in state.night.seated if seat in hand.deal.seats]
    pad, coming, buttons, active = hand.score.ask(hand.opened, state.speaker, seats)
    offers = [Offer(words, command or c.Stir()) for words, command in buttons]
    return Turn(Phase.SCORING, coming, offers, active=active, pad=pad)


def enter(night: Night, meant: Mark | Question) -> None:
    hand = night.scoring
    assert hand
    if isinstance(meant, Question):
        hand.open(meant)
        return
    hand.open(Question())
    night.mark(meant)
    for mark in hand.score.following(meant):
        night.mark(mark)
