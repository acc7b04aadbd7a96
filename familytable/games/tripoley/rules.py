"""Tripoley, by house rules: nine trays, an extra hand for sale, and runs."""

import sys
from collections.abc import Collection, Iterable, Iterator, Mapping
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
from familytable.engine.game import Game, HouseRule, Script, share
from familytable.engine.table import Deal, Table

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


def play(table: Table, deal: Deal) -> Script[list[Seat]]:
    for seat in deal.seats:
        for tray in TRAYS:
            yield Coins(seat, tray, int(deal.rules["ante"]), "ante")
    board = dict(table.coins)

    yield Call("deal", deal.dealer)
    deck, hands = tuple(table.cards[DECK]), list[Place]([*deal.seats, EXTRA])
    for turn, place in enumerate(hands):
        yield Cards(deck[turn :: len(hands)], DECK, place, "dealt")

    taker, price = yield from _extra_hand(table, deal)
    buried = tuple(by_suit(table.cards[BURIED]))
    missed = worth(buried, board)
    gained = 0 if taker is None else worth(table.cards[taker], board) - missed - price

    if deal.rules["combinations"] == "held":
        for tray in COMBINATIONS:
            holders = {seat: claims(table.cards[seat]).get(tray, ()) for seat in deal.seats}
            yield from share(table, tray, {s: c for s, c in holders.items() if c}, "held")

    winner = yield from _runs(table, deal)

    for place in list[Place]([*deal.seats, BURIED]):
        yield Cards(tuple(table.cards[place]), place, place, "shown", face_up=True)
    yield from _settle(table, deal, winner)
    yield Call("missed" if missed else "missed-nothing", cards=buried, count=missed)
    if taker is not None:
        yield Call("trade", taker, count=gained, word="bought" if price else "swapped")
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


def leads(cards: Collection[Card], color: str, rule: int | str) -> list[Card]:
    """The cards that a hand may lead in a color."""
    suits = ([card for card in cards if card.suit == suit] for suit in SUITS)
    lowest = sorted(min(suit) for suit in suits if suit and suit[0].color == color)
    return [card for card in lowest if rule == "choose-suit" or card.rank == lowest[0].rank]


def known_buried(events: Iterable[Event]) -> list[Card]:
    """The cards that the play has shown everyone to be buried."""
    known: set[Card] = set()
    for event in events:
        if event.why == "stop-buried":
            known.update(event.cards)
        elif event.why in ("open", "open-diamond"):
            known.update(PACK[: PACK.index(event.cards[0])])
    return by_suit(known)


def _extra_hand(table: Table, deal: Deal) -> Script[tuple[Seat | None, int]]:
    """Keep or swap, then the sale. Returns who took the extra hand, and for how much."""
    dealer = deal.dealer
    if (yield Request(dealer, "keep", (KEEP, SWAP))) == SWAP:
        yield Call("swap", dealer)
        yield from _exchange(table, dealer)
        yield only(dealer, "begin")
        return dealer, 0

    yield Call("keep", dealer)
    lowest: int | None = 1
    if deal.rules["sale"] == "dealer-decides":
        lowest = (yield Request(dealer, "ask", (WITHHOLD,), range(1, 1000))).amount
        yield Call("ask", dealer, count=lowest) if lowest else Call("withhold", dealer)
    buyer, price = (yield from _auction(table, deal, lowest)) if lowest else (None, 0)

    yield only(dealer, "begin")  # Nothing has moved yet, so the last bid can be taken back.
    if buyer is None:
        yield Cards(tuple(table.cards[EXTRA]), EXTRA, BURIED, "unsold")
    else:
        yield Coins(buyer, dealer, price, "sale")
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
            yield Call("priced-out", seat, count=lowest)
        elif bid := (
            yield Request(seat, "bid", (PASS,), range(lowest, sys.maxsize), spends=True)
        ).amount:
            yield Call("bid", seat, count=bid)
            buyer, price, lowest = seat, bid, bid + 1
            continue
        else:
            yield Call("pass", seat)
        bidders.remove(seat)
    yield Call("no-sale") if buyer is None else Call("sold", buyer, count=price)
    return buyer, price


def _exchange(table: Table, seat: Seat) -> Iterator[Cards]:
    yield Cards(tuple(table.cards[seat]), seat, BURIED, "given-up")
    yield Cards(tuple(table.cards[EXTRA]), EXTRA, seat, "taken")


