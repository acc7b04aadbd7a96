"""The ways in which a request can be answered, and what its seat sees while deciding."""

from collections.abc import Sequence

from familytable.controller import commands as c
from familytable.controller import words
from familytable.controller.state import TableState
from familytable.controller.views import AmountView, Bidder, HandView, Offer, PlanView, Tap
from familytable.engine.cards import SUITS, Card
from familytable.engine.events import Seat
from familytable.engine.requests import Request
from familytable.kit.planning import Plan, place_in
from familytable.kit.presenter import Option, Prompt, Tag

_MOST = 999_999  # That a number box takes.


def answers(
    state: TableState, request: Request, prompt: Prompt, advised: bool = False
) -> list[Offer]:
    """The next step is the advised move, unless that spends; or else the planned one.

    Only the seat itself is `advised`, and only it may learn that it is barred.
    """
    options, seat = list(prompt.options), request.seat
    if prompt.barred and (state.barred(seat) or not advised):
        del options[1:]
    elif advised and state.secret and not request.spends and (advice := state.advice(seat)):
        move = advice[1]
        if move.amount and prompt.amount:
            options.append(Option(prompt.amount.button.format(count=move.amount), move))
        options.sort(key=lambda option: option.move != move)
    elif state.look:
        plan = state.look.plan
        options.sort(key=lambda option: place_in(plan, option.suit))
    return [Offer(each.words, c.Play(seat, each.move), suit=each.suit) for each in options]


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


def hand_view(
    state: TableState, seat: Seat, plan: Plan | None, lit: Sequence[Card] = ()
) -> HandView:
    """With no plan, none is asked for."""
    view, presenter = state.seen_by(seat), state.presenter
    advice, planner = state.advice(seat), state.planner
    plans = []
    for choice in planner.plan_choices(view.cards[seat]) if planner and plan is not None else ():
        offers = [Offer(SUITS[s], c.PlanLead(choice.suits, s), suit=s) for s in choice.suits]
        offers.append(Offer(words.ASK_ME, c.PlanLead(choice.suits)))
        first = next((suit for suit in plan or () if suit in choice.suits), None)
        chosen = choice.suits.index(first) if first else len(choice.suits)
        plans.append(PlanView(choice.title, tuple(offers), chosen))
    return HandView(
        seat,
        state.speaker.say(words.HAND_OF, seat),
        tuple(presenter.arranged(view.cards[seat])),
        tuple(lit),
        tuple(presenter.marks(view, seat).items()),
        advice[0] if advice else state.barred(seat),
        tuple(plans),
        planner.best_five(view, seat) if planner else None,
    )
