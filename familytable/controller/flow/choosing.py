"""A choice among a seat's own cards: what a tap on each does, and the button that goes with it."""

from familytable.controller import commands as c
from familytable.controller import words
from familytable.controller.flow.turn import Turn
from familytable.controller.state import TableState
from familytable.controller.views import Choice, Offer, Tap
from familytable.engine.cards import Card
from familytable.engine.requests import Move, Request
from familytable.kit.presenter import Prompt


def choosing(state: TableState, turn: Turn, request: Request, prompt: Prompt) -> Turn:
    """Only for a view that shows the seat's cards."""
    seat, held = request.seat, state.seen_by(request.seat).cards[request.seat]
    lifted = state.lifted.get(seat) or (request.first.cards if request.forced else ())
    offers = [
        Offer(each.words, c.Play(seat, each.move), suit=each.suit)
        for each in prompt.options
        if each.move.cards == lifted
    ]
    if pick := request.pick:
        taps = [Tap(seat, card, c.Lift(seat, card, card not in lifted)) for card in pick.among]
        if lifted and pick.allows(lifted):
            move = Move(request.kind, cards=tuple(sorted(lifted)))
            offers.insert(0, Offer(prompt.picked, c.Play(seat, move)))
        note = words.PICKED_OF.format(count=len(lifted), most=pick.counts[-1])
    else:
        taps = [Tap(seat, card, _tapped(request, card)) for card in _playable(request)]
        note = words.TAP_TO_PLAY
    if lifted and offers:
        note = words.PICKED.format(cards=state.speaker.listed(card.name for card in lifted))
    dimmed = tuple(card for card in held if not any(tap.card == card for tap in taps))
    why_not = words.MUST.format(rule=request.must) if dimmed and request.must else ""
    return turn._replace(
        offers=[*(offers or [Offer(words.PICK_FOR_ME, c.Suggest(seat))]), *turn.offers],
        taps=taps,
        choice=Choice(seat, lifted, dimmed, why_not, note),
    )


def lift(state: TableState, request: Request, card: Card, up: bool) -> None:
    """With as many up as can be, one more takes the place of the first."""
    lifted = [each for each in state.lifted.get(request.seat, ()) if each != card] + [card] * up
    state.lifted[request.seat] = tuple(lifted[-(request.pick.counts[-1] if request.pick else 1) :])


def _playable(request: Request) -> list[Card]:
    return list(dict.fromkeys(card for move in request.moves for card in move.cards))


def _tapped(request: Request, card: Card) -> c.Command:
    """A card that can be played in several ways is raised, and its buttons ask which."""
    moves = [move for move in request.moves if card in move.cards]
    return c.Play(request.seat, moves[0]) if len(moves) == 1 else c.Lift(request.seat, card)
