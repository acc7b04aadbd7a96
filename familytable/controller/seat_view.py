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
from familytable.controller.views import Choice, HandView, Offer, Phase, TableView
from familytable.engine.cards import COVERED
from familytable.engine.events import Cards, Seat
from familytable.engine.requests import Request
from familytable.engine.table import Table
from familytable.kit.pad import Ask, TellNumber
from familytable.night.entries import Played, Ruling, SitIn
from familytable.words.speaker import Speaker

_FINISH = c.Open(c.Destination.FINISH)
_OTHERS_LOOK = "The others are looking for one like it."
_FINISH_THERE = "That was the last hand. The night is finished on the laptop."


class _Pricing(Speaker):
    """Somebody who is asked for coins is told what they are worth."""

    def coins(self, count: int) -> str:
        return self._night.stakes.amount(count)


def seat_view(state: TableState, shared: TableView, seat: Seat) -> TableView:
    """What everyone sees, this seat's own cards, and its own choices."""
    state = state.addressing(seat)
    shared = retold(shared, state.playback)
    state.speaker = state.presenter.speaker = _Pricing(state.night, seat)
    turn = _in_its_own_words(state, next_turn(state), seat)
    view = _in_step(state, _own(state, shared, turn, seat), seat)
    if seat not in state.children:
        return view
    offered = [offer.command for offer in view.offers]
    if turn.guide and turn.guide.target and turn.guide.target.command in offered:
        view = replace(view, target=turn.guide.target)
    return replace(view, childproof=True)


def _in_its_own_words(state: TableState, turn: Turn, seat: Seat) -> Turn:
    """A phone is never told to do what only the laptop, or only somebody else, can do."""
    if turn.called:
        return turn._replace(coming=words.CALL.format(card=turn.called.name))
    if turn.phase == Phase.PAUSED:
        return turn._replace(coming=words.WAITS)
    if turn.phase == Phase.SPOTTING and not (turn.guide and turn.active == seat):
        if any(tap.seat == seat for tap in turn.taps):
            return turn._replace(coming=words.SPOT)
        if not (turn.guide and turn.guide.target and turn.guide.target.command):
            return turn._replace(coming=_OTHERS_LOOK)
    return turn


def _own(state: TableState, shared: TableView, turn: Turn, seat: Seat) -> TableView:
    request = state.request
    view = replace(public_view(state, shared, turn), you=seat)
    if not state.held and seat in state.phones and not state.real_deck:
        view = replace(view, preference=_preference(state, seat), sitting=_sitting(state, seat))
    if state.hand and seat in state.hand.deal.seats and not state.real_deck:
        view = replace(view, hand=hand_view(state, seat))
    if state.held and turn.phase != Phase.FINISHED:
        over = state.night.last_hands == [] and not state.night.hand
        coming = _FINISH_THERE if over else words.WAITS
        return replace(view, phase=Phase.HELD, coming=coming)
    if view.sheet and turn.phase in (Phase.SCORING, Phase.BETWEEN_HANDS):
        return _keeping_score(state, view, turn)
    if turn.phase == Phase.SCORING:
        return replace(view, coming=words.ON_THE_LAPTOP)
    if state.look:
        return replace(view, coming=state.speaker.say(words.FIRST_LOOK, state.look.seat))
    if turn.phase == Phase.BETWEEN_HANDS:
        return replace(view, offers=_between_hands(state, turn, seat))
    if turn.phase == Phase.SPOTTING:
        if turn.guide and turn.guide.target and turn.active == seat:
            target = turn.guide.target  # A button would spoil the hunt for the card.
            view = replace(view, target=target, offers=(turn.offers[0],) if target.command else ())
        return replace(view, taps=tuple(tap for tap in turn.taps if tap.seat == seat))
    view = replace(view, called=turn.called)
    moving = turn.phase == Phase.SHOWING or state.playback.calling
    if moving or not request or request.seat != seat:
        return view
    return _asked(state, view, request)


