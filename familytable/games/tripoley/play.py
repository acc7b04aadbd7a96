"""Tripoley, on any board: trays, an extra hand for sale, perhaps the poker, and runs."""

import sys
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import cycle

from familytable.engine.cards import ACE, CLUBS, PACK, SUITS, Card, by_suit
from familytable.engine.events import Call, Cards, Coins, Event, Place, Seat
from familytable.engine.game import Script
from familytable.engine.requests import Move, Request, only
from familytable.engine.table import Deal, Rules, Table
from familytable.engine.zones import SeenBy, Shape, Zone
from familytable.games.tripoley import payments, poker_round
from familytable.games.tripoley.board import board_of
from familytable.games.tripoley.codes import Ask, Why
from familytable.games.tripoley.payments import by_holding
from familytable.kit.dealing import HELD, deal_round

EXTRA, BURIED, PLAYED = "extra", "buried", "played"  # Where cards lie, apart from in hands.
ZONES = (
    HELD,
    Zone(EXTRA, SeenBy.NOBODY, Shape.STACK),
    Zone(BURIED, SeenBy.NOBODY, Shape.STACK),
    Zone(PLAYED, SeenBy.ALL, Shape.ROW),
)
KEEP, SWAP, WITHHOLD, PASS = Move("keep"), Move("swap"), Move("withhold"), Move("pass")
SELL = Move("sell")
MOST_ASKED = 999
HAGGLING = "haggling"  # The word of a request that comes after the auction.
OPENINGS = (Why.OPEN, Why.OPEN_DIAMOND)
ANY_SUIT = ""
# What a lead must be: of a color, of any suit but this one, or of any suit at all.
LEADABLE = {
    "black": ("C", "S"),
    "red": ("D", "H"),
    **{suit: tuple(other for other in SUITS if other != suit) for suit in SUITS},
    ANY_SUIT: tuple(SUITS),
}


def play(table: Table, deal: Deal) -> Script[list[Seat]]:
    board, leftovers = board_of(deal), deal.rules["poker"] == "leftovers"
    yield from payments.antes(deal)
    filled = dict(table.coins)

    yield Call(Why.DEAL, deal.dealer)
    yield from deal_round(table, [*deal.seats, EXTRA])

    taker, price = yield from _extra_hand(table, deal)
    buried = tuple(by_suit(table.cards[BURIED]))
    missed = board.worth(buried, filled)
    gained = 0 if taker is None else board.worth(table.cards[taker], filled) - missed - price

    for tray in board.card_trays:
        if by_holding(tray, deal.rules):
            holders = {s: cards for s in deal.seats if (cards := tray.won_by(table.cards[s]))}
            yield from payments.tray_won(table, deal, tray.name, holders)

    best: list[Seat] = []
    if board.poker and not leftovers:
        best = yield from poker_round.before_the_runs(table, deal, board.poker)

    winner = yield from _runs(table, deal, opener(deal, best))

    for place in list[Place]([*deal.seats, BURIED]):
        yield Cards(tuple(table.cards[place]), place, place, Why.SHOWN, face_up=True)
    if board.poker and leftovers:
        yield from poker_round.showdown(table, deal, board.poker, deal.seats)
    yield from payments.settle(table, deal, winner, {s: len(table.cards[s]) for s in deal.seats})
    yield Call(Why.MISSED if missed else Why.MISSED_NOTHING, cards=buried, count=missed)
    if taker is not None:
        yield Call(Why.TRADE, taker, count=gained, word="bought" if price else "swapped")
    return [] if winner is None else [winner]


def opener(deal: Deal, poker_winners: Sequence[Seat]) -> Seat | None:
    """Who leads first. With nobody, the lowest club opens."""
    match deal.rules["opener"]:
        case "lowest-club":
            return None
        case "dealer":
            return deal.dealer
        case "poker-winner" if poker_winners:
            return poker_winners[0]
    return deal.seats[0]


def wanted_after(suit: str, rules: Rules) -> str:
    """What the lead must be after a stop in this suit, as a key of LEADABLE."""
    if rules["change"] == "colour":
        return "red" if suit in LEADABLE["black"] else "black"
    return suit if rules["change"] == "suit" else ANY_SUIT


def leads(cards: Collection[Card], wanted: str, rule: int | str) -> list[Card]:
    """The cards that a hand may lead."""
    suits = ([card for card in cards if card.suit == suit] for suit in LEADABLE[wanted])
    lowest = sorted(min(suit) for suit in suits if suit)
    return [card for card in lowest if rule == "choose-suit" or card.rank == lowest[0].rank]


