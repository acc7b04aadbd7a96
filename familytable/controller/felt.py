"""The part of a view that lies on the felt, from what the room has been shown."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from familytable.controller import words
from familytable.controller.playback import Playback
from familytable.controller.views import SeatView, TableView, TrayView
from familytable.engine.events import DECK, Coins, Seat
from familytable.games.grandmas.presenter import Round
from familytable.games.presenter import Ending, Presenter, Tag, Tone
from familytable.games.tripoley.presenter import Run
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
    shown = playback.presenter
    ending = shown.ending() if over else None
    so_far = shown.ending() if real_deck and shown.dealt else None
    return TableView(
        game=night.game.key,
        stakes=night.stakes,
        seats=tuple(_seat(night, shown, seat, over or bool(so_far)) for seat in seats),
        trays=tuple(_tray(night, shown, pile, earlier, over) for pile in night.game.piles),
        piles={
            place: tuple(cards)
            for place, cards in shown.table.cards.items()
            if isinstance(place, str) and place != DECK and cards
        },
        center=_center(shown),
        dealt=shown.dealt,
        said=_said(playback, ending),
        beat=playback.beat,
        ending=ending,
        real_deck=real_deck,
        lesson=shown.lesson,
        receipts=so_far.receipts if so_far else (),
    )


def retold(felt: TableView, playback: Playback) -> TableView:
    """The same felt in the words of another speaker, who may call somebody "you"."""
    shown = playback.presenter
    ending = felt.ending and shown.ending()
    return replace(felt, center=_center(shown), said=_said(playback, ending), ending=ending)


def _said(playback: Playback, ending: Ending | None) -> tuple[str, ...]:
    return (ending.headline,) if ending else tuple(playback.said)


def _center(shown: Presenter) -> Round | Run:
    center = shown.center()
    assert isinstance(center, Round | Run)
    return center


def _seat(night: Ledger, shown: Presenter, seat: Seat, over: bool) -> SeatView:
    person, stack = night.people[seat], shown.table.coins[seat]
    return SeatView(
        seat,
        person.name,
        person.color,
        person.picture,
        stack,
        _holds(night.stakes, stack),
        cards=tuple(shown.table.cards[seat]),
        lit=tuple(sorted(card for place, card in shown.lit if place == seat)),
        tags=tuple(_tags(night, shown, seat, over)),
        bid=shown.bid(seat),
        active=seat == shown.active or (not over and shown.paid[seat] != 0),
        away=seat not in shown.deal.seats,
        computer=seat in night.computers,
    )


def _holds(stakes: Stakes, stack: int) -> str:
    if stack < 0 and stakes.host:
        return words.ON_THE_TREAT.format(count=-stack)
    if stack < 0:
        return words.OWED.format(coins=stakes.coins(-stack))
    return f"{stack:,} · {money(stack * stakes.cents)}" if stakes.cents else stakes.coins(stack)


def _tags(night: Ledger, shown: Presenter, seat: Seat, over: bool) -> Iterator[Tag]:
    deal, cards = shown.deal, len(shown.table.cards[seat])
    if deal.seats and seat == deal.dealer:
        yield Tag(words.DEALER, Tone.DEALER)
    if seat in night.computers:
        yield Tag(words.COMPUTER)
    if seat not in deal.seats:
        yield Tag(words.SITTING_OUT)
    elif change := _gain(shown, seat) if over else shown.paid[seat]:
        yield Tag(signed(change), Tone.GAIN if change > 0 else Tone.LOSS)
    elif bid := shown.bid(seat):
        yield bid
    elif shown.secret and cards:
        yield Tag(counted(cards, "card"), Tone.URGENT if cards <= _FEW_CARDS else Tone.PLAIN)


def _gain(shown: Presenter, seat: Seat) -> int:
    payments = [event for event in shown.events if isinstance(event, Coins)]
    gained = sum(paid.count for paid in payments if paid.target == seat)
    return gained - sum(paid.count for paid in payments if paid.source == seat)


def _tray(
    night: Ledger, shown: Presenter, pile: str, earlier: Sequence[FinishedHand], over: bool
) -> TrayView:
    coins, name = shown.table.coins[pile], night.game.piles[pile]
    return TrayView(
        pile,
        shown.label(night.game, pile),
        coins,
        f"{name[0].upper()}{name[1:]}: {night.stakes.amount(coins)}",
        f"{shown.about(pile)} {_growth(shown, pile, earlier)}",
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
