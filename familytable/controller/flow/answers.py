"""The ways in which a request can be answered, and what its seat sees while deciding."""

from collections.abc import Sequence

from familytable.controller import commands as c
from familytable.controller import words
from familytable.controller.state import TableState
from familytable.controller.views import AmountView, Bidder, HandView, Offer, Tap
from familytable.engine.cards import Card
from familytable.engine.events import Seat
from familytable.engine.requests import Request
from familytable.kit.display import Tag
from familytable.kit.prompts import Option, Prompt

_MOST = 999_999  # That a number box takes.


def answers(
    state: TableState, request: Request, prompt: Prompt, advised: bool = False
) -> list[Offer]:
    """The next step is the advised move, unless that spends.

    Only the seat itself is `advised`, and only it may learn that it is barred.
    """
    options, seat = list(prompt.options), request.seat
    if prompt.barred and (state.barred(seat) or not advised):
        del options[1:]
    elif advised and not request.spends and (advice := state.advice(seat)):
        move = advice[1]
        if (
            state.secret
            and move.amount
            and prompt.amount
            and all(each.move != move for each in options)
        ):
            options.append(Option(prompt.amount.button.format(count=move.amount), move))
        options.sort(key=lambda option: option.move != move or option.spends)
    options[1:] = (each for each in options[1:] if not each.tile)
    careful = any(each.sure for each in options)
    offers = [_offer(state, seat, each, careful) for each in options]
    if (objection := prompt.objection) and objection.seat not in state.night.computers:
        offers.append(Offer(objection.words, c.Amend()))
    return offers


def _offer(state: TableState, seat: Seat, option: Option, large: bool) -> Offer:
    if option.sure and state.considered_at != state.position:
        return Offer(option.words, c.Consider())
    return Offer(option.sure or option.words, c.Play(seat, option.move), "", option.suit, large)


def offer_of(seat: Seat, option: Option) -> Offer:
    return Offer(option.words, c.Play(seat, option.move), suit=option.suit, seat=option.move.seat)


def tiles(request: Request, prompt: Prompt) -> list[Offer]:
    """Those of a question that is put without the seat's cards."""
    return [offer_of(request.seat, o) for o in prompt.options if o.tile and not prompt.by_cards]


def card_taps(request: Request) -> list[Tap]:
    seat = request.seat
    return [Tap(seat, move.card, c.Play(seat, move)) for move in request.moves if move.card]


def amount(
    state: TableState, request: Request, prompt: Prompt, open_: bool = True, advised: bool = False
) -> AmountView | None:
    if not (prompt.amount and request.amounts):
        return None
    if prompt.barred and not (advised or request.seat in state.face_up):
        open_ = False  # In front of the room, a bid that was refused would tell why.
    elif state.barred(request.seat):
        return None
    advice = state.advice(request.seat) if advised else None
    said = {
        seat: state.presenter.status(seat) or Tag(words.WAITING) for seat in prompt.amount.among
    }
    said[request.seat] = Tag(prompt.amount.question)
    return AmountView(
        request.seat,
        request.kind,
        least=request.amounts[0],
        most=min(request.amounts[-1], max(request.amounts[0], _MOST)),
        start=(advice and advice[1].amount) or request.amounts[0],
        title=prompt.amount.title,
        button=prompt.amount.button,
        bidders=tuple(Bidder(*each) for each in said.items()),
        open=open_,
    )


def hand_view(state: TableState, seat: Seat, lit: Sequence[Card] = ()) -> HandView:
    view, presenter = state.seen_by(seat), state.presenter
    advice = state.advice(seat)
    return HandView(
        seat,
        state.speaker.say(words.HAND_OF, seat),
        tuple(presenter.arranged(view.cards[seat])),
        tuple(lit),
        tuple(presenter.marks(view, seat).items()),
        advice[0] if advice else state.barred(seat),
        presenter.best_five(view, seat),
    )
