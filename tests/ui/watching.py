"""Looks into the table's screen."""

from PySide6.QtCore import QAbstractAnimation, QTimer

from familytable.games import GAMES
from tools import tour
from tools.driver import FAMILY, settle


def running(window):
    settle()
    timers = [timer for timer in window.findChildren(QTimer) if timer.isActive()]
    moving = window.findChildren(QAbstractAnimation)
    return timers + [each for each in moving if each.state() == QAbstractAnimation.State.Running]


def pieces(family, kind):
    family.table.felt.refresh()
    return [piece for piece in family.table.felt.pieces.items if isinstance(piece, kind)]


def go_to(family, stop, seats):
    family.set(explained=list(GAMES))
    assert stop in tour.tripoley(family.window, FAMILY[:seats])
