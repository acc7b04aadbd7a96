"""A look, from the curtain being drawn to the cards being covered again."""

from familytable.controller.privacy import Look, hands_given
from familytable.controller.state import TableState
from familytable.engine.events import DECK, Cards, Seat
from familytable.engine.requests import Request


def draw_if_due(state: TableState) -> None:
    """The laptop goes round by itself: the curtain is drawn for whoever is next."""
    request = state.request
    if state.look or state.held or not (request and state.playback.caught_up):
        return
    prompt = state.presenter.prompt(request)
    if (seat := state.first_look_due(request, prompt)) is not None:
        state.look = Look(seat, first=True)
    elif prompt.needs_cards and state.covered(request.seat) and not request.plainly_forced:
        state.look = None if state.declined_at == state.position else Look(request.seat)


def begin(state: TableState, seat: Seat, glance: bool) -> None:
    state.playback.hurry()
    if state.playback.calling:  # The run has come to a card that is to be claimed.
        return
    draw_if_due(state)
    if not (state.look and state.look.seat == seat):
        state.look = Look(seat)
    state.look.glance = glance
    state.look.uncovered = glance or not state.covered(seat)


def remember(state: TableState) -> None:
    """Note, inside a saved step, that whoever has the laptop has had their look."""
    look, hand = state.look, state.night.hand
    if look and hand and state.owed_a_look(look.seat):
        state.memo.looked[look.seat] = hands_given(hand, look.seat)
        state.memo.save_in(hand)


def after_answer(state: TableState) -> None:
    """A look goes on while its player has more to decide, or new cards to see."""
    look, request = state.look, state.request
    if not (look and look.uncovered):
        state.look = None
    elif request and state.owed_a_look(look.seat):
        state.playback.hurry()
        look.first = True
    elif request and _goes_on(state, request, look.seat):
        state.playback.hurry()
    else:
        finish(state)


def _goes_on(state: TableState, request: Request, seat: Seat) -> bool:
    """There are cards drawn in place of others, or a next question and nothing yet to be shown."""
    assert state.hand
    move, since = state.hand.steps[-1].move, state.hand.events[state.hand.steps[-1].start :]
    if move.cards:
        return any(isinstance(e, Cards) and (e.source, e.target) == (DECK, seat) for e in since)
    if request.seat != seat or move.rank:
        return False
    names_a_price = bool(request.amounts) and not request.spends
    return names_a_price or state.presenter.prompt(request).needs_cards


def finish(state: TableState) -> None:
    state.look, state.turning_back = None, True


def cover(state: TableState) -> None:
    if state.look and state.request and state.look.seat == state.request.seat:
        state.declined_at = state.position
    if state.look and state.look.uncovered:
        finish(state)
    state.look = None