def _rule_for(wanted: str, rule: int | str) -> str:
    """What `leads` allows, in words."""
    suit = f"{wanted} suit" if wanted in ("black", "red") else "suit"
    but = f" other than {SUITS[wanted].lower()}" if wanted in SUITS else ""
    if rule == "choose-suit":
        return f"lead your lowest card of a {suit}{but}"
    return f"lead your very lowest card of any {suit}{but}"


def still_to_win(
    deal: Deal, events: Sequence[Event], seat: Seat, cards: Collection[Card]
) -> dict[str, tuple[Card, ...]]:
    """The trays that a seat's cards can yet win in this hand, each with those of its cards."""
    board, played = board_of(deal), dict[Place, list[Card]]({each: [] for each in deal.seats})
    closed: set[Place] = set()
    for event in events:
        if isinstance(event, Cards) and event.why == Why.PLAY:
            played[event.source] += event.cards
        elif isinstance(event, Coins) and event.why == Why.HELD:
            closed.add(event.source)  # Any odd coin stays.
        elif event.why in (*OPENINGS, Why.LEADS_FIRST):
            closed.update(tray.name for tray in board.card_trays if by_holding(tray, deal.rules))
    return {
        tray: left
        for tray, needed in board.claims([*cards, *played[seat]]).items()
        if tray not in closed and not any(map(board.trays[tray].won_by, played.values()))
        if (left := tuple(card for card in needed if card in cards))
    }


def known_buried(events: Iterable[Event]) -> list[Card]:
    """The cards that the play has shown everyone to be buried."""
    known: set[Card] = set()
    for event in events:
        if event.why == Why.STOP_BURIED:
            known.update(event.cards)
        elif event.why in OPENINGS:
            known.update(PACK[: PACK.index(event.cards[0])])
    return by_suit(known)


def _extra_hand(table: Table, deal: Deal) -> Script[tuple[Seat | None, int]]:
    """Keep or swap, then the sale. Returns who took the extra hand, and for how much."""
    dealer = deal.dealer
    if deal.rules["extra"] == "dead":
        yield Cards(tuple(table.cards[EXTRA]), EXTRA, BURIED, Why.DEAD)
        yield only(dealer, Ask.BEGIN)
        return None, 0

    barred = _barred(table, deal, dealer)
    if (yield Request(dealer, Ask.KEEP, (KEEP, SWAP), barred=barred, open=True)) == SWAP:
        yield Call(Why.SWAP, dealer)
        yield from _exchange(table, dealer)
        yield only(dealer, Ask.BEGIN)
        return dealer, 0

    yield Call(Why.KEEP, dealer)
    lowest: int | None = 1
    if deal.rules["sale"] == "dealer-decides":
        prices = range(1, MOST_ASKED + 1)
        lowest = (yield Request(dealer, Ask.ASK, (WITHHOLD,), prices, open=True)).amount
        yield Call(Why.ASK, dealer, count=lowest) if lowest else Call(Why.WITHHOLD, dealer)
    buyer, price = (yield from _auction(table, deal, lowest)) if lowest else (None, 0)
    if buyer is not None and deal.rules["sale"] == "haggle":
        buyer, price = yield from _haggle(table, dealer, buyer, price)
    if buyer is not None:
        yield Call(Why.SOLD, buyer, count=price)

    yield only(dealer, Ask.BEGIN)  # Nothing has moved yet, so the last bid can be taken back.
    if buyer is None:
        yield Cards(tuple(table.cards[EXTRA]), EXTRA, BURIED, Why.UNSOLD)
    else:
        yield payments.sale(deal, buyer, price)
        yield from _exchange(table, buyer)
    return buyer, price


def _barred(table: Table, deal: Deal, seat: Seat) -> bool:
    holds_one = not board_of(deal).pay_cards.isdisjoint(table.cards[seat])
    return holds_one and deal.rules["extra"] == "no-pay-card"


def _auction(table: Table, deal: Deal, lowest: int) -> Script[tuple[Seat | None, int]]:
    bidders = list(deal.seats[:-1])
    buyer, price = None, 0
    for seat in cycle(deal.seats[:-1]):
        if bidders in ([], [buyer]):
            break
        if seat not in bidders:
            continue
        bids, barred = range(lowest, sys.maxsize), _barred(table, deal, seat)
        bidding = Request(seat, Ask.BID, (PASS,), bids, spends=True, barred=barred, open=True)
        if table.coins[seat] < lowest:
            yield Call(Why.PRICED_OUT, seat, count=lowest)
        elif bid := (yield bidding).amount:
            yield Call(Why.BID, seat, count=bid)
            buyer, price, lowest = seat, bid, bid + 1
            continue
        else:
            yield Call(Why.PASS, seat)
        bidders.remove(seat)
    if buyer is None:
        yield Call(Why.NO_SALE)
    return buyer, price


