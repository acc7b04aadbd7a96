"""Whose turn it is, what the room is offered, and what the table will do by itself."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from familytable.controller import commands as c
from familytable.controller import words
from familytable.controller.answers import amount, answers, card_taps
from familytable.controller.looks import Look
from familytable.controller.state import TableState
from familytable.controller.views import AmountView, Offer, Phase, Tap
from familytable.engine.cards import Card
from familytable.engine.events import Request, Seat
from familytable.games.presenter import Prompt

# Seconds, at the steady speed.
HINT_AFTER, NEXT_DEAL_AFTER, THINKING, TURNING_BACK, PAY_AFTER = 6.0, 4.0, 1.2, 1.8, 0.6
_HURRY = Offer(words.HURRY, c.Hurry())


class Due(Enum):
    """What comes by itself."""

    MOVE = auto()
    DEAL = auto()
    PAY = auto()
    HINT = auto()


class Turn(NamedTuple):
    phase: Phase
    coming: str = ""
    offers: Sequence[Offer] = ()  # The next step first.
    tip: str = ""
    active: Seat | None = None  # Whom the table waits for.
    taps: Sequence[Tap] = ()
    lit: Sequence[tuple[Seat, Card]] = ()
    amount: AmountView | None = None
    due: tuple[float, Due] | None = None


def next_turn(state: TableState) -> Turn:
    playback, request = state.playback, state.request
    if state.night.finished:
        return Turn(Phase.FINISHED)
    if playback.untapped:
        return _spotting(state)
    if playback.beat and state.hand and (state.secret or not request):
        return Turn(Phase.SHOWING, offers=[_HURRY, *_pause(state)])
    if not request:
        return _between_hands(state)
    prompt = state.presenter.prompt(request)
    if state.look:
        turn = _looking(state, state.look, request, prompt)
    elif _goes_by_itself(state, request, prompt):
        turn = _running(state, request, prompt)
    else:
        turn = _asking(state, request, prompt)
    return turn._replace(tip=prompt.tip)


def _goes_by_itself(state: TableState, request: Request, prompt: Prompt) -> bool:
    if request.seat in state.night.computers:
        return True
    if not (request.forced and prompt.runs):
        return request.forced and state.by_itself
    if prompt.look and state.settings.stop_at_leads:
        return False
    assert state.hand
    # A card that has just been chosen is not asked for a second time.
    chosen = any(step.move.card == request.moves[0].card for step in state.hand.steps[-1:])
    own = request.moves[0].card and state.tapping and request.seat in state.face_up
    return chosen or not own


def _running(state: TableState, request: Request, prompt: Prompt) -> Turn:
    watched = amount(state, request, prompt, open_=False)
    if state.paused:
        coming = words.WAITS_WITH_SECRETS if state.secret and state.you is None else words.WAITS
        return Turn(Phase.PAUSED, coming, [Offer(words.CARRY_ON, c.Pause(False))], amount=watched)
    coming, active, wait = prompt.coming, None, prompt.wait
    if not request.forced:
        coming, active, wait = state.speaker.say(words.THINKS, request.seat), request.seat, THINKING
    if state.turning_back:
        wait += TURNING_BACK
    offers = [_HURRY, Offer(words.PAUSE, c.Pause())]
    return Turn(Phase.RUNNING, coming, offers, active=active, amount=watched, due=(wait, Due.MOVE))


def _pause(state: TableState) -> list[Offer]:
    return [Offer(words.PAUSE, c.Pause())] if state.request or state.by_itself else []


def _asking(state: TableState, request: Request, prompt: Prompt) -> Turn:
    seat, name = request.seat, state.night.names[request.seat]
    if not state.secret:
        offers = [*answers(state, request, prompt), Offer(words.BY_ITSELF, c.PlayByItself())]
        return Turn(Phase.ASKING, prompt.coming, offers)
    look = Offer(words.LOOK, c.AskToLook(seat))
    turn = Turn(Phase.ASKING, prompt.coming, active=seat, amount=amount(state, request, prompt))
    if state.covered(seat) and prompt.look:
        offers = [Offer(suit_name, c.LeadSuit(seat, s), suit=s) for suit_name, s in prompt.suits]
        if state.advised_at == state.position:
            offers = [Offer(words.AS_ADVISED, c.LeadSuit(seat), name), *offers, look]
        elif any(suit in (state.plan(seat) or ()) for _, suit in prompt.suits):
            offers = [Offer(words.AS_PLANNED, c.LeadSuit(seat), name), *offers, look]
        else:
            offers = [Offer(prompt.look, look.command, name), *offers]
        return turn._replace(offers=offers)
    if state.covered(seat):
        first, *others = answers(state, request, prompt)
        return turn._replace(offers=[Offer(first.words, first.command, name), *others, look])
    offers, taps = answers(state, request, prompt, advised=True), card_taps(request)
    if seat != state.you and not request.forced:
        offers[0] = Offer(offers[0].words, offers[0].command, name, offers[0].suit)
    if state.advice(seat):
        offers.append(Offer(words.ADVICE, look.command))
    turn = turn._replace(offers=offers, taps=taps)
    if prompt.look or not taps:
        return turn._replace(lit=[(seat, tap.card) for tap in taps])
    coming = state.speaker.say(words.WHO_HAS, seat, card=taps[0].card.name)
    if seat == state.you:
        return turn._replace(coming=coming, lit=[(seat, taps[0].card)])
    return _hinting(state, turn._replace(coming=coming, active=None))


def _looking(state: TableState, look: Look, request: Request, prompt: Prompt) -> Turn:
    seat = look.seat
    asked = request.seat == seat and bool(prompt.first_look or prompt.look)
    coming = prompt.coming if asked else ""
    if not look.uncovered:
        if look.first and not asked:
            phrase = words.NEW_CARDS if seat in state.memo.seen else words.FIRST_LOOK
            coming = state.speaker.say(phrase, seat)
        show = Offer(words.SHOW, c.Uncover()) if look.ready else Offer(words.NOT_YET, c.Stir())
        away = (
            Offer(words.UNSEEN, c.DoneLooking()) if look.first else Offer(words.NOT_NOW, c.Cover())
        )
        return Turn(Phase.HANDING_OVER, coming, [show, away], active=seat)
    cover = Offer(words.COVER, c.Cover())
    if not asked or (request.forced and not state.settings.stop_at_leads):
        offers = [Offer(words.DONE, c.DoneLooking())] if look.first else [cover]
        return Turn(Phase.LOOKING, coming, offers)
    return Turn(
        Phase.LOOKING,
        coming,
        [*answers(state, request, prompt, advised=True), cover],
        taps=card_taps(request),
        amount=amount(state, request, prompt, advised=True),
    )


def _spotting(state: TableState) -> Turn:
    taps = [
        Tap(seat, card, c.Pay(seat))
        for paid in state.playback.untapped
        for seat in (paid.source, paid.target)
        if isinstance(seat, int)
        for card in paid.cards
    ]
    turn = Turn(Phase.SPOTTING, words.SPOT, [Offer(words.DO_IT_FOR_US, c.Pay())], taps=taps)
    return turn._replace(due=(PAY_AFTER, Due.PAY)) if state.by_itself else _hinting(state, turn)


def _hinting(state: TableState, turn: Turn) -> Turn:
    """After a while, the cards that are being looked for light up."""
    if state.hinted:
        return turn._replace(lit=[(tap.seat, tap.card) for tap in turn.taps])
    return turn._replace(due=(HINT_AFTER, Due.HINT))


def _between_hands(state: TableState) -> Turn:
    night, say, dealers = state.night, state.speaker.say, state.night.dealers()
    tip = state.presenter.last_tip if state.hand else state.presenter.first_tip
    turn = Turn(Phase.BETWEEN_HANDS, tip=tip)
    if len(dealers) < 2:
        choose = Offer(words.CHOOSE_PLAYERS, c.Open(c.Page.PLAYERS))
        return turn._replace(coming=words.TOO_FEW, offers=[choose])
    if night.last_hands == []:
        offers = [Offer(words.FINISH, c.Open(c.Page.FINISH)), Offer(words.ONE_MORE, c.DealHand())]
        return turn._replace(coming=words.LAST_WAS, offers=offers)
    left = len(night.last_hands or ())
    coming = [
        say({0: words.DEALS, 1: words.DEALS_LAST}.get(left, words.DEALS_OF), dealers[0], left=left)
    ]
    offers = [Offer(words.DEAL_NEXT if night.finished_hands else words.DEAL, c.DealHand())]
    if prize := night.prize():
        coming.append(
            words.PRIZE.format(trays=state.speaker.listed(map(state.speaker.name, prize)))
        )
    for debtor in [seat for seat in night.seated if night.coins[seat] < 0][:1]:
        coming.append(say(words.OWES, debtor, coins=night.stakes.coins(-night.coins[debtor])))
        offers.append(Offer(words.BUY, c.Open(c.Page.BUY, debtor)))
    if state.secret and state.you is not None:
        tapping = words.STOP_TAPPING_ALONE if state.tapping else words.TAP_ALONE
        offers.append(Offer(tapping, c.ToggleTapping()))
    elif not state.secret or state.settings.open_hands or state.lone_person(dealers) is not None:
        offers.append(Offer(words.STOP_TAPPING if state.tapping else words.TAP, c.ToggleTapping()))
    if state.by_itself:
        coming.append(words.GOES_ON)
        offers += _pause(state)
        turn = turn._replace(due=(NEXT_DEAL_AFTER, Due.DEAL))
    return turn._replace(coming=" ".join(coming), offers=offers)
