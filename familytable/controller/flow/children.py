"""Shows a child who cannot read the one thing to tap, and has the voice tell her of it."""

from familytable.controller import commands as c
from familytable.controller import words
from familytable.controller.flow.turn import Turn
from familytable.controller.pacing.pushing import seat_of
from familytable.controller.state import TableState
from familytable.controller.views import Guide, Offer, Phase, Target
from familytable.engine.events import DECK, Coins
from familytable.kit import voice


def guided(state: TableState, turn: Turn) -> Turn:
    if not state.children or state.by_itself:
        return turn
    if paid := state.playback.to_push:
        return _paying(state, turn, paid)
    if state.playback.beat or turn.phase not in (Phase.ASKING, Phase.BETWEEN_HANDS):
        return turn
    first, request = turn.offers[0], state.request
    if isinstance(first.command, c.DealHand):
        guide = Guide(Target(DECK, first.words, first.command), (voice.TO_DEAL,))
    elif request and (pointing := state.presenter.prompt(request).pointing):
        target = Target(pointing.place, first.words, first.command)
        guide = Guide(target, pointing.lines, pointing.unasked)
    else:
        return turn
    return turn._replace(guide=guide)


def _paying(state: TableState, turn: Turn, paid: Coins) -> Turn:
    pushing, seat, say = state.playback.pushing, seat_of(paid), state.speaker.say
    pay, inward = c.Pay(seat), paid.source == seat
    if pushing.looks_for(paid):
        button, coming = words.FOUND_IT, say(words.FIND, seat)
        guide = Guide(Target(seat, coming, None), (seat, voice.TO_FIND[paid.cards[0].rank]))
    else:
        button, phrase = (words.PUSH_ONE, words.PUSH) if inward else (words.TAKE_ONE, words.TAKE)
        left = pushing.rest_of(paid).count
        coming = say(phrase, seat, coins=state.speaker.coins(left))
        guide = Guide(
            Target(paid.source, button, pay, left),
            (voice.FOUND if paid.cards else seat, voice.TO_PUSH if inward else voice.TO_TAKE),
            unasked=not pushing.pushed[seat],
        )
    # The others may look for their cards meanwhile, and wait their turn for the coins.
    waiting = (pushing.found & state.children) - {seat}
    found = [(tap.seat, tap.card) for tap in turn.taps if tap.seat in pushing.found]
    return turn._replace(
        coming=coming,
        offers=[Offer(button, pay), *turn.offers],
        taps=[tap for tap in turn.taps if tap.seat not in waiting],
        lit=[*turn.lit, *found],
        active=seat,
        guide=guide,
    )
