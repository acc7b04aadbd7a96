"""What everyone may see, and the room's own view."""

from msgspec.structs import replace

from familytable.controller import commands as c
from familytable.controller import words
from familytable.controller.felt import felt_view
from familytable.controller.flow.answers import hand_view
from familytable.controller.flow.turn import Turn
from familytable.controller.state import TableState
from familytable.controller.views import Curtain, Offer, Phase, SeatView, TableView
from familytable.engine.events import Seat
from familytable.kit.display import Tag, Tone
from familytable.kit.pad import PickTray
from familytable.words.bidi import isolate


def shared_view(state: TableState) -> TableView:
    """What every view of one step starts from. It is worked out once, however many phones."""
    night = state.night
    ended = state.hand is not None and night.hand is None
    earlier = night.finished_hands[:-1] if ended else night.finished_hands
    view = felt_view(night, state.playback, night.seated, earlier, state.over, state.real_deck)
    return replace(
        view,
        seats=tuple(_on_a_phone(s) if s.seat in state.phones else s for s in view.seats),
        you=state.you,
        child=min(state.children, default=None),
        from_afar=bool(state.phones) and {*night.seated} <= {*state.phones, *night.computers},
        open_hands=bool({*state.face_up} - {state.you}),
        heading=_heading(state, len(earlier), ended),
    )


def _heading(state: TableState, earlier: int, ended: bool) -> str:
    night, title = state.night, state.night.game.known_as
    heading = words.HEADING.format(game=title, number=earlier + 1)
    if night.game.scoring:
        games = len(night.games) + (not ended or bool(night.points))
        number = state.presenter.deal.number + 1
        heading = words.HEADING_OF_A_GAME.format(game=title, games=games, number=number)
    elif not night.game.info.dealt:
        heading = title
    if state.afterward.is_last(night):
        heading = words.LAST_HAND.format(heading=heading)
    stakes = isolate(str(night.stakes))
    if stake := int(night.rules.get("stake", 0)):
        stakes = words.A_GAME.format(stakes=stakes, count=stake)
    return words.WITH_STAKES.format(heading=heading, stakes=stakes) if night.for_coins else heading


def room_view(state: TableState, shared: TableView, turn: Turn) -> TableView:
    view, look, offers = public_view(state, shared, turn), state.look, list(turn.offers)
    if state.can_undo and (not look or (look.first and not look.uncovered)):
        offers.append(Offer(words.UNDO, c.Undo()))
    asked = turn.phase in (Phase.ASKING, Phase.CLAIMING, Phase.CALLING) and state.you is None
    claimants = state.claimants
    presses = {seat.seat: _press(state, turn, seat.seat, claimants) for seat in view.seats}
    view = replace(
        view,
        seats=tuple(_pressable(seat, turn, presses[seat.seat]) for seat in view.seats),
        tip="" if view.lesson in state.settings.explained else turn.tip,
        offers=tuple(offers),
        taps=tuple(turn.taps),
        tiles=tuple(turn.tiles),
        amount=turn.amount,
        choice=turn.choice,
        advice=turn.advice,
        target=turn.guide.target if turn.guide else None,
        childproof=bool(state.children),
        pad=turn.pad,
        question=turn.coming if asked and state.presenter.looks_once else "",
        called=turn.called,
    )
    if turn.pad and not view.sheet:
        trays = tuple(
            replace(tray, press=PickTray(tray.key), taken=tray.key == turn.pad.tray)
            for tray in view.trays
        )
        view = replace(view, trays=trays)
    if (you := state.you) in state.face_up and you is not None and state.night.hand:
        own, shown = state.seen_by(you), state.presenter
        marks = tuple(shown.marks(own, you).items())
        view = replace(view, marks=marks, poker=shown.best_five(own, you))
    if not look:
        return view
    title = words.PASS_TO.format(name=isolate(state.night.names[look.seat]))
    view = replace(
        view, curtain=Curtain(look.seat, title, words.LOOK_AWAY, look.ready, look.glance)
    )
    if not look.uncovered:
        return view
    lit = [] if turn.choice else [tap.card for tap in turn.taps]
    return replace(view, hand=hand_view(state, look.seat, lit))


def public_view(state: TableState, shared: TableView, turn: Turn) -> TableView:
    pointing = turn.lit or turn.active is not None
    return replace(
        shared,
        seats=tuple(_pointed_out(s, turn) for s in shared.seats) if pointing else shared.seats,
        said=(state.notice,) if state.notice else shared.said,
        phase=turn.phase,
        pointed=turn.pointed,
        coming=" ".join([*state.playback.aside, turn.coming]).strip(),
    )


def _pointed_out(seat: SeatView, turn: Turn) -> SeatView:
    lit = (*seat.lit, *(card for owner, card in turn.lit if owner == seat.seat))
    active = seat.active if turn.active is None else turn.active == seat.seat
    return replace(seat, lit=lit, active=active)


def _on_a_phone(seat: SeatView) -> SeatView:
    dealer = [tag for tag in seat.tags if tag.tone == Tone.DEALER]
    others = [tag for tag in seat.tags if tag not in dealer]
    return replace(seat, tags=(*dealer, Tag(words.PHONE), *others))


def _pressable(seat: SeatView, turn: Turn, press: c.Command | None) -> SeatView:
    """While a card is called, those are lit who may claim it, and not whoever played last."""
    active = isinstance(press, c.Claim) if turn.called else seat.active
    return replace(seat, press=press, active=active)


def _press(state: TableState, turn: Turn, seat: Seat, claimants: list[Seat]) -> c.Command | None:
    if turn.pad:
        return turn.pad.for_seat(seat)
    if turn.phase == Phase.SPOTTING:
        if turn.guide and turn.active == seat:
            return c.Pay(seat)
        return next((tap.command for tap in turn.taps if tap.seat == seat), None)
    if turn.phase == Phase.CLAIMING:
        return c.Claim(seat) if seat in claimants else None
    if state.look and state.look.uncovered:
        return None
    for tile in turn.tiles:
        if tile.seat == seat:
            return tile.command
    return c.AskToLook(seat) if state.night.hand and seat in claimants else None
