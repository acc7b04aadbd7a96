"""A view for the room, and one for each seat."""

from msgspec.structs import replace

from familytable.controller import commands as c
from familytable.controller import words
from familytable.controller.answers import amount, answers, card_taps, hand_view
from familytable.controller.felt import felt_view
from familytable.controller.state import TableState
from familytable.controller.turns import Turn
from familytable.controller.views import Curtain, Offer, Phase, SeatView, TableView
from familytable.engine.events import Seat
from familytable.words.bidi import isolate


def room_view(state: TableState, turn: Turn) -> TableView:
    view, look, offers = _public(state, turn), state.look, list(turn.offers)
    if state.night.can_undo and turn.phase != Phase.LOOKING and not (look and not look.first):
        offers.append(Offer(words.UNDO, c.Undo()))
    view = replace(
        view,
        seats=tuple(replace(seat, press=_press(state, turn, seat.seat)) for seat in view.seats),
        tip="" if state.night.game.key in state.settings.explained else turn.tip,
        offers=tuple(offers),
        taps=tuple(turn.taps),
        amount=turn.amount,
    )
    if not look:
        return view
    title = words.PASS_TO.format(name=isolate(state.night.names[look.seat]))
    view = replace(
        view, curtain=Curtain(look.seat, title, words.LOOK_AWAY, look.ready, look.glance)
    )
    if not look.uncovered:
        return view
    plan = look.plan if state.covered(look.seat) else None
    return replace(view, hand=hand_view(state, look.seat, plan))


def seat_view(state: TableState, turn: Turn, seat: Seat) -> TableView:
    """What everyone sees, this seat's own cards, and its own choices."""
    view, request = _public(state, turn), state.request
    view = replace(view, taps=tuple(tap for tap in turn.taps if tap.seat == seat))
    if state.hand and seat in state.hand.deal.seats and state.playback.caught_up:
        view = replace(view, hand=hand_view(state, seat, None))
    if not (request and may_answer(state, seat)):
        return view
    prompt = state.presenter.prompt(request)
    return replace(
        view,
        offers=tuple(answers(state, request, prompt, advised=True)),
        taps=tuple(card_taps(request)),
        amount=amount(state, request, prompt, advised=True),
    )


def may_answer(state: TableState, seat: Seat) -> bool:
    request = state.request
    return bool(request and request.seat == seat) and state.playback.caught_up and not state.held


def _public(state: TableState, turn: Turn) -> TableView:
    night, playback = state.night, state.playback
    ended = state.hand is not None and night.hand is None
    earlier = night.finished_hands[:-1] if ended else night.finished_hands
    view = felt_view(night, playback, night.seated, earlier, state.over)
    stakes = isolate(str(night.stakes))
    return replace(
        view,
        seats=tuple(_pointed_out(seat, turn) for seat in view.seats),
        said=(state.notice,) if state.notice else view.said,
        you=state.you,
        phase=turn.phase,
        heading=words.HEADING.format(game=night.game.title, number=len(earlier) + 1, stakes=stakes),
        coming=" ".join([*playback.aside, turn.coming]).strip(),
    )


def _pointed_out(seat: SeatView, turn: Turn) -> SeatView:
    lit = (*seat.lit, *(card for owner, card in turn.lit if owner == seat.seat))
    active = seat.active if turn.active is None else turn.active == seat.seat
    return replace(seat, lit=lit, active=active)


def _press(state: TableState, turn: Turn, seat: Seat) -> c.Command | None:
    if turn.phase == Phase.SPOTTING:
        return next((tap.command for tap in turn.taps if tap.seat == seat), None)
    if state.look and state.look.uncovered:
        return None
    return c.AskToLook(seat) if state.covered(seat) else None