def _keeping_score(state: TableState, view: TableView, turn: Turn) -> TableView:
    """Anybody can. A phone takes back only what was written on the pad."""
    night, kinds = state.night, (c.DealHand, TellNumber, Ask)
    offers = [offer for offer in turn.offers if isinstance(offer.command, kinds)]
    written = night.hand or (night.entries and isinstance(night.entries[-1], Played | Ruling))
    if written and state.can_undo:
        offers.append(Offer(words.UNDO, c.Undo()))
    view = replace(view, offers=tuple(offers), pad=turn.pad)
    if not (pad := turn.pad):
        return view
    said = (pad.problem,) if pad.problem else () if night.hand else view.said
    return replace(view, said=said, coming=pad.rows[0].title)


def _between_hands(state: TableState, turn: Turn, seat: Seat) -> tuple[Offer, ...]:
    """For the dealer. Nobody has to get up to deal for a computer."""
    dealers = state.afterward.dealers(state.night)
    people = [each for each in dealers if each not in state.night.computers]
    if people[:1] != [seat]:
        return ()
    if seat in state.children:  # She is never the one to prolong a night, or to end it.
        return tuple(offer for offer in turn.offers[:1] if offer.command == c.DealHand())
    return tuple(offer for offer in turn.offers if offer.command in (c.DealHand(), _FINISH))


def _asked(state: TableState, view: TableView, request: Request) -> TableView:
    seat, prompt, taps = request.seat, state.presenter.prompt(request), card_taps(request)
    if prompt.by_cards:
        own = choosing(state, Turn(view.phase), request, prompt)
        return replace(
            view,
            offers=tuple(own.offers),
            taps=tuple(own.taps),
            tiles=tuple(own.tiles),
            choice=own.choice,
        )
    assert view.hand
    lit = tuple(tap.card for tap in taps if prompt.suits or state.hinted)
    hand = replace(view.hand, lit=lit)
    if prompt.suits:
        dimmed = tuple(card for card in hand.cards if card not in lit)
        why_not = words.MUST.format(rule=request.must)
        view = replace(view, choice=Choice(seat, (), dimmed, why_not, words.TAP_TO_PLAY))
    hunting = prompt.calls and not lit  # A button would spoil the hunt for the card.
    return replace(
        view,
        offers=() if hunting else tuple(answers(state, request, prompt, advised=True)),
        taps=tuple(taps),
        tiles=tuple(tiles(request, prompt)),
        amount=amount(state, request, prompt, advised=True),
        hand=hand,
    )


def _in_step(state: TableState, view: TableView, seat: Seat) -> TableView:
    """A card comes to a phone, or leaves it, when the room sees it move."""
    if not (view.hand and state.hand) or state.playback.caught_up:
        return view
    shown = sum(isinstance(event, Cards) for event in state.presenter.events)
    moves = [event for event in state.seen_by(seat).events if isinstance(event, Cards)]
    if not any(seat in (move.source, move.target) for move in moves[shown:]):
        return view
    table = Table({}, [COVERED] * len(state.hand.deck))
    for move in moves[:shown]:
        table.apply(move)
    cards = tuple(state.presenter.arranged(table.cards[seat]))
    return replace(view, hand=HandView(seat, view.hand.title, cards, (), (), ""))


def _preference(state: TableState, seat: Seat) -> Offer | None:
    if not state.presenter.tapping:
        return None
    return Offer(
        words.STOP_TAPPING_ALONE if state.taps(seat) else words.TAP_ALONE, c.ToggleTapping()
    )


def _sitting(state: TableState, seat: Seat) -> Offer | None:
    """Nobody can leave the others too few, and a child stays until a grown-up says."""
    night, playing = state.night, set(state.night.playing)
    for wish in state.afterward.waiting(night):
        (playing.add if isinstance(wish, SitIn) else playing.discard)(wish.player)
    needed = seat in playing and len(playing) <= night.game.seats[0]
    if needed or night.finished or seat in state.children or seat not in night.seated:
        return None
    if seat not in playing:
        return Offer(words.SIT_IN, c.SitAfter(True))
    later = state.under_way and words.SIT_OUT_AFTER.format(unit=state.under_way)
    return Offer(later or words.SIT_OUT, c.SitAfter(False))
