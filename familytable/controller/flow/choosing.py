"""A choice among a seat's own cards: what a tap on each does, and the buttons that go with it."""

from collections.abc import Sequence

from msgspec.structs import replace

from familytable.controller import commands as c
from familytable.controller import words
from familytable.controller.flow.answers import offer_of
from familytable.controller.flow.turn import Turn
from familytable.controller.state import TableState
from familytable.controller.views import Choice, Offer, Phase, Tap
from familytable.engine.cards import Card
from familytable.engine.requests import Move, Request
from familytable.kit.prompts import Option, Prompt


def choosing(state: TableState, turn: Turn, request: Request, prompt: Prompt) -> Turn:
    """Only for a view that shows the seat's cards."""
    seat, held = request.seat, state.seen_by(request.seat).cards[request.seat]
    lots = {_cards_of(move, held) for move in request.moves}
    lifted = state.lifted.get(seat) or (lots.pop() if len(lots) == 1 and not request.pick else ())
    options = [each for each in prompt.options if _cards_of(each.move, held) == lifted]
    if pick := request.pick:
        taps = [Tap(seat, card, c.Lift(seat, card, card not in lifted)) for card in pick.among]
        if lifted and pick.allows(lifted):
            options = [Option(prompt.picked, Move(request.kind, cards=tuple(sorted(lifted))))]
        note = words.PICKED_OF.format(count=len(lifted), most=pick.counts[-1])
    else:
        taps = [Tap(seat, card, way) for card in held if (way := _tapped(request, card))]
        note = words.TAP_TO_PLAY
    note = prompt.how or note
    if lifted and options and not any(each.move.rank for each in options):
        note = words.PICKED.format(cards=state.speaker.listed(card.name for card in lifted))
    dimmed = tuple(card for card in held if not any(tap.card == card for tap in taps))
    why_not = words.MUST.format(rule=request.must) if dimmed and request.must else ""
    if lifted and len(options) > 1 and prompt.next_question:
        note = prompt.next_question
        if turn.phase != Phase.LOOKING:  # There, what comes next may be read out to the room.
            turn = turn._replace(coming=note)
    return turn._replace(
        offers=[*_buttons(state, request, options, lifted), *turn.offers],
        taps=taps,
        tiles=[offer_of(seat, each) for each in options if each.tile],
        choice=Choice(seat, lifted, dimmed, why_not, note, pick.counts[-1] if pick else 0),
    )


def _buttons(
    state: TableState, request: Request, options: Sequence[Option], lifted: Sequence[Card]
) -> list[Offer]:
    """The gold one makes no choice that is still open, unless the laptop was asked for its own."""
    seat = request.seat
    settled = [each for each in options if each.move == state.suggested.get(seat)]
    if len(options) == 1 and (lifted or request.forced):
        settled = [*options]
    gold = offer_of(seat, settled[0]) if settled else Offer(words.PICK_FOR_ME, c.Suggest(seat))
    return [gold, *(offer_of(seat, o) for o in options if not o.tile and o not in settled)]


def lift(state: TableState, request: Request, card: Card, up: bool) -> None:
    """With as many up as can be, one more takes the place of the first."""
    seat = request.seat
    if request.pick:
        lifted = [each for each in state.lifted.get(seat, ()) if each != card] + [card] * up
        state.lifted[seat] = tuple(lifted[-request.pick.counts[-1] :])
    else:
        move = next(move for move in request.moves if _is_for(move, card))
        state.lifted[seat] = _cards_of(move, state.seen_by(seat).cards[seat])
    state.suggested.pop(seat, None)


def narrowed(state: TableState, request: Request) -> Request:
    """To the moves of a card that is up, so that the laptop picks no other."""
    held, lifted = state.seen_by(request.seat).cards[request.seat], state.lifted.get(request.seat)
    moves = tuple(move for move in request.moves if _cards_of(move, held) == lifted)
    return replace(request, moves=moves) if lifted and moves and not request.pick else request


def suggest(state: TableState, request: Request, move: Move) -> None:
    seat = request.seat
    state.lifted[seat] = _cards_of(move, state.seen_by(seat).cards[seat])
    state.suggested[seat] = move


def _is_for(move: Move, card: Card) -> bool:
    return card in move.cards or card.rank == move.rank


def _cards_of(move: Move, held: Sequence[Card]) -> tuple[Card, ...]:
    """A move that names a rank is about every card of it."""
    return move.cards or tuple(sorted(card for card in held if _is_for(move, card)))


def _tapped(request: Request, card: Card) -> c.Command | None:
    """A card that can be played in several ways is raised, and its tiles ask which."""
    moves = [move for move in request.moves if _is_for(move, card)]
    if len(moves) > 1:
        return c.Lift(request.seat, card)
    return c.Play(request.seat, moves[0]) if moves else None
