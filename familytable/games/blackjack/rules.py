"""Blackjack, with the dealer as the bank. A bet stays in its stack until it is won or lost."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from familytable.engine.cards import ACE, Card, ace_low
from familytable.engine.events import DECK, Call, Cards, Coins, Event, Place, Seat
from familytable.engine.game import Game, Script, two_packs
from familytable.engine.honors import tally
from familytable.engine.requests import Move, Request, only
from familytable.engine.table import Deal, Table
from familytable.engine.zones import HAND, SeenBy, Shape, Zone
from familytable.games.blackjack import INFO
from familytable.kit.betting import LIMIT
from familytable.kit.dealing import DEALT

FIRST = Zone(HAND, SeenBy.ALL, Shape.ROW, per_seat=True)
SECOND = Zone("second", SeenBy.ALL, Shape.ROW, per_seat=True, title="Second hand")
BANK = "bank"  # The dealer's cards.
STAND, HIT, DOUBLE, SPLIT = map(Move, ("stand", "hit", "double", "split"))
Bets = dict[tuple[Seat, Zone], int]  # On the hands that are not settled yet.


def value(card: Card) -> int:
    return min(ace_low(card), 10)


def is_soft(cards: Sequence[Card]) -> bool:
    """Whether an Ace counts 11."""
    return any(card.rank == ACE for card in cards) and sum(map(value, cards)) <= 11


def total(cards: Sequence[Card]) -> int:
    return sum(map(value, cards)) + 10 * is_soft(cards)


def hand_of(request: Request) -> Place:
    """The hand that a player is asked about."""
    return (SECOND if request.word == SECOND.name else FIRST).of(request.seat)


def play(table: Table, deal: Deal) -> Script[list[Seat]]:
    dealer, players, bank = deal.dealer, deal.seats[:-1], table.cards[BANK]
    bets: Bets = {}
    gains = Counter[Seat]()

    def pay(won: Mapping[Seat, int], why: str) -> Iterator[Coins]:
        for seat, coins in won.items():
            gains.update({seat: coins, dealer: -coins})
            yield Coins(dealer, seat, coins, why) if coins > 0 else Coins(seat, dealer, -coins, why)

    for seat in players:
        amounts = range(1, int(deal.rules["limit"]) + 1)
        bets[seat, FIRST] = (yield Request(seat, "bet", amounts=amounts, open=True)).amount or 0
        yield Call("bet", seat, count=bets[seat, FIRST])
    yield only(dealer, "deal")  # Nothing is shown yet, so the last bet can be taken back.
    for lap in (1, 2):
        for place in list[Place]([*players, BANK]):
            hole = place == BANK and lap == 2
            yield Cards((table.cards[DECK][0],), DECK, place, DEALT, face_down=hole)
    yield Call("deal", dealer, (bank[0],))

    naturals = [seat for seat in players if total(table.cards[seat]) == 21]
    if value(bank[0]) in (1, 10):
        yield only(dealer, "peek")
        if total(bank) == 21:
            yield _turn_over(table)
            yield Call("bank-blackjack", dealer)
            yield from pay({s: -bets[s, FIRST] for s in players if s not in naturals}, "lost")
            return [seat for seat in deal.seats if gains[seat] > 0]
        yield Call("no-blackjack", dealer)
    for seat in naturals:
        yield Call("blackjack", seat)
        yield from pay({seat: 2 * bets.pop((seat, FIRST))}, "won")

    for seat in players:
        for zone in (FIRST, SECOND):
            if (seat, zone) in bets:
                yield from _take_cards(table, bets, seat, zone)
                if total(table.cards[zone.of(seat)]) > 21:
                    yield from pay({seat: -bets.pop((seat, zone))}, "bust")

    if bets:
        yield only(dealer, "show")
    yield _turn_over(table)
    yield Call("shows", dealer, (bank[1],), total(bank))
    while bets and total(bank) < 17:
        yield only(dealer, "draw")
        yield from _draw(table, dealer, BANK)
    yield Call("settle")
    for sign, why in ((-1, "lost"), (0, "tie"), (1, "won")):
        owed: dict[Seat, int] = {}
        for (seat, zone), bet in bets.items():
            if against(table.cards[zone.of(seat)], bank) == sign:
                owed[seat] = owed.get(seat, 0) + sign * bet
        yield from pay(owed, why) if sign else (Call(why, seat) for seat in owed)
    return [seat for seat in deal.seats if gains[seat] > 0]


def against(cards: Sequence[Card], bank: Sequence[Card]) -> int:
    """1 if a hand that has stood wins, 0 if it ties, and -1 if it loses."""
    return 1 if total(bank) > 21 else (total(cards) > total(bank)) - (total(cards) < total(bank))


def _take_cards(table: Table, bets: Bets, seat: Seat, zone: Zone) -> Script[None]:
    place = zone.of(seat)
    cards = table.cards[place]
    while True:
        if len(cards) == 1:  # It has been split.
            yield from _draw(table, seat, place)
            if cards[0].rank == ACE:
                return
        if total(cards) >= 21:
            return
        moves = [STAND, HIT, DOUBLE] if len(cards) == 2 else [STAND, HIT]
        if (
            len(cards) == 2
            and value(cards[0]) == value(cards[1])
            and not table.cards[SECOND.of(seat)]
        ):
            moves.append(SPLIT)
        move = yield Request(seat, "play", tuple(moves), word=zone.name, open=True)
        if move == STAND:
            yield Call("stand", seat, count=total(cards))
            return
        if move == SPLIT:
            bets[seat, SECOND] = bets[seat, FIRST]
            yield Call("split", seat, count=bets[seat, FIRST])
            yield Cards((cards[1],), place, SECOND.of(seat), "parted")
            continue
        if move == DOUBLE:
            bets[seat, zone] *= 2
            yield Call("double", seat, count=bets[seat, zone], word=zone.name)
        yield from _draw(table, seat, place)
        if move == DOUBLE:
            return


def _draw(table: Table, seat: Seat, place: Place) -> Iterator[Event]:
    card = table.cards[DECK][0]
    yield Cards((card,), DECK, place, "drawn")
    count = total(table.cards[place])
    yield Call("over" if count > 21 else "draws", seat, (card,), count)


def _turn_over(table: Table) -> Cards:
    return Cards((table.cards[BANK][1],), BANK, BANK, "turned", face_up=True)


GAME = Game(
    key="blackjack",
    info=INFO,
    deck=two_packs,
    zones=(FIRST, SECOND, Zone(BANK, SeenBy.ALL, Shape.ROW, title="The dealer's cards")),
    rules={"limit": replace(LIMIT, title="The highest bet")},
    play=play,
    feats=("blackjack",),
    honors=(
        tally("Blackjacks", "won with a blackjack {}", lambda hand: "blackjack" in hand.feats),
    ),
    winner="Came out ahead",
)
