"""Crazy Eights: match the pile's suit or rank, or play an Eight and name the suit."""

from collections.abc import Iterable, Iterator

from familytable.engine.cards import ACE, QUEEN, SUITS, Card, ace_low
from familytable.engine.events import DECK, Call, Cards, Event, Points, Seat
from familytable.engine.game import Game, HouseRule, Script, for_points
from familytable.engine.honors import Honor, so_many
from familytable.engine.requests import Move, Request
from familytable.engine.scoring import Scoring
from familytable.engine.table import Deal, Table
from familytable.engine.zones import SeenBy, Shape, Zone
from familytable.games.crazy_eights import INFO
from familytable.kit.dealing import HELD, STOCK, deal_round, show_hands

PILE = Zone("pile", SeenBy.ALL, Shape.PILE, title="The pile")
EIGHT, PLAY, DRAW, PASS = 8, "play", Move("draw"), Move("pass")


def cards_each(deal: Deal) -> int:
    return 7 if len(deal.seats) == 2 else 5


def worth(cards: Iterable[Card]) -> int:
    return sum(50 if card.rank == EIGHT else min(ace_low(card), 10) for card in cards)


def fits(card: Card, wanted: Card) -> bool:
    return card.rank in (EIGHT, wanted.rank) or card.suit == wanted.suit


def play(table: Table, deal: Deal) -> Script[None]:
    yield Call("deal", deal.dealer)
    yield from deal_round(table, deal.seats, cards_each(deal))
    yield from (hand := _Hand(table, deal)).start_the_pile()

    seat, way = deal.seats[0], 1
    while not hand.blocked:
        card = yield from hand.turn(seat)
        if not table.cards[seat]:
            yield Call("out", seat)
            yield from show_hands(table, deal.seats)
            yield Points(seat, sum(worth(table.cards[each]) for each in deal.seats))
            return
        if card and len(table.cards[seat]) == 1:
            yield Call("last-card", seat)
        special = card.rank if card and deal.rules["specials"] == "on" else 0
        if special == ACE:
            way = -way
            yield Call("reverse", seat)
        elif special in (QUEEN, 2):
            seat = deal.after(seat, way)
            yield Call("skip" if special == QUEEN else "draw-two", seat)
            yield from hand.draw(seat, 2 * (special == 2))
        seat = deal.after(seat, way)
    yield Call("blocked")
    yield from show_hands(table, deal.seats)


class _Hand:
    def __init__(self, table: Table, deal: Deal) -> None:
        self._cards, self._deal = table.cards, deal
        self._stock, self._pile = table.cards[DECK], table.cards[PILE.name]
        self._turned_over = False

    def start_the_pile(self) -> Iterator[Event]:
        while True:
            self._wanted = card = self._stock[0]
            yield Cards((card,), DECK, PILE.name, "turned")
            if card.rank != EIGHT:
                return
            yield Call("buried", cards=(card,))
            yield Cards((card,), PILE.name, DECK, "put-under")

    @property
    def blocked(self) -> bool:
        return not (self._can_draw or any(map(self._plays, self._deal.seats)))

    @property
    def _can_draw(self) -> bool:
        return bool(self._stock) or not self._turned_over

    def turn(self, seat: Seat) -> Script[Card | None]:
        """Returns the card that was played. Nobody can tell from the wait that there is none."""
        if not self._plays(seat):
            yield Request(seat, PLAY, (DRAW if self._can_draw else PASS,), must=self._must)
            most = 1 if self._deal.rules["draw"] == "one" else 52
            yield from self.draw(seat, most, until_it_fits=True)
        if not self._plays(seat):
            yield Call(PASS.verb, seat)
            return None
        move = yield Request(seat, PLAY, self._plays(seat), must=self._must)
        [card] = move.cards
        self._wanted = Card(card.rank, move.suit or card.suit)
        yield Cards((card,), seat, PILE.name, PLAY)
        if move.suit:
            yield Call("names", seat, word=move.suit)
        return card

    def draw(self, seat: Seat, most: int, until_it_fits: bool = False) -> Iterator[Event]:
        count = 0
        while count < most and self._can_draw and not (until_it_fits and self._plays(seat)):
            if self._stock:
                count += 1
                yield Cards((self._stock[0],), DECK, seat, "drawn")
                continue
            self._turned_over = True
            if under := tuple(self._pile[:-1]):
                yield Cards(under, PILE.name, DECK, "turned-over")
        if count:
            yield Call("draws" if count > 1 else "draws-one", seat, count=count)

    def _plays(self, seat: Seat) -> tuple[Move, ...]:
        """The Eights come last."""
        fitting = sorted(card for card in self._cards[seat] if fits(card, self._wanted))
        plain = [Move(PLAY, cards=(card,)) for card in fitting if card.rank != EIGHT]
        eights = (card for card in fitting if card.rank == EIGHT)
        return (*plain, *(Move(PLAY, cards=(card,), suit=s) for card in eights for s in SUITS))

    @property
    def _must(self) -> str:
        rank, suit = self._wanted.name.split(" of ")
        same = "" if self._wanted.rank == EIGHT else f", another {rank}"
        return f"play a {suit[:-1].lower()}{same} or an Eight"


GAME = for_points(
    Game(
        key="crazy-eights",
        info=INFO,
        zones=(HELD, STOCK, PILE),
        rules={
            "target": HouseRule("A game ends at", {100: "100", 200: "200", 1: "One hand"}),
            "draw": HouseRule("With no play, draw", {"until": "Until one fits", "one": "One card"}),
            "specials": HouseRule(
                "Queens, Aces and Twos", {"off": "Are plain", "on": "Skip, reverse, draw two"}
            ),
        },
        play=play,
        honors=(
            Honor("Biggest catch", "went out for {}", so_many("point"), lambda hand: hand.scored),
        ),
        winner="Went out",
    ),
    Scoring(),
)
