"""What a game can say: three kinds of event, and one kind of request."""

from msgspec import Struct

from familytable.engine.cards import Card, read_cards
from familytable.engine.refusal import Refusal, quoted

Seat = int  # A player's number for the whole night, wherever they sit.
Place = Seat | str  # A seat, or the name of a pile of coins or cards.
DECK, BOX = "deck", "box"


class Cards(Struct, frozen=True, tag=True):
    """Cards move. Unless they are face up, only the seats at either end see them."""

    cards: tuple[Card, ...]
    source: Place
    target: Place
    why: str
    face_up: bool = False


class Coins(Struct, frozen=True, tag=True):
    """Coins move. `cards` are the ones that caused it, which everyone sees."""

    source: Place
    target: Place
    count: int
    why: str
    cards: tuple[Card, ...] = ()


class Call(Struct, frozen=True, tag=True):
    """Something is said aloud. Everyone sees its `cards`."""

    why: str
    seat: Seat | None = None
    cards: tuple[Card, ...] = ()
    count: int = 0
    word: str = ""


Event = Cards | Coins | Call


class Move(Struct, frozen=True):
    """An answer to a request: "pass", "bid 3", "lead 4D"."""

    verb: str
    amount: int | None = None
    card: Card | None = None

    def __str__(self) -> str:
        parts = (self.verb, self.amount, self.card)
        return " ".join(str(part) for part in parts if part is not None)


def read_move(text: str) -> Move:
    match text.lower().split():
        case [verb] if verb.isalpha() and len(verb) < 20:
            return Move(verb)
        case [verb, amount] if verb.isalpha() and amount.isdecimal() and len(amount) < 10:
            return Move(verb[:20], amount=int(amount))
        case [verb, card] if verb.isalpha() and card[-1].isalpha():
            return Move(verb[:20], card=read_cards(card)[0])
    raise Refusal(f'{quoted(text)} is not a choice; write one like "pass", "bid 2" or "lead 4D"')


class Request(Struct, frozen=True):
    """This seat picks one of `moves`, or the verb `kind` with one of `amounts`.

    Every step of a hand is a request, even with one legal move, so the table can wait anywhere.
    The first move never spends.
    """

    seat: Seat
    kind: str
    moves: tuple[Move, ...] = ()
    amounts: range = range(0)
    spends: bool = False  # The amount can be no more than the seat's stack.
    word: str = ""
    paid: int = 0  # Of the amount, and so no longer in the stack.
    barred: bool = False  # From all but the first move, which only the seat may know.

    @property
    def forced(self) -> bool:
        return self.barred or len(self.moves) + len(self.amounts) == 1

    @property
    def options(self) -> str:
        """Such as "pass or bid 2 or more"."""
        options = list(map(str, self.moves))
        if self.amounts:
            options.append(f"{self.kind} {self.amounts[0]} or more")
        return options[0] if self.barred else " or ".join(options)

    def allows(self, move: Move) -> bool:
        if self.barred:
            return move == self.moves[0]
        if move.amount is None:
            return move in self.moves
        return move.verb == self.kind and move.amount in self.amounts


def only(seat: Seat, verb: str, card: Card | None = None) -> Request:
    """A step with no choice in it."""
    return Request(seat, verb, (Move(verb, card=card),))