def _runs(table: Table, deal: Deal) -> Script[Seat | None]:
    """From the opening until somebody goes out, or nobody can lead."""
    holder = {card: seat for seat in deal.seats for card in table.cards[seat]}
    played: dict[Seat, list[Card]] = {seat: [] for seat in deal.seats}
    card = min(holder, key=lambda card: (card.suit, card.rank))  # Clubs sort first, then diamonds.
    yield Call("open" if card.suit == CLUBS else "open-diamond", holder[card], (card,))
    while True:
        seat = holder[card]
        yield only(seat, "play", card)
        yield Cards((card,), seat, PLAYED, "play", face_up=True)
        del holder[card]
        played[seat].append(card)
        yield from _take_trays(table, deal, seat, played)
        if not table.cards[seat]:
            yield Call("out", seat)
            return seat
        if (higher := Card(card.rank + 1, card.suit)) in holder:
            card = higher
            continue
        if card.rank == ACE:
            yield Call("stop-ace", cards=(card,))
        else:
            why = "stop-played" if higher in table.cards[PLAYED] else "stop-buried"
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
        yield from share(table, HEART_TRAYS[card], {seat: (card,)}, "heart")
    if deal.rules["combinations"] == "played":
        taken = {
            tray for s, cards in played.items() for tray in claims(earlier if s == seat else cards)
        }
        for tray, cards in claims(played[seat]).items():
            if tray in COMBINATIONS and tray not in taken:
                yield from share(table, tray, {seat: cards}, "completed")


def _lead(table: Table, deal: Deal, last: Seat, color: str) -> Script[Card | None]:
    turn = deal.seats.index(last)
    for seat in deal.seats[turn:] + deal.seats[:turn]:
        if cards := leads(table.cards[seat], color, deal.rules["lead"]):
            moves = tuple(Move("lead", card=card) for card in cards)
            card = (yield Request(seat, "lead", moves, word=color)).card
            assert card
            yield Call("lead", seat, word=SUITS[card.suit].lower())
            return card
        yield Call("cannot-lead", seat, word=color)
    yield Call("blocked", word=color)
    return None


def _settle(table: Table, deal: Deal, winner: Seat | None) -> Iterator[Coins]:
    if winner is not None:
        yield from share(table, POT, {winner: ()}, "pot")
        if winner == deal.dealer:
            yield from share(table, KITTY, {winner: ()}, "kitty")
        for tray in deal.prize:
            yield from share(table, tray, {winner: ()}, "prize")
    for seat in deal.seats:
        if left := len(table.cards[seat]):
            yield Coins(seat, POT if winner is None else winner, left, "cards-left")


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
    phrases={
        "ante": "{who} [puts|each put] {coins} in every tray.",
        "deal": "{who} deals, with one extra hand.",
        "keep": "{who} keeps the hand dealt.",
        "swap": "{who} swaps for the extra hand.",
        "ask": "{who} asks at least {coins} for the extra hand.",
        "withhold": "{who} will not sell the extra hand.",
        "bid": "{who} bids {coins}.",
        "pass": "{who} [passes|pass].",
        "priced-out": "{who} cannot afford {coins} and [drops|drop] out.",
        "no-sale": "Nobody wants the extra hand.",
        "sold": "The extra hand goes to {who} for {coins}.",
        "sale": "{who} pays {whom} {coins} for the extra hand.",
        "held": "{who} shows the {cards} and takes {coins}.",
        "completed": "{who} has played the {cards} and takes {coins}.",
        "open": "{who} holds the lowest club and opens.",
        "open-diamond": "Every club is buried, so {who} opens with the lowest diamond.",
        "play": "{who} plays the {cards}.",
        "heart": "{who} takes {coins} for the {cards}.",
        "stop-ace": "An Ace ends the run.",
        "stop-buried": "The {cards} is buried.",
        "stop-played": "The {cards} has been played.",
        "cannot-lead": "{who} [has|have] nothing {word} to lead.",
        "lead": "{who} leads {word}.",
        "out": "{who} is out and wins the hand!",
        "blocked": "Nobody has a {word} card: the hand is blocked, and cards left pay the pot.",
        "pot": "{who} takes the pot: {coins}.",
        "kitty": "{who} dealt, and so takes the kitty too: {coins}.",
        "prize": "{who} takes {pile} as the prize: {coins}.",
        "cards-left": "{who} [pays|each pay] {whom} {coins} for cards left.",
        "missed": "The buried hand had the cards to collect {coins}.",
        "missed-nothing": "The buried hand would have collected nothing.",
    },
    feats=("trade",),
    prizes=TRAYS[1:],  # The winner takes the pot anyway.
)
