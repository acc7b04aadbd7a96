"""Shows a child who cannot read the one thing to tap, and has the voice tell her of it."""

from familytable.controller import commands as c
from familytable.controller import words
from familytable.controller.flow.turn import Turn
from familytable.controller.pacing.pushing import is_a_win, seat_of
from familytable.controller.state import TableState
from familytable.controller.views import CURTAIN, TILES, Guide, Offer, Phase, Target
from familytable.engine.events import DECK, Coins
from familytable.kit import voice


def guided(state: TableState, turn: Turn) -> Turn:
    if called := _whose_turn(state, turn):
        return turn._replace(guide=called)
    if not state.children or state.by_itself:
        return turn
    if paid := state.playback.to_push:
        return _her_coins(state, turn, paid)
    if turn.phase == Phase.RUNNING:
        return standing_by(turn, words.WATCH)
    if state.playback.beat and turn.phase != Phase.SPOTTING:  # Her taps must not skip her game.
        return standing_by(turn, words.WATCH)._replace(phase=Phase.SHOWING)
    if turn.phase not in (Phase.ASKING, Phase.BETWEEN_HANDS):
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


def _whose_turn(state: TableState, turn: Turn) -> Guide | None:
    """The voice is heard by the whole room, so what it says never depends on a covered card."""
    request, look = state.request, state.look
    if not request or turn.phase not in (Phase.ASKING, Phase.HANDING_OVER, Phase.LOOKING):
        return None
    seat, prompt, first = request.seat, state.presenter.prompt(request), turn.offers[0]
    if not prompt.coaching:
        return None
    if look and not (look.seat == seat and prompt.needs_cards):  # It is only a peek.
        lost = look.seat in state.children and first.command != c.Stir() and not look.glance
        return Guide(Target(CURTAIN, first.words, first.command), ()) if lost else None
    called = () if prompt.runs else (seat, voice.YOUR_TURN)
    if seat not in state.children:
        return Guide(None, called, unasked=turn.phase != Phase.LOOKING) if called else None
    if isinstance(first.command, c.Uncover | c.AskToLook | c.Stir) and seat not in state.phones:
        target = None if first.command == c.Stir() else Target(CURTAIN, first.words, first.command)
        return Guide(target, (*called, voice.TO_LOOK))
    lines = prompt.coaching if look else (*called, *prompt.coaching)
    lines = prompt.then if prompt.then and state.lifted.get(seat) else lines
    if seat in state.phones:
        return Guide(None, lines)
    if turn.tiles:
        return Guide(Target(TILES, turn.coming, None), lines)
    return Guide(Target(seat, turn.coming, None) if turn.taps else None, lines)


def standing_by(turn: Turn, why: str) -> Turn:
    """The same turn, with nothing to tap and a gold button that says so."""
    return turn._replace(offers=[Offer(why, c.Stir()), *turn.offers[1:]], guide=None)


def _her_coins(state: TableState, turn: Turn, paid: Coins) -> Turn:
    pushing, seat, say = state.playback.pushing, seat_of(paid), state.speaker.say
    pay, left = c.Pay(seat), pushing.rest_of(paid).count
    coins = state.speaker.coins(left)
    if pushing.looks_for(paid):
        button, coming = words.FOUND_IT, say(words.FIND, seat)
        guide = Guide(Target(seat, coming, None), (seat, voice.TO_FIND[paid.cards[0].rank]))
    elif is_a_win(paid):
        button, coming = words.SCOOP, say(words.TAKE, seat, coins=coins)
        target = Target(paid.source, button, pay, left, say(words.GETS, seat, count=paid.count))
        called = (seat, voice.FOUND) if paid.cards else state.presenter.lines([paid])
        guide = Guide(target, (*called, voice.TO_TAKE), unasked=not pushing.pushed[seat])
    else:
        button, coming = words.PUSH_IN, say(words.PUSH, seat, coins=coins)
        guide = Guide(Target(seat, button, pay, left), (seat, voice.TO_PUSH))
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
