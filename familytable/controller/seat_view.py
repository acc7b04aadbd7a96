"""The view of one seat, which is what its phone is sent."""

from msgspec.structs import replace

from familytable.controller import commands as c
from familytable.controller import words
from familytable.controller.audience import public_view
from familytable.controller.felt import retold
from familytable.controller.flow.answers import amount, answers, card_taps, hand_view, tiles
from familytable.controller.flow.choosing import choosing
from familytable.controller.flow.next_turn import next_turn
from familytable.controller.flow.turn import Turn
from familytable.controller.state import TableState
from familytable.controller.views import Offer, Phase, TableView
from familytable.engine.events import Seat


def seat_view(state: TableState, shared: TableView, seat: Seat) -> TableView:
    """What everyone sees, this seat's own cards, and its own choices."""
    state = state.addressing(seat)
    turn = next_turn(state)
    view = _own(state, retold(shared, state.playback), turn, seat)
    if seat not in state.children:
        return view
    offered = [offer.command for offer in view.offers]
    if turn.guide and turn.guide.target and turn.guide.target.command in offered:
        view = replace(view, target=turn.guide.target)
    return replace(view, childproof=True)


def _own(state: TableState, shared: TableView, turn: Turn, seat: Seat) -> TableView:
    request = state.request
    view = replace(public_view(state, shared, turn), you=seat, preference=_preference(state, seat))
    if state.hand and seat in state.hand.deal.seats and not state.real_deck:
        view = replace(view, hand=hand_view(state, seat))
    if state.held and turn.phase != Phase.FINISHED:
        return replace(view, phase=Phase.HELD, coming=words.WAITS, preference=None)
    if turn.phase == Phase.SCORING:
        return replace(view, coming=words.ON_THE_LAPTOP)
    if state.look:
        return replace(view, coming=state.speaker.say(words.FIRST_LOOK, state.look.seat))
    if turn.phase == Phase.BETWEEN_HANDS and state.night.dealers()[:1] == [seat]:
        return replace(view, offers=tuple(o for o in turn.offers if o.command == c.DealHand()))
    if turn.phase == Phase.SPOTTING:
        if turn.guide and turn.guide.target and turn.active == seat:
            target = turn.guide.target  # A button would spoil the hunt for the card.
            view = replace(view, target=target, offers=(turn.offers[0],) if target.command else ())
        return replace(view, taps=tuple(tap for tap in turn.taps if tap.seat == seat))
    moving = turn.phase == Phase.SHOWING or state.playback.calling
    if moving or not request or request.seat != seat:
        return view
    prompt, taps = state.presenter.prompt(request), card_taps(request)
    if prompt.by_cards:
        own = choosing(state, Turn(turn.phase), request, prompt)
        return replace(
            view,
            offers=tuple(own.offers),
            taps=tuple(own.taps),
            tiles=tuple(own.tiles),
            choice=own.choice,
        )
    lit = [tap.card for tap in taps if prompt.suits or state.hinted]
    hunting = prompt.calls and not lit  # A button would spoil the hunt for the card.
    return replace(
        view,
        offers=() if hunting else tuple(answers(state, request, prompt, advised=True)),
        taps=tuple(taps),
        tiles=tuple(tiles(request, prompt)),
        amount=amount(state, request, prompt, advised=True),
        hand=hand_view(state, seat, lit),
    )


def _preference(state: TableState, seat: Seat) -> Offer | None:
    if seat not in state.phones or state.real_deck or not state.presenter.tapping:
        return None
    return Offer(
        words.STOP_TAPPING_ALONE if state.taps(seat) else words.TAP_ALONE, c.ToggleTapping()
    )
