"""What a game can ask of a seat, and the moves that answer it."""

from collections.abc import Callable, Collection, Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from familytable.engine.cards import NO_SUIT, PACK, RANK_OF, SUITS, Card, read_cards
from familytable.engine.events import Event, Place, Seat
from familytable.engine.refusal import Refusal, quoted


class Move(Struct, frozen=True, omit_defaults=True):
    """Such as "pass", "bid 3", "give 2C 9D QS", "play 8C H" or "ask 10 Aunt Jo"."""

    verb: str
    amount: int | None = None
    cards: tuple[Card, ...] = ()  # Sorted, as their order means nothing.
    suit: str = ""
    rank: int = 0
    seat: Seat | None = None

    @property
    def card(self) -> Card | None:
        return self.cards[0] if self.cards else None

    def written(self, names: Sequence[str] = ()) -> str:
        """With no names, a person is written by seat, as "@2", which outlasts a new name."""
        whom = None if self.seat is None else names[self.seat] if names else f"@{self.seat}"
        rank = Card(self.rank, "").letter if self.rank else None
        parts = (self.verb, self.amount, *self.cards, self.suit or None, rank, whom)
        return " ".join(str(part) for part in parts if part is not None)

    def __str__(self) -> str:
        return self.written()


_CODES = frozenset(map(str, PACK))


def _by_number(text: str) -> Seat | None:
    return int(text[1:]) if text[0] == "@" and text[1:].isdecimal() and len(text) < 5 else None


def read_move(text: str, seat_of: Callable[[str], Seat | None] = _by_number) -> Move:
    verb, *words = text.split() or [""]
    if verb.isalpha() and (words or len(verb) < 20):
        move = Move(verb.lower()[:20])
        match [word.upper() for word in words]:
            case []:
                return move
            case [amount] if amount.isdecimal() and len(amount) < 10:
                return replace(move, amount=int(amount))
            case [suit] if suit in SUITS:
                return replace(move, suit=suit)
            case [word] if word == NO_SUIT.upper():
                return replace(move, suit=NO_SUIT)
            case [rank, _, *_] if rank in RANK_OF:
                if (seat := seat_of(" ".join(words[1:]))) is not None:
                    return replace(move, rank=RANK_OF[rank], seat=seat)
                raise Refusal(f"{quoted(' '.join(words[1:]))} is not one of the players")
            case [first, *_] if (
                first not in _CODES and (seat := seat_of(" ".join(words))) is not None
            ):
                return replace(move, seat=seat)
            case [_, *_, last] if last not in {*_CODES, *SUITS} and (
                seat_of(" ".join(words[1:])) is not None
            ):
                raise Refusal(f"{quoted(words[0])} is not a rank; write 7, 10 or Q")
            case [*codes, last] if last[-1].isalpha() and len(codes) < 52:
                suit = last if last in SUITS else ""
                cards = read_cards(" ".join(codes if suit else [*codes, last]))
                return replace(move, cards=tuple(sorted(cards)), suit=suit)
    raise Refusal(f'{quoted(text)} is not a choice; write one like "pass", "bid 2" or "lead 4D"')


class Pick(Struct, frozen=True):
    """Any few of these cards."""

    among: tuple[Card, ...]
    counts: range

    def allows(self, cards: Sequence[Card]) -> bool:
        held = all(cards.count(card) <= self.among.count(card) for card in cards)
        return held and len(cards) in self.counts


class Request(Struct, frozen=True):
    """This seat answers with one of `moves`, or the verb `kind` with an amount or a pick of cards.

    Every step of a hand is a request, even with one legal move, so the table can wait anywhere.
    The first move never spends more than it must.
    """

    seat: Seat
    kind: str
    moves: tuple[Move, ...] = ()
    amounts: range = range(0)
    spends: bool = False  # The amount can be no more than the seat's stack.
    word: str = ""
    paid: int = 0  # Of the amount, and so no longer in the stack.
    barred: bool = False  # From all but the first move, which only the seat may know.
    pick: Pick | None = None
    open: bool = False  # Everyone may know the choices, short of their cards, and if there is one.
    must: str = ""  # The rule that narrows the seat's choice, such as "follow clubs".
    fan: tuple[Card, ...] = ()  # Held out face down. The amount is the place of the one taken.

    @property
    def forced(self) -> bool:
        return self.barred or (len(self.moves) + len(self.amounts) == 1 and not self.pick)

    @property
    def plainly_forced(self) -> bool:
        """The room may know that there is no choice. Otherwise it must look like one."""
        return self.open and self.forced and not self.barred

    @property
    def first(self) -> Move:
        if self.moves:
            return self.moves[0]
        if self.pick:
            return Move(self.kind, cards=tuple(sorted(self.pick.among[: self.pick.counts[0]])))
        return Move(self.kind, self.amounts[0])

    @property
    def options(self) -> str:
        """Such as "pass or bid 2 or more"."""
        if self.must and (self.fan or any(move.rank for move in self.moves)):
            return self.must
        options = list(map(str, self.moves))
        if self.amounts:
            options.append(f"{self.kind} {self.amounts[0]} or more")
        if pick := self.pick:
            counts = " to ".join(map(str, sorted({pick.counts[0], pick.counts[-1]})))
            options.append(f"{self.kind} {counts} of their cards")
        return options[0] if self.barred else " or ".join(options)

    def allows(self, move: Move) -> bool:
        if self.barred:
            return move == self.moves[0]
        if move in self.moves or any(move == Move(self.kind, cards=(c,)) for c in self.fan):
            return True
        if move.amount is not None:
            return move == Move(self.kind, move.amount) and move.amount in self.amounts
        picked = move == Move(self.kind, cards=tuple(sorted(move.cards)))
        return picked and self.pick is not None and self.pick.allows(move.cards)

    def turned_out(self, move: Move) -> Move:
        """A move that it allows, with the card in place of where it lay in the fan."""
        if self.fan and move.amount:
            return Move(self.kind, cards=(self.fan[move.amount - 1],))
        return move

    def seen(self, viewers: Collection[Place]) -> "Request":
        """The only place where secrets are filtered out of requests."""
        if self.seat in viewers:
            return replace(self, fan=()) if self.fan else self
        if not self.open:
            return Request(self.seat, self.kind, word=self.word)
        moves = tuple(move for move in self.moves if not move.cards)
        return replace(self, moves=moves, barred=False, pick=None, must="", fan=())


class Together(Struct, frozen=True):
    """Several seats are asked at once, and answer in any order. The hand goes on when all have."""

    requests: tuple[Request, ...]  # In turn, which is how a record lists the answers.
    then: Callable[[Seat, Move], Iterable[Event]]  # What each answer does at once.


def only(seat: Seat, verb: str, card: Card | None = None) -> Request:
    """A step that everyone knows to have no choice in it."""
    return Request(seat, verb, (Move(verb, cards=(card,) if card else ()),), open=True)


def unseen(seat: Seat, verb: str, fan: tuple[Card, ...], must: str) -> Request:
    """One of these cards is to be taken by its back, so their order must tell nothing."""
    return Request(seat, verb, amounts=range(1, len(fan) + 1), open=True, must=must, fan=fan)


def one_of(seat: Seat, verb: str, cards: Iterable[Card], must: str = "") -> Request:
    """A secret choice of one card."""
    return Request(seat, verb, tuple(Move(verb, cards=(card,)) for card in cards), must=must)
