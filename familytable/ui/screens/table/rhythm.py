"""Where a steady rhythm of presses plays on, and where it is only one long double click."""

from familytable.controller import commands as c
from familytable.controller.views import TableView
from familytable.games import GAMES


def plays_on(view: TableView) -> bool:
    """The next step uncovers nothing, answers no choice, and stakes nobody's own money."""
    if view.pad and view.pad.typed:  # Enter ends a number, however fast it was typed.
        return True
    match view.offers[0].command if view.offers else None:
        case c.DealHand() if view.sheet:
            return False
        case c.DealHand() if view.stakes.terms == "keeps":
            return False
        case c.Play() | c.DealHand() | c.Pause():
            return not GAMES[view.game].has_choices
        case c.Hurry() | c.Pay() | c.Watch():
            return True
    return False
