"""How a hand of Tripoley ended: its winner, a receipt for each seat, and the heartbreak."""

from collections import Counter
from collections.abc import Sequence

from familytable.engine.cards import Card, by_suit
from familytable.engine.events import Call, Cards, Coins, Event, Place, Seat
from familytable.engine.table import Deal
from familytable.games.tripoley import words
from familytable.games.tripoley.board import board_of
from familytable.games.tripoley.codes import Why
from familytable.games.tripoley.play import BURIED, still_to_win
from familytable.games.tripoley.tray_words import on_a_receipt
from familytable.kit.display import Ending, Receipt, Win
from familytable.kit.phrases import Speaker

_GREATEST_WIN = 1.5  # Times all the antes of a hand.


def ending(deal: Deal, events: Sequence[Event], speaker: Speaker) -> Ending:
    winners = [e.seat for e in events if isinstance(e, Call) and e.why == Why.OUT]
    won = tuple(seat for seat in winners if seat is not None)
    receipts = [_receipt(seat, events, speaker) for seat in deal.seats]
    return Ending(
        speaker.say(words.WINS, *won) if won else words.NOBODY_WINS,
        won,
        tuple(sorted(receipts, key=lambda receipt: -receipt.net)),
        _heartbreak(deal, events, speaker),
        win=next((_win(each, events, speaker) for each in receipts if each.seat in won), None),
    )


def _win(receipt: Receipt, events: Sequence[Event], speaker: Speaker) -> Win | None:
    if receipt.net <= 0:
        return None
    antes = sum(paid.count for paid in events if isinstance(paid, Coins) and paid.why == Why.ANTE)
    said = speaker.say(words.WINS_COINS, receipt.seat, coins=speaker.coins(receipt.net))
    fuss = min(1, receipt.net / max(1, antes) / _GREATEST_WIN)
    return Win((receipt.seat,), receipt.net, fuss, said)


def _receipt(seat: Seat, events: Sequence[Event], speaker: Speaker) -> Receipt:
    lines: Counter[str] = Counter()
    for paid in events:
        if isinstance(paid, Coins) and paid.count and seat in (paid.source, paid.target):
            gained = paid.target == seat
            lines[_what_for(paid, gained, speaker)] += paid.count if gained else -paid.count
    return Receipt(seat, tuple(lines.items()), lines.total())


def _what_for(paid: Coins, gained: bool, speaker: Speaker) -> str:
    match paid.why:
        case Why.ANTE:
            return words.RECEIPT_ANTE
        case Why.SALE:
            return words.RECEIPT_SOLD if gained else words.RECEIPT_BOUGHT
        case Why.CARDS_LEFT if gained:
            return words.RECEIPT_THEIRS
        case Why.CARDS_LEFT if paid.count == 1:
            return words.RECEIPT_ONE_LEFT
        case Why.CARDS_LEFT:
            return words.RECEIPT_LEFT.format(number=speaker.number(paid.count))
        case Why.PRIZE:
            return words.RECEIPT_PRIZE
        case Why.BET:
            return words.RECEIPT_BETS
        case Why.FINE:
            return words.RECEIPT_FINES
        case Why.PAY_CARD | Why.HELD | Why.COMPLETED | Why.POKER | Why.OUT_TRAY | Why.DEALER_TRAY:
            return speaker.listed([on_a_receipt(str(paid.source))])
    return words.RECEIPT_RULING


def _heartbreak(deal: Deal, events: Sequence[Event], speaker: Speaker) -> str:
    """The most that anyone was left holding, or else what lay buried."""
    coins, left = Counter(deal.coins), dict[Place, tuple[Card, ...]]()
    for event in events:
        if isinstance(event, Cards) and event.why == Why.SHOWN:
            left[event.source] = event.cards
        elif isinstance(event, Coins) and not left:
            coins.update({event.source: -event.count, event.target: event.count})

    if not left:  # The cards were real ones.
        return ""

    def missed(trays: dict[str, tuple[Card, ...]]) -> tuple[int, list[Card]]:
        cards = {card for tray, cards in trays.items() if coins[tray] for card in cards}
        return sum(coins[tray] for tray in trays), by_suit(cards)

    stuck = {seat: missed(still_to_win(deal, events, seat, left[seat])) for seat in deal.seats}
    seat = max(stuck, key=lambda seat: stuck[seat][0])
    count, cards = stuck[seat]
    if count:
        # The same cards may have taken another tray by being held, which their receipt shows.
        held = [e for e in events if isinstance(e, Coins) and e.why == Why.HELD and e.count]
        took = [on_a_receipt(str(e.source)) for e in held if {*e.cards} & {*cards}]
        phrase, trays = words.HALF_A_HEARTBREAK if took else words.HEARTBREAK, speaker.listed(took)
        return speaker.say(phrase, seat, cards=speaker.cards(cards), count=count, trays=trays)
    count, cards = missed(board_of(deal).claims(left[BURIED]))
    return words.BURIED_HEARTBREAK.format(cards=speaker.cards(cards), count=count) if count else ""
