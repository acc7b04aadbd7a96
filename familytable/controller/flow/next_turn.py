"""Whose turn it is, what the room is offered, and what the table will do by itself."""

from msgspec.structs import replace

from familytable.controller import commands as c
from familytable.controller import words
from familytable.controller.flow.answers import amount, answers, card_taps, tiles
from familytable.controller.flow.between_hands import between_hands
from familytable.controller.flow.children import guided
from familytable.controller.flow.choosing import choosing
from familytable.controller.flow.real_deck import at_the_pad, scoring_turn
from familytable.controller.flow.turn import Due, Turn
from familytable.controller.privacy import Look
from familytable.controller.state import TableState
from familytable.controller.views import Offer, Phase, Tap
from familytable.engine.cards import SUITS, Card
from familytable.engine.requests import Request
from familytable.kit.prompts import Prompt

# Seconds, at the steady speed.
HINT_AFTER, CALL, TURNING_BACK, PAY_AFTER = 6.0, 1.2, 1.8, 0.6
_HURRY = Offer(words.HURRY, c.Hurry())


def next_turn(state: TableState) -> Turn:
    return guided(state, _next_turn(state))


def _next_turn(state: TableState) -> Turn:
    playback, request = state.playback, state.request
    if state.night.finished:
        return Turn(Phase.FINISHED)
    if state.night.scoring:
        return scoring_turn(state, state.night.scoring)
    if playback.untapped:
        return _spotting(state)
    # With nothing to decide, the next step need not wait for the last to be shown.
    waits = (state.night.game.has_choices and not state.asked_together) or not request
    if playback.beat and state.hand and waits:
        return Turn(Phase.SHOWING, offers=[_HURRY, *_pause(state)])
    if playback.calling:
        claimed = playback.is_claimed(playback.calling)
        return _claiming(state, playback.calling) if claimed else _calling(playback.calling)
    if not request:
        return at_the_pad(state, between_hands(state))
    prompt, computer = state.presenter.prompt(request), request.seat in state.night.computers
    if state.look:
        turn = _looking(state, state.look, request, prompt)
    elif prompt.calls and playback.is_claimed(prompt.calls) and not computer:
        return _claiming(state, prompt.calls)
    elif state.phones and prompt.calls and state.called_at != state.position:
        turn = _calling(prompt.calls)
    elif computer or _goes_by_itself(state, request, prompt):
        turn = _running(state, request, prompt)
    elif state.secret and request.seat in state.phones:
        turn = _waiting_for_a_phone(state, request, prompt)
    else:
        turn = _asking(state, request, prompt)
    if playback.beat and not state.night.game.has_choices:
        return turn._replace(coming=state.presenter.under_way())
    if turn.phase == Phase.CALLING or playback.beat:  # A tip must not run ahead of the felt.
        return turn
    return turn._replace(tip=prompt.tip, pointed=prompt.about)


def _goes_by_itself(state: TableState, request: Request, prompt: Prompt) -> bool:
    if prompt.collects and request.seat in state.children:
        return True
    if prompt.coaching and request.seat in state.children:
        return False
    if not (request.plainly_forced and prompt.runs):
        return request.plainly_forced and state.by_itself
    if prompt.objection or (prompt.suits and state.settings.stop_at_leads):
        return False
    assert state.hand
    # A card that has just been chosen is not asked for a second time.
    chosen = any(step.move.card == request.first.card for step in state.hand.steps[-1:])
    return chosen or not (
        request.first.card and state.presenter.tapping and state.taps(request.seat)
    )


def _calling(card: Card) -> Turn:
    """The same whoever holds the card, and if nobody does."""
    coming = words.CALL.format(card=card.name)
    return Turn(Phase.CALLING, coming, [_HURRY], due=(CALL, Due.END_OF_CALL), called=card)


def _claiming(state: TableState, card: Card) -> Turn:
    """The same whoever holds the card, and if nobody does. On a phone it lights up in a while."""
    coming, find = words.CLAIM.format(card=card.name), Offer(words.FIND_IT, c.Claim())
    due = (HINT_AFTER, Due.HINT) if state.phones and not state.hinted else None
    return Turn(Phase.CLAIMING, coming, [find], words.CLAIM_TIP, due=due, called=card)


def _waiting_for_a_phone(state: TableState, request: Request, prompt: Prompt) -> Turn:
    if prompt.calls:
        coming, offer = words.CALL.format(card=prompt.calls.name), Offer(words.PLAY_IT, c.PlayFor())
        due = None if state.hinted else (HINT_AFTER, Due.HINT)
        return Turn(Phase.ASKING, coming, [offer], due=due, called=prompt.calls)
    offers = [Offer(words.WAITING_FOR, c.Stir()), Offer(words.PLAY_FOR, c.PlayFor())]
    watched = amount(state, request, prompt, open_=False)
    if len(asked := state.asked_together) > 1 and request.seat != state.speaker.you:
        return Turn(Phase.ASKING, state.speaker.say(words.WAITING_ON, *asked), offers)
    coming = prompt.question or prompt.coming
    return Turn(Phase.ASKING, coming, offers, active=request.seat, amount=watched)


