"""The paper of the score pad: a column for each side, and a line for each hand or payment."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from familytable.controller import commands as c
from familytable.controller import words
from familytable.controller.views import Column, Entered, SeatView, Sheet, TableView
from familytable.engine.events import Place, Seat
from familytable.engine.game import Game
from familytable.engine.scoring import POT, Scoring, totals
from familytable.games import PRESENTERS, REAL_DECKS
from familytable.kit.bank import ALL_PAID
from familytable.kit.display import Tag, Tone
from familytable.kit.presenter import Presenter
from familytable.kit.tally import PadPresenter, Tally
from familytable.night.entries import Ruling
from familytable.night.ledger import FinishedHand, Ledger, gains
from familytable.night.real_deck import score_of

_MOST_LINES = 16  # The totals carry the rest.


def presenter_of(game: Game, real_deck: bool) -> type[Presenter]:
    on_the_pad = real_deck and issubclass(REAL_DECKS[game.key], Tally)
    return PadPresenter if on_the_pad else PRESENTERS[game.key]


def reminder(night: Ledger) -> str:
    """For the hand that is being played."""
    pad = REAL_DECKS[night.game.key]
    ready = not night.finished and len(night.playing) in night.game.seats
    return pad.reminder(night.next_deal()) if ready and issubclass(pad, Tally) else ""


def on_paper(
    view: TableView, night: Ledger, shown: Presenter, earlier: Sequence[FinishedHand]
) -> TableView:
    """The score on the felt is the last hand's, while the family is dealing the next."""
    scoring = shown.game.scoring
    sheet = _scores(night, scoring, shown, earlier) if scoring else _bank(night, shown)
    seats = tuple(_seat(seat, sheet.dealer) for seat in view.seats)
    return replace(view, sheet=sheet, seats=seats, zones=(), piles={})


def _seat(seat: SeatView, dealer: Seat | None) -> SeatView:
    deals = [Tag(words.DEALER, Tone.DEALER)] * (seat.seat == dealer)
    return replace(seat, tags=(*deals, *(tag for tag in seat.tags if tag.tone != Tone.DEALER)))


def _scores(
    night: Ledger, scoring: Scoring, shown: Presenter, earlier: Sequence[FinishedHand]
) -> Sheet:
    deal, scored = shown.deal, shown.table.points
    playing = [seat for seat in night.seated if seat in deal.seats]
    sides = [*scoring.sides(playing), *((s,) for s in night.seated if s not in playing)]
    now, first = totals(deal, scored), len(earlier) - deal.number
    best = scoring.best(now) if len({*now.values()}) > 1 else []

    def line(hand: int, points: Mapping[Seat, int], on_the_pad: bool) -> Entered:
        cells = (points.get(side[0], 0) if side[0] in now else None for side in sides)
        correct = c.Open(c.Destination.SCORE, hand) if on_the_pad else None
        return Entered(hand - first + 1, tuple(cells), correct)

    lines = [
        line(hand, dict(earlier[hand].played.points), bool(score_of(earlier[hand].played)))
        for hand in range(first, len(earlier))[-_MOST_LINES:]
    ]
    lines += [line(len(earlier), scored, True)] if scored else []
    columns = (
        Column(side, now.get(side[0]), side[0] in best, night.accounts[side[0]].games_won)
        for side in sides
    )
    target = scoring.target_by(deal.rules)
    end = words.GOAL.format(target=target) if target > 1 else words.ONE_HAND
    end = words.NO_END if scoring.endless and not target else end
    goal = f"{end}: {words.LOW_WINS if scoring.low_wins else words.HIGH_WINS}"
    dealer = next(iter(night.dealers()), None)
    return Sheet(tuple(columns), tuple(lines), goal, dealer, reminder(night))


def _bank(night: Ledger, shown: Presenter) -> Sheet:
    places: list[Place] = [*night.seated, POT]
    lines = []
    for number, rulings in list(enumerate(bank_lines(night), start=1))[-_MOST_LINES:]:
        change = gains((each.source, each.target, each.coins, "") for each in rulings)
        lines.append(Entered(number, tuple(change.get(place) for place in places)))
    columns = (Column((place,), shown.table.coins[place]) for place in places)
    return Sheet(tuple(columns), tuple(lines), "", bank=True)


def bank_lines(night: Ledger) -> list[list[Ruling]]:
    """The night's rulings. Those by which everybody paid at once are together."""
    lines: list[list[Ruling]] = []
    line: list[Ruling] = []
    for entry in night.entries:
        if not isinstance(entry, Ruling):
            line = []
        elif line and all(_paid_with(entry, other) for other in line):
            line.append(entry)
        else:
            lines.append(line := [entry])
    return lines


def _paid_with(one: Ruling, other: Ruling) -> bool:
    alike = replace(one, source=other.source) == other
    return alike and one.reason == ALL_PAID and one.source != other.source
