"""Tripoley on the felt: hands down both sides, the board in the middle, the run below it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from PySide6.QtGui import QPainter

from familytable.engine.cards import COVERED, SUITS, Card, by_suit
from familytable.engine.events import Call, Cards, Coins, Event, Place, Request, Seat
from familytable.engine.table import View
from familytable.games.tripoley import rules
from familytable.games.tripoley.rules import BURIED, EXTRA, KITTY, PLAYED, POT, QUEEN_KING, SEQUENCE
from familytable.games.tripoley.rules_page import PAGE
from familytable.ui.drawing import theme
from familytable.ui.drawing.sprites import TALL, Spot
from familytable.ui.layouts import tripoley_board as board
from familytable.ui.scene.geometry import cells, fan, in_row, seat_room, spread
from familytable.ui.scene.pieces import Area, Caption, Heap, Indexes, Piece, Slot
from familytable.ui.scene.stage import Prompt, Stage
from familytable.ui.widgets.button import addressed
from familytable.words import talk

# The selector asks for plain signs where a system would draw emoji.
_SIGNS = {suit: f"{sign}\ufe0e" for suit, sign in zip(SUITS, "♣♦♥♠", strict=True)}
_STOPS = {"stop-buried": "is buried", "stop-played": "was played", "stop-ace": "ends the run"}
_TIPS = {
    "keep": "One more hand is dealt than there are players. The dealer looks first, and may swap"
    " for it, unseen. High hearts are what win trays.",
    "ask": "The dealer names the lowest price for the extra hand, or keeps it off the market.",
    "bid": "Poor cards? Bid for the extra hand, unseen. The high bid goes to the dealer. Click"
    " your name at any time for a private look at your cards.",
    "begin": "The one hand that nobody holds is buried. Its cards will stop the runs.",
    "play": "Whoever holds the next card of the suit plays it."
    " High hearts take their trays, and the first player out takes the pot.",
    "lead": "After a stop, whoever played last changes color. A lead is always the lowest card"
    " that they hold in its suit.",
}


def brief(card: Card) -> str:
    return card.letter + _SIGNS[card.suit]


class TripoleyStage(Stage):
    secret = True
    second_line = frozenset({*_STOPS, "cannot-lead", "missed", "missed-nothing", "no-sale", "sold"})
    spoken = frozenset({"heart", "held", "completed", "out", "blocked", "sold", *_STOPS})
    first_tip = "Everyone puts coins in all nine trays. Point at a tray to see how it is won."
    last_tip = "Every hand is shown. Trays that nobody won keep their coins, and grow."
    rules_page = PAGE
    _run = 0  # Where the present run begins among the played cards.
    _stop: Call | None = None
    _revealed = False

    def hear(self, event: Event) -> None:
        if event.why in ("deal", "play", "given-up", "unsold"):
            self.paid.clear()
            self.lit.clear()
        if isinstance(event, Cards) and event.why == "play" and isinstance(event.source, int):
            self.turn = event.source  # After the last card, that is the winner.
        elif event.why in ("given-up", "blocked"):
            self.turn = None
        if event.why == "play" and self._stop:
            self._run, self._stop = len(self.table.cards[PLAYED]), None
        super().hear(event)
        if isinstance(event, Call) and event.why in _STOPS:
            self._stop = event
        self._revealed |= event.why == "shown"

    def lay_out(self, felt: Area) -> None:
        below = min(172, max(138, felt.height * 0.26))
        wide = min((felt.height - below) * 1.42, felt.width * 0.48)
        west, rest = felt.split((felt.width - wide) / 2)
        middle, east = rest.split(wide)
        top, strip = middle.stack(middle.height - below, 10)
        self._board = top.fitted(wide, wide / 1.3).inset(2, 2)
        self.dishes = board.dishes(self._board)
        line, self._footnote = strip.stack(strip.height - 25, 5)
        self._width = line.height / TALL
        aside = line.width * 0.52 if self.open_table else self._width + 8
        self._aside, self._line = line.split(aside, 10)
        self.deck = line.fitted(self._width, line.height)
        self.dialog = self._line._replace(height=strip.height)
        self._seat(west, east)

    def _seat(self, west: Area, east: Area) -> None:
        """From the top left. One person among computers sits bottom left, with more room."""
        seats, left = self.seats, (len(self.seats) + 1) // 2
        people = [seat for seat in seats if seat not in self.night.computers]
        alone = len(people) == 1 and left > 1 and not self.open_table
        first = seats.index(people[0]) if alone else 1 - left
        column = cells(west, left, across=False)
        if alone and left < 4:
            others, own = west.stack(west.height * (left - 1) / (left + 0.7))
            column = [*cells(others, left - 1, across=False), own]
        ring = column[::-1] + cells(east, len(seats) - left, across=False)
        self.rooms, self.crowded = {}, left > 2
        for seat, cell in zip(seats[first:] + seats[:first], ring, strict=True):
            if cell is not column[-1]:
                cell = cell.fitted(cell.width, west.height / left)
            cell = cell.inset(9, 6 if cell.height > 140 else 2)
            self.rooms[seat] = seat_room(cell, 260, tags_under=cell.height > 196)

    def draw_furniture(self, painter: QPainter, ratio: float) -> None:
        board.draw_board(painter, self._board, self.dishes)

    def draw_piles(self, painter: QPainter, room: Area, ratio: float) -> None:
        size = min(room.height, room.width / len(self.dishes) - 10)
        places = cells(room.fitted((size + 10) * len(self.dishes), size), len(self.dishes), True)
        for tray, place in zip(rules.TRAYS, places, strict=True):
            board.draw_dish(painter, dish := place.fitted(size, size), board.LABELS[tray])
            Heap(dish, self.night.stakes.coin, self.held(tray)).draw(painter, ratio)

    def spots(self, place: Place, cards: Sequence[Card]) -> list[Spot]:
        if isinstance(place, int):
            room = self.rooms[place].cards
            if COVERED in cards:
                return fan(room, cards, 88)
            lift = min(14, room.height * 0.1)
            return [
                spot._replace(lit=True, y=spot.y - lift) if (place, spot.card) in self.lit else spot
                for spot in spread(room.stack(lift)[1], by_suit(cards), 94)
            ]
        if place == PLAYED:
            if self._shown_in_line:
                return self._pile(cards[-1:], self._aside)
            run = self._run_showing()
            spots = self._run_spots(run)[: len(run)]
            return [s._replace(lit=s.card == run[-1], dim=s.card != run[-1]) for s in spots]
        if self._revealed or self.open_table:
            room = self._aside if self.open_table else self._line
            return spread(room, by_suit(cards), self._width)
        return self._pile([COVERED] * len(cards), self._aside)

    @property
    def _shown_in_line(self) -> bool:
        """At the end the buried hand is spread where the run lay, unless it has its own room."""
        return self._revealed and not self.open_table

    def _run_showing(self) -> list[Card]:
        return self.table.cards[PLAYED][self._run :][-3 if self.open_table else -6 :]

    def _pile(self, cards: Sequence[Card], room: Area) -> list[Spot]:
        center, width = room.center, self._width - 5
        return [
            Spot(card, center.x() + 2 - min(n, 4), center.y() + 3 - min(n, 4) * 1.3, width, z=n)
            for n, card in enumerate(cards)
        ]

    def _run_spots(self, run: Sequence[Card]) -> list[Spot]:
        """The run, and then the place of the card that would come next."""
        width, room = self._width, self._line
        wide = min(room.width, width * (2 + 0.62 * (len(run) - 1)) + 12)
        left = max(room.x, self._board.center.x() - wide / 2)
        cards, after = room._replace(x=left, width=wide).split(wide - width - 12, 12)
        return [*in_row(cards, run, width), Spot(COVERED, *after.center.toTuple(), width)]

    def flourish(self) -> list[Spot]:
        """The deck before a deal. A combination is shown, then goes back to its hand."""
        if not self.deal:
            return self._pile([COVERED] * 5, self.deck)
        shown = [e for e in self.events[-4:] if e.why == "held"]
        if not shown or self.table.cards[PLAYED]:
            return []
        return in_row(self._line, [card for e in shown for card in e.cards], self._width)

    def pieces(self) -> Iterator[Piece]:
        yield from super().pieces()
        coin = self.night.stakes.coin
        for tray, dish in self.dishes.items():
            taken = self.paid[tray] < 0 and not self.over
            yield Heap(dish, coin, self.held(tray), taken, tray in self.prize and not self.over)
        cards = self.table.cards
        aside, rest = self._footnote.split(self._aside.width + 4, 6)
        if self._shown_in_line:
            yield Caption(aside, "Last card", 15)
            yield Caption(rest, "The buried hand", 16)
        elif cards[EXTRA] or cards[BURIED]:
            yield Caption(aside, "Extra hand" if cards[EXTRA] else "Buried", 15)
            if (known := rules.known_buried(self.events)) and not self.open_table:
                yield Indexes(rest, "Known to be buried", tuple(known))
            if self._stop:
                missing = self._run_spots(self._run_showing())[-1].rect
                head = "Ace" if self._stop.why == "stop-ace" else brief(self._stop.cards[0])
                yield Slot(Area.of(missing), head, _STOPS[self._stop.why])

    def bid(self, seat: Seat) -> tuple[str, str] | None:
        said = [e for e in self.events if isinstance(e, Call) and e.seat == seat]
        if not (said and self.table.cards[EXTRA]):
            return None
        if verb := {"bid": "Bids", "sold": "Buys at", "ask": "Asks"}.get(said[-1].why):
            return f"{verb} {said[-1].count:,}", theme.GOLD
        return ("Passed", "") if said[-1].why in ("pass", "priced-out") else None

    def prompt(self, request: Request) -> Prompt:
        name, moves, tip = self.name(request.seat), request.moves, _TIPS[request.kind]
        match request.kind:
            case "keep":
                coming = f"{name} may keep that hand, or swap it for the extra hand."
                options = [("Keep my hand", moves[0]), ("Swap it", moves[1])]
                return Prompt(coming, options, addressed(name, "look and choose"), tip=tip)
            case "ask":
                coming = f"{name} names a price, or does not sell."
                return Prompt(coming, [("Do not sell", moves[0])], tip=tip)
            case "bid":
                return Prompt(
                    f"{name}: bid or pass?", [(addressed(name, "pass"), moves[0])], tip=tip
                )
            case "begin":
                return Prompt("The lowest club opens.", [("Start the play", moves[0])], tip=tip)
            case "lead":
                suits = [suit for suit in reversed(SUITS) if Card(2, suit).color == request.word]
                return Prompt(
                    f"{name} leads a {request.word} suit.",
                    [(f"Lead the {brief(move.card)}", move) for move in moves if move.card],
                    addressed(name, "look and lead"),
                    blind=[(f"{SUITS[suit]} {_SIGNS[suit]}", suit) for suit in suits],
                    runs=True,
                    wait=1300,
                    tip=tip,
                )
        # After a lead there is a breath in which to take it back.
        wait = {"lead": 800, "open": 1200 if self.has_new_cards() is None else 2400}

        options = [("Play it for me", moves[0])]
        return Prompt(options=options, runs=True, wait=wait.get(self.events[-1].why, 380), tip=tip)

    def has_new_cards(self) -> Seat | None:
        takers = [e.target for e in self.events if isinstance(e, Cards) and e.why == "taken"]
        early = len(self.table.cards[PLAYED]) < 4
        return next((seat for seat in takers if early and isinstance(seat, int)), None)

    def label(self, pile: str) -> str:
        return board.LABELS[pile].replace("♥", _SIGNS["H"])

    def outcome(self) -> str:
        ending = [event for event in self.events if event.why in ("out", "blocked")]
        return " ".join(talk.sentences(self.night, ending))

    def marks(self, view: View, seat: Seat) -> dict[Card, str]:
        played = [
            e.cards[0]
            for e in view.events
            if isinstance(e, Cards) and e.why == "play" and e.source == seat
        ]
        won: Counter[Card] = Counter()
        for tray, cards in rules.claims(view.cards[seat] + played).items():
            won[cards[-1]] += view.coins[tray]
        return {card: f"Worth {coins:,}" for card, coins in won.items() if coins}

    def about(self, pile: str) -> str:
        held = (self.deal.rules if self.deal else self.night.rules)["combinations"] == "held"
        verb = "holding" if held else "being first to play"
        return {
            POT: "Won by playing your last card first.",
            KITTY: "Won by the dealer, if the dealer goes out first.",
            QUEEN_KING: f"Won by {verb} both the Queen and King of Hearts.",
            SEQUENCE: f"Won by {verb} the 8, 9 and 10 of any one suit.",
        }.get(pile, f"Won by playing the {pile.title()} of Hearts.")

    def cheer(self, event: Event) -> Seat | None:
        if isinstance(event, Coins) and event.source in self.dishes and self.deal:
            three_antes = 3 * len(self.deal.seats) * int(self.deal.rules["ante"])
            if event.count >= three_antes and isinstance(event.target, int):
                return event.target
        return None
