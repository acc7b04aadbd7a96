"""Tripoley, by house rules: nine trays, an extra hand for sale, and runs."""

import sys
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import cycle

from familytable.engine.cards import ACE, CLUBS, PACK, SUITS, Card, by_suit, read_cards
from familytable.engine.events import (
    DECK,
    Call,
    Cards,
    Coins,
    Event,
    Move,
    Place,
    Request,
    Seat,
    only,
)
from familytable.engine.game import Game, HouseRule, Script
from familytable.engine.table import Deal, Table
from familytable.games.tripoley import payments
from familytable.games.tripoley.codes import Ask, Why

POT, KITTY, QUEEN_KING, SEQUENCE = "pot", "kitty", "queen-king", "8-9-10"
HEART_TRAYS = dict(
    zip(read_cards("10H JH QH KH AH"), ("ten", "jack", "queen", "king", "ace"), strict=True)
)
COMBINATIONS = {
    QUEEN_KING: [read_cards("QH KH")],
    SEQUENCE: [read_cards(f"8{suit} 9{suit} 10{suit}") for suit in SUITS],
}
TRAYS = (POT, KITTY, *HEART_TRAYS.values(), *COMBINATIONS)
EXTRA, BURIED, PLAYED = "extra", "buried", "played"  # Where cards lie, apart from in hands.
KEEP, SWAP, WITHHOLD, PASS = Move("keep"), Move("swap"), Move("withhold"), Move("pass")


OPENINGS = (Why.OPEN, Why.OPEN_DIAMOND)


def play(table: Table, deal: Deal) -> Script[list[Seat]]:
    yield from payments.antes(deal)
    board = dict(table.coins)

    yield Call(Why.DEAL, deal.dealer)
    deck, hands = tuple(table.cards[DECK]), list[Place]([*deal.seats, EXTRA])
    for turn, place in enumerate(hands):
        yield Cards(deck[turn :: len(hands)], DECK, place, Why.DEALT)

    taker, price = yield from _extra_hand(table, deal)
    buried = tuple(by_suit(table.cards[BURIED]))
    missed = worth(buried, board)
    gained = 0 if taker is None else worth(table.cards[taker], board) - missed - price

    if deal.rules["combinations"] == "held":
        for tray in COMBINATIONS:
            holders = {seat: claims(table.cards[seat]).get(tray, ()) for seat in deal.seats}
            yield from payments.tray_won(table, deal, tray, {s: c for s, c in holders.items() if c})

    winner = yield from _runs(table, deal)

    for place in list[Place]([*deal.seats, BURIED]):
        yield Cards(tuple(table.cards[place]), place, place, Why.SHOWN, face_up=True)
    left = {seat: len(table.cards[seat]) for seat in deal.seats}
    yield from payments.settle(table, deal, winner, left)
    yield Call(Why.MISSED if missed else Why.MISSED_NOTHING, cards=buried, count=missed)
    if taker is not None:
        yield Call(Why.TRADE, taker, count=gained, word="bought" if price else "swapped")
    return [] if winner is None else [winner]


def claims(cards: Collection[Card]) -> dict[str, tuple[Card, ...]]:
    """The trays that these cards can win, each with the cards that win it."""
    held = set(cards)
    trays: dict[str, tuple[Card, ...]] = {
        tray: (card,) for card, tray in HEART_TRAYS.items() if card in held
    }
    for tray, sets in COMBINATIONS.items():
        if whole := [cards for cards in sets if held.issuperset(cards)]:
            trays[tray] = whole[0]
    return trays


def worth(cards: Collection[Card], coins: Mapping[Place, int]) -> int:
    """The coins in the trays that these cards can win."""
    return sum(coins[tray] for tray in claims(cards))


def still_to_win(
    deal: Deal, events: Sequence[Event], seat: Seat, cards: Collection[Card]
) -> dict[str, tuple[Card, ...]]:
    """The trays that a seat's cards can yet win in this hand, each with those of its cards."""
    played: dict[Place, list[Card]] = {each: [] for each in deal.seats}
    for event in events:
        if isinstance(event, Cards) and event.why == Why.PLAY:
            played[event.source] += event.cards
    if deal.rules["combinations"] == "played":
        closed = {tray for theirs in played.values() for tray in claims(theirs)}
    elif any(event.why in OPENINGS for event in events):
        closed = set(COMBINATIONS)  # They have been shown, and any odd coin stays.
    else:
        closed = set()
    return {
        tray: left
        for tray, needed in claims([*cards, *played[seat]]).items()
        if tray not in closed and (left := tuple(card for card in needed if card in cards))
    }


