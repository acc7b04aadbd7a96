"""What somebody presses to make a move."""

from familytable.controller.commands import Command, Consider, Lift, Play
from familytable.controller.views import TableView
from familytable.engine.events import Seat
from familytable.engine.hand import Hand
from familytable.engine.requests import Move


def presses(hand: Hand, seat: Seat, move: Move, view: TableView) -> list[Command]:
    request = hand.request_of(seat)
    if move.card and request.fan:
        move = Move(move.verb, request.fan.index(move.card) + 1)
    play = Play(seat, move)
    if request.pick:
        return [*(Lift(seat, card) for card in move.cards), play]
    if view.allows(play):
        return [play]
    raised = (
        tap.command for tap in view.taps if tap.card in move.cards or tap.card.rank == move.rank
    )
    return [next(raised, Consider()), play]