def _haggle(table: Table, dealer: Seat, bidder: Seat, bid: int) -> Script[tuple[Seat | None, int]]:
    """The high bid is only an offer. The dealer may ask for more, once."""
    yield Call(Why.OFFER, bidder, count=bid)
    more = range(bid + 1, min(table.coins[bidder], MOST_ASKED) + 1)
    kind = Ask.ASK if more else Ask.SELL
    move = yield Request(dealer, kind, (SELL, WITHHOLD), more, word=HAGGLING, open=True)
    if price := move.amount:
        yield Call(Why.WANTS, dealer, count=price)
        just = range(price, price + 1)
        meeting = Request(bidder, Ask.BID, (PASS,), just, spends=True, word=HAGGLING, open=True)
        if (yield meeting) != PASS:
            return bidder, price
        yield Call(Why.PASS, bidder)
        move = yield Request(dealer, Ask.SELL, (SELL, WITHHOLD), word=HAGGLING, open=True)
    if move == SELL:
        return bidder, bid
    yield Call(Why.WITHHOLD, dealer)
    return None, 0


def _exchange(table: Table, seat: Seat) -> Iterator[Cards]:
    yield Cards(tuple(table.cards[seat]), seat, BURIED, Why.GIVEN_UP)
    yield Cards(tuple(table.cards[EXTRA]), EXTRA, seat, Why.TAKEN)


def _runs(table: Table, deal: Deal, first: Seat | None) -> Script[Seat | None]:
    """From the opening until somebody goes out, or nobody can lead."""
    holder = {card: seat for seat in deal.seats for card in table.cards[seat]}
    played: dict[Seat, list[Card]] = {seat: [] for seat in deal.seats}
    card: Card | None
    if first is None:
        card = min(holder, key=lambda card: (card.suit, card.rank))  # Clubs, then diamonds.
        yield Call(Why.OPEN if card.suit == CLUBS else Why.OPEN_DIAMOND, holder[card], (card,))
    else:
        yield Call(Why.LEADS_FIRST, first)
        card = yield from _lead(table, deal, first, ANY_SUIT)
    while card:
        seat = holder[card]
        yield only(seat, Ask.PLAY, card)
        yield Cards((card,), seat, PLAYED, Why.PLAY)
        del holder[card]
        yield from _take_trays(table, deal, seat, card, played)
        played[seat].append(card)
        if not table.cards[seat]:
            yield Call(Why.OUT, seat)
            return seat
        if (higher := Card(card.rank + 1, card.suit)) in holder:
            card = higher
            continue
        if card.rank == ACE:
            yield Call(Why.STOP_ACE, cards=(card,))
        else:
            why = Why.STOP_PLAYED if higher in table.cards[PLAYED] else Why.STOP_BURIED
            yield Call(why, cards=(higher,))
        card = yield from _lead(table, deal, seat, wanted_after(card.suit, deal.rules))
    return None


def _take_trays(
    table: Table, deal: Deal, seat: Seat, card: Card, earlier: Mapping[Seat, list[Card]]
) -> Iterator[Coins]:
    """A tray goes to the first to have played all its cards."""
    for tray in board_of(deal).trays_with.get(card, ()):
        if by_holding(tray, deal.rules) or any(map(tray.won_by, earlier.values())):
            continue
        if cards := tray.won_by([*earlier[seat], card]):
            yield from payments.tray_won(table, deal, tray.name, {seat: cards})


def _lead(table: Table, deal: Deal, last: Seat, wanted: str) -> Script[Card | None]:
    turn, out, fine = deal.seats.index(last), board_of(deal).out, int(deal.rules["fine"])
    for seat in deal.seats[turn:] + deal.seats[:turn]:
        if cards := leads(table.cards[seat], wanted, deal.rules["lead"]):
            moves = tuple(Move("lead", cards=(card,)) for card in cards)
            must = _rule_for(wanted, deal.rules["lead"])
            card = (yield Request(seat, Ask.LEAD, moves, word=wanted, open=True, must=must)).card
            assert card
            yield Call(Why.LEAD, seat, word=card.suit)
            return card
        yield Call(Why.CANNOT_LEAD, seat, word=wanted)
        if out and fine:
            yield payments.paid_in(deal, seat, out, fine)
    yield Call(Why.BLOCKED, word=wanted)
    return None