def leads(cards: Collection[Card], color: str, rule: int | str) -> list[Card]:
    """The cards that a hand may lead in a color."""
    suits = ([card for card in cards if card.suit == suit] for suit in SUITS)
    lowest = sorted(min(suit) for suit in suits if suit and suit[0].color == color)
    return [card for card in lowest if rule == "choose-suit" or card.rank == lowest[0].rank]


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
    if (yield Request(dealer, Ask.KEEP, (KEEP, SWAP))) == SWAP:
        yield Call(Why.SWAP, dealer)
        yield from _exchange(table, dealer)
        yield only(dealer, Ask.BEGIN)
        return dealer, 0

    yield Call(Why.KEEP, dealer)
    lowest: int | None = 1
    if deal.rules["sale"] == "dealer-decides":
        lowest = (yield Request(dealer, Ask.ASK, (WITHHOLD,), range(1, 1000))).amount
        yield Call(Why.ASK, dealer, count=lowest) if lowest else Call(Why.WITHHOLD, dealer)
    buyer, price = (yield from _auction(table, deal, lowest)) if lowest else (None, 0)

    yield only(dealer, Ask.BEGIN)  # Nothing has moved yet, so the last bid can be taken back.
    if buyer is None:
        yield Cards(tuple(table.cards[EXTRA]), EXTRA, BURIED, Why.UNSOLD)
    else:
        yield payments.sale(deal, buyer, price)
        yield from _exchange(table, buyer)
    return buyer, price


def _auction(table: Table, deal: Deal, lowest: int) -> Script[tuple[Seat | None, int]]:
    bidders = list(deal.seats[:-1])
    buyer, price = None, 0
    for seat in cycle(deal.seats[:-1]):
        if bidders in ([], [buyer]):
            break
        if seat not in bidders:
            continue
        if table.coins[seat] < lowest:
            yield Call(Why.PRICED_OUT, seat, count=lowest)
        elif bid := (
            yield Request(seat, Ask.BID, (PASS,), range(lowest, sys.maxsize), spends=True)
        ).amount:
            yield Call(Why.BID, seat, count=bid)
            buyer, price, lowest = seat, bid, bid + 1
            continue
        else:
            yield Call(Why.PASS, seat)
        bidders.remove(seat)
    yield Call(Why.NO_SALE) if buyer is None else Call(Why.SOLD, buyer, count=price)
    return buyer, price


def _exchange(table: Table, seat: Seat) -> Iterator[Cards]:
    yield Cards(tuple(table.cards[seat]), seat, BURIED, Why.GIVEN_UP)
    yield Cards(tuple(table.cards[EXTRA]), EXTRA, seat, Why.TAKEN)


def _runs(table: Table, deal: Deal) -> Script[Seat | None]:
    """From the opening until somebody goes out, or nobody can lead."""
    holder = {card: seat for seat in deal.seats for card in table.cards[seat]}
    played: dict[Seat, list[Card]] = {seat: [] for seat in deal.seats}
    card = min(holder, key=lambda card: (card.suit, card.rank))  # Clubs sort first, then diamonds.
    yield Call(Why.OPEN if card.suit == CLUBS else Why.OPEN_DIAMOND, holder[card], (card,))
    while True:
        seat = holder[card]
        yield only(seat, Ask.PLAY, card)
        yield Cards((card,), seat, PLAYED, Why.PLAY, face_up=True)
        del holder[card]
        played[seat].append(card)
        yield from _take_trays(table, deal, seat, played)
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
        lead = yield from _lead(table, deal, seat, "black" if card.color == "red" else "red")
        if lead is None:
            return None
        card = lead


def _take_trays(
    table: Table, deal: Deal, seat: Seat, played: Mapping[Seat, list[Card]]
) -> Iterator[Coins]:
    *earlier, card = played[seat]
    if card in HEART_TRAYS:
        yield from payments.tray_won(table, deal, HEART_TRAYS[card], {seat: (card,)})
    if deal.rules["combinations"] == "played":
        taken = {
            tray for s, cards in played.items() for tray in claims(earlier if s == seat else cards)
        }
        for tray, cards in claims(played[seat]).items():
            if tray in COMBINATIONS and tray not in taken:
                yield from payments.tray_won(table, deal, tray, {seat: cards})


def _lead(table: Table, deal: Deal, last: Seat, color: str) -> Script[Card | None]:
    turn = deal.seats.index(last)
    for seat in deal.seats[turn:] + deal.seats[:turn]:
        if cards := leads(table.cards[seat], color, deal.rules["lead"]):
            moves = tuple(Move("lead", card=card) for card in cards)
            card = (yield Request(seat, Ask.LEAD, moves, word=color)).card
            assert card
            yield Call(Why.LEAD, seat, word=card.suit)
            return card
        yield Call(Why.CANNOT_LEAD, seat, word=color)
    yield Call(Why.BLOCKED, word=color)
    return None


GAME = Game(
    key="tripoley",
    packs=1,
    piles={
        POT: "the pot",
        KITTY: "the kitty",
        **{tray: f"the {tray.title()} tray" for tray in TRAYS[2:]},
    },
    rules={
        "ante": HouseRule("Coins in each tray", {ante: str(ante) for ante in range(1, 6)}),
        "sale": HouseRule(
            "The extra hand",
            {"must-sell": "High bid buys it", "dealer-decides": "Dealer sets a price"},
        ),
        "lead": HouseRule(
            "After a stop",
            {"choose-suit": "Lead either suit", "lowest-of-colour": "Lead your lowest"},
        ),
        "combinations": HouseRule(
            "Queen-King and 8-9-10", {"held": "Holding them wins", "played": "Must be played"}
        ),
    },
    play=play,
    feats=(Why.TRADE,),
    prizes=TRAYS[1:],  # The winner takes the pot anyway.
)
