"""What a phone writes beside its cards. All of it is read from the seat's own view."""

from collections.abc import Iterator

from familytable.controller import words
from familytable.controller.views import Phase, SeatView, TableView
from familytable.engine.events import Seat
from familytable.engine.zones import Shape
from familytable.games import GAMES, PRESENTERS
from familytable.kit.display import Middle, Tag, Tone
from familytable.phones.protocol import Notes, Player

_FEW_TRAYS = 2  # More than these are a board, which has a layout of its own.
_NOT_ASKED = Phase.SHOWING, Phase.RUNNING, Phase.HELD
_SITTING_OUT, _STOOD_IN = "You are sitting out.", "The computer is playing for you."
_NOT_THAT, _NOT_NOW = "Not that card.", "It is not your turn."
_BY_BUTTON = "Choose with the buttons below."


def notes(view: TableView) -> Notes:
    [own] = (seat for seat in view.seats if seat.seat == view.you)
    offered = bool(view.offers or view.tiles or view.choice or view.target)
    matched = view.phase == Phase.SPOTTING and bool(view.taps)
    # Anybody keeps score.
    turn = matched or (offered and view.phase not in _NOT_ASKED and not view.sheet)
    hunting = view.taps or view.phase in (Phase.CALLING, Phase.CLAIMING, Phase.SPOTTING)
    why_not = _NOT_THAT if hunting or view.called else _BY_BUTTON if turn else _NOT_NOW
    return Notes(
        turn=turn,
        players=tuple(_player(view, seat) for seat in view.seats),
        facts=tuple(_facts(view)),
        aside=_SITTING_OUT if own.away else _STOOD_IN if own.computer else "",
        why_not=(view.choice and view.choice.why_not) or why_not,
        # A number in a game for points, such as a bid of tricks, is no amount of coins.
        cents=view.stakes.cents if own.points is None else 0,
    )


def _player(view: TableView, seat: SeatView) -> Player:
    counts = PRESENTERS[view.game].counts_cards and not view.real_deck
    dealer = any(tag.tone == Tone.DEALER for tag in seat.tags)
    cards = len(seat.cards) if counts and view.dealt and not seat.away else None
    return Player(seat.seat, _news(view, seat), cards, dealer, seat.seat == _partner(view))


def _partner(view: TableView) -> Seat | None:
    scoring, seats = GAMES[view.game].scoring, [seat.seat for seat in view.seats if not seat.away]
    if not (scoring and scoring.partners and len(seats) == 4 and view.you in seats):
        return None
    return seats[seats.index(view.you) - 2]


def _news(view: TableView, seat: SeatView) -> Tag | None:
    """What they have said counts for more than the coins that it cost."""
    if seat.away:
        return Tag(words.SITTING_OUT, Tone.DONE)
    paid = next((tag for tag in seat.tags if tag.tone in (Tone.GAIN, Tone.LOSS)), None)
    if view.ending:
        return paid or seat.status
    own = [z.note for z in view.zones if z.seat == seat.seat and z.note and z.shape == Shape.ROW]
    counted = Tag(", ".join(note.words for note in own), own[0].tone) if own else None
    return seat.status or counted or paid


def _facts(view: TableView) -> Iterator[str]:
    if len(view.trays) <= _FEW_TRAYS:
        yield from (tray.name for tray in view.trays if tray.coins)
    if view.sheet:
        yield from filter(None, [view.sheet.goal])
    elif isinstance(view.center, Middle) and not view.ending:
        yield from view.center.facts