def _running(state: TableState, request: Request, prompt: Prompt) -> Turn:
    watched = amount(state, request, prompt, open_=False)
    if state.paused:
        coming = words.WAITS_WITH_SECRETS if state.secret and state.you is None else words.WAITS
        return Turn(Phase.PAUSED, coming, [Offer(words.CARRY_ON, c.Pause(False))], amount=watched)
    coming, active, wait = prompt.coming, None, prompt.wait
    if not request.plainly_forced:
        coming, active = state.speaker.say(words.THINKS, request.seat), request.seat
        wait = prompt.thinking
    elif state.laid_out and request.first.card and state.taps(request.seat):
        wait = 0.05  # A lead has been tapped, and somebody is already reaching for the next card.
    if state.turning_back and state.presenter.looks_once:
        wait += TURNING_BACK
    offers = [_HURRY, Offer(words.PAUSE, c.Pause())]
    return Turn(Phase.RUNNING, coming, offers, active=active, amount=watched, due=(wait, Due.MOVE))


def _pause(state: TableState) -> list[Offer]:
    return (
        [Offer(words.PAUSE, c.Pause())] if state.night.game.has_choices or state.by_itself else []
    )


def _asking(state: TableState, request: Request, prompt: Prompt) -> Turn:
    seat, name = request.seat, state.night.names[request.seat]
    if not state.night.game.has_choices:
        offers = [*answers(state, request, prompt), Offer(words.BY_ITSELF, c.PlayByItself())]
        return Turn(Phase.ASKING, prompt.coming, offers)
    look = Offer(words.LOOK, c.AskToLook(seat))
    plain = prompt.suits and request.forced and not state.covered(seat)
    coming = prompt.coming if plain else prompt.question or prompt.coming
    turn = Turn(Phase.ASKING, coming, active=seat, amount=amount(state, request, prompt))
    turn = turn._replace(tiles=tiles(request, prompt))
    if not state.secret or prompt.needs_cards:
        return _in_the_open(state, turn, request, prompt)
    if state.covered(seat) and prompt.suits:
        suits = [Offer(SUITS[s], c.LeadSuit(seat, s), suit=s) for s in prompt.suits]
        pick = Offer(words.PICK_FOR_ME, c.LeadSuit(seat), name)
        return turn._replace(offers=[pick, *suits, look])
    if prompt.objection:
        return turn._replace(offers=answers(state, request, prompt))
    if state.covered(seat):
        if isinstance(other := prompt.about, int) and other != seat and state.covered(other):
            # Whoever holds the cards out has just taken one, and will want to know what it was.
            look = Offer(words.PEEK, c.AskToLook(other), state.night.names[other])
        return turn._replace(offers=[*_addressed(name, answers(state, request, prompt)), look])
    offers, taps = answers(state, request, prompt, advised=True), card_taps(request)
    turn = turn._replace(coming=state.barred(seat) or turn.coming)  # Their cards are face up.
    if seat != state.you and not (request.forced or prompt.suits):
        offers = _addressed(name, offers)
    if state.advice(seat):
        offers.append(Offer(words.ADVICE, look.command))
    turn = turn._replace(offers=offers, taps=taps)
    if prompt.suits or not taps:
        return turn._replace(lit=[(seat, tap.card) for tap in taps])
    coming = state.speaker.say(words.WHO_HAS, seat, card=taps[0].card.name)
    if seat == state.you:
        return turn._replace(coming=coming, lit=[(seat, taps[0].card)])
    return _hinting(state, turn._replace(coming=coming, active=None, called=taps[0].card))


def _in_the_open(state: TableState, turn: Turn, request: Request, prompt: Prompt) -> Turn:
    """The room is offered a seat's choices only if it can see the cards that they depend on."""
    seat = request.seat
    who = "" if seat == state.you else state.night.names[seat]
    if state.covered(seat):
        look = Offer(words.LOOK_AND_PLAY, c.AskToLook(seat), who)
        return turn._replace(offers=[look], amount=None, tiles=())
    turn = turn._replace(advice=advice[0] if (advice := state.advice(seat)) else "")
    if prompt.by_cards:
        return choosing(state, turn, request, prompt)
    return turn._replace(offers=_addressed(who, answers(state, request, prompt, advised=True)))


def _addressed(who: str, offers: list[Offer]) -> list[Offer]:
    """The next step says whom it is for."""
    return [replace(offers[0], who=who), *offers[1:]]


def _looking(state: TableState, look: Look, request: Request, prompt: Prompt) -> Turn:
    seat = look.seat
    asked = request.seat == seat and bool(prompt.first_look or prompt.suits or prompt.needs_cards)
    coming = prompt.coming if asked else ""
    if not look.uncovered:
        if look.first and not asked:
            phrase = words.NEW_CARDS if seat in state.memo.looked else words.FIRST_LOOK
            coming = state.speaker.say(phrase, seat)
        show = Offer(words.SHOW, c.Uncover()) if look.ready else Offer(words.NOT_YET, c.Stir())
        away = (
            Offer(words.UNSEEN, c.DoneLooking()) if look.first else Offer(words.NOT_NOW, c.Cover())
        )
        return Turn(Phase.HANDING_OVER, coming, [show, away], active=seat)
    cover = Offer(words.COVER, c.Cover())
    if asked and prompt.by_cards:
        return choosing(state, Turn(Phase.LOOKING, coming, [cover]), request, prompt)
    if not asked or (request.forced and not state.settings.stop_at_leads):
        offers = [Offer(words.DONE, c.DoneLooking())] if look.first else [cover]
        return Turn(Phase.LOOKING, coming, offers)
    return Turn(
        Phase.LOOKING,
        coming,
        [*answers(state, request, prompt, advised=True), *[cover] * (not look.first)],
        taps=card_taps(request),
        tiles=tiles(request, prompt),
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
