"""The part of a view that lies on the felt, from what the room has been shown."""

from collections.abc import Iterator, Sequence
from math import ceil

from msgspec.structs import replace

from familytable.controller import words
from familytable.controller.pacing.playback import Playback
from familytable.controller.sheet import on_paper
from familytable.controller.views import SeatView, TableView, TrayView
from familytable.engine.cards import PACK
from familytable.engine.events import DECK, Seat
from familytable.engine.scoring import GAME_WON, totals
from familytable.engine.zones import Shape, owner
from familytable.kit.dealing import STOCK
from familytable.kit.display import Ending, Tag, Tone, ZoneView
from familytable.kit.phrases import capitalized
from familytable.kit.presenter import Presenter
from familytable.kit.tally import PadPresenter
from familytable.night.ledger import FinishedHand, Ledger
from familytable.night.stakes import Stakes, money, signed
from familytable.words.formats import counted

_FEW_CARDS = 2  # With no more than this, a player is close to going out.


def felt_view(
    night: Ledger,
    playback: Playback,
    seats: Sequence[Seat],
    earlier: Sequence[FinishedHand],
    over: bool,
    real_deck: bool,
) -> TableView:
    """`earlier` are the hands before the one on the felt, which may be `over`."""
    shown, game = playback.presenter, night.game
    won = any(event.why == GAME_WON for event in shown.events)  # Its stake is still to be paid.
    ending = shown.ending() if over or won else None
    so_far = shown.ending() if real_deck and shown.dealt and not game.scoring else None
    piles = game.piles if night.for_coins else ()
    view = TableView(
        game=night.game.key,
        stakes=night.stakes,
        seats=tuple(_seat(night, shown, seat, over or bool(so_far)) for seat in seats),
        trays=tuple(_tray(night, shown, pile, earlier, over) for pile in piles),
        piles={
            place: tuple(cards)
            for place, cards in shown.table.cards.items()
            if isinstance(place, str) and (place != DECK or STOCK in game.zones) and cards
        },
        center=shown.center(),
        dealt=shown.dealt,
        said=_said(playback, ending),
        beat=playback.beat,
        ending=ending,
        zones=() if game.info.has_layout else tuple(_zones(shown)),
        layout=game.key if game.info.has_layout else "",
        fanned=any(zone.shape == Shape.FAN for zone in game.zones),
        sorting=shown.sorting,
        packs=ceil(len(night.deck) / len(PACK)),
        for_coins=night.for_coins,
        real_deck=real_deck,
        lesson=shown.lesson,
        receipts=so_far.receipts if so_far else (),
    )
    return on_paper(view, night, shown, earlier) if isinstance(shown, PadPresenter) else view


def retold(felt: TableView, playback: Playback) -> TableView:
    """The same felt in the words of another speaker, who may call somebody "you"."""
    shown = playback.presenter
    ending = felt.ending and shown.ending()
    return replace(felt, center=shown.center(), said=_said(playback, ending), ending=ending)


def _said(playback: Playback, ending: Ending | None) -> tuple[str, ...]:
    return (ending.headline,) if ending else tuple(playback.said)


def _zones(shown: Presenter) -> Iterator[ZoneView]:
    for zone in shown.game.zones:
        for place in map(zone.of, shown.deal.seats) if zone.per_seat else [zone.name]:
            lit = tuple(sorted(card for at, card in shown.lit if at == place))
            if view := shown.zone(ZoneView(place, zone.shape, owner(place), zone.title, lit)):
                yield view


def _seat(night: Ledger, shown: Presenter, seat: Seat, over: bool) -> SeatView:
    person, stack = night.people[seat], shown.table.coins[seat]
    points = totals(shown.deal, shown.table.points).get(seat) if night.game.scoring else None
    cards, status = shown.table.cards[seat], shown.status(seat)
    gain = shown.gain(seat) if over else 0
    return SeatView(
        seat,
        person.name,
        person.color,
        person.picture,
        stack,
        _holds(night.stakes, stack) if night.for_coins else "",
        points=points,
        score="" if points is None else shown.speaker.points(points),
        cards=tuple(shown.arranged(cards) if night.game.secret else cards),
        lit=tuple(sorted(card for place, card in shown.lit if place == seat)),
        tags=tuple(_tags(night, shown, seat, status, gain if over else shown.paid[seat])),
        status=status,
        active=seat == shown.active or (not over and shown.paid[seat] != 0),
        away=seat not in shown.deal.seats,
        computer=seat in night.computers,
        gain=gain,
    )


def _holds(stakes: Stakes, stack: int) -> str:
    if stack < 0 and stakes.host:
        return words.ON_THE_TREAT.format(count=-stack)
    if stack < 0:
        return words.OWED.format(coins=stakes.coins(-stack))
    return f"{stack:,} · {money(stack * stakes.cents)}" if stakes.cents else stakes.coins(stack)


def _tags(
    night: Ledger, shown: Presenter, seat: Seat, status: Tag | None, change: int
) -> Iterator[Tag]:
    deal, cards = shown.deal, len(shown.table.cards[seat])
    if deal.seats and seat == deal.dealer:
        yield Tag(words.DEALER, Tone.DEALER)
    scoring, you = night.game.scoring, shown.speaker.you
    if scoring and you in deal.seats and you is not None and seat in scoring.side(deal, you)[1:]:
        yield Tag(words.PARTNER, Tone.GAIN)
    elif seat in night.computers:
        yield Tag(words.COMPUTER)
    if seat not in deal.seats:
        yield Tag(words.SITTING_OUT)
    elif change:
        yield Tag(signed(change), Tone.GAIN if change > 0 else Tone.LOSS)
    elif status:
        yield status
    elif shown.counts_cards and cards:
        yield Tag(counted(cards, "card"), Tone.URGENT if cards <= _FEW_CARDS else Tone.PLAIN)


def _tray(
    night: Ledger, shown: Presenter, pile: str, earlier: Sequence[FinishedHand], over: bool
) -> TrayView:
    coins, name = shown.table.coins[pile], night.game.piles[pile]
    return TrayView(
        pile,
        shown.label(night.game, pile),
        coins,
        f"{capitalized(name)}: {night.stakes.amount(coins)}",
        f"{shown.about(pile)} {_growth(shown, pile, earlier)}".strip(),
        prize=pile in shown.deal.prize and not over,
        taken=shown.paid[pile] < 0 and not over,
    )


def _growth(shown: Presenter, pile: str, earlier: Sequence[FinishedHand]) -> str:
    if not shown.table.coins[pile]:
        return words.EMPTY
    if pile in shown.emptied:
        return words.NEW
    hands = int(shown.dealt)
    for past in reversed(earlier):
        if any(payment[0] == pile for payment in past.played.payments):
            break
        hands += 1
    return words.GROWING.format(hands=hands) if hands > 1 else words.NEW
