"""Go Fish: ask for a rank that you hold, fish if they have none, and lay down books."""

from collections.abc import Iterator, Sequence

from familytable.engine.cards import RANKS
from familytable.engine.events import DECK, Call, Cards, Event, Points, Seat
from familytable.engine.game import Game, HouseRule, Script, for_points
from familytable.engine.honors import Honor, so_many
from familytable.engine.requests import Move, Request, only
from familytable.engine.scoring import Scoring
from familytable.engine.table import Deal, Table
from familytable.engine.zones import SeenBy, Shape, Zone
from familytable.games.go_fish import INFO
from familytable.kit.dealing import HELD, STOCK, deal_round, of_each_rank
from familytable.kit.poker import several

BOOKS = Zone("books", SeenBy.ALL, Shape.SETS, per_seat=True, title="Books")
ASK, FISH = "ask", "fish"
_MUST = "ask another player who has cards, for a rank that they hold themselves"


def cards_each(deal: Deal) -> int:
    return 7 if len(deal.seats) <= 3 else 5


def play(table: Table, deal: Deal) -> Script[None]:
    yield Call("deal", deal.dealer)
    yield from deal_round(table, deal.seats, cards_each(deal))
    yield from _lay_down(table, deal, deal.seats, "dealt-book")

    seat = deal.seats[0]
    while holding := [each for each in deal.in_turn(seat) if table.cards[each]]:
        seat, *others = holding
        ranks = sorted({card.rank for card in table.cards[seat]})
        asks = (Move(ASK, rank=rank, seat=other) for rank in ranks for other in others)
        move = yield Request(seat, ASK, tuple(asks), must=_MUST)
        assert move.seat is not None
        again = yield from _ask(table, seat, move.seat, move.rank)
        yield from _lay_down(table, deal, [seat], "book")
        for each in (seat, move.seat):
            if table.cards[DECK] and not table.cards[each]:
                yield Cards((table.cards[DECK][0],), DECK, each, "refill")
        seat = seat if again else deal.after(seat)


def _ask(table: Table, seat: Seat, asked: Seat, rank: int) -> Script[bool]:
    """Returns whether the asker has got what they asked for."""
    ranks = several(RANKS[rank])
    yield Call(ASK, seat, count=rank, word=ranks, whom=asked)
    if theirs := tuple(sorted(card for card in table.cards[asked] if card.rank == rank)):
        yield Call("has", asked, theirs, len(theirs), ranks if theirs[1:] else RANKS[rank], seat)
        yield Cards(theirs, asked, seat, "given", face_up=True)
        return True
    yield Call("go-fish" if table.cards[DECK] else "none", asked, word=ranks, whom=seat)
    if not table.cards[DECK]:
        return False
    yield only(seat, FISH)
    caught = table.cards[DECK][0]
    yield Cards((caught,), DECK, seat, FISH)
    if caught.rank == rank:
        yield Call("lucky", seat, (caught,))
    return caught.rank == rank


def _lay_down(table: Table, deal: Deal, seats: Sequence[Seat], why: str) -> Iterator[Event]:
    size = int(deal.rules["book"])
    books = [(seat, book) for seat in seats for book in of_each_rank(table.cards[seat], size)]
    yield from (Points(seat, 1, why, book) for seat, book in books)
    yield from (Cards(book, seat, BOOKS.of(seat), "laid") for seat, book in books)


def _most(thing: str, size: int) -> Honor:
    return Honor(
        f"Most {thing}s",
        "laid down {} in one game",
        so_many(thing),
        lambda hand: hand.scored * (hand.deal.rules["book"] == size),
    )


GAME = for_points(
    Game(
        key="go-fish",
        info=INFO,
        zones=(HELD, STOCK, BOOKS),
        rules={"book": HouseRule("Cards in a book", {4: "Four", 2: "Two"})},
        play=play,
        honors=(_most("book", 4), _most("pair", 2)),
        winner="Most books",
    ),
    Scoring(),
)
